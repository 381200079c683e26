"""Solving a question again under a corrected problem.

Only what was drawn is restored: a range's value, a list's item, and which row it was. Constants, formulas and
the row's fixed cells come from the corrected problem.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import chain, product
from math import prod
from typing import TypeVar

from bayes_engine.bank.draw.budget import Budget
from bayes_engine.bank.draw.values.scope import Scope, Styled, read_literal
from bayes_engine.bank.draw.values.sources import Constant, OneOf, Range, Row, Source, Templated
from bayes_engine.bank.draw.variants.generator import Generator, Variant
from bayes_engine.bank.faults import LineError, at_line, quote
from bayes_engine.model.question import Question

_T = TypeVar("_T")

# More ways than this to account for one question are not solved one by one.
_MOST_CANDIDATES = 100
# Nor is another one begun after this much work.
_MOST_WORK = 30_000


class Redrawing:
    def __init__(self, generator: Generator, question: Question) -> None:
        self._generator = generator
        self._question = question
        self._stored = Scope()
        self._budget = Budget()
        for name, text in question.values.items():
            self._stored.put(name, at_line(generator.line, read_literal, text))

    def variant(self) -> Variant:
        """Raises LineError if it cannot be solved, or could be any of several with different keys."""
        sources = self._generator.sources
        layouts = _combinations([self._layouts(source) for source in sources], sources)
        variants: list[Variant] = []
        for layout in layouts:
            variants += self._variants(list(chain(*layout)))
            if len(variants) > _MOST_CANDIDATES:
                raise self._too_many()
        first, *others = [each for each in variants if self._reads_as_asked(each)] or variants
        for other in others:
            if other.keys != first.keys:
                raise _unclear(next(each for each in sources if _differs(each, first, other)))
        return first

    def _layouts(self, source: Source) -> list[list[Source]]:
        """The cells of each row that may have been drawn. Any other source is one cell."""
        rows = [row for row in source.choices if isinstance(row, Row)] if isinstance(source, OneOf) else []
        if not rows:
            return [[source]]
        texts = {row: self._text_with(source, row.cells) for row in rows}
        # If the problem was reworded, no row gives the old text, but one may fill in the new text alike.
        asked = [self._question.text, *(part.prompt for part in self._question.scored.values())]
        for wanted in "\n".join(filter(None, asked)), self._text_with(source, []):
            if wanted and (alike := [row for row in rows if texts[row] == wanted]):
                rows = alike
                break
        kept = {row: [cell for cell in row.cells if self._gives_stored(cell)] for row in rows}
        most_cells = _best(rows, lambda row: (len(kept[row]),))
        # Words name a row better than numbers do, so a row that keeps more of them stays a candidate.
        most_words = _best(rows, lambda row: (sum(cell.is_text for cell in kept[row]), len(kept[row])))
        return [row.cells for row in dict.fromkeys(most_cells + most_words)]

    def _text_with(self, table: Source, cells: list[Source]) -> str | None:
        """The text with these cells for the table's, and every other value as it was asked."""
        scope = self._stored.copy()
        with suppress(LineError, KeyError):  # A KeyError is a value that the question was asked without.
            for source in self._generator.sources:
                if source is table:
                    for cell in cells:
                        self._restored(cell).put(0, scope)
                elif source.count == 1 and (source.dependent or set(source.names) - scope.values.keys()):
                    source.put(0, scope)
            return "\n".join(text(scope) for text in self._generator.texts())
        return None

    def _variants(self, cells: list[Source]) -> list[Variant]:
        restored = list(map(self._restored, cells))
        options = [self._candidates(cell, restored, position) for position, cell in enumerate(cells)]
        return list(map(self._solved, _combinations(options, cells)))

    def _restored(self, cell: Source) -> Source:
        """A source of one value: the stored one if the cell is drawn, and else the cell's own."""
        if cell.count == 1 and not isinstance(cell, Range):
            return cell
        name = cell.names[0]
        if name not in self._stored.styled:
            raise LineError(cell.line, f"The question was asked without the value {quote(name)}.")
        stored, items = self._stored.styled[name], _items(cell)
        matches = list(filter(self._gives_stored, items))
        if matches and all(item.dependent for item in matches):
            return matches[0]
        # A text such as "3" or "no" is stored just as the number or the truth value is.
        if any(isinstance(item, Templated) for item in items) and cell.is_text:
            stored = Styled(stored.stored(), stored.text)
        return Constant(cell.line, cell.names, cell.restyled(stored))

    def _candidates(self, cell: Source, restored: list[Source], position: int) -> list[Source]:
        """An item that has left its list stays, unless an item that is there looks the same to students."""
        items, kept = _items(cell), restored[position]
        has_range = any(isinstance(item, Range) for item in items)
        if has_range or not 1 < len(items) <= _MOST_CANDIDATES or self._gives_stored(cell):
            return [kept]
        tried = [
            self._solved_if_possible([*restored[:position], each, *restored[position + 1 :]])
            for each in (kept, *items)
        ]
        as_stored = tried.pop(0)
        solved = [(item, variant) for item, variant in zip(items, tried, strict=True) if variant]
        seen = self._generator.seen
        return (
            [item for item, variant in solved if self._reads_as_asked(variant)]
            or [item for item, variant in solved if as_stored and seen(variant) == seen(as_stored)]
            or [kept]
        )

    def _gives_stored(self, cell: Source) -> bool:
        """Whether the cell could have given the stored value, however that was spelt."""
        name = cell.names[0]
        if (stored := self._stored.styled.get(name)) is None:
            return False
        if isinstance(cell, OneOf):
            return any(map(self._gives_stored, cell.choices))
        if isinstance(cell, Range):
            return cell.steps.has(stored)
        scope = self._stored.copy()
        try:
            cell.put(0, scope)
        except (LineError, KeyError):
            return False
        own = scope.styled[name]
        # Python takes `yes` to equal 1, so the types must agree too.
        return own.stored() == stored.text or (type(own.value), own.value) == (
            type(stored.value),
            stored.value,
        )

    def _solved(self, cells: Iterable[Source]) -> Variant:
        self._check_work()
        self._budget.add(self._generator.size)
        scope = Scope(self._budget)
        for cell in cells:
            cell.put(0, scope)
        return self._generator.solve_at(scope)

    def _solved_if_possible(self, cells: Iterable[Source]) -> Variant | None:
        self._check_work()
        with suppress(LineError):
            return self._solved(cells)
        return None

    def _check_work(self) -> None:
        if self._budget.work > _MOST_WORK:
            raise self._too_many()

    def _too_many(self) -> LineError:
        return _unclear(max(self._generator.sources, key=lambda source: source.count))

    def _reads_as_asked(self, variant: Variant) -> bool:
        final = self._question.final
        pictured = final.update if self._question.picture else None
        return self._generator.seen(variant) == (
            self._question.text,
            tuple((part.prompt, frozenset(part.answer.choices)) for part in self._question.scored.values()),
            pictured,
        )


def _items(cell: Source) -> list[Source]:
    return cell.choices if isinstance(cell, OneOf) else [cell]


def _best(rows: list[Row], score: Callable[[Row], tuple[int, ...]]) -> list[Row]:
    most = max(map(score, rows))
    return [row for row in rows if score(row) == most]


def _combinations(options: list[list[_T]], sources: Sequence[Source]) -> Iterable[tuple[_T, ...]]:
    """Each way to take one of every source's options."""
    counts = list(map(len, options))
    if prod(counts) > _MOST_CANDIDATES:
        raise _unclear(sources[counts.index(max(counts))])
    return product(*options)


def _differs(source: Source, first: Variant, other: Variant) -> bool:
    return any(first.scope.values[name] != other.scope.values[name] for name in source.names)


def _unclear(source: Source) -> LineError:
    names = ", ".join(map(quote, source.names[:5]))
    cause = f"More than one row or item for {names} could be the one that was drawn, and the key may differ."
    return LineError(source.line, cause)
