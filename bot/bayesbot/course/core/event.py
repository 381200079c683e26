"""What sets a rule running: a member's action, or the clock."""

import secrets
from dataclasses import dataclass, field
from typing import Any

# Ids are laid out as Discord's are, so that the two sort together: milliseconds since 2015, and 22 bits more.
_EPOCH = 1_420_070_400


@dataclass(frozen=True, slots=True, kw_only=True)
class Caller:
    """The member who acted. `manages` is Discord's Manage Server."""

    user: int
    name: str
    roles: tuple[int, ...] = ()
    manages: bool = False


@dataclass(slots=True, kw_only=True)
class Event:
    """`id` is unique and grows with time; `at` is when the user acted. Timed work has no caller."""

    course: int
    id: int
    at: float
    caller: Caller | None = None
    rows_made: int = 0
    # What its rule has worked out so far, in case that is run again; and whether it left a backlog.
    kept: dict[str, Any] = field(default_factory=dict)
    left_backlog: bool = False

    @classmethod
    def now(cls, course: int, at: float, caller: Caller | None = None) -> "Event":
        """An event that does not come from Discord, and so has no id of its own."""
        number = int((at - _EPOCH) * 1000) << 22 | secrets.randbits(22)
        return cls(course=course, id=number, at=at, caller=caller)

    def next_sequence(self) -> int:
        """Tells apart the rows that this event makes."""
        self.rows_made += 1
        return self.rows_made
