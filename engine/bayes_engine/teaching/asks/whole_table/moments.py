"""The mean and the standard deviation of a parameter."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from math import sqrt

from bayes_engine.model.bayes import Number
from bayes_engine.model.columns import Columns
from bayes_engine.model.parameter.candidates import Candidates
from bayes_engine.model.solution import Step
from bayes_engine.notation.figures import Figure, Figures
from bayes_engine.notation.units import Unit
from bayes_engine.teaching.asks.whole_table.table_target import Slips, TableNumber
from bayes_engine.teaching.explanations.narration import Narration, Telling, Way, signed
from bayes_engine.teaching.explanations.rows import Products
from bayes_engine.teaching.steps.by_rows import RowSteps
from bayes_engine.teaching.steps.openings import literal
from bayes_engine.teaching.wording import Words

# Rounding leaves this much of positive and negative terms that should cancel.
_NOISE = 1e-13


def values_for(columns: Columns, candidates: Candidates) -> Sequence[Number]:
    return candidates.floats() if isinstance(columns.total, float) else candidates.exact()


def mean_of(columns: Columns, candidates: Candidates) -> Number:
    mean, low = columns.average(values_for(columns, candidates)), candidates.ends[0]
    return Fraction(0) if isinstance(mean, float) and abs(mean) < -low * _NOISE else mean


class Mean(TableNumber):
    unit = Unit.NUMBER
    then = "Then average the candidates, each weighted by its share of the total."

    @property
    def candidates(self) -> Candidates:
        return self.inference.parameter.candidates

    def read(self, columns: Columns) -> Number:
        return mean_of(columns, self.candidates)

    def asked(self, words: Words) -> str:
        return f"the {self.rows(words).belief} mean of {self.inference.parameter.name}"

    def method(self) -> str:
        return "each candidate × its probability, added up"

    def slips(self) -> Slips:
        columns = self.columns
        yield from self.from_wrong_tables()
        if len(columns.modes) == 1:
            yield "mode_given", self.candidates[columns.likeliest]
        yield "median_given", self.candidates[columns.quantile(Fraction(1, 2))[0]]

    def steps(self, words: Words) -> list[Step]:
        steps, row = RowSteps(self.rows(words)), self.columns.likeliest
        value, posterior = self.candidates[row], steps.posterior(row)
        share = value * self.columns.posteriors[row]
        prompt = (
            f"Each candidate adds its value × its {steps.rows.belief} probability to the mean. "
            f"What does {steps.rows.claim(row)} add?"
        )
        added = steps.add(prompt, share, Unit.NUMBER, f"{posterior} * {literal(value)}")
        return [*steps.steps, self.last_step(words, f"{added} + {literal(self.key - share)}")]

    def tell(self, narration: Narration, way: Way) -> Telling:
        products = self.rows(narration.words).products(narration)
        weighted = self.weighted(
            narration, products, "each candidate", self.candidates.exact(), self.read(self.columns)
        )
        calculation, mean = self.divided(weighted, products.total)
        return Telling([*products.lines, ""], f"Mean: {calculation}", mean)

    def weighted(
        self, narration: Narration, products: Products, what: str, values: Sequence[Number], average: Number
    ) -> Figure:
        """Adds the lines that multiply each row's product by its value, and gives their sum."""
        rows, figures = self.rows(narration.words), narration.figures
        products.lines.append(f"Multiply {what} by its {'product' if rows.has_data else 'prior'}, and add:")
        terms = []
        for row, product in products.shown.items():
            value = signed(values[row], figures)
            terms.append(signed(value.value * product.value, figures))
            if product.value:
                products.lines.append(f"• {value} × {product} {terms[-1].result}")
        total = rows.sum_of(average * self.columns.total, terms, figures)[1]
        products.lines.append(f"The sum{'' if rows.is_short else ' over every row'} {total.result}")
        return total

    def divided(self, weighted: Figure, total: Figure) -> tuple[str, Fraction]:
        """The weighted sum over the sum of the products, as it is written, and its value."""
        division = f" ÷ {total.bracketed}" if self.rows().has_data else ""
        return weighted.bracketed + division, weighted.value / total.value


class StandardDeviation(Mean):
    then = "Find the mean, then the average squared distance from it, then take the square root."

    def read(self, columns: Columns) -> Number:
        return sqrt(columns.average(self._squares(columns))) if sum(map(bool, columns.joints)) > 1 else 0.0

    def _squares(self, columns: Columns) -> list[Number]:
        mean = mean_of(columns, self.candidates)
        return [(value - mean) * (value - mean) for value in values_for(columns, self.candidates)]

    @cached_property
    def mean(self) -> Number:
        return mean_of(self.columns, self.candidates)

    def asked(self, words: Words) -> str:
        return f"the {self.rows(words).belief} standard deviation of {self.inference.parameter.name}"

    def method(self) -> str:
        return "the root of the average squared distance from the mean"

    def slips(self) -> Slips:
        yield from self.from_wrong_tables()
        yield "variance_given", self.key * self.key

    def steps(self, words: Words) -> list[Step]:
        steps = RowSteps(self.rows(words))
        steps.posterior(self.columns.likeliest)
        steps.add(f"What is the {steps.rows.belief} mean?", self.mean, Unit.NUMBER)
        prompt = (
            "Multiply each squared distance from the mean by its probability, and add. What is the variance?"
        )
        variance = steps.add(prompt, self.key * self.key, Unit.NUMBER)
        return [*steps.steps, self.last_step(words, f"sqrt({variance})")]

    def tell(self, narration: Narration, way: Way) -> Telling:
        products = self.rows(narration.words).products(narration)
        mean = signed(self.mean, Figures(narration.figures.digits + 2))
        products.lines.append(f"The mean is the average of the candidates, weighted by these: {mean}")
        what = "each squared distance from it"
        weighted = self.weighted(narration, products, what, self._squares(self.columns), self.key * self.key)
        calculation, variance = self.divided(weighted, products.total)
        lines = [*products.lines, ""]
        return Telling(lines, f"Take the root of the variance: √({calculation})", sqrt(variance))
