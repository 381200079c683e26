"""Slowing a member who hammers the bot, and dropping events that Discord repeats."""

import time
from collections import Counter, OrderedDict

_REMEMBERED = 10_000


class Throttle:
    """A member may make `burst` requests at once and `rate` a second after that, a few at a time."""

    def __init__(self, burst: int = 40, rate: float = 4, at_once: int = 4) -> None:
        self._interval = 1 / rate
        self._allowance = burst / rate
        self._at_once = at_once
        self._busy: Counter[int] = Counter()
        # When each member's requests so far will have been paid for, at the steady rate.
        self._paid_at: OrderedDict[int, float] = OrderedDict()
        self._events: OrderedDict[int, None] = OrderedDict()

    def is_repeat(self, event: int) -> bool:
        if event in self._events:
            return True
        self._events[event] = None
        if len(self._events) > _REMEMBERED:
            self._events.popitem(last=False)
        return False

    def enter(self, member: int) -> float | None:
        """Seconds for which to hold a request back, or None to refuse it. Otherwise call `leave` after."""
        if self._busy[member] >= self._at_once:
            return None
        self._busy[member] += 1
        now = time.perf_counter()
        paid_at = self._paid_at[member] = max(self._paid_at.pop(member, now), now) + self._interval
        if len(self._paid_at) > _REMEMBERED:
            self._paid_at.popitem(last=False)
        return max(0, paid_at - now - self._allowance)

    def leave(self, member: int) -> None:
        self._busy[member] -= 1
        if not self._busy[member]:
            del self._busy[member]
