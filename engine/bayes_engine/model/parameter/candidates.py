"""The values that a parameter may have."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal
from fractions import Fraction
from functools import cached_property
from math import lcm

from bayes_engine.model.bayes import Number
from bayes_engine.stored import StoredFraction

# Decimals never underflow here, and unlike a float's powers and exponentials, theirs are the same on
# every machine. Up to 19 digits fit one machine word.
ARITHMETIC = Context(prec=19, Emin=MIN_EMIN, Emax=MAX_EMAX)
_KEPT_BITS = 128


def as_decimal(value: Number) -> Decimal:
    """Call it within ARITHMETIC."""
    top, bottom = value.as_integer_ratio()
    return _leading_digits(top) / _leading_digits(bottom)


def _leading_digits(whole: int) -> Decimal:
    """Converting every digit of a long number takes time that grows with the square of its length."""
    shift = whole.bit_length() - _KEPT_BITS
    return Decimal(whole) if shift <= 0 else (whole >> shift) * Decimal(2) ** shift


@dataclass(frozen=True)
class Candidates:
    """A list of values, or else a grid."""

    listed: tuple[StoredFraction, ...] = ()
    first: StoredFraction = Fraction(0)
    step: StoredFraction = Fraction(1)
    points: int = 0

    def __len__(self) -> int:
        return len(self.listed) or self.points

    def __getitem__(self, row: int) -> Fraction:
        return self.listed[row] if self.listed else Fraction(self.numerators[row], self.denominator)

    @cached_property
    def denominator(self) -> int:
        return lcm(*(each.denominator for each in self.listed or (self.first, self.step)))

    @cached_property
    def numerators(self) -> Sequence[int]:
        """Over the one denominator. Thousands of whole numbers are quick, where Fractions are not."""
        if self.listed:
            return [each.numerator * (self.denominator // each.denominator) for each in self.listed]
        first, step = int(self.first * self.denominator), int(self.step * self.denominator)
        return range(first, first + step * self.points, step)

    @cached_property
    def ends(self) -> tuple[Fraction, Fraction]:
        return (min(self.listed), max(self.listed)) if self.listed else (self[0], self[-1])

    def exact(self) -> list[Fraction]:
        return [Fraction(each, self.denominator) for each in self.numerators]

    def floats(self) -> list[float]:
        denominator = self.denominator
        return [each / denominator for each in self.numerators]

    def decimals(self) -> list[Decimal]:
        """Call it within ARITHMETIC."""
        denominator = Decimal(self.denominator)
        return [each / denominator for each in self.numerators]
