"""One interaction, from its arrival to its answer: on time, in private, and truthful when something fails."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, Concatenate
from weakref import WeakValueDictionary

import aiohttp
import discord

from bayes_engine.errors import EngineError
from bayesbot.course.core.context import Arguments, Context, Result
from bayesbot.course.core.event import Caller, Event
from bayesbot.course.errors import Refusal
from bayesbot.course.runners.bot import BotRunner
from bayesbot.course.runners.turns import ASKER
from bayesbot.course.text import storable
from bayesbot.discord.screens import Screen, TextForm, say
from bayesbot.discord.throttle import Throttle
from bayesbot.store.errors import DamagedRecord, Interrupted, StoreError

log = logging.getLogger(__name__)

Reply = Screen | TextForm
UNREACHABLE = (discord.HTTPException, aiohttp.ClientError, OSError)

# Discord gives three seconds, and the acknowledgement has to travel.
_ACKNOWLEDGE_BY = 2.0
_ALREADY_ACKNOWLEDGED = 40060


@dataclass
class Services:
    """What the exchanges of one bot share."""

    runner: BotRunner
    throttle: Throttle = field(default_factory=Throttle)
    # The messages that are being written, and the interaction whose screen is the latest for each.
    painting: dict[int, int] = field(default_factory=dict)
    under_way: set[asyncio.Task[Any] | None] = field(default_factory=set)
    _edit_locks: WeakValueDictionary[int, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    def edit_lock(self, message: int) -> asyncio.Lock:
        """Held during each edit of a message. Discord applies edits as they finish, not as they start."""
        return self._edit_locks.setdefault(message, asyncio.Lock())

    async def paint(self, screen: Screen) -> dict[int, bytes]:
        pictures = {}
        for index, image in screen.images.items():
            try:
                pictures[index] = await self.runner.workers.paint(image.draw)
            except Exception:
                log.exception("A picture could not be drawn")
        return pictures


async def event_of(interaction: discord.Interaction) -> Event:
    user = interaction.user
    if interaction.guild_id is None or not isinstance(user, discord.Member):
        raise Refusal("Use me in your class's server.")
    if user.guild.unavailable:
        # Just after a start, a member's roles are unknown until their server has arrived.
        await interaction.client.wait_until_ready()
    caller = Caller(
        user=user.id,
        name=storable(user.display_name),
        roles=tuple(role.id for role in user.roles if not role.is_default()),
        manages=interaction.permissions.manage_guild or interaction.permissions.administrator,
    )
    return Event(
        course=interaction.guild_id, id=interaction.id, at=interaction.created_at.timestamp(), caller=caller
    )


class Exchange:
    """With `in_place`, a reply replaces the message that was clicked, but never a public one."""

    def __init__(self, interaction: discord.Interaction[Any], in_place: bool = False) -> None:
        self.interaction = interaction
        self.client = interaction.client
        self.services: Services = interaction.client.services
        self._in_place = in_place and interaction.message is not None and interaction.message.flags.ephemeral
        self._deferral: asyncio.Task[bool] | None = None
        self._known_event: Event | None = None
        self._rule_name = "none"

    async def _event_for(self, rule: Callable[..., object]) -> Event:
        self._rule_name = rule.__name__
        self._known_event = self._known_event or await event_of(self.interaction)
        return self._known_event

    async def run(
        self,
        rule: Callable[Concatenate[Context, Arguments], Result],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        return await self.services.runner.run(await self._event_for(rule), rule, *args, **kwargs)

    async def read(
        self,
        rule: Callable[Concatenate[Context, Arguments], Result],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        self.defer()
        return await self.services.runner.read(await self._event_for(rule), rule, *args, **kwargs)

    def defer(self) -> None:
        self._deferral = self._deferral or asyncio.create_task(self._acknowledge())

    async def _acknowledge(self) -> bool:
        """Whether a reply can still follow."""
        try:
            # On a click, `ephemeral` counts only together with `thinking`.
            await self.interaction.response.defer(ephemeral=True, thinking=not self._in_place)
        except UNREACHABLE as error:
            log.warning("Could not acknowledge interaction %d: %s", self.interaction.id, error)
            return isinstance(error, discord.HTTPException) and error.code == _ALREADY_ACKNOWLEDGED
        return True

    async def _can_reply(self) -> bool:
        return self._deferral is None or await self._deferral

    async def serve(self, handle: Callable[["Exchange"], Awaitable[Reply]]) -> None:
        interaction, throttle = self.interaction, self.services.throttle
        if throttle.is_repeat(interaction.id):
            return
        ASKER.set((interaction.guild_id or 0, interaction.user.id))
        wait = throttle.enter(interaction.user.id)
        self.services.under_way.add(task := asyncio.current_task())
        try:
            if wait is None:
                await self._complain("One thing at a time, please. That last one was not counted.")
            else:
                await self._answer(handle, wait)
        except UNREACHABLE as error:
            log.warning("Could not answer interaction %d: %s", interaction.id, error)
            await self._admit_failure(error)
        finally:
            self.services.under_way.discard(task)
            if wait is not None:
                throttle.leave(interaction.user.id)

    async def _answer(self, handle: Callable[["Exchange"], Awaitable[Reply]], wait: float) -> None:
        age = (discord.utils.utcnow() - self.interaction.created_at).total_seconds()
        timer = asyncio.get_running_loop().call_later(
            min(max(_ACKNOWLEDGE_BY - age, 0.5), _ACKNOWLEDGE_BY), self.defer
        )
        reply: Reply | str
        try:
            if wait:
                await asyncio.sleep(wait)
            reply = await handle(self)
        except Exception as error:
            reply = self._explain(error)
        finally:
            timer.cancel()
        if isinstance(reply, Screen):
            await self._show(reply)
        elif not await self._can_reply():
            return
        elif isinstance(reply, str):
            await self._complain(reply)
        elif self._deferral:
            await self._complain("That took me too long. Please press it again.")
        else:
            await self.interaction.response.send_modal(reply.modal())

    def _explain(self, error: Exception) -> str:
        number = self.interaction.id
        if isinstance(error, EngineError):
            log.warning("Interaction %d met a fault: %r", number, str(error))
            return str(error)
        if isinstance(error, Refusal):
            # The text may name a student or repeat what they typed, so it stays out of the log.
            log.info("Interaction %d was refused (last rule: %s)", number, self._rule_name)
            return str(error)
        if isinstance(error, DamagedRecord):
            log.error("Interaction %d met a damaged record. %s", number, error)
            return "One of my records is damaged, so I cannot do that. Please tell your instructor."
        if isinstance(error, Interrupted):
            log.warning("Interaction %d was interrupted", number)
            return "I was interrupted, and cannot tell whether that was done. Please check, or try again."
        if isinstance(error, StoreError):
            log.error("Interaction %d was not saved. %s", number, error)
            return "I cannot reach my records right now, so that was not saved. Please try again in a moment."
        log.error("Interaction %d failed", number, exc_info=error)
        return "Something went wrong on my side. Please try again, and tell your instructor if it goes on."

    async def _complain(self, text: str) -> None:
        """In a message of its own, so that the question stays on screen."""
        content = say(text).message()["content"]
        if not self._deferral:
            await self.interaction.response.send_message(content, ephemeral=True)
        elif self._in_place:
            await self.interaction.followup.send(content, ephemeral=True)
        else:
            await self.interaction.edit_original_response(content=content)

    async def _admit_failure(self, error: Exception) -> None:
        """If Discord refused only the message, the token still works for a shorter one."""
        if isinstance(error, discord.HTTPException) and error.code in (50035, 40005):
            try:
                await self._complain("That was done, but Discord refused my reply. Tell your instructor.")
            except UNREACHABLE:
                log.warning("Could not tell the user of interaction %d", self.interaction.id)

    async def _show(self, screen: Screen) -> None:
        """The words go first, and any picture follows unless a later screen has taken the message."""
        interaction, painting = self.interaction, self.services.painting
        clicked = interaction.message.id if self._in_place and interaction.message else None
        message = clicked or await self._send(screen)
        if message is None:
            return
        painting[message] = interaction.id
        try:
            if (not clicked or await self._replace(message, screen)) and screen.images:
                await self._add_pictures(message, screen)
        finally:
            if painting.get(message) == interaction.id:
                del painting[message]

    async def _send(self, screen: Screen) -> int | None:
        """Reply in a new message, and return its id."""
        interaction = self.interaction
        if not self._deferral:
            sent = await interaction.response.send_message(**screen.message(), ephemeral=True)
            return sent.message_id or interaction.id
        if await self._can_reply():
            return (await interaction.edit_original_response(**screen.edit())).id
        return None

    async def _replace(self, message: int, screen: Screen) -> bool:
        """Reply in the clicked message, after any edit under way. Returns whether that could be done."""
        lock = self.services.edit_lock(message)
        if lock.locked():
            # An upload can outlast the three seconds.
            self.defer()
        async with lock:
            if not await self._can_reply():
                return False
            if self._deferral:
                await self.interaction.edit_original_response(**screen.edit())
            else:
                await self.interaction.response.edit_message(**screen.edit())
        return True

    async def _add_pictures(self, message: int, screen: Screen) -> None:
        pictures = await self.services.paint(screen)
        async with self.services.edit_lock(message):
            if self.services.painting.get(message) == self.interaction.id:
                await self.interaction.edit_original_response(**screen.edit(pictures))
