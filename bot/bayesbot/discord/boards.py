"""Keeping each live round's public message up to date."""

import asyncio
import logging
import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Concatenate

import discord
from discord.ext import tasks

from bayesbot.course import rounds
from bayesbot.course.core.context import Arguments, Context, Result
from bayesbot.course.core.event import Event
from bayesbot.course.errors import Refusal
from bayesbot.course.rounds import Board
from bayesbot.discord.commands.rounds import board_screen
from bayesbot.discord.exchange import UNREACHABLE, Services
from bayesbot.discord.posting import is_refusal
from bayesbot.discord.screens import Rows, say
from bayesbot.store.errors import StoreError
from bayesbot.store.states import Phase

log = logging.getLogger(__name__)

# Discord allows about one edit a second in a channel.
TICK = 3
# After each failure the wait doubles, up to about 13 minutes. Then only a click brings another try.
_MOST_RETRIES = 8


def _now() -> float:
    return discord.utils.utcnow().timestamp()


@dataclass
class _Watch:
    """A round's message. It is looked at when somebody uses the round and when its timer runs out."""

    course: int
    # Edits go one at a time, so that a slow tally cannot land on top of the reveal.
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    # The board that the message shows, if that is known.
    shown: Board | None = None
    task: asyncio.Task[None] | None = None
    due: float = 0
    # What went wrong at the last try, and how many in a row have failed.
    error: Exception | None = None
    failures: int = 0
    not_before: float = 0

    def is_due(self, now: float) -> bool:
        busy = self.lock.locked() or (self.task is not None and not self.task.done())
        return not busy and now >= max(self.due, self.not_before)

    def back_off(self, error: Exception) -> None:
        self.error, self.not_before = error, _now() + TICK * 2 ** min(self.failures, _MOST_RETRIES)
        self.failures += 1
        # Discord bans a bot that keeps making refused requests, so those wait for a click or the timer.
        if not is_refusal(error) and self.failures <= _MOST_RETRIES:
            self.due = 0


class Boards:
    def __init__(self, client: discord.Client, services: Services) -> None:
        self._client = client
        self._services = services
        self._watches: dict[int, _Watch] = {}

    async def resume(self) -> None:
        for course, number in await self._services.runner.transact(0, rounds.unrevealed):
            self._watches[number] = _Watch(course)
        self.tick.start()

    async def _run(
        self,
        course: int,
        rule: Callable[Concatenate[Context, Arguments], Result],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        event = Event.now(course, _now())
        return await self._services.runner.run(event, rule, *args, **kwargs)

    def stop(self) -> None:
        self.tick.cancel()
        for watch in self._watches.values():
            if watch.task:
                watch.task.cancel()

    def wake(self, number: int | None) -> None:
        """Look at this round at the next tick, if it is one, since somebody may have voted."""
        if number in self._watches:
            self._watches[number].due = 0

    def wake_all(self, course: int | None) -> None:
        """The same for each round of a course, after an erasure."""
        for watch in self._watches.values():
            if watch.course == course:
                watch.due = 0

    def last_error(self, number: int) -> Exception | None:
        """Why a round's message is out of date, if it is."""
        return self._watches[number].error if number in self._watches else None

    async def post(self, course: int, number: int) -> Exception | None:
        """Show a round as it stands now, in a new message if its own is gone. Returns what went wrong."""
        watch = self._watches.setdefault(number, _Watch(course))
        watch.shown, watch.failures = None, 0
        await self._update(number, watch)
        return watch.error

    async def take_down(self, board: Board) -> Exception | None:
        """Mark a round's message as cancelled. Returns what went wrong."""
        async with self._watches.pop(board.round, _Watch(0)).lock:
            return await self._mark_cancelled(board)

    async def _mark_cancelled(self, board: Board) -> Exception | None:
        try:
            if board.message:
                with suppress(discord.NotFound):
                    await self._message(board).edit(**say("This round was cancelled.").edit())
        except UNREACHABLE as error:
            return error
        return None

    @tasks.loop(seconds=TICK)
    async def tick(self) -> None:
        """Each round has a task of its own, so that one rate-limited channel holds up no other."""
        now = _now()
        for number, watch in self._watches.items():
            # A course that this process cannot see is on another's shard.
            if watch.is_due(now) and self._client.get_guild(watch.course):
                watch.task = asyncio.create_task(self._update_unattended(number, watch))

    def _message(self, board: Board) -> discord.PartialMessage:
        return self._client.get_partial_messageable(board.channel).get_partial_message(board.message or 0)

    async def _update_unattended(self, number: int, watch: _Watch) -> None:
        try:
            await self._update(number, watch)
        except Exception as error:
            log.exception("The message of round %d could not be updated", number)
            watch.back_off(error)

    async def _update(self, number: int, watch: _Watch) -> None:
        async with watch.lock:
            watch.due = math.inf
            try:
                board = await self._run(watch.course, rounds.board, number)
                if board.voting and board.closes_at:
                    watch.due = min(watch.due, board.closes_at)
                watch.shown = await self._draw(watch.course, board, watch.shown)
            except Refusal:
                # The round is gone, perhaps with its whole course.
                if self._watches.pop(number, None) and watch.shown:
                    await self._mark_cancelled(watch.shown)
                return
            except (*UNREACHABLE, StoreError) as error:
                log.warning("Could not show round %d: %s", number, error)
                watch.back_off(error)
                return
            watch.error, watch.failures, watch.not_before = None, 0, 0
            if board.phase is Phase.REVEALED:
                self._watches.pop(number, None)

    async def _draw(self, course: int, board: Board, shown: Board | None) -> Board:
        """Returns the board with the id of the message that now shows it."""
        screen = board_screen(board)
        if board.message:
            with suppress(discord.NotFound):
                if shown is None or (shown.phase, shown.vote) != (board.phase, board.vote):
                    await self._message(board).edit(**screen.edit(await self._services.paint(screen)))
                elif (shown.voting, shown.answered) != (board.voting, board.answered):
                    await self._message(board).edit(content=screen.content, view=Rows(screen.rows))
                return board
        channel = self._client.get_partial_messageable(board.channel)
        message = await channel.send(**screen.message(await self._services.paint(screen)))
        await self._run(course, rounds.posted, board.round, message.id)
        return replace(board, message=message.id)
