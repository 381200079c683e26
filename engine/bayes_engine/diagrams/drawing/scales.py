"""Axes: where a value lies along one, and which round values to label."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

from bayes_engine.diagrams.drawing import style
from bayes_engine.diagrams.drawing.canvas import Canvas
from bayes_engine.model.bayes import Number

# The leading digits of round values on a log scale, roundest first.
_ROUND_DIGITS = ((2, 5), (3,), (1.5,))


def log10(value: Number) -> float:
    """The logarithm, even of a fraction too large or small for a float. Of zero it is minus infinity."""
    if value <= 0:
        return -math.inf
    if isinstance(value, float):
        return math.log10(value)
    return math.log10(value.numerator) - math.log10(value.denominator)


def round_step(at_least: float) -> float:
    """The smallest of 1, 2 or 5 times a power of ten that is this large."""
    power = 10.0 ** math.floor(math.log10(at_least))
    return next(digit * power for digit in (1, 2, 5, 10) if digit * power >= at_least)


class Scale(Enum):
    LINEAR = auto()
    RATIO = auto()
    ODDS = auto()
    # Probabilities, spaced by their log odds.
    CHANCE = auto()

    def position(self, value: float) -> float:
        if self is Scale.LINEAR:
            return value
        if self is Scale.CHANCE:
            return log10(value) - log10(1 - value)
        return log10(value)


@dataclass(frozen=True)
class Axis:
    """Positions from `low` to `high`, drawn from `left` to `right`."""

    scale: Scale
    low: float
    high: float
    left: float
    right: float

    def x(self, position: float) -> float:
        """Where a position is drawn. One beyond the axis is drawn at its end."""
        share = (position - self.low) / (self.high - self.low)
        return self.left + (self.right - self.left) * min(1, max(0, share))

    def label(self, canvas: Canvas, top: float, *, whole: bool = False) -> list[float]:
        """Write as many round values as fit, and return their positions."""
        ticks = self._linear_ticks(whole) if self.scale is Scale.LINEAR else self._log_ticks()
        written = []
        for position, text in ticks:
            is_on_axis = self.low <= position <= self.high
            if is_on_axis and canvas.text_if_room(text, self.x(position), top, style.SMALL, gap=16):
                written.append(position)
        return written

    def _linear_ticks(self, whole: bool) -> Iterator[tuple[float, str]]:
        step = max(round_step((self.high - self.low) / 7), whole)
        for index in range(math.ceil(self.low / step), math.floor(self.high / step) + 1):
            yield index * step, f"{index * step:,.10g}".replace("-", "−")

    def _log_ticks(self) -> Iterator[tuple[float, str]]:
        """Powers of ten, and then the round values between them if the axis is short."""
        stride = max(1, math.ceil((self.high - self.low) / 7))
        first, last = math.floor(self.low / stride), math.ceil(self.high / stride)
        powers = sorted((index * stride for index in range(first, last + 1)), key=abs)
        for power in powers:
            yield self._tick(1, power)
        if self.high - self.low < 4.5:
            for digits in _ROUND_DIGITS:
                yield from (self._tick(digit, power) for power in powers for digit in digits)

    def _tick(self, digit: float, power: int) -> tuple[float, str]:
        """The round value nearest to digit × 10^power, as a position and a label."""
        if self.scale is Scale.RATIO:
            return math.log10(digit) + power, _plain(digit, power)
        if self.scale is Scale.ODDS:
            return _odds_tick(digit, power)
        return _chance_tick(digit, power)


def _plain(digit: float, power: int) -> str:
    if abs(power) > 5:
        return f"{digit:g}e{power}".replace("-", "−")
    return f"{digit * 10.0**power:,.6f}".rstrip("0").rstrip(".")


def _odds_tick(digit: float, power: int) -> tuple[float, str]:
    """A tick on an axis of odds. Ticks below 1:1 mirror those above it."""
    exponent = power if power >= 0 else -power - (digit != 1)
    more, less = ("3", "2") if (digit, exponent) == (1.5, 0) else (_plain(digit, exponent), "1")
    position = math.log10(digit) + exponent
    return (position, f"{more}:{less}") if power >= 0 else (-position, f"{less}:{more}")


def _chance_tick(digit: float, power: int) -> tuple[float, str]:
    """A tick on an axis of chances: a round chance such as 1%, or its complement, such as 99%."""
    if (digit, power) == (1, 0):
        return 0, "50%"
    exponent = power if power < 0 else -power - (digit != 1)
    tail = Fraction(digit) * Fraction(10) ** exponent
    position = log10(tail) - log10(1 - tail)
    if power < 0:
        return position, f"{_plain(digit, exponent + 2)}%"
    return -position, f"{float(100 - 100 * tail):.14g}%"
