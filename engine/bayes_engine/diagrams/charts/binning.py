"""Sorting a round's answers into bins, on a scale that shows their shape."""

import math
from bisect import bisect_left, bisect_right, insort
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from bayes_engine.diagrams.charts.data import Spread
from bayes_engine.diagrams.drawing.scales import Scale, round_step
from bayes_engine.notation.units import Unit

_BINS = 32
_SCALES = {Unit.PROBABILITY: Scale.CHANCE, Unit.ODDS: Scale.ODDS, Unit.RATIO: Scale.RATIO}
# How many powers of ten an axis covers at least, and may reach past the bulk of the answers in any case.
_LEAST_SPAN = {Scale.CHANCE: 2.0, Scale.ODDS: 1.5, Scale.RATIO: 0.7}
_LEAST_REACH = {Scale.CHANCE: 2.5, Scale.ODDS: 1.5, Scale.RATIO: 0.7}
# Counts and plain numbers take a log scale when the bulk of them differ by this factor.
_WIDE = 30
# Larger than any sensible answer, and small enough that arithmetic on it cannot overflow.
_HUGE = 1e100


@dataclass(frozen=True)
class Bins:
    """`count` equal bins from the position `low`. Answers beyond them fall in one more at each end."""

    scale: Scale
    low: float
    step: float
    count: int

    @property
    def high(self) -> float:
        return self.low + self.step * self.count

    def index(self, value: float) -> int:
        """The number of a value's bin: 0 below the axis, 1 to `count` on it, and `count` + 1 above it."""
        steps = (self.scale.position(value) - self.low) / self.step
        return math.floor(min(max(steps, -1), self.count)) + 1

    def index_of_miss(self, value: float, key: float) -> int:
        """The bin of a wrong answer: never the key's, but the next on its side, if there is one there."""
        index = self.index(value)
        if index != self.index(key):
            return index
        return index - 1 if index > self.count or (index > 0 and value < key) else index + 1

    def sort(self, vote: Sequence[float]) -> list[list[float]]:
        """The answers in each bin, in order."""
        ordered = sorted(vote)
        starts = [bisect_left(ordered, index, key=self.index) for index in range(self.count + 3)]
        return [ordered[start:end] for start, end in pairwise(starts)]


def bins_for(spread: Spread) -> Bins:
    """Bins that hold the bulk of the answers, and the key if it is marked."""
    answers = sorted(answer for vote in spread.votes for answer in vote)
    keys = [mark.value for mark in spread.marks if mark.is_key]
    scale = _SCALES.get(spread.unit) or _scale_for([*_bulk(answers), *keys])
    keys = _extent(scale, keys[:1])
    shown = [*_extent(scale, answers), *keys] or [0]
    low, high = min(shown), max(shown)
    span = max(high - low, _LEAST_SPAN.get(scale, abs(high) / 5)) or 10
    step = span / _BINS
    if scale is Scale.LINEAR:
        step = max(round_step(max(step * 0.8, 1 / _HUGE)), spread.unit is Unit.COUNT)
    # The key, or else zero, lies in the middle of a bin, so that answers close to it stay together.
    origin = keys[0] if keys else 0
    spare = (span - (high - low)) / 2
    first, last = round((low - spare - origin) / step) - 1, round((high + spare - origin) / step) + 1
    if scale is Scale.LINEAR and low >= 0:
        first = max(first, math.floor(0.5 - origin / step))
    return Bins(scale, origin + (first - 0.5) * step, step, last - first + 1)


def binned_votes(spread: Spread, bins: Bins) -> list[list[list[float]]]:
    """Each vote's answers in each bin. With verdicts, the key's bin holds the right answers and no others."""
    key = next((mark.value for mark in spread.marks if mark.is_key), None)
    if key is None or not spread.right:
        return [bins.sort(vote) for vote in spread.votes]
    return [
        _by_verdict(bins, key, vote, right) for vote, right in zip(spread.votes, spread.right, strict=True)
    ]


def _by_verdict(bins: Bins, key: float, vote: Sequence[float], right: Sequence[float]) -> list[list[float]]:
    binned, index = bins.sort(list((Counter(vote) - Counter(right)).elements())), bins.index(key)
    for miss in binned[index]:
        insort(binned[bins.index_of_miss(miss, key)], miss)
    binned[index] = sorted(right)
    return binned


def _extent(scale: Scale, ordered: Sequence[float]) -> list[float]:
    """The first and last positions, leaving out those farther from the bulk than it is wide."""
    ordered = _between(scale, ordered, -_HUGE, _HUGE)
    if not ordered:
        return []
    low, high = map(scale.position, _bulk(ordered))
    reach = max(high - low, _LEAST_REACH.get(scale, abs(high)))
    kept = _between(scale, ordered, low - reach, high + reach)
    return [scale.position(kept[0]), scale.position(kept[-1])]


def _between(scale: Scale, ordered: Sequence[float], low: float, high: float) -> Sequence[float]:
    start = bisect_left(ordered, low, key=scale.position)
    return ordered[start : bisect_right(ordered, high, key=scale.position)]


def _bulk(ordered: Sequence[float]) -> list[float]:
    """The lowest and highest answers, once the outer twentieth at each end is set aside."""
    trimmed = math.ceil(len(ordered) / 20) if len(ordered) > 2 else 0
    return [ordered[trimmed], ordered[-1 - trimmed]] if ordered else []


def _scale_for(values: Sequence[float]) -> Scale:
    return Scale.RATIO if values and 0 < min(values) * _WIDE < max(values) else Scale.LINEAR
