"""The columns of a Bayes table of any length, and what can be read from them."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from math import fsum
from operator import mul
from typing import Self

from bayes_engine.model.bayes import Number, Update, sum_of

# Floats that are this near, as a share of their size, may stand for equal numbers.
_TIE = 1e-11


def total_of(column: Sequence[Number]) -> Number:
    """Python's own sum of floats differs from one version to the next."""
    if not column:
        return Fraction(0)
    return fsum(column) if isinstance(column[0], float) else sum_of(column)


@dataclass(frozen=True, eq=False)
class Columns:
    """A prior and a likelihood for each row: fractions where they are short, and otherwise floats."""

    priors: Sequence[Number]
    likelihoods: Sequence[Number]
    # What every likelihood has been divided by, to keep it readable.
    scale: Fraction = Fraction(1)

    @classmethod
    def of(cls, update: Update) -> Self:
        return cls([hypothesis.prior for hypothesis in update.hypotheses], update.likelihoods)

    def __len__(self) -> int:
        return len(self.priors)

    @cached_property
    def joints(self) -> list[Number]:
        return list(map(mul, self.priors, self.likelihoods))

    @cached_property
    def total(self) -> Number:
        return total_of(self.joints)

    @cached_property
    def posteriors(self) -> list[Number]:
        total = self.total
        return [joint / total for joint in self.joints]

    @cached_property
    def running_totals(self) -> list[Number]:
        return list(accumulate(self.posteriors))

    @property
    def tie(self) -> Number:
        return _TIE if isinstance(self.total, float) else Fraction(0)

    @cached_property
    def modes(self) -> list[int]:
        """The rows that share the largest posterior."""
        least = max(self.joints) * (1 - self.tie)
        return [row for row, joint in enumerate(self.joints) if joint >= least]

    @property
    def likeliest(self) -> int:
        return self.modes[0]

    def quantile(self, share: Fraction) -> tuple[int, int]:
        """The first row whose running total reaches the share, and the first whose total passes it."""
        totals, last = self.running_totals, len(self) - 1
        reaches, passes = bisect_left(totals, share - self.tie), bisect_right(totals, share + self.tie)
        return min(reaches, last), min(passes, last)

    def average(self, column: Sequence[Number]) -> Number:
        """Weighted by the posteriors."""
        return total_of(list(map(mul, self.joints, column))) / self.total

    def split(self, rows: range) -> tuple[Number, Number]:
        """The joint probability of these rows, and of all the others."""
        before, after = self.joints[: rows.start], self.joints[rows.stop :]
        return total_of(self.joints[rows.start : rows.stop]), total_of(before + after)

    @cached_property
    def has_flat_prior(self) -> bool:
        return min(self.priors) == max(self.priors)

    @cached_property
    def without_prior(self) -> "Columns":
        share = 1 / len(self) if isinstance(self.priors[0], float) else Fraction(1, len(self))
        return replace(self, priors=[share] * len(self))

    @cached_property
    def without_data(self) -> "Columns":
        return Columns(self.priors, [1.0 if isinstance(self.priors[0], float) else Fraction(1)] * len(self))
