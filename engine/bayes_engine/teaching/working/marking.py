"""Judge one reading of the working."""

import math
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from bayes_engine.answers import Slip
from bayes_engine.answers.tolerance import is_correct, reach_of
from bayes_engine.notation.units import Unit
from bayes_engine.teaching.working.diagnosis import Diagnosis, Finding
from bayes_engine.teaching.working.equalities import follows, locate
from bayes_engine.teaching.working.evaluation import Evaluation, Values, reaches
from bayes_engine.teaching.working.parsing.expressions import Expression, are_equal, divide
from bayes_engine.teaching.working.parsing.lines import Equation, WorkedLines
from bayes_engine.teaching.working.recognition import Recogniser
from bayes_engine.teaching.working.set_up import Cause, SetUp
from bayes_engine.teaching.working.story_numbers import StoryNumbers
from bayes_engine.teaching.working.wording.messages import SlipWriter

_MOST_CONCLUSIONS = 6


class Rated(NamedTuple):
    """Where text can be read in several ways, the diagnosis that costs least is the kindest."""

    cost: float
    diagnosis: Diagnosis


SOUND = Rated(0, Diagnosis(Finding.SOUND))
UNCHECKED = Rated(0.9, Diagnosis(Finding.NO_WORKING))
_UNEXPLAINED = Rated(8, Diagnosis(Finding.UNEXPLAINED))
NOTHING = Rated(9, Diagnosis(Finding.NO_WORKING))


class Marking:
    """Judges one reading of the working."""

    def __init__(
        self, story: StoryNumbers, typed: str, lines: WorkedLines, tolerance: Fraction | None, digits: int
    ) -> None:
        self.story, self.typed, self.lines = story, typed, lines
        self.tolerance, self.fewest_digits = tolerance, digits
        self.unit, self.key = story.update.target.unit, story.update.answer
        self._is_near_key = reach_of(self.key, self.unit, tolerance)

    def diagnose(self, stated: Expression | None) -> Rated:
        if not self.lines.worked:
            return NOTHING
        equation = self._conclusion(stated)
        set_up = SetUp(Recogniser(self.story, Evaluation(equation.worth), self.fewest_digits), equation)
        writer = SlipWriter(self.typed, set_up.recogniser)
        stated = stated or self._claimed(equation, set_up)
        is_apart = stated is not None and not self._join(equation, stated)
        is_lone = self._is_lone_fraction(equation)
        is_estimate = is_lone and not set_up.is_recognisable()
        cause = set_up.cause(writer, searching=not is_estimate)
        is_estimate |= is_lone and bool(cause and cause.fixed)
        if is_apart and stated and cause and cause.is_right and not self._is_right(stated):
            self.lines.false.append(locate(equation.result, stated))
        final = stated if is_apart and stated else equation.result
        if cause and cause.is_right:
            return self._after_right_set_up(cause, set_up, final, writer, is_estimate)
        is_unfinished = self.lines.is_cut_short or (is_apart and set_up.is_partway())
        # Of two slips, the earlier is told.
        first_false = min((each.wrong.start for each in self.lines.false), default=math.inf)
        if cause and cause.slip and not (is_unfinished or is_estimate) and cause.slip.start < first_false:
            return slipped(cause.cost + 2 * len(self.lines.false), cause.slip, set_up.value)
        if self.lines.false and not is_lone:
            # Any reading under which the arithmetic holds is likelier than this one.
            slip = writer.arithmetic(self.lines.false[0], is_set_up_right=False)
            return Rated(_UNEXPLAINED.cost + 0.5, Diagnosis(Finding.SLIP, slip))
        if self._is_right(final):
            return SOUND if is_apart and set_up.is_partway() and not is_lone else UNCHECKED
        if is_lone or self.lines.is_cut_short:
            return NOTHING
        if set_up.is_undecided:
            return Rated(_UNEXPLAINED.cost - 0.05, Diagnosis(Finding.UNDECIDED, value=set_up.value))
        return Rated(_UNEXPLAINED.cost, Diagnosis(Finding.UNEXPLAINED, value=set_up.value))

    def _conclusion(self, stated: Expression | None) -> Equation:
        """The line that gives the answer. It is the last, unless that is only a check or a remark."""
        latest = self.lines.worked[:_MOST_CONCLUSIONS]
        final = stated or self._closing_number()
        named = final and (
            next((each for each in latest if follows(each.result, final)), None) or self.lines.gathered(final)
        )
        equation = named or latest[0]
        if not named and len(latest) > 1 and not self._is_right(equation.result):
            last = Evaluation(equation.worth)
            reaching = (each for each in latest[1:] if self._is_right(each.result) and self._is_key(each))
            is_check = are_equal(last.value, 1)
            equation = next(
                (each for each in reaching if is_check or each.worth not in last.values), equation
            )
        if final:
            self._join(equation, final)
        return equation

    def _is_lone_fraction(self, equation: Equation) -> bool:
        """Whether all the working is such as 7/77, which may be an answer or an estimate with no method."""
        first = equation.sides[0]
        is_bare = len(equation.sides) == 1 or first.is_one_number
        return len(self.lines.worked) == 1 and first.is_pair and is_bare

    def _is_key(self, equation: Equation) -> bool:
        return reaches(Evaluation(equation.worth).value, float(self.key))

    def _closing_number(self) -> Expression | None:
        """A number that stands alone after the last line, as in "so about 37%"."""
        last = self.lines.equations[-1].sides[0]
        return last if last.is_number else None

    def _claimed(self, equation: Equation, set_up: SetUp) -> Expression | None:
        """The closing number, if it is meant as the answer and not as a remark such as "of 1,000 people"."""
        number = self._closing_number()
        if not number or self._is_right(number):
            return number
        is_last = not any(map(str.isalpha, self.typed[number.end :]))
        is_new = number.shown < 1 and not any(
            each.is_given for each in set_up.recogniser.matches(number.shown)
        )
        return number if len(equation.sides) == 1 and is_last and is_new else None

    def _join(self, equation: Equation, final: Expression | None) -> bool:
        return final is not None and (equation.result is final or self.lines.join(equation, final))

    def _after_right_set_up(
        self, cause: Cause, set_up: SetUp, final: Expression, writer: SlipWriter, is_estimate: bool
    ) -> Rated:
        if self.lines.false:
            slip = writer.arithmetic(self.lines.false[0], is_set_up_right=True)
            return slipped(len(self.lines.false) + cause.cost, slip)
        if self._is_right(final):
            return UNCHECKED if is_estimate else SOUND
        if unconverted := set_up.odds_unconverted(cause, final, writer):
            return slipped(1 + cause.cost, unconverted, set_up.recogniser.evaluation.value)
        if rounded := _roughest(set_up.equation, cause.fixed):
            return slipped(1 + cause.cost, writer.rounding(*rounded))
        return _UNEXPLAINED

    def _is_right(self, final: Expression) -> bool:
        """Whether what it comes to would earn credit, in any unit that it could be in."""
        values = [final.shown]
        if self.unit is Unit.PROBABILITY:
            values += [final.shown / 100] if not final.is_percent else []
            values += [divide(final.shown, 1 + final.shown)] if final.is_odds else []
        return any(self._earns_credit(each) for each in values if 0 <= each < math.inf)

    def _earns_credit(self, value: float) -> bool:
        return self._is_near_key(value) and (
            reaches(value, float(self.key))
            # A fair rounding shows only in the decimal that was typed, which a float is not.
            or is_correct(Fraction(Decimal(f"{value:.14g}")), self.key, self.unit, self.tolerance)
        )


def slipped(cost: float, slip: Slip, value: float | None = None) -> Rated:
    return Rated(min(cost, _UNEXPLAINED.cost - 0.1), Diagnosis(Finding.SLIP, slip, value))


def _roughest(equation: Equation, fixed: Values) -> tuple[Expression, float] | None:
    """The rounded number that is furthest from what it stands for, and that value."""
    evaluation = Evaluation(equation.worth, fixed)
    exact = {piece: value for piece, value in evaluation.values.items() if piece.is_number and piece.is_typed}
    sources = [evaluation.values[piece] for piece in equation.sides[0].pieces()]
    sources += [evaluation.value, evaluation.value * 100]
    for side in equation.sides[1:]:
        for number in side.numbers():
            nearest = min(
                sources[-2:] if side.is_number else sources, key=lambda value: abs(value - number.shown)
            )
            if number.rounds(nearest) or (side.is_number and follows(Expression("", (), nearest), number)):
                exact[number] = nearest

    def error(piece: Expression) -> float:
        value = exact[piece]
        return abs(piece.shown - value) / (min(value, 1 - value) if 0 < value < 1 else abs(value) or 1)

    rounded = [
        each for each in exact if math.isfinite(exact[each]) and not are_equal(each.shown, exact[each])
    ]
    if not rounded:
        return None
    # A later number inherits the error of those that it came from, so a clearly rounded one comes first.
    worst = max(rounded, key=lambda each: (each.rounds(exact[each]), error(each)))
    return worst, exact[worst]
