"""The summaries of a parameter that are themselves candidates: its mode and its median."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from itertools import groupby

from bayes_engine.answers import Mistake
from bayes_engine.answers.numbers.candidate import Candidate
from bayes_engine.errors import EngineError
from bayes_engine.model.bayes import Number
from bayes_engine.model.columns import Columns
from bayes_engine.model.parameter.candidates import Candidates
from bayes_engine.model.solution import Solution, Step
from bayes_engine.notation.captions import exact
from bayes_engine.notation.figures import Figures
from bayes_engine.notation.units import Unit
from bayes_engine.teaching.asks.target import Ending
from bayes_engine.teaching.asks.whole_table.moments import mean_of
from bayes_engine.teaching.asks.whole_table.table_target import Slips, TableTarget
from bayes_engine.teaching.explanations.counts import Headcount
from bayes_engine.teaching.explanations.narration import Narration, Way
from bayes_engine.teaching.explanations.rows import TableRows
from bayes_engine.teaching.steps.by_rows import RowSteps
from bayes_engine.teaching.wording import Words, listed

HALF = Fraction(1, 2)
MOST_TIES = 12
_USUAL_TOLERANCE = Fraction(2, 100)
# An answer may stray this much of the way to the next candidate.
_LEEWAY = Fraction(2, 5)


def tolerance_at(candidates: Candidates, rows: Iterable[int]) -> Fraction:
    """The widest tolerance under which none of these candidates is confused with its neighbour."""
    values = candidates.numerators
    gaps = (
        Fraction(abs(values[other] - values[row]), abs(values[row]))
        for row in rows
        for other in (row - 1, row + 1)
        if values[row] and 0 <= other < len(values)
    )
    return min(_USUAL_TOLERANCE, _LEEWAY * min(gaps, default=Fraction(1)))


def running_lines(rows: TableRows, shares: Iterable[Fraction]) -> list[str]:
    """The running totals: all those of a short table, or else those on either side of each share."""
    columns, shown = rows.columns, set()
    figures = Figures()
    for share in shares:
        row = columns.quantile(share)[0]
        shown |= {max(row - 1, 0), row}
        # The total that falls short must not be rounded up to the share.
        while (
            row
            and figures.digits < 12
            and figures.probability(columns.running_totals[row - 1]).value >= share
        ):
            figures = Figures(figures.digits + 1)
    lead = "Divide each product by the sum to get its posterior. Add those" if rows.has_data else "Add them"
    totals = [
        rows.bullet(row, figures.percent(min(columns.running_totals[row], Fraction(1))).text)
        for row in (range(len(columns)) if rows.is_short else sorted(shown))
    ]
    return [f"{lead} up from the smallest candidate, as a running total:", *totals, ""]


class CandidateSummary(TableTarget):
    """Where there is a tie, every tied answer is right."""

    unit = Unit.NUMBER
    summary = ""
    method = ""

    @abstractmethod
    def stretches(self, columns: Columns) -> list[tuple[int, int]]:
        """The first and last row of each run of right answers."""

    @abstractmethod
    def slips(self) -> Slips: ...

    @property
    def candidates(self) -> Candidates:
        return self.inference.parameter.candidates

    @cached_property
    def best(self) -> list[tuple[int, int]]:
        return self.stretches(self.columns)

    @property
    def key(self) -> Fraction:
        return self.candidates[self.best[0][0]]

    @property
    def marked(self) -> range:
        return range(self.best[0][0], self.best[0][1] + 1)

    def solution(self) -> Solution:
        candidates = self.candidates
        if len(self.best) > MOST_TIES:
            raise EngineError(f"Too many candidates tie for the {self.summary}. Ask for something else.")
        ties = tuple((candidates[first], candidates[last]) for first, last in self.best)
        answer = Candidate(
            unit=self.unit,
            key=self.key,
            tolerance=tolerance_at(candidates, (row for stretch in self.best for row in stretch)),
            ties=() if ties == ((self.key, self.key),) else ties,
        )
        slips = [*self._from_wrong_tables(), *self.slips()]
        mistakes = tuple(Mistake(id, value) for id, value in slips if not answer.accepts(value))
        return Solution(answer=replace(answer, mistakes=mistakes), unit=self.unit, update=self.update)

    def _from_wrong_tables(self) -> Iterator[tuple[str, Number]]:
        for id, columns in self.wrong_tables():
            (first, last), *others = self.stretches(columns)
            if not others and last - first <= 1:
                yield id, self.candidates[first]

    def asked(self, words: Words) -> str:
        return f"the {self.rows(words).belief} {self.summary} of {self.inference.parameter.name}"

    def closing(self, words: Words) -> str:
        line = f"So {self.asked(words)} is {exact(self.key)}."
        if self.best == [(self.best[0][0],) * 2]:
            return line
        ends = (dict.fromkeys(exact(self.candidates[row]) for row in stretch) for stretch in self.best)
        return f"{line} There is a tie, so any of these is right: {listed([' to '.join(e) for e in ends])}."

    def ending(self, name: str, observed: str, count: Headcount | None) -> Ending:
        return Ending(self.title, self.method, exact(self.key))


class PosteriorMode(CandidateSummary):
    summary = "mode"
    method = "the likeliest candidate"
    then = "The mode is the likeliest candidate, so look for the largest."

    def stretches(self, columns: Columns) -> list[tuple[int, int]]:
        runs = groupby(enumerate(columns.modes), key=lambda pair: pair[1] - pair[0])
        return [(rows[0][1], rows[-1][1]) for _, run in runs if (rows := list(run))]

    def slips(self) -> Slips:
        yield "mean_given", mean_of(self.columns, self.candidates)
        yield "median_given", self.candidates[self.columns.quantile(HALF)[0]]

    def steps(self, words: Words) -> list[Step]:
        """No step says which row is the largest."""
        steps, columns = RowSteps(self.rows(words)), self.columns
        row, other = sorted((columns.likeliest, steps.contrast(columns.likeliest)))
        if steps.is_plain:
            steps.product(row)
            steps.product(other)
        elif steps.comparison(row, other) and columns.joints[other] and not columns.has_flat_prior:
            prompt = (
                f"Now multiply by the ratio of their priors. How many times as probable is "
                f"{steps.rows.claim(row)} as {steps.rows.claim(other)}?"
            )
            steps.add(prompt, columns.joints[row] / columns.joints[other], Unit.RATIO)
        largest = Step(f"What is the largest {steps.rows.belief} probability?", key=max(columns.posteriors))
        return steps.steps or [largest]

    def explain(self, words: Words, way: Way) -> list[str]:
        rows, peak = self.rows(words), self.columns.likeliest
        neighbours = [row for row in (peak - 1, peak + 1) if 0 <= row < len(self.columns)]
        # Near a broad peak, the products differ only in their later digits.
        for extra_digits in range(9):
            lines, products, _ = rows.products(Narration.of(words, extra_digits), neighbours)
            rivals = (each.value for row, each in products.items() if row not in self.columns.modes)
            if all(value < products[peak].value for value in rivals):
                break
        if rows.has_data:
            lines[-2:] = ["", "Dividing each product by their sum would not change which is the largest."]
        return [*lines, self.closing(words)]


class Median(CandidateSummary):
    summary = "median"
    method = "where the running total reaches 50%"
    then = "Turn them into probabilities, and add those up in order until you reach a half."

    def stretches(self, columns: Columns) -> list[tuple[int, int]]:
        return [columns.quantile(HALF)]

    def slips(self) -> Slips:
        yield "mean_given", mean_of(self.columns, self.candidates)
        if len(self.columns.modes) == 1:
            yield "mode_given", self.candidates[self.columns.likeliest]

    def steps(self, words: Words) -> list[Step]:
        steps = RowSteps(self.rows(words))
        steps.posterior(self.columns.likeliest)
        steps.running_total(self.columns.quantile(HALF / 2)[0])
        return steps.steps

    def explain(self, words: Words, way: Way) -> list[str]:
        rows = self.rows(words)
        lines = [*rows.products(Narration.of(words)).lines, *running_lines(rows, [HALF])]
        return [*lines, f"The median is where that first reaches 50%. {self.closing(words)}"]
