"""Where values come from. Each source numbers its variants, so a draw is one index for each source."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import accumulate
from math import prod

from bayes_engine.bank.faults import LineError, quote
from bayes_engine.bank.limits import MAX_RANGE
from bayes_engine.bank.scope import Scope, Styled, read_literal
from bayes_engine.bank.templates import Template
from bayes_engine.formula import Formula
from bayes_engine.notation import Written, write_exact, write_key

_REMEMBERED = 200
_MOST_CORNERS = 40


@dataclass(frozen=True)
class Known:
    """Values to use in place of a draw. `spare` (0 to 1) picks any that are missing; without it they are errors."""

    texts: Mapping[str, str]
    spare: float | None = None

    def pick(self, source: "Source") -> float:
        if self.spare is None:
            name = next(name for name in source.names if name not in self.texts)
            raise LineError(source.line, f"The question was asked without the value {quote(name)}.")
        return self.spare


class Source:
    line: int
    names: tuple[str, ...]
    count: int = 1
    # Whether it needs the values before it.
    dependent: bool = False

    def put(self, index: int, scope: Scope) -> None:
        """Give the scope this variant's values."""
        raise NotImplementedError

    def choose(self, chance: float) -> int:
        """The variant for a random number from 0 up to 1."""
        return int(chance * self.count)

    def corners(self) -> list[int]:
        return sorted({0, self.count - 1})

    def restore(self, known: Known, scope: Scope) -> None:
        """Give the scope the known values in place of drawn ones."""
        name = self.names[0]
        if name in known.texts:
            scope.put(name, read_literal(known.texts[name], self.line))
        else:
            self.put(self.choose(known.pick(self)) if self.count > 1 else 0, scope)

    def leaves(self) -> list["Source"]:
        return [self]


@dataclass
class Constant(Source):
    line: int
    names: tuple[str, ...]
    styled: Styled

    def put(self, index: int, scope: Scope) -> None:
        scope.put(self.names[0], self.styled)


@dataclass
class Range(Source):
    """Equal steps. With `around`, they are one term of a pair such as 1 in 200."""

    line: int
    names: tuple[str, ...]
    low: Fraction
    step: Fraction
    count: int
    style: Written | None = None
    around: tuple[str, str] = ("", "")
    _made: dict[int, Styled] = field(default_factory=dict)

    def put(self, index: int, scope: Scope) -> None:
        scope.put(self.names[0], self._made.get(index) or self.at(index))

    def at(self, index: int) -> Styled:
        value = self.low + index * self.step
        text = (self.style and write_exact(value, self.style)) or write_key(value)
        if any(self.around):
            styled = read_literal(text.join(self.around), self.line)
        else:
            styled = Styled(value, text, self.style)
        if len(self._made) < _REMEMBERED:
            self._made[index] = styled
        return styled


class _Derived(Source):
    dependent = True

    def restore(self, known: Known, scope: Scope) -> None:
        self.put(0, scope)


@dataclass
class Computed(_Derived):
    line: int
    names: tuple[str, ...]
    formula: Formula
    # The style of a formula that names no number: that of the first one written in it.
    style: Written | None

    def put(self, index: int, scope: Scope) -> None:
        styles = (scope.styled[name].style for name in self.formula.names)
        style = next(filter(None, styles), self.style)
        scope.put(self.names[0], Styled(scope.work_out(self.formula, self.line), None, style))


@dataclass
class Phrase(_Derived):
    line: int
    names: tuple[str, ...]
    template: Template

    def put(self, index: int, scope: Scope) -> None:
        text = self.template(scope)
        scope.put(self.names[0], Styled(text, text))


class Row(Source):
    """Values that vary together."""

    def __init__(self, line: int, cells: list[Source]) -> None:
        self.line, self.cells = line, cells
        self.names = tuple(cell.names[0] for cell in cells)
        self.count = prod(cell.count for cell in cells)
        self.dependent = any(cell.dependent for cell in cells)
        if self.count > MAX_RANGE:
            raise LineError(line, f"This row passes the limit of {MAX_RANGE:,} variants. Use larger steps.")

    def put(self, index: int, scope: Scope) -> None:
        for cell in self.cells:
            index, own = divmod(index, cell.count)
            cell.put(own, scope)

    def corners(self) -> list[int]:
        found, place = [0], 1
        for cell in self.cells:
            found = [index + place * own for own in cell.corners() for index in found][:_MOST_CORNERS]
            place *= cell.count
        return sorted({*found, self.count - 1})

    def restore(self, known: Known, scope: Scope) -> None:
        for cell in self.cells:
            cell.restore(known, scope)

    def leaves(self) -> list[Source]:
        return [leaf for cell in self.cells for leaf in cell.leaves()]

    def likeness(self, known: Known) -> int:
        """How many of the known values are this row's own."""
        return sum(
            read_literal(known.texts[cell.names[0]], cell.line).value == cell.styled.value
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

    def choose(self, chance: float) -> int:
        position, rest = divmod(chance * len(self.choices), 1)
        return self._starts[int(position)] + self.choices[int(position)].choose(rest)

    def corners(self) -> list[int]:
        starts = zip(self._starts, self.choices, strict=True)
        return [start + corner for start, choice in starts for corner in choice.corners()]

    def restore(self, known: Known, scope: Scope) -> None:
        rows = [choice for choice in self.choices if isinstance(choice, Row)]
        if not rows:
            return super().restore(known, scope)
        likeness = [row.likeness(known) for row in rows]
        most = max(likeness)
        best = [row for row, each in zip(rows, likeness, strict=True) if each == most]
        unsure = len(best) > 1 and not known.texts.keys() >= set(self.names)
        return best[int(known.pick(self) * len(best)) if unsure else 0].restore(known, scope)

    def leaves(self) -> list[Source]:
        return [leaf for choice in self.choices for leaf in choice.leaves()]
