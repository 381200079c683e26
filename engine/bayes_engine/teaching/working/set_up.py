"""Judge the set-up of the line that gives the answer, leaving its arithmetic aside."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from bayes_engine.answers import Slip, SlipKind
from bayes_engine.notation.units import Unit
from bayes_engine.teaching.working.asks import GOALS
from bayes_engine.teaching.working.effort import may_search
from bayes_engine.teaching.working.evaluation import Evaluation, Values, reaches
from bayes_engine.teaching.working.parsing.expressions import Expression, are_equal, divide
from bayes_engine.teaching.working.parsing.lines import Equation
from bayes_engine.teaching.working.recognition import Match, Recogniser
from bayes_engine.teaching.working.search.methods import METHOD_KINDS, named_values, wrong_methods
from bayes_engine.teaching.working.search.plausibility import FACTORS
from bayes_engine.teaching.working.search.repairs import CONVINCING, Repair, RepairKind, RepairSearch
from bayes_engine.teaching.working.story_numbers import Meaning
from bayes_engine.teaching.working.unrounding import ALSO_GIVEN, Unrounding, unroundings
from bayes_engine.teaching.working.wording.messages import SlipWriter

_MOST_SEARCHES = 5
_CHEAPEST_REPAIR = 1.0
# A number put in at this cost nearly always reaches the key by chance, as in place of a faulty line's total.
_FAR_FETCHED = 2.5
# A repair this cheap mends a miscopied number or forgotten brackets, which are no wrong method.
_MISCOPYING = 1.3
_METHOD, _OTHER_NUMBER = 1.85, 1.8
# Two repairs whose costs are nearer than this fit equally well.
_TIE = 0.1
# Below this, a probability and its odds agree to two digits, so one may stand for the other.
_LIKE_ITS_ODDS = 0.01
_WORTH_NAMING = {*FACTORS, Meaning.JOINT, Meaning.EVIDENCE, Meaning.POSTERIOR, Meaning.ODDS}


@dataclass(slots=True)
class Cause:
    """Why the set-up gives what it does: a slip, or none, once `fixed` undoes its rounding."""

    cost: float
    fixed: Values
    slip: Slip | None = None
    # Whether the repair is far-fetched, or one somewhere else fits as well.
    is_doubtful: bool = False

    @property
    def is_right(self) -> bool:
        return self.slip is None


class SetUp:
    def __init__(self, recogniser: Recogniser, equation: Equation) -> None:
        self.recogniser = recogniser
        self.story = recogniser.story
        self.goal = GOALS[self.story.update.ask]
        self.is_chance = self.story.update.target.unit is Unit.PROBABILITY
        self.key = float(self.story.update.answer)
        self.equation = equation
        self.is_undecided = False
        self.root, self.typed = equation.worth, equation.sides[0]
        self.is_odds = self.root.is_odds or (self.root is self.typed and equation.result.is_odds)
        self.targets = list(self._targets())

    @property
    def value(self) -> float:
        """What it comes to, in the unit that is asked for."""
        return self._in_unit(self.recogniser.evaluation.value)

    def _in_unit(self, value: float) -> float:
        return divide(value, 1 + value) if self.is_odds and self.is_chance else value

    def cause(self, writer: SlipWriter, *, searching: bool) -> Cause | None:
        """The least far-fetched account of the set-up, if there is one."""
        if self._is_right({}):
            return Cause(0, {})
        searches = _MOST_SEARCHES if searching and self._may_be_repaired() else 0
        best = self._cheapest(self._unroundings, searches, None, writer)
        if not best or best.cost >= ALSO_GIVEN:
            searches = max(searches - len(self._unroundings), 0)
            best = self._cheapest(self._far_fetched_unroundings(), searches, best, writer)
        if best and best.is_doubtful:
            self.is_undecided = True
            return None
        return best

    def is_partway(self) -> bool:
        """Whether the working stops at a true step on the way."""
        value_with = self.recogniser.evaluation.value_with
        return any(self.recogniser.matches(value_with(fixed)) for _, fixed in self._unroundings[:4])

    @cached_property
    def _unroundings(self) -> list[Unrounding]:
        return unroundings(self.recogniser)

    def _may_be_repaired(self) -> bool:
        """Whether a repair that reaches the key would be more than chance."""
        # Almost any change turns a calculation into 0 or 1.
        if not self.key or (self.key == 1 and self.is_chance):
            return False
        # A few short numbers that are not the story's can nearly always be taken for rounded counts.
        numbers = [each for each in self.recogniser.evaluation.values if not each.sign and each.is_typed]
        is_known = any(self.recogniser.matches(each.shown) or each.digits > 2 for each in numbers)
        return is_known or len({each.shown for each in numbers}) < len(numbers)

    def _far_fetched_unroundings(self) -> list[Unrounding]:
        """Those in which a number that the story gives stands for another. They are seldom needed."""
        if not any(self.recogniser.is_given(each.shown) for each in self.recogniser.evaluation.values):
            return []
        return [each for each in unroundings(self.recogniser, doubts_given=True) if each[0] >= ALSO_GIVEN]

    def _cheapest(
        self, ways: list[Unrounding], searches: int, best: Cause | None, writer: SlipWriter
    ) -> Cause | None:
        """Better `best` with a way that makes the set-up right, or with a slip under one of the first few."""
        right = (Cause(cost, fixed) for cost, fixed in ways if fixed and self._is_right(fixed))
        best = _cheaper(next(right, None), best)
        for cost, fixed in ways[:searches]:
            if best and best.cost < max(cost + _CHEAPEST_REPAIR, CONVINCING):
                break
            if not may_search():
                self.is_undecided = True
                break
            evaluation = Evaluation(self.root, fixed) if fixed else self.recogniser.evaluation
            if found := self._search(evaluation, writer):
                found.cost += cost
                best = _cheaper(best, found)
        return best

    def is_recognisable(self) -> bool:
        """Whether a lone fraction is plainly made of the story's numbers, and no estimate such as 1/3."""
        matches = [self.recogniser.matches(each.shown) for each in self.typed.operands]
        digits = [len(f"{each.shown:.10g}".replace(".", "").strip("0")) for each in self.typed.operands]
        return (
            (all(matches) and max(digits) > 1)
            or (any(matches) and all(each.step < 1 for each in self.typed.operands))
            or any(found and count > 2 for found, count in zip(matches, digits, strict=True))
        )

    def _targets(self) -> Iterator[float]:
        """The key, in each unit that the set-up could be meant in."""
        if self.is_chance and self.is_odds and self.key < 1:
            yield self.key / (1 - self.key)
        yield self.key
        if self.is_chance and self._has_large_numbers():
            yield self.key * 100

    def _has_large_numbers(self) -> bool:
        """Whether it may be in percents. The terms of a fraction such as 5/6 do not count."""
        users = self.recogniser.evaluation.users
        large = [each for each in users if each.is_number and each.shown > 1]
        return any(each.shown >= 100 or not any(user.is_one_number for user in users[each]) for each in large)

    def _is_right(self, fixed: Values) -> bool:
        value = self.recogniser.evaluation.value_with(fixed)
        is_rare = self.is_chance and self.key < _LIKE_ITS_ODDS
        return any(reaches(value, target) for target in self.targets) or (is_rare and self._are_odds(value))

    def _are_odds(self, value: float) -> bool:
        return self.is_chance and reaches(value, divide(self.key, 1 - self.key))

    def odds_unconverted(self, cause: Cause, final: Expression, writer: SlipWriter) -> Slip | None:
        """The slip of reaching the right odds, and giving their ratio as the probability."""
        value = self.recogniser.evaluation.value_with(cause.fixed)
        if final.is_odds or not self._are_odds(value):
            return None
        odds = next(
            (each for each in self.recogniser.matches(value) if each.number.meaning is Meaning.ODDS), None
        )
        return writer.other_number(odds, final, SlipKind.MISSING, "odds_as_probability") if odds else None

    def _search(self, evaluation: Evaluation, writer: SlipWriter) -> Cause | None:
        repairs: list[tuple[float, Repair]] = []
        for target in self.targets:
            if (doubt := self._doubt(target, evaluation)) < 1:
                search = RepairSearch(evaluation, self.recogniser, target)
                repairs += [(each.cost + doubt, each) for each in search.repairs()]
                self.is_undecided |= search.is_cut_short
        # A search that was cut short may have missed a better repair than a far-fetched one.
        repairs = [each for each in repairs if each[0] < CONVINCING or not self.is_undecided]
        for _, repair in repairs:
            if _is_rounding(repair, self.recogniser):
                return Cause(0.3, {**evaluation.fixed, **dict.fromkeys(repair.pieces, repair.value)})
        is_small = any(cost < _MISCOPYING for cost, _ in repairs)
        wholes = [] if is_small else list(self._whole_slips(evaluation, writer))
        # Two equal rates cancel, which looks like leaving them out although one is only miscopied.
        is_miscopied = any(each.edit is RepairKind.REPLACE and each.needed[0].is_given for _, each in repairs)
        causes = [
            Cause(cost + 0.7 * (is_miscopied and slip.kind is SlipKind.MISSING), evaluation.fixed, slip)
            for cost, slip in wholes
        ]
        repairs = [(cost + 0.7 * (is_miscopied and _puts_back_ratio(each)), each) for cost, each in repairs]
        if repairs:
            # Of two like numbers in one product, the first is taken to be the one that belongs.
            cost, repair = min(repairs, key=lambda each: (each[0], -each[1].pieces[0].start))
            is_tied = any(other < cost + _TIE and not _agree(repair, each) for other, each in repairs)
            slip = writer.repair(repair, evaluation)
            if made := [each.mistake for _, each in wholes if self._makes(repair, slip.kind, each)]:
                slip = replace(slip, mistake=made[0])
            is_far_fetched = bool(repair.needed) and repair.cost >= _FAR_FETCHED
            causes.append(Cause(cost, evaluation.fixed, slip, is_tied or is_far_fetched))
        return min(causes, key=lambda each: each.cost, default=None)

    def _makes(self, repair: Repair, kind: SlipKind, whole: Slip) -> bool:
        """Whether a named mistake with the same value is what the repair mends, and no coincidence."""
        if whole.mistake == "probability_times_ratio":
            return any(each.number.meaning is Meaning.PRIOR_ODDS for each in repair.needed)
        if repair.edit is RepairKind.INVERT:
            return whole.mistake == "ratio_inverted" or (
                whole.mistake == "complement" and repair.pieces[0] is self.typed
            )
        return whole.mistake is not None and whole.kind is kind

    def _doubt(self, target: float, evaluation: Evaluation) -> float:
        """How unlikely it is that the set-up was meant to come to this form of the key."""
        is_hundredfold = self.root.sign == "*" and any(each.shown == 100 for each in self.root.operands)
        if target == self.key * 100:
            return 0 if is_hundredfold else 0.3 if evaluation.value > 1 else 1
        return 0.3 if target == self.key and (is_hundredfold or self.is_odds) else 0

    def _whole_slips(self, evaluation: Evaluation, writer: SlipWriter) -> Iterator[tuple[float, Slip]]:
        """The set-up follows a wrong method, or finds another of the story's numbers."""
        value = self._in_unit(evaluation.value)
        for method in wrong_methods(self.story, self._named_values, value):
            yield _METHOD, writer.method(method, self._origin())
        for match in self.recogniser.matches(value):
            meaning = match.number.meaning
            # A calculation that lands on a given number, or a quotient on a count, does so by chance.
            is_count = match.scale > 1 and self.typed.sign == "/"
            if is_count or (match.number.given and not self.typed.is_one_number):
                continue
            if meaning in _WORTH_NAMING and (not match.number.opposite or meaning is self.goal.meaning):
                kind, mistake = self._named(match)
                slip = writer.other_number(match, self.typed, kind, mistake)
                is_whole = match.number.counts == self.story.complete and not match.number.opposite
                yield _OTHER_NUMBER + 0.2 * (not mistake) + 0.2 * (not is_whole), slip

    @cached_property
    def _named_values(self) -> list[tuple[str, float]]:
        return named_values(self.story)

    def _origin(self) -> Expression:
        """The set-up, or the line before it if all that it does is to convert that line's result."""
        numbers = [each for each in self.typed.numbers() if each.shown not in (1, 100)]
        sources = {_line_of(each) for each in numbers}
        return (sources.pop() if len(sources) == 1 else None) or self.typed

    def _named(self, match: Match) -> tuple[SlipKind, str | None]:
        """The kind of slip that stops at this number, and the named mistake that gives it, if any."""
        number = match.number
        if number.counts not in ((), self.story.complete):
            return SlipKind.MISSING, None
        is_other_side = number.opposite or number.side != self.story.update.about
        kind = SlipKind.NUMBER if number.meaning is self.goal.meaning and is_other_side else SlipKind.MISSING
        ids = [id for id, value in self._named_values if reaches(number.value, value)]
        return kind, min(ids, key=METHOD_KINDS.__contains__, default=None)


def _cheaper(one: Cause | None, other: Cause | None) -> Cause | None:
    return one if one and (not other or one.cost <= other.cost) else other


def _line_of(number: Expression) -> Expression | None:
    """The set-up of the earlier line that a number comes from."""
    waiting = list(number.operands)
    while waiting and not waiting[-1].is_typed:
        waiting += waiting.pop().operands
    return waiting[-1] if waiting else None


def _puts_back_ratio(repair: Repair) -> bool:
    is_inserted = repair.edit is RepairKind.MULTIPLY
    return is_inserted and repair.needed[0].number.meaning in (Meaning.PRIOR_ODDS, Meaning.RATIO)


def _agree(one: Repair, other: Repair) -> bool:
    """Whether they point to the same place, or make the same change to the same number."""
    first, second = one.pieces[0], other.pieces[0]
    if are_equal(first.shown, second.shown) and are_equal(one.value, other.value):
        return True
    return any(a.start < b.end and b.start < a.end for a in one.pieces for b in other.pieces)


def _is_rounding(repair: Repair, recogniser: Recogniser) -> bool:
    """Whether the number to be replaced is only a rounded form of the right one."""
    piece = repair.pieces[0]
    if repair.edit is not RepairKind.REPLACE or repair.complements or piece.sign:
        return False
    is_rounded = piece.rounds(repair.value) and piece.digits >= max(2, recogniser.fewest_digits)
    return is_rounded and not recogniser.is_given(piece.shown)
