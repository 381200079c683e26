"""Credible intervals for a parameter: with equal tails, or as short as can be."""

from abc import abstractmethod
from bisect import bisect_left
from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from itertools import product

from bayes_engine.answers import Mistake
from bayes_engine.answers.numbers.candidate import CandidateInterval
from bayes_engine.errors import EngineError
from bayes_engine.model.bayes import Number
from bayes_engine.model.columns import Columns
from bayes_engine.model.solution import Solution, Step
from bayes_engine.notation import write_probability
from bayes_engine.notation.captions import exact
from bayes_engine.notation.units import Unit
from bayes_engine.teaching.asks.target import Ending
from bayes_engine.teaching.asks.whole_table.mode_and_median import HALF, running_lines, tolerance_at
from bayes_engine.teaching.asks.whole_table.table_target import TableTarget
from bayes_engine.teaching.explanations.counts import Headcount
from bayes_engine.teaching.explanations.narration import Narration, Way
from bayes_engine.teaching.steps.by_rows import RowSteps
from bayes_engine.teaching.wording import Words

# The first and the last row of an interval.
Ends = tuple[int, int]

_MOST_TIES = 60
_HIGHEST_LEVEL = Fraction(9_999, 10_000)


class CredibleInterval(TableTarget):
    unit = Unit.NUMBER
    sort = ""

    @abstractmethod
    def intervals(self, columns: Columns) -> list[Ends]:
        """Every right answer, the usual one first."""

    def slips(self) -> Iterator[tuple[str, Ends]]:
        for id, columns in self.wrong_tables():
            yield id, self.intervals(columns)[0]

    @property
    def level(self) -> Fraction:
        return self.inference.level

    @cached_property
    def best(self) -> list[Ends]:
        return self.intervals(self.columns)

    @property
    def marked(self) -> range:
        return range(self.best[0][0], self.best[0][1] + 1)

    def values(self, ends: Ends) -> tuple[Fraction, ...]:
        return tuple(self.inference.parameter.candidates[row] for row in ends)

    def written(self, ends: Ends) -> str:
        return " to ".join(map(exact, self.values(ends)))

    def held(self) -> Number:
        return min(self.columns.split(self.marked)[0] / self.columns.total, Fraction(1))

    def solution(self) -> Solution:
        if not 1 - _HIGHEST_LEVEL <= self.level <= _HIGHEST_LEVEL:
            raise EngineError("`level` is the probability that the interval holds: from 0.01% to 99.99%.")
        if len(self.best) > _MOST_TIES:
            raise EngineError("Too many intervals are equally short. Ask for `interval`, or give more data.")
        key, *ties = map(self.values, self.best)
        answer = CandidateInterval(
            unit=self.unit,
            keys=key,
            ties=tuple(ties),
            tolerance=tolerance_at(self.inference.parameter.candidates, self.best[0]),
            mistakes=tuple(Mistake(id, self.values(ends)) for id, ends in self.slips()),
        )
        return Solution(answer=answer, unit=self.unit, update=self.update)

    def asked(self, words: Words) -> str:
        return f"the {self.sort} {exact(self.level * 100)}% interval for {self.inference.parameter.name}"

    def closing(self, words: Words) -> str:
        key, *ties = self.best
        line = f"So {self.asked(words)} is {self.written(key)}."
        return f"{line} It ties with {self.written(ties[0])}, and any such tie is right." if ties else line

    def ending(self, name: str, observed: str, count: Headcount | None) -> Ending:
        held = f"holding {write_probability(self.held())} of the {self.rows().belief}"
        return Ending(self.title, held, self.written(self.best[0]))


class CentralInterval(CredibleInterval):
    sort = "central"
    then = "Turn them into probabilities, and add those up in order. The interval leaves out equal tails."

    @property
    def tail(self) -> Fraction:
        return (1 - self.level) / 2

    def intervals(self, columns: Columns) -> list[Ends]:
        return list(dict.fromkeys(product(columns.quantile(self.tail), columns.quantile(1 - self.tail))))

    def slips(self) -> Iterator[tuple[str, Ends]]:
        yield from super().slips()
        if self.level > HALF:
            low, high = (self.columns.quantile(share)[0] for share in (1 - self.level, self.level))
            yield "tails_not_halved", (low, high)

    def steps(self, words: Words) -> list[Step]:
        steps = RowSteps(self.rows(words))
        steps.posterior(self.columns.likeliest)
        steps.running_total(self.columns.quantile(HALF)[0])
        prompt = f"How much of the {steps.rows.belief} may lie in each tail, outside {self.asked(words)}?"
        steps.add(prompt, self.tail)
        return steps.steps

    def explain(self, words: Words, way: Way) -> list[str]:
        rows, shares = self.rows(words), (self.tail, 1 - self.tail)
        low, high = (f"{exact(share * 100)}%" for share in shares)
        rule = f"Each tail may hold {low}, so the ends are where that first reaches {low} and {high}."
        lines = rows.products(Narration.of(words)).lines
        return [*lines, *running_lines(rows, shares), f"{rule} {self.closing(words)}"]


class ShortestInterval(CredibleInterval):
    """Of the intervals that are equally short, the key holds the most."""

    sort = "shortest"
    then = "Turn them into probabilities. Then look round the peak for the narrowest run that holds enough."

    def intervals(self, columns: Columns) -> list[Ends]:
        totals, values = columns.running_totals, self.inference.parameter.candidates.numerators
        needed, found = self.level - columns.tie, []
        for first, before in enumerate([0, *totals[:-1]]):
            if (last := bisect_left(totals, before + needed)) < len(totals):
                found.append((values[last] - values[first], before - totals[last], first, last))
        shortest = min(found)[0]
        return [each[2:] for each in sorted(each for each in found if each[0] == shortest)]

    def explain(self, words: Words, way: Way) -> list[str]:
        rows, narration = self.rows(words), Narration.of(words)
        figures = narration.figures
        lines, shown, total = rows.products(narration, self.best[0])
        inside = [shown[row] for row in self.marked if row in shown]
        text, own = rows.sum_of(self.columns.split(self.marked)[0], inside, figures)
        lines.append(f"The sum from {self.written(self.best[0])}: {text}")
        if rows.has_data:
            share = write_probability(self.held())
            lines.append(f"Its share of the total: {own.bracketed} ÷ {total.bracketed} ≈ {share}")
        return [*lines, "", f"No narrower run holds {exact(self.level * 100)}%. {self.closing(words)}"]
