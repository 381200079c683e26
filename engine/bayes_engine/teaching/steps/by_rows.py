"""Guided steps through a whole table, each with a key of a size that a student can work with."""

from fractions import Fraction

from bayes_engine.model.bayes import Number
from bayes_engine.model.parameter.table import SMALLEST_READABLE
from bayes_engine.model.solution import Step
from bayes_engine.notation.units import Unit
from bayes_engine.teaching.explanations.rows import TableRows
from bayes_engine.teaching.steps.openings import literal

_LARGEST = Fraction(10**9)


def _is_readable(key: Number, unit: Unit) -> bool:
    if unit is Unit.PROBABILITY:
        return SMALLEST_READABLE <= key <= 1 - SMALLEST_READABLE
    largest = 1 / SMALLEST_READABLE if unit is Unit.RATIO else _LARGEST
    return SMALLEST_READABLE <= max(key, -key) <= largest


class RowSteps:
    """Each method adds steps, and gives the name by which a later step's formula can use the last answer."""

    def __init__(self, rows: TableRows) -> None:
        self.rows, self.columns = rows, rows.columns
        self.steps: list[Step] = []
        largest = self.columns.joints[self.columns.likeliest]
        # Otherwise the products would be tiny, so they are counted as multiples of the largest.
        self.is_plain = not rows.has_data or (
            rows.is_short and self.columns.scale == 1 and largest >= 10 * SMALLEST_READABLE
        )
        self.divisor = Fraction(1) if self.is_plain else largest
        self.unit = Unit.PROBABILITY if self.is_plain else Unit.NUMBER

    def add(self, prompt: str, key: Number, unit: Unit = Unit.PROBABILITY, formula: str = "") -> str:
        """A step whose key is not readable is left out, and later steps use the number itself."""
        return self._ask(Step(prompt, unit, key, formula)) if _is_readable(key, unit) else literal(key)

    def _ask(self, step: Step) -> str:
        self.steps.append(step)
        return f"a{len(self.steps)}"

    def product(self, row: int) -> str:
        """One row's prior × likelihood, over the divisor."""
        rows, columns = self.rows, self.columns
        if not rows.has_data:
            return self.add(f"What is the prior probability of {rows.claim(row)}?", columns.priors[row])
        if not self.is_plain:
            self.comparison(columns.likeliest, self.contrast(columns.likeliest))
            return literal(columns.joints[row] / self.divisor)
        prompt = f"What is the chance of {rows.data} {rows.supposing(row)}?"
        formula = f"{self.add(prompt, columns.likelihoods[row])} * {literal(columns.priors[row])}"
        prompt = f"What is prior × likelihood for {rows.claim(row)}?"
        return self.add(prompt, columns.joints[row], formula=formula)

    def contrast(self, row: int) -> int:
        """Another row to compare this one with: one about a quarter as probable, if there is any."""
        joints = self.columns.joints
        aim = joints[row] / 4
        others = (other for other in range(len(joints)) if other != row)
        return max(others, key=lambda other: min(joints[other], aim) / max(joints[other], aim))

    def comparison(self, row: int, other: int) -> str:
        """The likelihood ratio of two rows, in which the awkward factors cancel."""
        rows, likelihoods = self.rows, self.columns.likelihoods
        if likelihoods[other] <= likelihoods[row] * SMALLEST_READABLE:
            return ""
        prompt = (
            f"Divide the likelihood of {rows.data} {rows.supposing(row)} by that {rows.supposing(other)}. "
            "Any factor that they share cancels. What is the ratio?"
        )
        return self.add(prompt, likelihoods[row] / likelihoods[other], Unit.RATIO)

    def total(self, row: int, product: str) -> str:
        """The sum of the products over the divisor, one of which is known. This step is never left out."""
        rows, columns = self.rows, self.columns
        if not rows.has_data:
            return "1"
        key = columns.total / self.divisor
        if self.is_plain:
            prompt = f"Find prior × likelihood for every {rows.noun}. What do the products add up to?"
            formula = f"{product} + {literal(key - columns.joints[row])}"
            return self._ask(Step(prompt, key=min(key, Fraction(1)), formula=formula))
        prompt = (
            f"{'Find' if rows.is_short else 'In a spreadsheet, find'} prior × likelihood for every "
            f"{rows.noun}. Divide each product by the largest, which is that of "
            f"{rows.claim(columns.likeliest)}. What do the results add up to?"
        )
        return self._ask(Step(prompt, Unit.NUMBER, key))

    def posterior(self, row: int) -> str:
        product = self.product(row)
        if not self.rows.has_data:
            return product
        formula = f"{product} / {self.total(row, product)}"
        prompt = f"What is the posterior probability of {self.rows.claim(row)}?"
        return self.add(prompt, self.columns.posteriors[row], formula=formula)

    def running_total(self, row: int) -> str:
        prompt = (
            f"Add up the {self.rows.belief} probabilities from the smallest candidate to "
            f"{self.rows.claim(row)}, including that one. What is this running total?"
        )
        return self.add(prompt, self.columns.running_totals[row]) if row else ""
