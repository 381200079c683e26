"""Search for one small change that takes a calculation exactly to its target."""

import math
from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import combinations
from operator import attrgetter

from bayes_engine.teaching.working.effort import may_search, spend
from bayes_engine.teaching.working.evaluation import Evaluation, reaches, solve_for
from bayes_engine.teaching.working.parsing.expressions import Expression, are_equal, divide
from bayes_engine.teaching.working.recognition import Match, Recogniser
from bayes_engine.teaching.working.search.plausibility import FACTORS, Plausibility
from bayes_engine.teaching.working.search.regrouping import Regrouping, regroupings
from bayes_engine.teaching.working.story_numbers import Meaning

_MOST_COPIES_PAIRED = 5
_SOLVED_ERROR = 1e-6
# A repair this cheap is not worth trying to better.
CONVINCING = 1.9
_MISSING_FACTORS = FACTORS | {Meaning.POSTERIOR}
# By the sign that is put in. No sign means brackets, which are the most often forgotten.
_REGROUPING_COSTS = {"": 1.1, "+": 1.35, "*": 1.35, "-": 1.7, "/": 1.7, "^": 1.7}


class RepairKind(Enum):
    REPLACE = auto()
    MULTIPLY = auto()
    ADD = auto()
    REMOVE = auto()
    INVERT = auto()
    REGROUP = auto()


@dataclass(slots=True)
class Repair:
    """An edit to a piece and its copies. The cheapest is the one that a teacher would point to."""

    cost: float
    edit: RepairKind
    pieces: list[Expression]
    # What the piece must come to.
    value: float
    # What the number to put in could be. They all have one value.
    needed: list[Match]
    # Numbers that were worked out as one minus the piece, and change with it.
    complements: Sequence[Expression] = ()
    removed: Expression | None = None
    regrouping: Regrouping | None = None


class RepairSearch:
    def __init__(self, evaluation: Evaluation, recogniser: Recogniser, target: float) -> None:
        self.evaluation = evaluation
        self.values = evaluation.values
        self.recogniser = recogniser
        self.target = target
        self.plausibility = Plausibility(evaluation, recogniser)
        self.is_cut_short = False
        self._plain = [each for each in self.values if (not each.sign or each.is_pair) and each.is_typed]

    def repairs(self) -> list[Repair]:
        """The likelier places are tried first, and the rest only if those have no convincing repair."""
        found: list[Repair] = []
        for places in self.plausibility.by_suspicion(list(self._places())):
            for pieces in places:
                if not may_search():
                    self.is_cut_short = True
                    return found
                found += self._repairs_at(pieces)
            if any(each.cost < CONVINCING for each in found):
                break
        return found

    def _repairs_at(self, pieces: list[Expression]) -> Iterator[Repair]:
        spend(8 + 0.3 * len(self._plain))
        piece, result = pieces[0], self.evaluation.as_function(pieces)
        value = solve_for(result, self.target, self.values[piece])
        if piece is not self.evaluation.root:
            yield from self._replacements(pieces, result, value)
        if piece.is_one_number:
            yield from self._with_complements(pieces)
        if not math.isnan(value):
            yield from self._insertions(pieces, result, value)
        if piece.is_pair or not piece.is_one_number:
            yield from self._restructurings(pieces, result, value)
        if piece.sign == "+" and all(each.is_one_number for each in piece.operands):
            yield from self._repeated_sums(pieces)

    def _places(self) -> Iterator[list[Expression]]:
        """Each typed piece alone, and with its copies, since a slip in the top line is repeated below."""
        copies: dict[tuple[str, str], list[Expression]] = {}
        for piece in self.values:
            if piece.is_typed and not self.evaluation.is_constant(piece):
                sign = "" if piece.is_number else piece.sign
                copies.setdefault((sign, f"{piece.shown:.10g}"), []).append(piece)
        for same in copies.values():
            same.sort(key=attrgetter("start"))
            yield same
        for same in copies.values():
            if len(same) > 1:
                yield from ([each] for each in same)
            if 2 < len(same) <= _MOST_COPIES_PAIRED:
                yield from map(list, combinations(same, 2))

    def _cost(self, base: float, pieces: list[Expression], value: float) -> float:
        return base + self.plausibility.of_what_follows(dict.fromkeys(pieces, value))

    def _replacements(
        self,
        pieces: list[Expression],
        result: Callable[[float], float],
        value: float,
        complements: Sequence[Expression] = (),
        whole: float = 1,
    ) -> Iterator[Repair]:
        piece, plausibility = pieces[0], self.plausibility
        if math.isnan(value) and piece.is_one_number and self.evaluation.is_raised([*pieces, *complements]):
            guesses = dict.fromkeys(self._guesses(piece))
            spend(len(guesses) * (1 + 0.05 * len(self.values)))
            value = next((each for each in guesses if reaches(result(each), self.target)), value)
        if not (needed := self.recogniser.matches_within(value, _SOLVED_ERROR)):
            return
        needed = [each for each in needed if all(plausibility.may_replace(one, each) for one in pieces)]
        if needed and reaches(result(value := needed[0].value), self.target):
            changes = dict.fromkeys(pieces, value) | dict.fromkeys(complements, whole - value)
            cost = plausibility.of_replacing(piece, needed[0]) + plausibility.of_what_follows(changes)
            yield Repair(
                cost + 0.1 * bool(complements), RepairKind.REPLACE, pieces, value, needed, complements
            )

    def _guesses(self, piece: Expression) -> Iterator[float]:
        """What to try where the needed value cannot be solved for, as under a power."""
        for number in self.recogniser.story.all:
            if number.given or (number.meaning is Meaning.RATIO and sum(number.counts) == 1):
                yield number.value
                if piece.shown > 1 > number.value:
                    yield number.value * 100

    def _with_complements(self, pieces: list[Expression]) -> Iterator[Repair]:
        """A wrong 0.012 leads to a 0.988, which is no second slip."""
        shown = pieces[0].shown
        for whole in self.recogniser.scales if 0 < shown < math.inf else ():
            rest = [
                each for each in self._plain if are_equal(each.shown, whole - shown) and each not in pieces
            ]
            if rest and pieces[0].start < min(each.start for each in rest):
                for complements in [rest, *([[each] for each in rest] if len(rest) > 1 else [])]:
                    result = self.evaluation.as_function(pieces, complements, whole)
                    value = solve_for(result, self.target, shown)
                    yield from self._replacements(pieces, result, value, complements, whole)

    def _insertions(
        self, pieces: list[Expression], result: Callable[[float], float], value: float
    ) -> Iterator[Repair]:
        piece, had = pieces[0], self.values[pieces[0]]
        factors, plausibility = self._solved(divide(value, had), _MISSING_FACTORS), self.plausibility
        if factors and plausibility.may_lack_factor(piece):
            factors = [each for each in factors if plausibility.may_multiply(piece, each)]
            if factors and reaches(result(value := had * factors[0].value), self.target):
                cost = self._cost(plausibility.of_multiplying(piece, factors[0]), pieces, value)
                yield Repair(cost, RepairKind.MULTIPLY, pieces, value, factors)
        terms = self._solved(value - had, (Meaning.JOINT,)) if plausibility.may_lack_term(piece) else []
        if terms and reaches(result(value := had + terms[0].value), self.target):
            follows = plausibility.of_what_follows(dict.fromkeys(pieces, value), are_kept=True)
            yield Repair(
                plausibility.of_adding(piece, terms[0]) + follows, RepairKind.ADD, pieces, value, terms
            )

    def _solved(self, value: float, meanings: Container[Meaning]) -> list[Match]:
        matches = self.recogniser.matches_within(value, _SOLVED_ERROR)
        return [each for each in matches if each.number.meaning in meanings and not each.number.opposite]

    def _repeated_sums(self, pieces: list[Expression]) -> Iterator[Repair]:
        """In (a + b) / (c + a + b), the a + b that should be a product is no single piece below the line."""
        piece = pieces[0]
        spend(0.2 * len(self.values))
        first, second = (self.values[each] for each in piece.operands)
        changes = {
            each: self.values[each.operands[0].operands[0]] + first * second
            for each in self.values
            if each.sign == "+" == each.operands[0].sign
            and are_equal(self.values[each.operands[0].operands[1]], first)
            and are_equal(self.values[each.operands[1]], second)
        }
        if not changes:
            return
        spend(len(self.values))
        changes = dict.fromkeys(pieces, first * second) | changes
        if reaches(self.evaluation.value_with(changes), self.target):
            for each in regroupings(piece, self.values, math.isfinite):
                if each.sign == "*":
                    cost = _REGROUPING_COSTS["*"] + self.plausibility.of_what_follows(changes)
                    yield Repair(cost, RepairKind.REGROUP, pieces, each.value, [], regrouping=each)

    def _restructurings(
        self, pieces: list[Expression], result: Callable[[float], float], value: float
    ) -> Iterator[Repair]:
        piece = pieces[0]

        def fits(new: float) -> bool:
            if math.isnan(value):
                spend(1 + 0.05 * len(self.values))
            elif not math.isclose(new, value, rel_tol=_SOLVED_ERROR):
                return False
            return reaches(result(new), self.target)

        left, right = piece.operands
        if piece.sign == "/" and fits(new := divide(self.values[right], self.values[left])):
            yield Repair(self._cost(1.3, pieces, new), RepairKind.INVERT, pieces, new, [])
        for kept, removed in (left, right), (right, left):
            if removed.is_typed and (kept is left or piece.sign != "/") and fits(new := self.values[kept]):
                yield Repair(
                    self._cost(1.8, pieces, new), RepairKind.REMOVE, pieces, new, [], removed=removed
                )
        if piece.is_bracketed or not any(
            each.is_typed and not each.is_number for each in self.evaluation.users[piece]
        ):
            for each in regroupings(piece, self.values, fits):
                cost = self._cost(_REGROUPING_COSTS[each.sign], pieces, each.value)
                yield Repair(cost, RepairKind.REGROUP, pieces, each.value, [], regrouping=each)
