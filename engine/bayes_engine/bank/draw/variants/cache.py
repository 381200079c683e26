"""Draws that were made before. The same picks always give the same variant."""

from math import inf

from bayes_engine.bank.draw.budget import Budget
from bayes_engine.bank.draw.values.conditions import Rejection
from bayes_engine.bank.draw.values.scope import Scope
from bayes_engine.bank.draw.variants.generator import Generator, Picks, Variant


class VariantCache:
    """It empties once its variants took more work than `capacity`, since their size goes with their work."""

    def __init__(self, capacity: float = inf) -> None:
        self._capacity, self._held = capacity, 0
        self._made: dict[tuple[Generator, Picks], tuple[Variant | Rejection, int]] = {}

    def attempt(self, generator: Generator, picks: Picks, scope: Scope) -> Variant | Rejection:
        """As `Generator.attempt`. The work is charged every time, so that no result depends on the cache."""
        if made := self._made.get((generator, picks)):
            if scope.budget:
                scope.budget.add(made[1])
            return made[0]
        budget = scope.budget = scope.budget or Budget()
        before = budget.work
        outcome = generator.attempt(picks, scope)
        scope.budget = None  # The variant keeps its scope, and outlives the budget.
        if self._held > self._capacity:
            self._made, self._held = {}, 0
        self._made[generator, picks] = outcome, budget.work - before
        self._held += budget.work - before
        return outcome
