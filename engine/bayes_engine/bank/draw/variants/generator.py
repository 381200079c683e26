"""One try at a problem: from an index for each source to a variant, or to why it is thrown away."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from math import prod

from bayes_engine.answers import Answer
from bayes_engine.bank.draw.values.conditions import Condition, Rejection
from bayes_engine.bank.draw.values.scope import Picks, Scope
from bayes_engine.bank.draw.values.sources import Constant, Known, Source
from bayes_engine.bank.draw.values.templates import ANSWER, Template
from bayes_engine.bank.draw.variants.part import PartGenerator, SolvedPart, with_answer
from bayes_engine.bank.faults import LineError
from bayes_engine.model.question import Picture
from bayes_engine.model.solution import Solution


@dataclass(slots=True)
class Variant:
    """One draw of a problem's values, solved and worded."""

    scope: Scope
    text: str
    hint: str
    note: str
    parts: list[SolvedPart]
    # How many mistakes would earn credit, in all its parts.
    clashes: int

    @property
    def picks(self) -> Picks:
        """Empty where the values were given, not drawn."""
        return self.scope.picks

    @property
    def keys(self) -> tuple[object, ...]:
        return tuple(part.key for part in self.parts)

    @property
    def wording(self) -> str:
        """The story and the text of every part."""
        return "\n".join([self.text, *(part.text for part in self.parts)])


@dataclass(slots=True, eq=False)
class Generator:
    """A problem, compiled. One that is written without `parts` has one part."""

    line: int
    sources: list[Source]
    # Each source's position (None before any), and the conditions that can be judged once it is drawn.
    order: list[tuple[int | None, list[Condition]]]
    parts: list[PartGenerator]
    text: Template
    hint: Template | None
    # The note's {answer} and the picture are those of the last part.
    note: Template | None
    picture: Picture | None
    uses: list[Callable[[Scope], object]]
    size: int
    # Probabilities that are written out under `given`, each named for its argument.
    stated_chances: list[Constant]
    # Where each of the problem's keys is written.
    lines: dict[str, int]
    # How many ways there are to draw the values, before any is thrown away.
    combinations: int = field(init=False)

    def __post_init__(self) -> None:
        self.combinations = prod(source.count for source in self.sources)

    def choose(self, chance: Callable[[], float]) -> Picks:
        return tuple([source.choose(chance()) if source.count > 1 else 0 for source in self.sources])

    def every_pick(self) -> Iterator[Picks]:
        return product(*(range(source.count) for source in self.sources))

    def items_in(self, picks: Sequence[int]) -> list[Source]:
        """The listed values and rows that a draw takes."""
        return [
            item for source, pick in zip(self.sources, picks, strict=True) for item in source.items_in(pick)
        ]

    def attempt(self, scope: Scope) -> Variant | Rejection:
        """Fill the scope from its picks, and solve it. Raises LineError where the values make no sense."""
        if scope.budget:
            scope.budget.add(self.size)
        for position, conditions in self.order:
            if position is not None:
                self.sources[position].put(scope.picks[position], scope)
            for condition in conditions:
                if not condition.holds(scope):
                    return condition.rejection
        solutions = []
        for part in self.parts:
            if isinstance(outcome := part.attempt(scope), Rejection):
                return outcome
            solutions.append(outcome)
        unfit = self._unfit_picture(solutions[-1]) if self.picture else None
        return unfit or self._variant(solutions, scope)

    def restore(self, known: Known, scope: Scope) -> Variant:
        """The variant at known values, whatever the ranges and conditions say."""
        for source in self.sources:
            source.restore(known, scope)
        return self.solve_at(scope)

    def solve_at(self, scope: Scope) -> Variant:
        """The variant for a scope that has every value."""
        return self._variant([part.solve(scope) for part in self.parts], scope)

    def texts(self, count: int | None = None) -> list[Template]:
        """The story, and the texts of the first so many parts, or of all."""
        return [self.text, *(part.text for part in self.parts[:count] if part.text)]

    def seen(self, variant: Variant, count: int | None = None) -> object:
        """What a student sees in the first so many parts: texts, any options, and any picture's numbers."""
        return (
            variant.text,
            tuple([(part.text, frozenset(part.solution.choices)) for part in variant.parts[:count]]),
            variant.parts[-1].solution.update if self.picture else None,
        )

    def bare_answer(self, variant: Variant, index: int) -> Answer:
        """A part's answer, to tell what earns credit. Without mistakes, a wrong one is quicker to grade."""
        part, solution = self.parts[index], variant.parts[index].solution
        return solution.as_answer((), part.forms, part.tolerance)

    def _unfit_picture(self, solution: Solution) -> Rejection | None:
        from bayes_engine.diagrams import suits  # Slow to import, and few problems have a picture.

        line = self.lines["picture"]
        if solution.update is None:
            raise LineError(
                line, f"The kind {self.parts[-1].kind.name} has no Bayes update to draw. Remove 'picture'."
            )
        if self.picture and suits(solution.update, self.picture):
            return None
        return Rejection(
            line, f"the picture '{self.picture}' cannot show the numbers. Choose another, or none."
        )

    def _variant(self, solutions: list[Solution], scope: Scope) -> Variant:
        parts = [part.worded(each, scope) for part, each in zip(self.parts, solutions, strict=True)]
        hint, note = self.hint(scope) if self.hint else "", ""
        if self.note:
            note = self.note(
                with_answer(scope, solutions[-1], self.line) if self.note.shows(ANSWER) else scope
            )
        scope.budget = scope.cache = None  # The variant keeps its scope, and outlives these.
        return Variant(scope, self.text(scope), hint, note, parts, sum([len(part.clashes) for part in parts]))
