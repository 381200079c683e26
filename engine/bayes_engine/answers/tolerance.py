"""How near a value must be to count. Whole numbers are cross-multiplied: that is exact, and quick."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from math import ceil, floor

from bayes_engine.model.bayes import Number
from bayes_engine.notation import decimal_places, magnitude, read_number, round_half_up, write
from bayes_engine.notation.units import CHANCES, Unit

# A number as numerator and denominator.
_Ratio = tuple[int, int]

_CORRECT_ODDS: _Ratio = (6, 100)
_CLOSE_ODDS: _Ratio = (25, 100)
_CORRECT_ERROR: _Ratio = (2, 100)
_CLOSE_ERROR: _Ratio = (10, 100)
# Even with no tolerance, an irrational key is known to only so many digits.
_FLOAT_ERROR: _Ratio = (1, 10**12)
# No rounding carries a value into credit from further off than this, by default and with any tolerance.
_REACH: _Ratio = (1, 8)
_WIDEST_REACH: _Ratio = (3, 5)


def is_correct(value: Number, key: Number, unit: Unit, tolerance: Fraction | None = None) -> bool:
    """Whether the value earns credit against the key. Odds are given as their ratio."""
    answer, target = value.as_integer_ratio(), key.as_integer_ratio()
    if answer == target:
        return True
    margin = None if tolerance is None else _margin(tolerance, key)
    if unit in CHANCES:
        if unit is Unit.ODDS:
            answer, target = _chance(answer), _chance(target)
        if not (0 < answer[0] < answer[1] and 0 < target[0] < target[1]):
            return False
        return _odds_within(answer, target, margin or _CORRECT_ODDS) or _honestly_rounded(answer, target)
    if unit is Unit.COUNT:
        below, above = target[0] // target[1], -(-target[0] // target[1])
        if below * answer[1] <= answer[0] <= above * answer[1]:
            return True
        return margin is not None and _within(answer, target, margin)
    return unit is not Unit.CHOICE and _within(answer, target, margin or _CORRECT_ERROR)


def correct_interval(key: Number, unit: Unit, tolerance: Fraction | None = None) -> tuple[Fraction, Fraction]:
    """The band round the key in which every value is correct. Its roundings may lie outside."""
    exact = Fraction(key)
    margin = None if tolerance is None else _margin(tolerance, key)
    if unit in CHANCES:
        factor = 1 + Fraction(*margin or _CORRECT_ODDS)
        low, high = exact / factor, exact * factor
        return (low, high) if unit is Unit.ODDS else (low / (low + 1 - exact), high / (high + 1 - exact))
    if unit is Unit.COUNT:
        error = exact * Fraction(*margin) if margin else 0
        return min(exact - error, Fraction(floor(exact))), max(exact + error, Fraction(ceil(exact)))
    error = abs(exact) * Fraction(*margin or _CORRECT_ERROR)
    return exact - error, exact + error


def _margin(tolerance: Fraction, key: Number) -> _Ratio:
    return _FLOAT_ERROR if not tolerance and isinstance(key, float) else tolerance.as_integer_ratio()


def may_earn_credit(value: Number, key: Number, unit: Unit, tolerance: Fraction | None = None) -> bool:
    """Whether the value earns credit as it is, as we write it, or as a student would round it."""
    return reach_of(key, unit, tolerance)(value) and any(
        is_correct(typed, key, unit, tolerance) for typed in _as_typed(value, unit)
    )


def reach_of(number: Number, unit: Unit, tolerance: Fraction | None = None) -> Callable[[Number], bool]:
    """A quick first test of many others. With one that fails it, neither earns credit against the other."""
    if unit is Unit.COUNT:
        return lambda _: True
    gap, whole = _WIDEST_REACH if tolerance else _REACH
    # Odds are compared as chances, so their numerator counts towards their denominator.
    as_chance = unit is Unit.ODDS
    top, bottom = number.as_integer_ratio()
    top, bottom = abs(top), bottom + as_chance * abs(top)
    # The other must lie between low / common and high / common.
    low, high, common = top * (whole - gap) ** 2, top * whole * whole, bottom * whole * (whole - gap)

    def reaches(other: Number) -> bool:
        part, scale = other.as_integer_ratio()
        if as_chance:
            scale += abs(part)
        return low * scale <= abs(part) * common <= high * scale

    return reaches


def _as_typed(value: Number, unit: Unit) -> Iterator[Number]:
    yield value
    if value:
        yield _to_three_digits(value)
        if unit is Unit.ODDS:
            yield 1 / _to_three_digits(1 / value)
        if unit is Unit.COUNT:
            yield round_half_up(value)
    # Up to 99%, we write a probability to three digits or exactly, and both have been tried.
    top, bottom = value.as_integer_ratio()
    if unit is Unit.PROBABILITY and 100 * top <= 99 * bottom:
        return
    if written := read_number(write(value, unit)):
        yield written.value


def _to_three_digits(value: Number) -> Fraction:
    top, bottom = value.as_integer_ratio()
    return round_half_up(value, 2 - magnitude(abs(top), bottom))


def is_close(value: Number, key: Number, unit: Unit) -> bool:
    """Whether the value is near enough that only its precision can be at fault."""
    answer, target = value.as_integer_ratio(), key.as_integer_ratio()
    if unit not in CHANCES:
        return _within(answer, target, _CLOSE_ERROR)
    if unit is Unit.ODDS:
        answer, target = _chance(answer), _chance(target)
    return _odds_within(answer, target, _CLOSE_ODDS) or _is_whole_percent_of(answer, target)


def is_within(value: Number, target: Number, error: _Ratio) -> bool:
    """`error` is the share of the target by which the value may be off."""
    return _within(value.as_integer_ratio(), target.as_integer_ratio(), error)


def is_within_one_percent(value: Number, target: Number) -> bool:
    return is_within(value, target, (1, 100))


def is_rounding(value: Number, exact: Number, places: int) -> bool:
    """Whether the value is `exact` rounded to that many decimal places or more. A half may go either way."""
    return _is_rounding(value.as_integer_ratio(), exact.as_integer_ratio(), places)


def _chance(odds: _Ratio) -> _Ratio:
    return odds[0], odds[0] + odds[1]


def _within(answer: _Ratio, target: _Ratio, error: _Ratio) -> bool:
    gap = abs(answer[0] * target[1] - target[0] * answer[1])
    return gap * error[1] <= error[0] * abs(target[0]) * answer[1]


def _odds_within(answer: _Ratio, target: _Ratio, margin: _Ratio) -> bool:
    one, other = answer[0] * (target[1] - target[0]), target[0] * (answer[1] - answer[0])
    if one < other:
        one, other = other, one
    return one * margin[1] <= other * (margin[0] + margin[1])


def _honestly_rounded(answer: _Ratio, target: _Ratio) -> bool:
    if not _within_half_a_unit(answer, target, 2):
        return False
    if 5 * target[1] <= 100 * target[0] <= 95 * target[1] and _is_whole_percent_of(answer, target):
        return True
    return _is_rounding(answer, target, 2 - magnitude(*target))


def _is_whole_percent_of(answer: _Ratio, target: _Ratio) -> bool:
    return 100 % answer[1] == 0 and _within_half_a_unit(answer, target, 2)


def _is_rounding(answer: _Ratio, target: _Ratio, places: int) -> bool:
    written = decimal_places(answer[1])
    return written is not None and _within_half_a_unit(answer, target, max(written, places))


def _within_half_a_unit(answer: _Ratio, target: _Ratio, places: int) -> bool:
    unit: int = 10**places
    return 2 * unit * abs(answer[0] * target[1] - target[0] * answer[1]) <= answer[1] * target[1]
