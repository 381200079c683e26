"""Advice for a number that is not correct, but is close."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from bayes_engine.answers.reading import Reading, Shape
from bayes_engine.answers.tolerance import is_close, is_correct, is_rounding
from bayes_engine.model.bayes import Number
from bayes_engine.notation import magnitude, round_half_up
from bayes_engine.notation.units import Form, Unit

KEEP_MORE_DIGITS = "Keep more digits as you work, and round only at the end."
_TOO_COARSE = "Whole people out of 1,000 are too coarse for these rates. Imagine more, or keep the decimals."
_ONE_PERCENT = Fraction(1, 100)


class NearMiss(NamedTuple):
    note: str
    # Whether rounding or a % sign explains the gap.
    is_explained: bool = True


def near_miss(
    reading: Reading, key: Number, tolerance: Fraction | None, coarse: Iterable[Fraction]
) -> NearMiss | None:
    """What to say of an answer that is close. None for one that is not."""
    value, unit = reading.value, reading.unit
    was_decimal = reading.shape is Shape.BARE and unit is Unit.PROBABILITY and Form.DECIMAL in reading.forms
    if was_decimal and is_correct(value / 100, key, unit, tolerance):
        return NearMiss("A bare number up to 1 is read as a decimal. If you meant a percent, add the % sign.")
    was_percent = unit is Unit.NUMBER and reading.shape is Shape.PERCENT
    if was_percent and is_correct(value * 100, key, unit, tolerance):
        return NearMiss("The % sign divides by 100. Give the number without it.")
    for each in coarse:
        if _comes_from(value, each, unit):
            return NearMiss(_TOO_COARSE)
    return explain_gap((value,), (key,), unit, tolerance) if is_close(value, key, unit) else None


def explain_gap(
    values: Sequence[Number], keys: Sequence[Number], unit: Unit, tolerance: Fraction | None
) -> NearMiss:
    """What to say of numbers that are each correct or close, but not all correct."""
    if unit is Unit.PROBABILITY and all(value in (0, 1) for value in values):
        return NearMiss("That rounds all the way to certainty. Give more digits.", is_explained=False)
    pairs = zip(values, keys, strict=True)
    if all(is_correct(*pair, unit, tolerance) or _is_key_rounded(*pair, unit) for pair in pairs):
        return NearMiss("That is rounded too far. Keep more digits in your answer.")
    return NearMiss("That is near the answer, but not near enough. Check each step.", is_explained=False)


def _is_key_rounded(value: Number, key: Number, unit: Unit) -> bool:
    """To a whole percent, or to two significant digits. Anything rougher is an estimate."""
    places = 2 if unit is Unit.PROBABILITY else 1 - magnitude(*abs(Fraction(key)).as_integer_ratio())
    # A whole number such as 1200 does not show that it was rounded to hundreds.
    return is_rounding(value, key, places) or value == round_half_up(key, places)


def _comes_from(value: Number, coarse: Fraction, unit: Unit) -> bool:
    """Whether the value is a coarse answer, perhaps rounded to two significant digits."""
    if is_correct(value, coarse, unit, _ONE_PERCENT):
        return True
    return (
        0 < value < 1 and coarse > 0 and is_rounding(value, coarse, 1 - magnitude(*coarse.as_integer_ratio()))
    )
