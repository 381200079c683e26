"""Trying one problem over many draws: all of them where there are few, else a sample and the corners."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import product
from math import prod
from random import Random

from bayes_engine.bank.faults import LineError
from bayes_engine.bank.limits import MAX_WORK
from bayes_engine.bank.problem import Problem
from bayes_engine.bank.recipe import Rejection, Variant
from bayes_engine.bank.scope import Scope
from bayes_engine.bank.work import Meter, OverworkError

Picks = tuple[int, ...]

# Draws that are kept less often than this are too rare to rely on.
RAREST = 0.01
_ALL_UP_TO = 256
_BATCH = 100
_ENOUGH = 40
_MOST_DRAWS = 3_000
_MOST_CORNERS = 64
_MOST_CAUSES = 20
# The whole survey may cost as much as this many of the dearest questions allowed.
_ALLOWANCE = 60 * MAX_WORK
_PARTICULARS = re.compile(r"“[^”]*”|[−-]?\d[\d.,/e−-]*%?")


class Survey:
    """What came of the draws. The counts are of the fair ones, which leave out corners and neighbours."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.is_complete = problem.combinations <= _ALL_UP_TO
        self.meter = Meter(_ALLOWANCE)
        self.draws = 0
        self.kept: list[tuple[Picks, Variant]] = []
        self.rejections: Counter[Rejection] = Counter()
        self.others: list[Variant] = []
        # The first of each sort of error, with the values that caused it.
        self.errors: dict[tuple[int, str], tuple[LineError, Scope]] = {}
        self.is_costly = False
        self._random = Random(0)
        try:
            self._run()
        except OverworkError:
            self.is_costly = True

    @property
    def variants(self) -> list[Variant]:
        return [variant for _, variant in self.kept] + self.others

    @property
    def askable(self) -> list[Variant]:
        """The fair variants in which as few mistakes as possible would earn credit."""
        fewest = min((variant.clashes for _, variant in self.kept), default=0)
        return [variant for _, variant in self.kept if variant.clashes == fewest]

    def _run(self) -> None:
        for picks in self._fair():
            self.draws += 1
            outcome = self._attempt(picks)
            if isinstance(outcome, Rejection):
                self.rejections[outcome] += 1
            elif outcome:
                self.kept.append((picks, outcome))
        self.is_costly = bool(self.kept) and self.meter.work > MAX_WORK * len(self.askable)
        if not self.is_complete and not self.is_costly:
            outcomes = map(self._attempt, [*self._corners(), *self._neighbours()])
            self.others = [outcome for outcome in outcomes if isinstance(outcome, Variant)]

    def _attempt(self, picks: Picks) -> Variant | Rejection | None:
        recipe, scope = self.problem.recipe, Scope(self.meter)
        self.meter.add(recipe.size)
        try:
            return recipe.attempt(picks, scope)
        except LineError as error:
            if self._note(error, scope):
                self._try_each_use(scope)
            return None

    def _note(self, error: LineError, scope: Scope) -> bool:
        cause = error.line, _PARTICULARS.sub("", error.message.partition(", which")[0])
        is_new = cause not in self.errors and len(self.errors) < _MOST_CAUSES
        if is_new:
            self.errors[cause] = error, scope
        return is_new

    def _try_each_use(self, scope: Scope) -> None:
        """Find the faults that the first one hid."""
        recipe = self.problem.recipe
        if all(name in scope.values for source in recipe.sources for name in source.names):
            for use in recipe.uses:
                try:
                    use(scope)
                except LineError as error:
                    self._note(error, scope)

    def _fair(self) -> Iterator[Picks]:
        sources = self.problem.recipe.sources
        if self.is_complete:
            yield from product(*(range(source.count) for source in sources))
            return
        while self.draws < _MOST_DRAWS and len(self.kept) < _ENOUGH and not self.errors:
            # A Latin hypercube: each batch has every step of a range that has no more steps than it has draws.
            columns = [[source.choose(chance) for chance in self._spread()] for source in sources]
            yield from zip(*columns, strict=True)

    def _spread(self) -> list[float]:
        chance = self._random.random
        offset = chance()
        return sorted(((index + offset) / _BATCH for index in range(_BATCH)), key=lambda _: chance())

    def _corners(self) -> Iterator[Picks]:
        """Every combination of the ends of ranges and the items of lists, or a spread of them."""
        corners = [source.corners() for source in self.problem.recipe.sources]
        if prod(map(len, corners)) <= _MOST_CORNERS:
            yield from product(*corners)
            return
        yield tuple(each[-1] for each in corners)
        for index in range(min(max(map(len, corners)), _MOST_DRAWS)):
            yield tuple(each[index % len(each)] for each in corners)
        for _ in range(_MOST_CORNERS):
            yield tuple(each[int(self._random.random() * len(each))] for each in corners)

    def _neighbours(self) -> Iterator[Picks]:
        """Kept draws with one value changed that the text does not show."""
        recipe = self.problem.recipe
        shown = {slot.name for slot in recipe.text.slots}
        for position, source in enumerate(recipe.sources):
            if source.count > 1 and not shown.issuperset(source.names):
                for picks, _ in self.kept[:4]:
                    for other in ((picks[position] + 1) % source.count, source.choose(self._random.random())):
                        yield (*picks[:position], other, *picks[position + 1 :])
