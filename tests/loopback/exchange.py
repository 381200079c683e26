"""The record of an interaction, and of a wave of them."""

import asyncio
import time
from dataclasses import dataclass, field
from typing import Literal

from tests.loopback.payloads import Json, Member, text_of

DEADLINE = 3.0
TOKEN_LIFE = 15 * 60.0


@dataclass(frozen=True)
class Call:
    """A request that the bot made with an interaction's token."""

    kind: Literal["callback", "edit", "follow-up", "fetch", "delete"]
    after: float  # Seconds since the interaction was sent.
    body: Json
    files: dict[str, bytes]
    error: int | None  # Discord's error code; for an injected fault without one, the HTTP status.


@dataclass(eq=False)
class Exchange:
    """One interaction and all that the bot did about it. Times are seconds since it was sent."""

    member: Member
    type: int
    serialised: bytes = field(repr=False)  # All but the id and the token, which date from sending.
    source: Json | None = field(default=None, repr=False)  # The message whose button was pressed.
    id: int = 0
    sent_at: float = 0.0
    is_expired: bool = False
    acknowledged_after: float | None = None
    answered_after: float | None = None
    calls: list[Call] = field(default_factory=list)
    original: Json | None = field(default=None, repr=False)  # What the token's "@original" names.
    message: Json | None = field(default=None, repr=False)  # The one last sent or edited; kept current.
    modal: Json | None = field(default=None, repr=False)
    settled: asyncio.Event = field(default_factory=asyncio.Event, repr=False)  # Answered, or missed.

    @property
    def token(self) -> str:
        return f"token{self.id}"

    @property
    def event(self) -> bytes:
        return b'{"id":"%d","token":"%b",%b' % (self.id, self.token.encode(), self.serialised[1:])

    @property
    def age(self) -> float:
        return time.monotonic() - self.sent_at

    @property
    def text(self) -> str:
        """The words of the message last sent or edited."""
        return text_of(self.message or {})

    @property
    def errors(self) -> list[int]:
        return [call.error for call in self.calls if call.error]

    async def answered(self, within: float = 10.0) -> "Exchange":
        """Wait until the user has a real reply: a deferral counts once its edit or follow-up arrives."""
        await asyncio.wait_for(self.settled.wait(), within)
        if self.answered_after is None:
            raise TimeoutError(f"Not acknowledged in time: {self}")
        return self

    def mark_answered(self) -> None:
        if self.answered_after is None:
            self.answered_after = self.age
            self.settled.set()


@dataclass(frozen=True)
class Wave:
    """Interactions that were sent at one instant."""

    exchanges: list[Exchange]

    @property
    def unanswered(self) -> list[Exchange]:
        return [exchange for exchange in self.exchanges if exchange.answered_after is None]

    @property
    def missed(self) -> list[Exchange]:
        """Those that were not acknowledged in time."""
        return [exchange for exchange in self.exchanges if exchange.acknowledged_after is None]

    @property
    def seconds(self) -> float:
        """Until the last was fully answered; infinite if one never was."""
        return _slowest([exchange.answered_after for exchange in self.exchanges])

    @property
    def slowest_acknowledgement(self) -> float:
        return _slowest([exchange.acknowledged_after for exchange in self.exchanges])


def _slowest(times: list[float | None]) -> float:
    return max((float("inf") if each is None else each for each in times), default=0.0)
