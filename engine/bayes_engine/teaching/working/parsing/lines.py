"""Join clauses into lines of working, and each number to the earlier line that produced it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial, reduce
from itertools import combinations
from math import prod

from bayes_engine.teaching.working.effort import spend
from bayes_engine.teaching.working.equalities import FalseEquality, follows, locate
from bayes_engine.teaching.working.parsing.clauses import Clause
from bayes_engine.teaching.working.parsing.expressions import (
    CARRIED,
    Expression,
    are_equal,
    implied,
    parse_expression,
)
from bayes_engine.teaching.working.parsing.tokens import Token, TokenType
from bayes_engine.teaching.working.story_numbers import StoryNumbers

# How many of the latest results may have been added up in the head.
_MOST_ADDED = 6
MOST_CLAUSES = 80

# A value that a later number may stand for, as it was typed, and how to make the expression behind it.
_Source = tuple[float, Callable[[], Expression]]


@dataclass(slots=True)
class Equation:
    """A set-up and what it is said to equal, as in 0.85 × 120 = 102."""

    sides: list[Expression]
    # The set-up, with any change of unit that the later sides make.
    worth: Expression

    @property
    def result(self) -> Expression:
        return self.sides[-1]


@dataclass
class WorkedLines:
    """The working so far. If `lenient`, an "=" may turn a share into a percent without saying so."""

    story: StoryNumbers | None
    tight_colon: bool
    lenient: bool
    equations: list[Equation] = field(default_factory=list)
    # Those of the equations that are more than a number on its own, the latest first.
    worked: list[Equation] = field(default_factory=list)
    false: list[FalseEquality] = field(default_factory=list)
    was_lenient: bool = False
    # Whether the last arithmetic could not be read, so that the conclusion is unknown.
    is_cut_short: bool = False
    _named: dict[str, Equation] = field(default_factory=dict)
    _open: Equation | None = None
    _clauses: int = 0

    def add(self, clause: Clause) -> None:
        self._clauses += 1
        side = self.parse(clause) if self._clauses <= MOST_CLAUSES else None
        if not side:
            self.is_cut_short |= sum(each.type != "sign" for each in clause.tokens) > 1
            self._open = None
            return
        self.is_cut_short &= side.is_number
        if self._open and clause.joint != "stop" and self._extend(self._open, side, clause.joint):
            return
        self._open = Equation([side], side)
        self.equations.append(self._open)
        if not side.is_number:
            self._carry_into(side)
            self.worked.insert(0, self._open)
        if clause.label:
            self._named[clause.label] = self._open

    def parse(self, clause: Clause) -> Expression | None:
        tokens = [self._looked_up(each) if each.type == "word" else each for each in clause.tokens]
        return parse_expression(tokens, tight_colon=self.tight_colon)

    def _looked_up(self, word: Token) -> Token:
        if word.text not in self._named:
            return word
        result = self._named[word.text].result
        return replace(word, type="number", value=result.shown, step=result.step)

    def _extend(self, equation: Equation, side: Expression, joint: TokenType) -> bool:
        """Whether the side belongs to this equation, truly or not."""
        if equation.sides[0].is_number:
            return False
        if not side.is_number and not side.is_pair and joint != "equals":
            return False
        if self.join(equation, side):
            return True
        first = side.numbers()[0]
        if not side.is_number and follows(equation.result, first) and not _repeats(equation.result, first):
            # The "=" of a calculator, as in 0.85 × 0.12 = 0.102 / 0.278.
            equation.sides.append(Expression("", (), first.shown, first.start, first.end, first.step))
            return False
        if joint != "equals" and (len(equation.sides) > 1 or not side.is_number):
            return False
        self.false.append(locate(equation.result, side))
        equation.sides.append(side)
        return True

    def join(self, equation: Equation, side: Expression) -> bool:
        """Add a side to an equation if it follows from the last, perhaps in another unit."""
        last, worth = equation.result, equation.worth
        if follows(last, side) or (last.is_number and follows(equation.sides[0], side)):
            pass
        elif (last.is_odds or equation.sides[0].is_odds) and follows(_as_chance(last), side):
            equation.worth = _as_chance(worth)
        elif side.is_odds and not last.is_odds and follows(_as_odds(last), side):
            equation.worth = _as_odds(worth)
        elif factor := next((each for each in self._factors(last, side) if follows(last, side, each)), None):
            equation.worth = implied("*", worth, factor)
        else:
            return False
        equation.sides.append(side)
        return True

    def gathered(self, number: Expression) -> Equation | None:
        """A line for a closing number that is the sum or product of the results above: "total .278"."""
        added = self.worked[:_MOST_ADDED][::-1]
        results = [each.result.shown for each in added]
        for sign, value in (("+", sum(results)), ("*", prod(results))) if len(added) > 1 else ():
            if number.digits > 1 and follows(Expression("", (), value), number):
                carried = replace(number, sign=CARRIED, operands=(_combined(sign, added),))
                return Equation([carried, number], carried)
        return None

    def _factors(self, last: Expression, side: Expression) -> Iterator[float]:
        if side.is_percent:
            yield 0.01
        if self.lenient:
            for factor in (100, 0.01, 0.0001):
                self.was_lenient |= follows(last, side, factor)
                yield factor
            if side.is_percent or side.is_pair:
                # A count may be restated as a share of a population that was typed before.
                sizes = {each.shown for line in self.equations for each in line.sides[0].numbers()}
                yield from (1 / size for size in sorted(sizes) if size >= 100 and size % 100 == 0)

    def _carry_into(self, side: Expression) -> None:
        for number in side.numbers() if self.worked else ():
            # Outside a product, a 1 is that of 1 − p or 1 + odds.
            may_be_result = number.shown != 1 or number.is_name or _is_factor(number, side)
            if number.is_typed and may_be_result and (source := self._source_of(number)):
                number.sign, number.operands = CARRIED, (source,)

    def _source_of(self, number: Expression) -> Expression | None:
        """What gave the number exactly or, failing that, a typed line that gave it but for rounding."""
        shown, rounded = number.shown, None
        for value, make in self._sources():
            if are_equal(shown, value):
                if (source := make()).is_typed or not self._is_given(shown):
                    return source
            elif abs(shown - value) <= number.step / 2 and number.digits > 1 and make().is_typed:
                rounded = rounded or make()
        return rounded

    def _is_given(self, value: float) -> bool:
        """A number that the story gives was read from there, sooner than worked out in the head."""
        known = self.story.equal_to(value) if self.story else []
        return value == 1 or any(each.given and each.value < 1 for each in known)

    def _sources(self) -> Iterator[_Source]:
        """The likeliest come first."""
        spend(2 * len(self.worked))
        yield from [_result(each) for each in self.worked if not each.result.is_pair or each.result.shown < 1]
        for equation in self.worked:
            yield from _one_step_on(equation)
        results = [each for each in self.worked[:_MOST_ADDED] if not each.result.is_pair]
        for added in *combinations(results, 2), *[results[:count] for count in range(3, len(results) + 1)]:
            yield from _totals(added)


def _is_factor(number: Expression, side: Expression) -> bool:
    return any(piece.sign == "*" and number in piece.operands for piece in side.pieces())


def _combined(sign: str, equations: Sequence[Equation]) -> Expression:
    """The sum or product of some results, as a step done in the head."""
    return reduce(partial(implied, sign), [each.worth for each in equations])


def _result(equation: Equation) -> _Source:
    return equation.result.shown, lambda: equation.worth


def _totals(added: Sequence[Equation]) -> Iterator[_Source]:
    spend(2)
    total = sum([each.result.shown for each in added])
    yield total, lambda: _combined("+", added)
    if added[0].result.is_percent:
        yield 100 * total, lambda: implied("*", 100.0, _combined("+", added))


def _one_step_on(equation: Equation) -> Iterator[_Source]:
    result, worth = equation.result, equation.worth
    if result.is_pair and (len(equation.sides) > 1 or result.is_odds):
        top, bottom = (each.shown for each in result.operands)
        if top == 1:
            yield bottom, lambda: implied("/", 1.0, worth)
            yield 1 + bottom, lambda: implied("+", 1.0, implied("/", 1.0, worth))
        else:
            yield top, lambda: implied("*", worth, bottom)
            yield top + bottom, lambda: implied("+", implied("*", worth, bottom), bottom)
            if result.is_odds:
                yield bottom, lambda: Expression("", (), bottom)
    yield _result(equation)
    yield 1 + result.shown, lambda: implied("+", 1.0, worth)
    yield 1 - result.shown, lambda: implied("-", 1.0, worth)
    if result.is_percent:
        yield 100 * result.shown, lambda: implied("*", 100.0, worth)
    for side in equation.sides[1:-1]:
        if side.is_number:
            yield side.shown, lambda: worth


def _repeats(last: Expression, number: Expression) -> bool:
    return not last.is_number and any(each.shown == number.shown for each in last.numbers())


def _as_chance(odds: Expression) -> Expression:
    return implied("/", odds, implied("+", 1.0, odds))


def _as_odds(chance: Expression) -> Expression:
    return replace(implied("/", chance, implied("-", 1.0, chance)), is_odds=True)
