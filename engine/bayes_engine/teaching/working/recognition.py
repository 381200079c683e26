"""Which of the story's numbers the typed ones are: as shares, as percents or as counts, rounded or not."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, product
from math import inf, lcm
from operator import itemgetter

from bayes_engine.teaching.working.effort import spend
from bayes_engine.teaching.working.evaluation import Evaluation, Values
from bayes_engine.teaching.working.parsing.expressions import CARRIED, Expression, are_equal
from bayes_engine.teaching.working.story_numbers import (
    CHANCES,
    COUNTABLE,
    FLOAT_ERROR,
    StoryNumber,
    StoryNumbers,
)

_MOST_POPULATIONS = 3
_MOST_OPTIONS, _MOST_UNROUNDINGS = 4, 48
_LARGEST_COUNT = 10**15
_USUAL_POPULATIONS = (100, 1000, 10_000, 100_000, 1_000_000)

# How far-fetched it is to take a typed number for a rounded one. Repairs cost from 1 upwards.
_ROUNDED, _ONE_DIGIT, ALSO_GIVEN = 0.1, 0.3, 2.6

# What a typed number may stand for, and how far-fetched that is. None leaves it as it is.
_Option = tuple[float, float | None]
_AS_TYPED: _Option = (0, None)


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
        found = self._between(value * (1 - error), value * (1 + error), self.scales)
        if len(found) > 1:
            found.sort(key=lambda each: (not each.is_given, each.number.opposite, each.number.meaning))
        return found

    def _between(self, low: float, high: float, scales: Iterable[float]) -> list[Match]:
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

    @cached_property
    def unroundings(self) -> list[tuple[float, Values]]:
        """Ways to give the typed numbers their values before rounding, each with its cost, cheapest first."""
        return self._unroundings(doubting_story=False)

    def far_fetched_unroundings(self) -> list[tuple[float, Values]]:
        """Those in which a number that the story gives, such as 0.2, stands for another, such as 0.176."""
        if not any(each.is_number and self.is_given(each.shown) for each in self.evaluation.values):
            return []
        return [each for each in self._unroundings(doubting_story=True) if each[0] >= ALSO_GIVEN]

    def _unroundings(self, *, doubting_story: bool) -> list[tuple[float, Values]]:
        copies: dict[object, list[Expression]] = {}
        for piece in self.evaluation.values:
            if piece.is_number and piece.is_typed and not self.evaluation.is_constant(piece):
                copies.setdefault(piece if piece.sign == CARRIED else piece.shown, []).append(piece)
        found: dict[tuple[float | None, ...], float] = {(None,) * len(copies): 0.2}
        for scale in [*self.populations, 1] if copies else ():
            choices = _fewest_changes(
                [self._options(each[0], scale, doubting_story) for each in copies.values()]
            )
            spend(3 * len(copies) + len(choices) * (2 + 0.3 * len(copies)))
            for choice in choices:
                costs, values = zip(*choice, strict=True)
                found[values] = min(max(costs) + sum(costs) / 100, found.get(values, inf))
        cheapest = sorted(found.items(), key=itemgetter(1))[:_MOST_UNROUNDINGS]
        return [(cost, _for_each_copy(copies.values(), values)) for values, cost in cheapest]

    def _options(self, number: Expression, population: float, doubting_story: bool) -> list[_Option]:
        """The likeliest come first."""
        shown, step = number.shown, number.step
        if number.sign == CARRIED:
            # It may only happen to equal an earlier result.
            is_moved = not are_equal(self.evaluation.values[number], shown)
            return (
                [_AS_TYPED, (_ROUNDED, shown)]
                if is_moved and (step == 1 or self.matches(shown))
                else [_AS_TYPED]
            )
        is_given = (step < 1 or population == 1) and self.is_given(shown)
        nearest = self._rounded_to(number, population) if doubting_story or not is_given else []
        if not nearest or number.digits < self.fewest_digits:
            return [_AS_TYPED]
        cost = ALSO_GIVEN if is_given else _ONE_DIGIT if number.digits == 1 else _ROUNDED
        options: list[_Option] = [(cost + rank / 50, each) for rank, each in enumerate(nearest)]
        is_exact = any(each.scale in (1, population) or each.is_given for each in self.matches(shown))
        return [_AS_TYPED, *options] if is_exact else [*options, (0.2, None)]

    def _rounded_to(self, number: Expression, population: float) -> list[float]:
        """The few nearest values in the story of which this number is a rounded form."""
        shown, step = number.shown, number.step
        # The terms of a fraction such as 1/3 are exact, unless they count people.
        is_exact = step >= 1 and (
            shown <= 1 or (shown < 10 and any(user.is_one_number for user in self.evaluation.users[number]))
        )
        near = {
            each.value
            for each in self._between(shown - step, shown + step, (1, 100 if population == 1 else population))
            if not each.number.opposite and (each.scale >= 100 or not is_exact)
        }
        rounded = [each for each in near if not are_equal(shown, each) and number.rounds(each)]
        return sorted(rounded, key=lambda value: (abs(value - shown), value))[:_MOST_OPTIONS]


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


def _for_each_copy(copies: Iterable[list[Expression]], values: Iterable[float | None]) -> Values:
    return {each: value for same, value in zip(copies, values, strict=True) if value for each in same}


def _fewest_changes(options: list[list[_Option]]) -> list[tuple[_Option, ...]]:
    """The first option of each, then each single change to that, and then a bounded number of the rest."""
    first = tuple([each[0] for each in options])
    changes = [
        (*first[:at], other, *first[at + 1 :]) for at, each in enumerate(options) for other in each[1:]
    ]
    if not changes:
        return [first]
    if len(options) > 3:
        options = [[other for other in each if other[0] < ALSO_GIVEN] for each in options]
    return list(dict.fromkeys([first, *changes, *islice(product(*options), _MOST_UNROUNDINGS)]))
