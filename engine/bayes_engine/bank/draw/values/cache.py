"""What was worked out in earlier draws. The same picks always give the same result."""

from collections.abc import Callable
from math import inf
from operator import itemgetter
from typing import Any, TypeVar

from bayes_engine.bank.draw.budget import Budget
from bayes_engine.bank.draw.values.scope import Scope

_T = TypeVar("_T")

# What an entry counts for, beside its work.
_ENTRY = 10


class DrawCache:
    """It empties once its results took more work than `capacity`, since their size goes with their work."""

    def __init__(self, capacity: float = inf) -> None:
        self._capacity, self._held = capacity, 0
        # Each result, its work, and the length that it adds to a kind's arguments.
        self._made: dict[object, tuple[Any, int, int]] = {}

    def result(self, work_out: Callable[[Scope], _T], picks: object, scope: Scope, size: int = 0) -> _T:
        """`picks` are those that it depends on. Work is charged every time, so the cache changes nothing."""
        budget = scope.budget
        if made := self._made.get((work_out, picks)):
            result: _T = made[0]
            scope.argument_bits += made[2]
            if budget and made[1]:
                budget.add(made[1])
            return result
        scope.budget = budget = budget or Budget()
        work, length = budget.work, scope.argument_bits
        result = work_out(scope)
        if self._held > self._capacity:
            self._made, self._held = {}, 0
        self._made[work_out, picks] = result, budget.work - work, scope.argument_bits - length
        self._held += budget.work - work + size + _ENTRY
        return result


def cached(work_out: Callable[[Scope], _T], positions: list[int], size: int) -> Callable[[Scope], _T]:
    """Something that depends only on the sources at these positions, worked out once for their picks."""
    own_picks = itemgetter(*positions) if positions else itemgetter(slice(0))

    def result(scope: Scope) -> _T:
        if scope.cache is None:
            return work_out(scope)
        return scope.cache.result(work_out, own_picks(scope.picks), scope, size)

    return result
