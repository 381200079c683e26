"""A table worked row by row: all of a short one, and the rows that matter of a long one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from bayes_engine.model.bayes import Number
from bayes_engine.model.columns import Columns
from bayes_engine.model.parameter.data import AnyData
from bayes_engine.model.parameter.table import MOST_BY_HAND, Parameter
from bayes_engine.notation.captions import exact
from bayes_engine.notation.figures import Figure, Figures
from bayes_engine.teaching.explanations import formula
from bayes_engine.teaching.explanations.data_in_words import describe, written_formula
from bayes_engine.teaching.explanations.narration import Narration, added, signed
from bayes_engine.teaching.wording import Words

# Beside the likeliest row, a long table shows those where the posterior reaches these shares.
_SHOWN = tuple(Fraction(percent, 100) for percent in (2, 16, 84, 98))
# A spreadsheet rounds anything much smaller to 0.
_SMALLEST_IN_A_SHEET = Fraction(1, 10**290)


class Products(NamedTuple):
    """The working as far as the sum of prior × likelihood, with the product of each row that it shows."""

    lines: list[str]
    shown: dict[int, Figure]
    total: Figure


@dataclass(frozen=True)
class TableRows:
    """A table's columns, and the words for its rows: plain hypotheses, or a parameter's candidates."""

    words: Words
    parameter: Parameter | None

    @cached_property
    def columns(self) -> Columns:
        """A long table is worked out only for what needs its numbers."""
        return self.parameter.columns if self.parameter else Columns.of(self.words.update)

    @property
    def is_short(self) -> bool:
        return not self.parameter or len(self.parameter.candidates) <= MOST_BY_HAND

    @property
    def has_data(self) -> bool:
        return not self.parameter or bool(self.parameter.data)

    @property
    def belief(self) -> str:
        return "posterior" if self.has_data else "prior"

    @property
    def noun(self) -> str:
        return "candidate" if self.parameter else "hypothesis"

    @property
    def data(self) -> str:
        return "the data" if self.parameter else "the evidence"

    def claim(self, row: int) -> str:
        """Such as "bias = 0.5", or “spam”."""
        if self.parameter:
            return f"{self.parameter.name} = {exact(self.parameter.candidates[row])}"
        return self.words.mention(row)

    def supposing(self, row: int) -> str:
        return f"if {self.claim(row)}" if self.parameter else self.words.supposing(row)

    def bullet(self, row: int, text: str) -> str:
        if not self.parameter:
            return f"• {self.words.tag(row)}: {text}"
        label = exact(self.parameter.candidates[row]) if self.words.is_tight else self.claim(row)
        return f"• {label}: {text}"

    def that_matter(self, featured: Iterable[int] = ()) -> Sequence[int]:
        columns = self.columns
        if self.is_short:
            return range(len(columns))
        return sorted({columns.likeliest, *featured, *(columns.quantile(share)[0] for share in _SHOWN)})

    def products(self, narration: Narration, featured: Iterable[int] = ()) -> Products:
        figures, columns = narration.figures, self.columns
        lines: list[str] = []
        if not self.parameter:
            shown = dict(enumerate(formula.joints(narration, lines)))
        else:
            lines += self._opening(self.parameter, figures)
            shown = {row: self._product(row, figures, lines) for row in self.that_matter(featured)}
        if not self.has_data:
            return Products([*lines, ""], shown, figures.number(Fraction(1)))
        if self.is_short:
            terms, value = added([each for each in shown.values() if each.value])
            total = figures.probability(value)
            line = f"Add the products: {terms} {total.result}" if "+" in terms else f"The total is {total}."
        else:
            total = figures.probability(columns.total)
            line = f"The sum of all {len(columns):,} products {total.result}"
        return Products([*lines, line, ""], shown, total)

    def _product(self, row: int, figures: Figures, lines: list[str]) -> Figure:
        prior = figures.probability(self.columns.priors[row])
        if not self.has_data:
            lines.append(self.bullet(row, prior.text))
            return prior
        likelihood = figures.probability(self.columns.likelihoods[row])
        product = figures.probability(prior.value * likelihood.value)
        lines.append(self.bullet(row, f"{prior} × {likelihood} {product.result}"))
        return product

    def _opening(self, parameter: Parameter, figures: Figures) -> list[str]:
        lines = [_prior_line(parameter, figures), *chance_lines("Likelihood", parameter.data, parameter.name)]
        scale = self.columns.scale
        if scale != 1:
            lines.append(
                f"To keep the numbers readable, divide each by the largest, {figures.number(scale)}."
            )
        if scale < _SMALLEST_IN_A_SHEET:
            lines.append("That is too small for a spreadsheet, so subtract logarithms in place of dividing.")
        if self.is_short:
            return [*lines, "", "Multiply each prior by its likelihood:" if self.has_data else "The priors:"]
        held = "prior × likelihood" if self.has_data else "its prior"
        return [*lines, "", f"In a spreadsheet, give each candidate a row with {held}. Some that matter:"]

    def sum_of(self, values: Number, shown: Iterable[Figure], figures: Figures) -> tuple[str, Figure]:
        """A sum, which a short table adds up from the terms shown: "0.1 + 0.2 = 0.3", and its figure."""
        terms = [each for each in shown if each.value] if self.is_short else []
        written, value = added(terms) if terms else ("", values)
        total = signed(value, figures)
        return f"{written} {total.result}" if len(terms) > 1 else total.text, total


def chance_lines(heading: str, data: Sequence[AnyData], name: str) -> list[str]:
    """Such as "Likelihood of a success: p"."""
    described = [describe(each, name) for each in data]
    lines = [f"{heading}{words and ' of '}{words}: {chance}" for words, chance in described]
    return [*lines, "Multiply these together."] if len(lines) > 1 else lines


def _prior_line(parameter: Parameter, figures: Figures) -> str:
    count, total = len(parameter.candidates), figures.number(parameter.priors.divisor)
    if parameter.prior:
        return f"Prior: {written_formula(parameter.prior)}, divided by its sum over the candidates, {total}"
    if not parameter.weights:
        return f"Prior: 1/{count:,} for each of the {count:,} candidates"
    return "Prior: as given" if total.value == 1 else f"Prior: each weight, divided by their sum, {total}"
