"""Numbers as a worked solution shows them, so that each line can be checked on a calculator."""

from dataclasses import dataclass, replace
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from typing import Self

from bayes_engine.bayes import Number
from bayes_engine.notation import decimal_places

# An exact decimal this long is still easier to follow than a rounded one.
EXACT_DIGITS = 6
LARGEST_DENOMINATOR = 100
# Longer whole numbers are written with an exponent.
LONGEST_WHOLE = 13


@dataclass(frozen=True)
class Figure:
    """A number's text and the value that the text stands for. Later lines work from that value."""

    text: str
    value: Fraction
    exact: bool = True

    def __str__(self) -> str:
        return self.text

    @property
    def result(self) -> str:
        return f"{'=' if self.exact else '≈'} {self.text}"

    @property
    def bracketed(self) -> str:
        """The text, safe to divide by or raise to a power."""
        return f"({self.text})" if "/" in self.text or "e" in self.text else self.text

    def raised(self, times: int) -> str:
        if times == 1:
            return self.text
        return f"({self.text})^{times}" if self.text.endswith("%") else f"{self.bracketed}^{times}"


@dataclass(frozen=True)
class Figures:
    """Writes numbers exactly where that is short, and otherwise to some significant digits."""

    digits: int = 4
    # Whether simple fractions stay fractions even where a decimal would be exact.
    fractions: bool = False

    @classmethod
    def for_repeats(cls, times: int) -> Self:
        """Precise enough to be raised to this power."""
        return cls(3 + len(str(times)))

    def number(self, value: Number) -> Figure:
        return self._figure(value, self.digits, as_fraction=self.fractions)

    def probability(self, value: Number) -> Figure:
        return self._figure(value, self._digits_short_of_one(value), as_fraction=self.fractions)

    def percent(self, value: Number) -> Figure:
        """A rate: as a fraction too where its decimals would never end."""
        as_fraction = self.fractions or decimal_places(value.as_integer_ratio()[1]) is None
        figure = self._figure(value, self._digits_short_of_one(value), as_fraction=as_fraction)
        if "/" in figure.text or "e" in figure.text:
            return figure
        return replace(figure, text=f"{Decimal(f'{figure.text}e2'):f}%" if figure.value else "0%")

    def count(self, value: Number) -> Figure:
        """Never a fraction, and never rounded by as much as one."""
        decimal = _rounded(Fraction(value), max(self.digits, len(str(int(value))) + 1))
        return Figure(_plain(decimal), Fraction(decimal), Fraction(decimal) == value)

    def _digits_short_of_one(self, value: Number) -> int:
        """Leading nines carry no information, and must not round up to certainty."""
        return self.digits + leading_nines(value)

    def _figure(self, value: Number, digits: int, *, as_fraction: bool) -> Figure:
        exact = Fraction(value)
        if as_fraction and _is_simple(exact):
            return Figure(f"{exact.numerator:,}/{exact.denominator:,}", exact)
        decimal = _rounded(exact, max(digits, EXACT_DIGITS))
        if Fraction(decimal) != exact:
            decimal = _rounded(
                exact, max(digits, len(str(int(exact)))) if exact < 10**LONGEST_WHOLE else digits
            )
        return Figure(_plain(decimal), Fraction(decimal), Fraction(decimal) == exact)


def leading_nines(chance: Number) -> int:
    return len(str(int(1 / (1 - chance)))) - 1 if 0.9 < chance < 1 else 0


def _is_simple(value: Fraction) -> bool:
    """Such as 2/3 or 1/15,000, but not 90/7."""
    return 0 < value < 1 and (
        value.denominator <= LARGEST_DENOMINATOR or (value.numerator == 1 and value > 1e-9)
    )


def _rounded(value: Fraction, digits: int) -> Decimal:
    context = Context(prec=digits, rounding=ROUND_HALF_UP)
    return context.normalize(context.divide(value.numerator, value.denominator))


def _plain(decimal: Decimal) -> str:
    return f"{decimal:,f}" if -8 < decimal.adjusted() < LONGEST_WHOLE else f"{decimal:e}".replace("+", "")
