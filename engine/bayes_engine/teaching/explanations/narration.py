"""What the three tellings share: the story's words, its rates as shown, and the shape of a telling."""

from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from math import prod
from typing import Self

from bayes_engine.model.bayes import Number, Observation, Update
from bayes_engine.notation.figures import Figure, Figures, is_in_fractions, leading_nines, raised
from bayes_engine.teaching.wording import Words

# With more rates than this, each hypothesis's are shown already multiplied.
MOST_RATES = 24
MOST_NINES = 13


class Way(StrEnum):
    COUNTS = "counts"
    FORMULA = "formula"
    ODDS = "odds"


@dataclass(frozen=True)
class Telling:
    """Lines that lead up to a last calculation, and what that gives from the numbers shown."""

    lines: list[str]
    # Empty if the lines have already reached the answer.
    calculation: str
    value: Number


@dataclass(frozen=True)
class Narration:
    """An update, with how to word it and how precisely to show it."""

    update: Update
    words: Words
    figures: Figures

    @classmethod
    def of(cls, words: Words, extra_digits: int = 0) -> Self:
        update = words.update
        least = Figures.for_repeats(sum(sign.times for sign in update.observations)).digits
        return cls(update, words, Figures(least + extra_digits, is_in_fractions(update)))

    @property
    def indexes(self) -> range:
        return range(len(self.update.hypotheses))

    @property
    def is_crowded(self) -> bool:
        return len(self.update.hypotheses) * len(self.update.observations) > MOST_RATES

    @property
    def total_figures(self) -> Figures:
        """For the denominator, which must still differ from the numerator when the posterior is near 1."""
        extra = min(leading_nines(self.update.posterior), MOST_NINES)
        return Figures(self.figures.digits + extra, self.figures.fractions)

    @cached_property
    def priors(self) -> list[Figure]:
        return [self.figures.percent(hypothesis.prior) for hypothesis in self.update.hypotheses]

    @cached_property
    def likelihoods(self) -> list[Figure]:
        """The chance of all the evidence under each hypothesis, written as a product of its rates."""
        if self.update.is_single or self.is_crowded:
            return [self.figures.percent(likelihood) for likelihood in self.update.likelihoods]
        return [self._product(index) for index in self.indexes]

    def _product(self, index: int) -> Figure:
        rates = [(self.figures.percent(o.chances[index]), o.times) for o in self.update.observations]
        text = " × ".join(raised(rate.text, times) for rate, times in rates)
        return Figure(text, prod((rate.value**times for rate, times in rates), start=Fraction(1)))

    def share(self, value: Number) -> Figure:
        """A rate that was worked out. Among percents it is one too, although it may be exactly 22/31."""
        rounded = self.figures.probability(value)
        return replace(self.figures.percent(rounded.value), exact=rounded.exact)

    def bullet(self, index: int, text: str) -> str:
        return f"• {self.words.tag(index)}: {text}"

    def preface(self) -> list[str]:
        """Where the rates of an absent sign come from, since stories give those of a present one."""
        absent = [sign for sign in self.update.observations if not sign.seen]
        if not absent or self.update.ratios_only or self.is_crowded:
            return []
        if self.update.condition:
            return [self._test_rates(index) for index in self.indexes] + [""]
        return [line for sign in absent for line in self._absence(sign)] + [""]

    def _test_rates(self, index: int) -> str:
        rate = self.update.observations[0].likelihoods[index]
        positive, negative = self.figures.percent(rate), self.figures.percent(1 - rate)
        return f"Of {self.words.group(index)}, {positive} test positive and {negative} negative."

    def _absence(self, sign: Observation) -> list[str]:
        lines = [f"Find the chance {self.words.of_sign(sign)}:"]
        for index, likelihood in enumerate(sign.likelihoods):
            present, absent = self.figures.percent(likelihood), self.figures.percent(1 - likelihood)
            whole = "100%" if present.text.endswith("%") else "1"
            sign_of = "=" if present.value + absent.value == 1 else "≈"
            lines.append(self.bullet(index, f"{whole} − {present} {sign_of} {absent}"))
        return lines


def added(terms: list[Figure]) -> tuple[str, Fraction]:
    """A sum as it is written, and its value."""
    return " + ".join(term.text for term in terms), sum((term.value for term in terms[1:]), terms[0].value)


def signed(value: Number, figures: Figures) -> Figure:
    """A number that may be negative."""
    return with_sign(value, figures.number(max(value, -value)))


def with_sign(value: Number, size: Figure) -> Figure:
    """The figure of a value, from that of its size."""
    return Figure(f"−{size}", -size.value, size.exact) if value < 0 else size
