"""One part of a problem, compiled: from a draw's values to its solution, or to why they are thrown away."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from bayes_engine.answers import Answer, AuthoredMistake, Mistake
from bayes_engine.answers.tolerance import may_earn_credit, reach_of
from bayes_engine.arguments import in_unit
from bayes_engine.bank.draw.values.conditions import Condition, Rejection, first_unmet
from bayes_engine.bank.draw.values.conversions import Argument
from bayes_engine.bank.draw.values.scope import Scope, Styled, exact
from bayes_engine.bank.draw.values.templates import ANSWER, Template
from bayes_engine.bank.draw.variants.authored import authored_mistakes, with_teaching
from bayes_engine.bank.draw.variants.output_limits import check_lengths, read_alike
from bayes_engine.bank.faults import LineError
from bayes_engine.bank.limits import MAX_ARGUMENT_DIGITS
from bayes_engine.errors import CostlyError, EngineError
from bayes_engine.formula import Formula, Odds
from bayes_engine.model.bayes import Number
from bayes_engine.model.solution import Solution
from bayes_engine.model.solving import whole_people_earn_credit
from bayes_engine.notation import write
from bayes_engine.notation.units import Form, Unit
from bayes_engine.plugins import Kind
from bayes_engine.teaching.mistakes.values import is_unlike_its_odds

_BITS_A_DIGIT = 3.33
_NAME = re.compile(r"(?<![\w.])[^\W\d]\w*")
# In `from`, a2 is the answer to the second part, and a2_3 its third number.
EARLIER_ANSWER = re.compile(r"a([1-9]\d?)(?:_([1-9]\d?))?")


@dataclass(frozen=True)
class Example:
    """A known case that `check` verifies."""

    line: int
    values: dict[str, str]
    answer: str


@dataclass(slots=True)
class SolvedPart:
    """A part at one draw of the values."""

    solution: Solution
    text: str
    hint: str
    authored: tuple[AuthoredMistake, ...]
    # The mistakes that earn no credit, and the ids of others that would. Those call for another draw.
    mistakes: tuple[Mistake, ...]
    clashes: tuple[str, ...]

    @property
    def key(self) -> Number | str | None:
        """The key as a number, or else as it is written. None where it depends on the student."""
        return _right_answer(self.solution)


def _right_answer(solution: Solution) -> Number | str | None:
    return solution.as_answer().written_key() if solution.key is None else solution.key


def _known_answer(solution: Solution, line: int) -> Number | str:
    if (key := _right_answer(solution)) is None:
        raise LineError(
            line, "This kind's answer depends on the student, so 'answer' has no value. Remove it."
        )
    return key


def _knowing(answer: Answer, authored: tuple[AuthoredMistake, ...]) -> Answer:
    return answer.with_mistakes(authored) if authored else answer


def with_answer(scope: Scope, solution: Solution, line: int) -> Scope:
    """A copy of the scope in which {answer} can be shown."""
    if isinstance(key := _known_answer(solution, line), str):
        return scope.plus(ANSWER, Styled(solution.as_answer().shown_key()))
    value = Odds(key) if solution.unit is Unit.ODDS else key
    return scope.plus(ANSWER, Styled(value, write(key, solution.unit)))


@dataclass(slots=True)
class PartGenerator:
    line: int
    kind: Kind
    points: Fraction
    on_answer: list[Condition]
    arguments: dict[str, Argument]
    # The arguments that give the key and its unit, where the author states the key.
    stated_key: tuple[Argument, Argument] | None
    # The parameters that take options.
    option_lists: tuple[str, ...]
    given_line: int
    # None where the problem's own text asks the question.
    text: Template | None
    hint: Template | None
    # The author's own worked solution, and their list of WrittenMistake.
    solution: Template | None
    mistakes: Argument | None
    # The author's `from`: the answer, given earlier parts' answers.
    formula: Formula | None
    forms: tuple[Form, ...]
    tolerance: Fraction | None
    shows_answer: bool
    arguments_show_answer: bool
    examples: tuple[Example, ...]
    answer_in_text: bool
    # Where each of its keys is written, those that it takes from the problem included.
    lines: dict[str, int]

    def attempt(self, scope: Scope) -> Solution | Rejection:
        """Raises LineError where the values make no sense."""
        if self.on_answer and self.stated_key and (unmet := self._unmet_as_stated(*self.stated_key, scope)):
            return unmet
        arguments = self._arguments(scope)
        for parameter in self.option_lists:
            if read_alike([option.text for option in arguments[parameter]]):
                return self._alike()
        solution = self._solve(arguments, scope)
        return self._objection(solution, scope) or solution

    def solve(self, scope: Scope) -> Solution:
        """The kind's solution, whatever the conditions say."""
        return self._solve(self._arguments(scope), scope)

    def answer(self, solved: SolvedPart, coarse: tuple[Fraction, ...] = ()) -> Answer:
        """The answer, under the author's forms and tolerance."""
        solution = solved.solution
        if solution.key is not None:
            return solution.as_answer(solved.mistakes, self.forms, self.tolerance, coarse)
        return _knowing(solution.as_answer(solution.mistakes, self.forms, self.tolerance), solved.authored)

    def formula_at(self, scope: Scope) -> str:
        """The author's `from` with the values put in, so that it names only earlier answers."""
        if self.formula is None:
            return ""
        values = {name for name in self.formula.names if not EARLIER_ANSWER.fullmatch(name)}
        return _NAME.sub(
            lambda name: f"({exact(scope.values[name[0]])})" if name[0] in values else name[0],
            self.formula.text,
        )

    def _unmet_as_stated(self, key: Argument, unit_name: Argument, scope: Scope) -> Rejection | None:
        """Judging conditions before the kind is called lets them rule out values that it would refuse."""
        unit = Unit(unit_name(scope))
        try:
            stated = in_unit(key(scope), unit)
        except EngineError as error:
            raise self._located(error) from error
        return first_unmet(self.on_answer, stated, unit is Unit.ODDS, scope)

    def _arguments(self, scope: Scope) -> dict[str, Any]:
        scope.argument_bits = 0
        try:
            arguments = {name: argument(scope) for name, argument in self.arguments.items()}
        except EngineError as error:
            raise self._located(error) from error
        if scope.argument_bits > (digits := MAX_ARGUMENT_DIGITS) * _BITS_A_DIGIT:
            message = f"The numbers given to the kind pass the limit of {digits:,} digits in all. Round them."
            raise LineError(self.given_line, message)
        return arguments

    def _solve(self, arguments: dict[str, object], scope: Scope) -> Solution:
        if scope.budget:
            scope.budget.add_arguments(arguments, scope.argument_bits)
        try:
            solution = self.kind.solve(arguments)
        except EngineError as error:
            if scope.budget and isinstance(error, CostlyError):
                scope.budget.add(error.work)
            raise self._located(error) from error
        if scope.budget:
            scope.budget.add_solution(solution)
        return solution

    def _located(self, error: EngineError) -> LineError:
        return error if isinstance(error, LineError) else LineError(self.given_line, str(error))

    def _objection(self, solution: Solution, scope: Scope) -> Rejection | None:
        if solution.key is None and read_alike(solution.choices):
            return self._alike()
        if self.on_answer and not self.stated_key:
            key = _known_answer(solution, self.on_answer[0].line)
            if unmet := first_unmet(self.on_answer, key, solution.unit is Unit.ODDS, scope):
                return unmet
        update = solution.update
        if update and update.population and not whole_people_earn_credit(update, self.tolerance):
            reason = "counting whole people gives an answer that earns no credit. Name a larger population."
            return Rejection(self.given_line, reason)
        return None

    def _alike(self) -> Rejection:
        return Rejection(self.given_line, "two options read alike or have the same value. Make them differ.")

    def worded(self, solution: Solution, scope: Scope) -> SolvedPart:
        """With the author's texts filled in, and their mistakes added."""
        solved = with_answer(scope, solution, self.line) if self.shows_answer else scope
        if self.arguments_show_answer:
            solution = self.solve(solved)
        try:
            authored = authored_mistakes(self.mistakes(scope), solution) if self.mistakes else ()
            solution = with_teaching(solution, self.solution(solved) if self.solution else "", authored)
            mistakes, clashes = self._sift(solution, authored)
        except LineError:
            raise
        except EngineError as error:
            raise LineError(self.lines.get("mistakes", self.given_line), str(error)) from error
        check_lengths(solution, authored, self.given_line)
        text, hint = self.text(scope) if self.text else "", self.hint(scope) if self.hint else ""
        return SolvedPart(solution, text, hint, authored, mistakes, clashes)

    def _sift(
        self, solution: Solution, authored: tuple[AuthoredMistake, ...]
    ) -> tuple[tuple[Mistake, ...], tuple[str, ...]]:
        """Drop the mistakes that could be graded correct, and name those worth drawing again for."""
        key, unit = solution.key, solution.unit
        if key is None:
            return _knowing(solution.as_answer(solution.mistakes), authored).known_mistakes, ()
        if not solution.mistakes:
            return (), ()
        kept, clashes, is_near = [], [], reach_of(key, unit, self.tolerance)
        for mistake in solution.mistakes:
            if not (is_near(mistake.value) and may_earn_credit(mistake.value, key, unit, self.tolerance)):
                kept.append(mistake)
            elif mistake.id != "odds_as_probability" or is_unlike_its_odds(*key.as_integer_ratio()):
                clashes.append(mistake.id)
        return tuple(kept), tuple(clashes)
