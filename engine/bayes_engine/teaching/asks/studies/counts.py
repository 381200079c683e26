"""A study's counts, and what the things asked of them share."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from bayes_engine.errors import EngineError
from bayes_engine.model.bayes import AskParameters, Rename
from bayes_engine.model.question import Picture
from bayes_engine.teaching.asks.number_target import NumberTarget
from bayes_engine.teaching.explanations.narration import Narration, Way
from bayes_engine.teaching.explanations.tables import Cell, Tabulation
from bayes_engine.teaching.wording import Words, capitalised

POSITIVE_AND_NEGATIVE = ("positive", "negative")
# By result, then by group.
CELL_NAMES = (("true positives", "false positives"), ("false negatives", "true negatives"))
CELL_SYMBOLS = (("TP", "FP"), ("FN", "TN"))


@dataclass(frozen=True)
class StudyCounts(AskParameters):
    """For each result, how many with the condition had it, and how many without."""

    results: tuple[str, ...]
    rows: tuple[tuple[int, int], ...]
    # The row of the result that is asked about.
    asked: int = 0

    @property
    def is_two_by_two(self) -> bool:
        return self.results == POSITIVE_AND_NEGATIVE

    @cached_property
    def groups(self) -> tuple[int, int]:
        """How many have the condition, and how many do not."""
        sick, healthy = zip(*self.rows, strict=True)
        return sum(sick), sum(healthy)

    @property
    def total(self) -> int:
        return sum(self.groups)

    def renamed(self, rename: Rename) -> Self:
        stand_ins = [f"band {number}" for number in range(1, len(self.results) + 1)]
        return replace(self, results=tuple(rename(self.results, stand_ins)))


class StudyTarget(NumberTarget):
    """The update is the study itself: its priors are the groups' shares, and it observes one row."""

    @cached_property
    def counts(self) -> StudyCounts:
        if not isinstance(self.update.parameters, StudyCounts):
            raise EngineError(
                f"`ask: {self.update.ask}` needs a study's counts. Use the kind diagnostic_test."
            )
        return self.update.parameters

    @property
    def row(self) -> tuple[int, int]:
        return self.counts.rows[self.counts.asked]

    def marked(self) -> tuple[list[Cell], list[Cell]]:
        """The cells that are divided, and the totals that they are divided by."""
        return [], []

    def preface(self, narration: Narration) -> list[str]:
        return self._set_out(narration.words)

    def surely_has_steps(self) -> bool:
        return True

    def ways(self) -> tuple[Way, ...]:
        return (Way.COUNTS,)

    def pictures(self) -> tuple[Picture, ...]:
        return (Picture.TABLE,)

    def table(self, hypotheses: Sequence[str], *, solved: bool) -> Tabulation:
        """A question shows the counts alone: adding them up and naming them are the student's work."""
        counts = self.counts
        rows = [["Result", *hypotheses, "Total"]]
        for index, (result, row) in enumerate(zip(counts.results, counts.rows, strict=True)):
            cells = [f"{count:,}" for count in row]
            if solved and counts.is_two_by_two:
                cells = [f"{cell} {symbol}" for cell, symbol in zip(cells, CELL_SYMBOLS[index], strict=True)]
            rows.append([result, *cells, f"{sum(row):,}"])
        title = "2×2 table" if counts.is_two_by_two else "Results of the study"
        if not solved:
            return Tabulation(title, [row[:-1] for row in rows])
        rows.append(["Total", *(f"{count:,}" for count in (*counts.groups, counts.total))])
        return Tabulation(title, rows, *self.marked())

    def _set_out(self, words: Words) -> list[str]:
        """The table as short lines, which stay legible where columns would not line up."""
        counts, lines = self.counts, []
        for group, size in enumerate(counts.groups):
            lines.append(f"{words.tag(group)}, {size:,} in all:")
            for index, (result, row) in enumerate(zip(counts.results, counts.rows, strict=True)):
                if counts.is_two_by_two:
                    name = f"{capitalised(CELL_NAMES[index][group])} ({CELL_SYMBOLS[index][group]})"
                else:
                    name = words.quote(result)
                lines.append(f"• {name}: {row[group]:,}")
        return [*lines, ""]
