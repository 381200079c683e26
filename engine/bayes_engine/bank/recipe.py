"""One try at a problem: from an index for each source to a variant, or to the reason why it is thrown away."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from bayes_engine.bank import limits
from bayes_engine.bank.conversions import CONVERSIONS
from bayes_engine.bank.faults import LineError, quote
from bayes_engine.bank.given import Argument, convert
from bayes_engine.bank.scope import Scope, Styled
from bayes_engine.bank.sources import Known, Source
from bayes_engine.bank.templates import ANSWER, Template, within
from bayes_engine.errors import EngineError
from bayes_engine.formula import Formula, Odds
from bayes_engine.grading import is_correct
from bayes_engine.notation import read_number, write
from bayes_engine.plugins import Kind
from bayes_engine.question import Form, Mistake, Option, Picture, Solution, Unit
from bayes_engine.signatures import Leaf
from bayes_engine.solving import whole_people_earn_credit

# Below this, odds and probability are too alike to be told apart.
_ODDS_ALIKE_BELOW = Fraction(1, 10)
# A kind is not watched while its arguments are this short: its result shows what they cost.
_SHORT_BITS = 200
_WORK_OF_A_KIND = 60


@dataclass(frozen=True)
class Rejection:
    """Why a draw is thrown away, worded to follow "In most draws,"."""

    line: int
    reason: str


@dataclass(frozen=True)
class Condition:
    line: int
    formula: Formula

    def holds(self, scope: Scope) -> bool:
        value = scope.work_out(self.formula, self.line)
        return value is True or bool(convert(CONVERSIONS[Leaf.BOOLEAN], value, self.formula.text, self.line))

    def rejection(self) -> Rejection:
        return Rejection(
            self.line, f"the condition {quote(self.formula.text)} fails. Loosen it, or widen the values."
        )


@dataclass(slots=True)
class Variant:
    scope: Scope
    solution: Solution
    text: str
    hint: str
    note: str
    # The mistakes that earn no credit, and the number of those that do and so call for another draw.
    mistakes: tuple[Mistake, ...]
    clashes: int

    @property
    def key(self) -> object:
        """The number, the right option's text, or None where it depends on the student."""
        return right_answer(self.solution)


def right_answer(solution: Solution) -> Fraction | float | str | None:
    if solution.options:
        return next(option.text for option in solution.options if option.correct)
    return solution.key


@dataclass(frozen=True)
class Recipe:
    """A problem, compiled."""

    line: int
    kind: Kind
    sources: list[Source]
    # Each source's position, and the conditions that can be judged once it is drawn.
    order: list[tuple[int | None, list[Condition]]]
    on_answer: list[Condition]
    arguments: dict[str, Argument]
    given_line: int
    text: Template
    hint: Template | None
    note: Template | None
    forms: tuple[Form, ...]
    tolerance: Fraction | None
    picture: Picture | None
    shows_answer: bool
    solution_shows_answer: bool
    uses: list[Callable[[Scope], object]]
    size: int
    # Where each of the problem's keys is written.
    lines: dict[str, int]

    def choose(self, chance: Callable[[], float]) -> tuple[int, ...]:
        return tuple([source.choose(chance()) if source.count > 1 else 0 for source in self.sources])

    def attempt(self, picks: Sequence[int], scope: Scope) -> Variant | Rejection:
        """Fill the scope and solve it. Raises LineError where the values make no sense."""
        for position, conditions in self.order:
            if position is not None:
                self.sources[position].put(picks[position], scope)
            for condition in conditions:
                if not condition.holds(scope):
                    return condition.rejection()
        arguments = self._arguments(scope)
        if _read_alike(arguments.get("options")):
            return self._alike()
        solution = self._solve(arguments, scope)
        return self._objection(solution, scope) or self._variant(solution, scope)

    def restore(self, known: Known, scope: Scope) -> Variant:
        """The variant at known values, whatever the ranges and conditions say."""
        for source in self.sources:
            source.restore(known, scope)
        return self._variant(self._solve(self._arguments(scope), scope), scope)

    def _arguments(self, scope: Scope) -> dict[str, object]:
        scope.argument_bits = 0
        try:
            arguments = {name: argument(scope) for name, argument in self.arguments.items()}
        except EngineError as error:
            raise self._located(error) from error
        if scope.argument_bits > limits.MAX_ARGUMENT_BITS:
            digits = limits.MAX_ARGUMENT_BITS * 3 // 10
            message = f"The numbers given to the kind pass the limit of {digits:,} digits in all. Round them."
            raise LineError(self.given_line, message)
        return arguments

    def _solve(self, arguments: dict[str, object], scope: Scope) -> Solution:
        meter = scope.meter
        try:
            if meter and scope.argument_bits > _SHORT_BITS:
                return meter.watch(lambda: self.kind.solve(arguments))
            solution = self.kind.solve(arguments)
        except EngineError as error:
            raise self._located(error) from error
        if meter:
            result = solution.update.evidence if solution.update else solution.key
            meter.add_numbers(result if isinstance(result, Fraction) else Fraction(1), _WORK_OF_A_KIND)
        return solution

    def _located(self, error: EngineError) -> LineError:
        return error if isinstance(error, LineError) else LineError(self.given_line, str(error))

    def _objection(self, solution: Solution, scope: Scope) -> Rejection | None:
        if _read_alike(solution.options):
            return self._alike()
        if self.on_answer:
            solved = self._with_answer(solution, scope, self.on_answer[0].line)
            for condition in self.on_answer:
                if not condition.holds(solved):
                    return condition.rejection()
        update = solution.update
        if update and update.population and not whole_people_earn_credit(update, self.tolerance):
            reason = "counting whole people gives an answer that earns no credit. Name a larger population."
            return Rejection(self.given_line, reason)
        return self._unfit_picture(solution) if self.picture else None

    def _unfit_picture(self, solution: Solution) -> Rejection | None:
        from bayes_engine.diagrams import suitable  # Slow to import, and few problems have a picture.

        line = self.lines["picture"]
        if solution.update is None:
            raise LineError(line, f"The kind {self.kind.name} has no Bayes update to draw. Remove 'picture'.")
        if self.picture in suitable(solution.update):
            return None
        return Rejection(
            line, f"the picture '{self.picture}' cannot show the numbers. Choose another, or none."
        )

    def _alike(self) -> Rejection:
        return Rejection(self.given_line, "two options read alike or have the same value. Make them differ.")

    def _with_answer(self, solution: Solution, scope: Scope, line: int, *, shown: bool = False) -> Scope:
        """A copy of the scope that also has the answer. Odds are shown as odds, and compared as a ratio."""
        key = right_answer(solution)
        if key is None:
            raise LineError(
                line, "This kind's answer depends on the student, so 'answer' cannot be used. Remove it."
            )
        solved = Scope(scope.meter)
        solved.values, solved.styled = dict(scope.values), dict(scope.styled)
        if isinstance(key, str) or not shown:
            solved.put(ANSWER, Styled(key))
        else:
            solved.put(
                ANSWER, Styled(Odds(key) if solution.unit is Unit.ODDS else key, write(key, solution.unit))
            )
        return solved

    def _variant(self, solution: Solution, scope: Scope) -> Variant:
        solved = self._with_answer(solution, scope, self.line, shown=True) if self.shows_answer else scope
        if self.solution_shows_answer:
            solution = self._solve(self._arguments(solved), solved)
        _check_lengths(solution, self.given_line)
        hint, note = self.hint(scope) if self.hint else "", self.note(solved) if self.note else ""
        return Variant(scope, solution, self.text(scope), hint, note, *self._sift(solution))

    def _sift(self, solution: Solution) -> tuple[tuple[Mistake, ...], int]:
        key, unit = solution.key, solution.unit
        if key is None:
            return tuple(solution.mistakes), 0
        kept, clashes = [], 0
        for mistake in solution.mistakes:
            if not is_correct(mistake.value, key, unit, self.tolerance):
                kept.append(mistake)
            elif mistake.id != "odds_as_probability" or key >= _ODDS_ALIKE_BELOW:
                clashes += 1
        return tuple(kept), clashes


def _read_alike(options: object) -> bool:
    if not options or not isinstance(options, list | tuple):
        return False
    readings = [_reading(option.text) for option in options if isinstance(option, Option)]
    return len(set(readings)) < len(readings)


def _reading(text: str) -> object:
    """What a student takes an option to say: 50% and 1/2 are one answer."""
    try:
        written = read_number(text) if text[:1].isdigit() else None
    except EngineError:
        written = None
    return (written.value, written.form is Form.ODDS) if written else " ".join(text.casefold().split())


def _check_lengths(solution: Solution, line: int) -> None:
    within(solution.text, limits.MAX_SOLUTION, "solution", line)
    if solution.options and not 2 <= len(solution.options) <= limits.MAX_OPTIONS:
        raise LineError(line, f"There are {len(solution.options)} options. Give 2 to {limits.MAX_OPTIONS}.")
    if len(solution.steps) > limits.MAX_STEPS:
        raise LineError(
            line, f"There are {len(solution.steps)} steps; the limit is {limits.MAX_STEPS}. Join some."
        )
    for option in solution.options:
        within(option.text, limits.MAX_OPTION, "text of an option", line)
        within(option.feedback, limits.MAX_REMARK, "feedback on an option", line)
    for part in (*solution.steps, *solution.estimates):
        within(part.prompt, limits.MAX_REMARK, "text of a step", line)
    for mistake in solution.mistakes:
        if mistake.feedback or len(mistake.id) > limits.MAX_NAME:
            within(mistake.id, limits.MAX_NAME, "id of a mistake", line)
            within(mistake.feedback, limits.MAX_REMARK, "feedback on a mistake", line)
