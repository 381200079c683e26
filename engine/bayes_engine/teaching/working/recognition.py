"""Which of the story's numbers the typed ones are: as shares, as percents or as counts."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from math import lcm

from bayes_engine.teaching.working.effort import spend
from bayes_engine.teaching.working.evaluation import Evaluation
from bayes_engine.teaching.working.parsing.expressions import are_equal
from bayes_engine.teaching.working.story_numbers import (
    CHANCES,
    COUNTABLE,
    FLOAT_ERROR,
    StoryNumber,
    StoryNumbers,
)

_MOST_POPULATIONS = 3
_LARGEST_COUNT = 10**15
_USUAL_POPULATIONS = (100, 1000, 10_000, 100_000, 1_000_000)


@dataclass(slots=True)
class Match:
    """A number of the story, multiplied by 1, by 100 for a bare percent, or by a population."""

    number: StoryNumber
    scale: float

    @property
    def value(self) -> float:
        return self.number.value * self.scale

    @property
    def is_given(self) -> bool:
        return self.number.given and self.scale in (1, 100)


class Recogniser:
    """Knows the story's numbers, and the populations in which this working seems to count.

    A number with fewer than `fewest_digits` significant digits is never taken for a rounded one.
    """

    def __init__(self, story: StoryNumbers, evaluation: Evaluation, fewest_digits: int) -> None:
        self.story = story
        self.fewest_digits = fewest_digits
        self.evaluation = evaluation
        self._matches: dict[float, list[Match]] = {}

    def matches(self, value: float) -> list[Match]:
        """What the value could be, with what the story gives first."""
        if value not in self._matches:
            self._matches[value] = self.matches_within(value, FLOAT_ERROR)
        return self._matches[value]

    def is_given(self, value: float) -> bool:
        """Whether the story gives it just so, and not as a bare percent or a count."""
        return any(each.number.given and each.scale == 1 for each in self.matches(value))

    def matches_within(self, value: float, error: float) -> list[Match]:
        found = self.between(value * (1 - error), value * (1 + error), self.scales)
        if len(found) > 1:
            found.sort(key=lambda each: (not each.is_given, each.number.opposite, each.number.meaning))
        return found

    def between(self, low: float, high: float, scales: Iterable[float]) -> list[Match]:
        """The story's numbers that fall in this range at any of these scales."""
        found = []
        for scale in scales if high > 0 else ():
            for number in self.story.between(low / scale, high / scale):
                if scale == 1 or number.meaning in (CHANCES if scale == 100 else COUNTABLE):
                    found.append(Match(number, scale))
        return found

    @cached_property
    def scales(self) -> list[float]:
        """What the whole may be counted as."""
        return list(dict.fromkeys([1, 100, *self.populations]))

    @cached_property
    def populations(self) -> list[float]:
        """The sizes at which most of the working's numbers are counts from the story."""
        update, values = self.story.update, self.evaluation.values
        pieces = [each for each, value in values.items() if 1 < value < _LARGEST_COUNT]
        if not pieces or update.ratios_only:
            return []
        # Odds of 3:7, or 12 dice in a bag, count in the smallest population that the priors allow.
        smallest = lcm(*[each.prior.denominator for each in update.hypotheses])
        usual = {min(smallest, _LARGEST_COUNT), update.population or 100, *_USUAL_POPULATIONS}
        typed, shares = {values[each] for each in pieces if each.is_number}, self.story.shares
        votes: dict[float, float] = {}
        for count in {values[each] for each in pieces if each.is_typed}:
            for size, vote in _sizes_for(count, shares, usual, is_typed=count in typed).items():
                votes[size] = votes.get(size, 0.6 * (size in usual)) + vote
        ranked = sorted(votes, key=votes.__getitem__, reverse=True)[:_MOST_POPULATIONS]
        return [size for size in ranked if votes[size] > max(1.2, votes[ranked[0]] - 1.5)]


def _sizes_for(count: float, shares: set[float], usual: set[int], *, is_typed: bool) -> dict[float, float]:
    """The populations in which the story has this count, each with how well it fits."""
    sizes: dict[float, float] = {}
    spend(1.5 * len(shares))
    for share in shares:
        exact = count / share
        if is_typed and exact >= 20 and are_equal(size := float(f"{exact:.2g}"), exact):
            sizes[size] = 0.9
        for size in (*usual, float(f"{exact:.1g}")) if is_typed else usual:
            if -1 < (gap := size * share - count) < 1 and ((is_exact := abs(gap) < 1e-6) or size >= 100):
                sizes[size] = max(sizes.get(size, 0), 1 if is_exact else 0.7)
    return sizes
