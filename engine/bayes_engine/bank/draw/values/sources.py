"""Where values come from. Each source numbers its variants, so a draw is one index for each source."""

from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import prod

from bayes_engine.bank.draw.values.ranges import Steps
from bayes_engine.bank.draw.values.scope import Scope, Styled, read_literal
from bayes_engine.bank.draw.values.templates import Template
from bayes_engine.bank.faults import LineError, at_line
from bayes_engine.bank.limits import MAX_RANGE

_MOST_CORNERS = 40


@dataclass(frozen=True)
class Known:
    """Values that override drawn ones and constants alike. `spare` (0 to 1) picks any that is missing."""

    texts: Mapping[str, str]
    spare: float = 0

    def read(self, name: str, line: int) -> Styled:
        return at_line(line, read_literal, self.texts[name])


class Source(ABC):
    line: int
    names: tuple[str, ...]
    count: int = 1
    # Whether it needs the values before it.
    dependent: bool = False

    @abstractmethod
    def put(self, index: int, scope: Scope) -> None:
        """Give the scope this variant's values."""

    def choose(self, chance: float) -> int:
        """The variant for a random number from 0 up to 1."""
        return int(chance * self.count)

    @property
    def is_text(self) -> bool:
        """Whether its value is always words."""
        return False

    def items(self) -> list["Source"]:
        """The items of every list in it, rows included."""
        return []

    def items_in(self, index: int) -> list["Source"]:
        """Those of them that this variant takes, the outermost first."""
        return []

    def corners(self) -> list[int]:
        return sorted({0, self.count - 1})

    def restore(self, known: Known, scope: Scope) -> None:
        """Give the scope the known values in place of drawn ones."""
        name = self.names[0]
        if name in known.texts:
            scope.put(name, self.restyled(known.read(name, self.line)))
        else:
            self.put(self.choose(known.spare), scope)

    def restyled(self, read: Styled) -> Styled:
        """A value that was read back from its text, in the style that wrote that text.

        What is computed from it takes the style, and "900" does not show that its range groups thousands.
        """
        return read


@dataclass
class Constant(Source):
    line: int
    names: tuple[str, ...]
    styled: Styled

    def put(self, index: int, scope: Scope) -> None:
        scope.put(self.names[0], self.styled)

    @property
    def is_text(self) -> bool:
        return isinstance(self.styled.value, str)


@dataclass
class Range(Source):
    line: int
    names: tuple[str, ...]
    steps: Steps

    def __post_init__(self) -> None:
        self.count = self.steps.count

    def put(self, index: int, scope: Scope) -> None:
        scope.put(self.names[0], self.steps.at(index))

    def restyled(self, read: Styled) -> Styled:
        if self.steps.around or not isinstance(read.value, Fraction):
            return read
        own = self.steps.styled(read.value)
        return own if own.text == read.text else read


class _Derived(Source):
    dependent = True

    def restore(self, known: Known, scope: Scope) -> None:
        self.put(0, scope)


@dataclass
class Computed(_Derived):
    line: int
    names: tuple[str, ...]
    work_out: Callable[[Scope], Styled]

    def put(self, index: int, scope: Scope) -> None:
        scope.put(self.names[0], self.work_out(scope))


@dataclass
class Templated(_Derived):
    line: int
    names: tuple[str, ...]
    template: Template

    def put(self, index: int, scope: Scope) -> None:
        text = self.template(scope)
        scope.put(self.names[0], Styled(text, text))

    @property
    def is_text(self) -> bool:
        return True


class Row(Source):
    """Values that vary together."""

    def __init__(self, line: int, names: tuple[str, ...], cells: list[Source]) -> None:
        self.line, self.names, self.cells = line, names, cells
        self.count = prod(cell.count for cell in cells)
        self.dependent = any(cell.dependent for cell in cells)
        if self.count > MAX_RANGE:
            raise LineError(line, f"This row passes the limit of {MAX_RANGE:,} variants. Use larger steps.")

    def put(self, index: int, scope: Scope) -> None:
        for cell in self.cells:
            index, own = divmod(index, cell.count)
            cell.put(own, scope)

    def items(self) -> list[Source]:
        return [item for cell in self.cells for item in cell.items()]

    def items_in(self, index: int) -> list[Source]:
        found = []
        for cell in self.cells:
            index, own = divmod(index, cell.count)
            found += cell.items_in(own)
        return found

    def corners(self) -> list[int]:
        found, place = [0], 1
        for cell in self.cells:
            found = [index + place * own for own in cell.corners() for index in found][:_MOST_CORNERS]
            place *= cell.count
        return sorted({*found, self.count - 1})

    def restore(self, known: Known, scope: Scope) -> None:
        for cell in self.cells:
            cell.restore(known, scope)

    def likeness(self, known: Known) -> int:
        """How many of the known values are this row's own."""
        return sum(
            known.read(cell.names[0], cell.line).value == cell.styled.value
            for cell in self.cells
            if isinstance(cell, Constant) and cell.names[0] in known.texts
        )


class OneOf(Source):
    """A list, whose items are equally likely however many variants each has."""

    def __init__(self, line: int, choices: list[Source]) -> None:
        self.line, self.choices, self.names = line, choices, choices[0].names
        *self._starts, self.count = accumulate((choice.count for choice in choices), initial=0)
        self.dependent = any(choice.dependent for choice in choices)

    def put(self, index: int, scope: Scope) -> None:
        position = bisect_right(self._starts, index) - 1
        self.choices[position].put(index - self._starts[position], scope)

    def items(self) -> list[Source]:
        return [item for choice in self.choices for item in (choice, *choice.items())]

    def items_in(self, index: int) -> list[Source]:
        position = bisect_right(self._starts, index) - 1
        return [self.choices[position], *self.choices[position].items_in(index - self._starts[position])]

    @property
    def is_text(self) -> bool:
        return all(choice.is_text for choice in self.choices)

    def restyled(self, read: Styled) -> Styled:
        ranges = (each for each in self.choices if isinstance(each, Range) and each.steps.has(read))
        own = next(ranges, None)
        return own.restyled(read) if own else read

    def choose(self, chance: float) -> int:
        position, rest = divmod(chance * len(self.choices), 1)
        return self._starts[int(position)] + self.choices[int(position)].choose(rest)

    def corners(self) -> list[int]:
        starts = zip(self._starts, self.choices, strict=True)
        return [start + corner for start, choice in starts for corner in choice.corners()]

    def restore(self, known: Known, scope: Scope) -> None:
        if not isinstance(self.choices[0], Row):
            return super().restore(known, scope)
        rows = [choice for choice in self.choices if isinstance(choice, Row)]
        if scope.budget:
            scope.budget.add(len(rows))
        likeness = [row.likeness(known) for row in rows]
        most = max(likeness)
        best = [row for row, each in zip(rows, likeness, strict=True) if each == most]
        unsure = len(best) > 1 and not known.texts.keys() >= set(self.names)
        return best[int(known.spare * len(best)) if unsure else 0].restore(known, scope)
