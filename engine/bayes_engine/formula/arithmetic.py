"""The values, operators and functions of formulas: exact wherever possible, and bounded in size."""

import math
import operator
import sys
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from bayes_engine.errors import EngineError
from bayes_engine.model.bayes import Number
from bayes_engine.notation import round_half_up

MAX_BITS = 10_000
TOO_LARGE = (
    "A number here is too large or too small to work with: the limit is about 3,000 digits, "
    "or 300 for a root or a long power."
)
# A float keeps too few digits of a base as near to 1 as this.
_NEAR_ONE = 1e-6
# While set, it is told of each exact operand and result, so that a caller can count the work.
METER: ContextVar[Callable[[Fraction], None] | None] = ContextVar("meter", default=None)


class FormulaError(EngineError):
    """A formula that cannot be read or worked out."""


@dataclass(frozen=True)
class Odds:
    """Odds, as the ratio for : against."""

    ratio: Number

    @property
    def probability(self) -> Number:
        return self.ratio / (1 + self.ratio)


Value = Number | Odds | str | bool


def number(value: Value) -> Number:
    """The value, if arithmetic can be done on it."""
    if type(value) is Fraction:
        if meter := METER.get():
            meter(value)
        return value
    if isinstance(value, float):
        return value
    if isinstance(value, Odds):
        raise FormulaError(
            "Odds cannot be used as a plain number. Write prob(x) for their probability "
            "or odds(x) for their ratio."
        )
    if isinstance(value, str):
        raise FormulaError(f'"{value[:40]}" is text, where a number is needed.')
    if isinstance(value, bool):
        raise FormulaError("A condition is yes or no, where a number is needed.")
    return Fraction(value)


def truth(value: Value) -> bool:
    if not isinstance(value, bool):
        raise FormulaError('"and", "or", "not" and "if" need conditions, such as x > 0.')
    return value


def bounded(value: Number) -> Number:
    if isinstance(value, float):
        if not math.isfinite(value):
            raise FormulaError(TOO_LARGE)
    elif longest_bits(value) > MAX_BITS:
        raise FormulaError(TOO_LARGE)
    elif meter := METER.get():
        meter(value)
    return value


def longest_bits(value: Fraction) -> int:
    """The length of its numerator or its denominator, whichever is longer."""
    top, bottom = value.as_integer_ratio()
    return (abs(top) | bottom).bit_length()


def power(base: Number, exponent: Number) -> Number:
    """A power, which stays a fraction where the root is exact and the result is not too long."""
    if base < 0 and exponent != int(exponent):
        raise FormulaError("A negative number has no root or fractional power.")
    if isinstance(base, Fraction) and isinstance(exponent, Fraction):
        top, bottom = (_exact_root(each, exponent.denominator) for each in base.as_integer_ratio())
        if top is not None and bottom is not None:
            root = Fraction(top, bottom)
            if abs(root) == 1 or longest_bits(root) * abs(exponent.numerator) <= MAX_BITS:
                return root**exponent.numerator
    if base != 1 and -_NEAR_ONE < base - 1 < _NEAR_ONE:
        result = math.exp(exponent * math.log1p(base - 1))
    else:
        result = float(float(base) ** float(exponent))
    if base and abs(result) < sys.float_info.min:
        raise FormulaError(TOO_LARGE)
    return result


def _exact_root(whole: int, degree: int) -> int | None:
    if degree == 1 or whole <= 1:
        return whole
    if degree >= whole.bit_length():
        return None
    # Newton's method, from just above the root.
    bits = math.log2(whole) / degree
    shift = max(int(bits) - 40, 0)
    root = (int(2 ** (bits - shift) * (1 + 1e-9)) + 1) << shift
    while (better := ((degree - 1) * root + whole // root ** (degree - 1)) // degree) < root:
        root = better
    return root if root**degree == whole else None


def make_odds(in_favour: Value, against: Value) -> Odds:
    top, bottom = number(in_favour), number(against)
    if top < 0 or bottom < 0:
        raise FormulaError("Odds cannot be negative.")
    return Odds(bounded(top / bottom))


def compare(sign: str, left: Value, right: Value) -> bool:
    """Compare like with like: numbers, odds, or (for equality only) texts or conditions."""
    if isinstance(left, Odds) and isinstance(right, Odds):
        left, right = left.ratio, right.ratio
    elif not (sign in ("=", "==", "!=") and type(left) is type(right)):
        left, right = number(left), number(right)
    return COMPARISONS[sign](left, right)


def whole_number(value: Value, what: str) -> int:
    if (given := number(value)) != int(given):
        raise FormulaError(f"{what} must be a whole number.")
    return int(given)


def _abs(value: Value) -> Number:
    given = number(value)
    return -given if given < 0 else given


def _round(value: Value, places: Value = Fraction(0)) -> Number:
    digits = whole_number(places, "The number of places in round()")
    if 3 * abs(digits) > MAX_BITS:
        raise FormulaError(TOO_LARGE)
    return round_half_up(number(value), digits)


def log(value: Value, base: Value = math.e) -> Number:
    given, radix = number(value), number(base)
    if given <= 0 or radix <= 0 or radix == 1:
        raise FormulaError("log() needs a number above 0, and a base above 0 other than 1.")
    result = math.log(given) / math.log(radix) if float(given) and float(radix) else math.inf
    nearest = round(bounded(result))
    is_exact = abs(result - nearest) < 1e-9 and power(radix, Fraction(nearest)) == given
    return Fraction(nearest) if is_exact else result


def choose(total: Value, chosen: Value) -> Number:
    n, k = (whole_number(each, "Each number in choose()") for each in (total, chosen))
    if n < 0 or k < 0:
        raise FormulaError("choose() needs numbers that are not negative.")
    fewer = min(k, n - k)
    if fewer > 0 and fewer * (n // fewer).bit_length() > MAX_BITS:
        raise FormulaError(TOO_LARGE)
    return Fraction(math.comb(n, k))


def _odds(value: Value) -> Number:
    """The ratio of odds, or of a probability."""
    if isinstance(value, Odds):
        return value.ratio
    if not 0 <= (chance := number(value)) < 1:
        raise FormulaError("odds() needs odds, or a probability that is at least 0 and below 1.")
    return chance / (1 - chance)


def _prob(value: Value) -> Number:
    """The probability of odds, or of a ratio for : against."""
    return (value if isinstance(value, Odds) else make_odds(value, Fraction(1))).probability


OPERATORS: dict[str, Callable[[Number, Number], Number]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": power,
}
COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "==": operator.eq,
    "!=": operator.ne,
}


@dataclass(frozen=True)
class Function:
    apply: Callable[..., Number]
    fewest: int
    most: float
    usage: str


FUNCTIONS = {
    "min": Function(lambda *values: min(map(number, values)), 2, math.inf, "min(a, b, ...)"),
    "max": Function(lambda *values: max(map(number, values)), 2, math.inf, "max(a, b, ...)"),
    "abs": Function(_abs, 1, 1, "abs(x)"),
    "round": Function(_round, 1, 2, "round(x) or round(x, places)"),
    "sqrt": Function(lambda value: power(number(value), Fraction(1, 2)), 1, 1, "sqrt(x)"),
    "log": Function(log, 1, 2, "log(x) or log(x, base)"),
    "choose": Function(choose, 2, 2, "choose(n, k)"),
    "odds": Function(_odds, 1, 1, "odds(x)"),
    "prob": Function(_prob, 1, 1, "prob(x)"),
}
