"""Every number that a sound route through an update can pass, and what each one means."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import cached_property
from math import prod
from operator import attrgetter, mul

from bayes_engine.model.bayes import Update

# In place of a hypothesis's index: all the rivals of the one in question, where there are several.
RIVALS = -1
# Floats that should be equal differ by less than this share.
FLOAT_ERROR = 1e-9
_MOST_REPEATS_IN_TURN = 4
_VALUE = attrgetter("value")


class Meaning(IntEnum):
    """Where a value has several meanings, the first is the likeliest."""

    PRIOR = auto()
    RATE = auto()
    PRIOR_ODDS = auto()
    RATIO = auto()
    JOINT = auto()
    EVIDENCE = auto()
    POSTERIOR = auto()
    ODDS = auto()
    ODDS_PLUS_ONE = auto()
    EVERYONE = auto()
    REPEATS = auto()
    SIGNS = auto()
    # Where only ratios are known: the net count of the signs, and their worth if all agreed.
    NET_SIGNS = auto()
    UNANIMOUS = auto()


COUNTABLE = frozenset([Meaning.PRIOR, Meaning.JOINT, Meaning.EVIDENCE, Meaning.EVERYONE])
CHANCES = COUNTABLE | {Meaning.RATE, Meaning.POSTERIOR}


@dataclass(slots=True)
class StoryNumber:
    value: float
    meaning: Meaning
    # The index of the hypothesis that it is about, or RIVALS.
    side: int
    # How many times it takes in each observation.
    counts: tuple[int, ...] = ()
    # Whether it is about the outcome that did not happen.
    opposite: bool = False
    # Whether the story gives it, or gives one minus it.
    given: bool = False


class StoryNumbers:
    """The numbers of one update, for look-up by value. They are derived at the first look-up."""

    def __init__(self, update: Update) -> None:
        self.update = update
        self.complete = tuple([each.times for each in update.observations])
        self.priors = [float(each.prior) for each in update.hypotheses]
        self.rates = [[float(rate) for rate in each.chances] for each in update.observations]
        self.other_side = 1 - update.about if len(self.priors) == 2 else RIVALS

    @cached_property
    def all(self) -> list[StoryNumber]:
        """In order of value."""
        return sorted([each for each in self._derive() if each.value > 0], key=_VALUE)

    @property
    def shares(self) -> set[float]:
        """The shares of the population that a tree would count."""
        return {
            each.value
            for each in self.all
            if each.meaning in COUNTABLE and not each.opposite and each.counts in ((), self.complete)
        }

    def between(self, low: float, high: float) -> list[StoryNumber]:
        numbers = self.all
        start = end = bisect_left(numbers, low, key=_VALUE)
        while end < len(numbers) and numbers[end].value <= high:
            end += 1
        return numbers[start:end]

    def equal_to(self, value: float) -> list[StoryNumber]:
        return self.between(value * (1 - FLOAT_ERROR), value * (1 + FLOAT_ERROR)) if value > 0 else []

    def likelihoods(self, counts: tuple[int, ...]) -> list[float]:
        """The chance of that many of each observation, under each hypothesis."""
        return [prod(map(pow, rates, counts)) for rates in zip(*self.rates, strict=True)]

    def sides(self, joints: list[float]) -> tuple[float, float]:
        """Of a number for each hypothesis, that of the one in question, and the sum of its rivals'."""
        about = self.update.about
        return joints[about], sum(joints[:about] + joints[about + 1 :])

    def _derive(self) -> Iterator[StoryNumber]:
        about = self.update.about
        prior = self.priors[about]
        yield StoryNumber(1.0, Meaning.EVERYONE, about)
        for side, each in enumerate(self.priors):
            yield StoryNumber(each, Meaning.PRIOR, side, given=True)
        if self.other_side == RIVALS:
            yield StoryNumber(1 - prior, Meaning.PRIOR, RIVALS, given=True)
        yield from self._both_ways(Meaning.PRIOR_ODDS, prior, 1 - prior)
        for counts in dict.fromkeys(self._stages()):
            likelihoods = self.likelihoods(counts)
            yield from self._after(likelihoods, counts, opposite=False)
            if sum(counts) == 1 and not self.update.ratios_only:
                yield from self._after([1 - each for each in likelihoods], counts, opposite=True)
        yield from self._counts_of_signs()

    def _stages(self) -> Iterator[tuple[int, ...]]:
        """The parts of the evidence that working may stop at: one sign, the first few, or all but one."""
        complete = self.complete
        for index, times in enumerate(complete):
            before, after = complete[:index], complete[index + 1 :]
            for taken in (*range(1, min(times, _MOST_REPEATS_IN_TURN)), times):
                yield (*[0] * len(before), taken, *[0] * len(after))
                yield (*before, taken, *[0] * len(after))
            if before or after:
                yield (*before, 0, *after)

    def _after(self, rates: list[float], counts: tuple[int, ...], opposite: bool) -> Iterator[StoryNumber]:
        about = self.update.about
        prior = self.priors[about]
        products = list(map(mul, self.priors, rates))
        own, rivals = self.sides(products)
        joints = {**dict(enumerate(products)), self.other_side: rivals}
        if not self.update.ratios_only:
            yield StoryNumber(own + rivals, Meaning.EVIDENCE, about, counts, opposite)
            for side, rate in enumerate(rates):
                yield StoryNumber(rate, Meaning.RATE, side, counts, opposite, sum(counts) == 1)
            if self.other_side == RIVALS and prior < 1:
                yield StoryNumber(rivals / (1 - prior), Meaning.RATE, RIVALS, counts, opposite)
            for side, joint in joints.items():
                yield StoryNumber(joint, Meaning.JOINT, side, counts, opposite)
        yield from self._both_ways(Meaning.RATIO, own * (1 - prior), rivals * prior, counts, opposite)
        if own + rivals and not opposite:
            for side, joint in joints.items():
                yield StoryNumber(joint / (own + rivals), Meaning.POSTERIOR, side, counts)
            for odds in self._both_ways(Meaning.ODDS, own, rivals, counts):
                yield odds
                yield StoryNumber(1 + odds.value, Meaning.ODDS_PLUS_ONE, odds.side, counts)

    def _both_ways(
        self,
        meaning: Meaning,
        own: float,
        rivals: float,
        counts: tuple[int, ...] = (),
        opposite: bool = False,
    ) -> Iterator[StoryNumber]:
        if own and rivals:
            yield StoryNumber(own / rivals, meaning, self.update.about, counts, opposite)
            yield StoryNumber(rivals / own, meaning, self.other_side, counts, opposite)

    def _counts_of_signs(self) -> Iterator[StoryNumber]:
        about, complete = self.update.about, self.complete
        for index, times in enumerate(complete):
            if times > 1:
                counts = tuple(int(each == index) for each in range(len(complete)))
                yield StoryNumber(times, Meaning.REPEATS, about, counts, given=True)
        first, *rest = self.update.observations
        if rest and (self.update.ratios_only or max(complete) > 1):
            yield StoryNumber(sum(complete), Meaning.SIGNS, about, given=True)
        if self.update.ratios_only and all(each.likelihoods == first.likelihoods for each in rest):
            net = sum(each.times if each.seen else -each.times for each in self.update.observations)
            yield StoryNumber(abs(net), Meaning.NET_SIGNS, about, given=True)
            if rivals := self.update.pooled(first.likelihoods):
                ratio = float(first.likelihoods[about] / rivals)
                if ratio < 1e300 ** (1 / sum(complete)):
                    yield StoryNumber(ratio ** sum(complete), Meaning.UNANIMOUS, about, given=True)
