"""Trying one problem over many draws: all of them where there are few, else a sample and the corners."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import islice, product
from math import prod
from random import Random
from typing import TypeVar

from bayes_engine.bank.draw.budget import Budget, OverworkError
from bayes_engine.bank.draw.problem import Problem
from bayes_engine.bank.draw.survey import TRIED_IN_FULL, Survey
from bayes_engine.bank.draw.values.cache import DrawCache
from bayes_engine.bank.draw.values.conditions import Rejection
from bayes_engine.bank.draw.values.scope import Picks, Scope
from bayes_engine.bank.draw.values.sources import Range
from bayes_engine.bank.draw.variants.generator import Variant
from bayes_engine.bank.faults import LineError
from bayes_engine.bank.limits import MAX_QUESTION_WORK, MAX_WORK

# A line and a message.
Finding = tuple[int, str]
_T = TypeVar("_T")

# Draws that are kept less often than this are too rare to rely on.
RAREST = 0.01
_BATCH = 100
_ENOUGH = 40
_MOST_DRAWS = 3_000
_MOST_CORNERS = 64
_MOST_TARGETS = 8
_VARIED_FROM = 4
_MOST_CAUSES = 20
# Sampling gives up once it has done this many questions' worth of work with nothing to show for it.
_HEAD_START = 10
_PARTICULARS = re.compile(r"“[^”]*”|[−-]?\d[\d.,/e−-]*%?")


class Sampling:
    """What came of the draws. The counts are of the fair ones, which leave out corners and neighbours."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.is_complete = problem.combinations <= TRIED_IN_FULL
        # What one question may take.
        self.most_work = min(MAX_WORK * len(problem.generator.parts), MAX_QUESTION_WORK)
        self.budget = Budget(_HEAD_START * self.most_work)
        self.draws = 0
        self.kept: list[tuple[Picks, Variant]] = []
        # None is an error.
        self.outcomes: dict[Picks, Variant | Rejection | None] = {}
        self.rejections: Counter[Rejection] = Counter()
        # The kept variants that are not drawn again for a mistake that would earn credit.
        self.askable: list[Variant] = []
        self.others: list[Variant] = []
        # The first of each sort of error, with the values that caused it.
        self.errors: dict[tuple[int, str], tuple[LineError, Scope]] = {}
        self.is_costly = False
        # Corners, neighbours and the survey come back to many of the same draws.
        self._cache = DrawCache()
        self.survey = Survey(problem.generator, problem.own_seed(0), self._cache)
        self._random = Random(0)
        try:
            self._run()
        except OverworkError:
            self.is_costly = True

    @property
    def variants(self) -> list[Variant]:
        return [variant for _, variant in self.kept] + self.others

    @property
    def is_rare(self) -> bool:
        """Whether too many draws are thrown away. Sampling that was cut short may not have seen enough."""
        rejected = self.rejections.total()
        return (not self.is_costly or rejected > 1 / RAREST) and rejected > (1 - RAREST) * self.draws

    def _run(self) -> None:
        for picks in self._fair():
            outcome = self.outcomes[picks] = self.attempt(picks)
            self.draws += 1
            if isinstance(outcome, Rejection):
                self.rejections[outcome] += 1
            elif outcome:
                self.kept.append((picks, outcome))
                self.budget.allowance += self.most_work
        if self.kept:
            self._judge_cost(len(self.kept))
            fewest = min(each.clashes for each in self.variants)
            self.askable = [
                each for each in self.variants if each.clashes == fewest or self.survey.is_askable(each)
            ]
            self._judge_cost(len(self.askable))
        if not self.is_complete:
            extra = [*self._corners(), *islice(self._coincidences(), _MOST_CORNERS), *self._neighbours()]
            self.budget.allowance += len(extra) * self.budget.work // self.draws
            outcomes = map(self.attempt, extra)
            self.others = [outcome for outcome in outcomes if isinstance(outcome, Variant)]

    def _judge_cost(self, questions: int) -> None:
        if self.budget.work > self.most_work * questions:
            raise OverworkError

    def attempt(self, picks: Picks) -> Variant | Rejection | None:
        scope = Scope(self.budget, picks, self._cache)
        try:
            return self._cache.result(self.problem.generator.attempt, picks, scope)
        except LineError as error:
            self._note(error, scope)
            self._try_each_use(scope)
            return None

    def _note(self, error: LineError, scope: Scope) -> None:
        cause = error.line, _PARTICULARS.sub("", error.message.partition(", which")[0])
        if len(self.errors) < _MOST_CAUSES:
            self.errors.setdefault(cause, (error, scope))

    def _try_each_use(self, scope: Scope) -> None:
        """Find the faults that the first one hid."""
        generator = self.problem.generator
        if all(name in scope.values for source in generator.sources for name in source.names):
            for use in generator.uses:
                try:
                    use(scope)
                except LineError as error:
                    self._note(error, scope)

    def _fair(self) -> Iterator[Picks]:
        sources = self.problem.generator.sources
        if self.is_complete:
            yield from self._shuffled(self.problem.generator.every_pick())
            return
        while self.draws < _MOST_DRAWS and len(self.kept) < _ENOUGH and not self.errors:
            # A Latin hypercube: a batch has every step of each range that is no longer than the batch.
            columns = [[source.choose(chance) for chance in self._even_chances()] for source in sources]
            yield from zip(*columns, strict=True)

    def _even_chances(self) -> list[float]:
        offset = self._random.random()
        return self._shuffled((index + offset) / _BATCH for index in range(_BATCH))

    def _shuffled(self, items: Iterable[_T]) -> list[_T]:
        return sorted(items, key=lambda _: self._random.random())

    def _corners(self) -> Iterator[Picks]:
        """Every combination of the ends of ranges and the items of lists, or a spread of them."""
        corners = [source.corners() for source in self.problem.generator.sources]
        if prod(map(len, corners)) <= _MOST_CORNERS:
            yield from product(*corners)
            return
        yield tuple(each[-1] for each in corners)
        for index in range(min(max(map(len, corners)), _MOST_DRAWS)):
            yield tuple(each[index % len(each)] for each in corners)
        for _ in range(_MOST_CORNERS):
            yield tuple(each[int(self._random.random() * len(each))] for each in corners)

    def _coincidences(self) -> Iterator[Picks]:
        """Kept draws with a range moved to 0, to another value or to 1 minus it: where divisors vanish."""
        sources = enumerate(self.problem.generator.sources)
        ranges = [(position, source.steps) for position, source in sources if isinstance(source, Range)]
        for picks, variant in self.kept[:_VARIED_FROM] if ranges else ():
            numbers = [value for value in variant.scope.values.values() if isinstance(value, Fraction)]
            del numbers[_MOST_TARGETS:]
            targets = dict.fromkeys([Fraction(0), *numbers, *(1 - each for each in numbers)])
            for position, steps in ranges:
                for index in map(steps.index, targets):
                    if index is not None and index != picks[position]:
                        yield _changed(picks, position, index)

    def _neighbours(self) -> Iterator[Picks]:
        """Kept draws with one value changed that is not shown by the time of the first part."""
        generator = self.problem.generator
        shown = {placeholder.name for text in generator.texts(1) for placeholder in text.placeholders}
        for position, source in enumerate(generator.sources):
            if source.count > 1 and not shown.issuperset(source.names):
                for picks, _ in self.kept[:_VARIED_FROM]:
                    for other in ((picks[position] + 1) % source.count, source.choose(self._random.random())):
                        yield _changed(picks, position, other)


def _changed(picks: Picks, position: int, index: int) -> Picks:
    return (*picks[:position], index, *picks[position + 1 :])


def spread(variants: list[Variant], most: int) -> list[Variant]:
    """At most so many, evenly spaced."""
    count = min(len(variants), most)
    return [variants[index * len(variants) // count] for index in range(count)]


def differing(problem: Problem, first: Variant, other: Variant) -> list[tuple[int, str]]:
    """For each drawn source in which two variants differ, its line and the name that best stands for it."""
    found = []
    for source in problem.generator.sources:
        names = [name for name in source.names if first.scope.values[name] != other.scope.values[name]]
        if names and source.count > 1:
            found.append(
                (source.line, min(names, key=lambda name: isinstance(first.scope.values[name], str)))
            )
    return found
