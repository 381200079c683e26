"""Announcing assignments as they open, and reminding channels of deadlines.

Nothing is polled: each course sleeps until its next post, and is woken when staff change an assignment.
"""

import asyncio
import logging
from collections import defaultdict
from contextlib import suppress
from datetime import UTC, datetime

import discord

from bayesbot.course.core.event import Event
from bayesbot.course.homework import schedule
from bayesbot.course.homework.schedule import TimedPost
from bayesbot.discord.commands.changes import announcement, withdrawal
from bayesbot.discord.exchange import UNREACHABLE, Services
from bayesbot.discord.markup import escape
from bayesbot.discord.posting import is_refusal, why_cannot_post
from bayesbot.store.errors import StoreError

log = logging.getLogger(__name__)

_MESSAGES_SEARCHED = 500
# Between this machine's clock and Discord's.
_CLOCK_ERROR = 60


def _now() -> float:
    return discord.utils.utcnow().timestamp()


class TimedPosts:
    def __init__(self, client: discord.Client, services: Services) -> None:
        self._client = client
        self._services = services
        self._run = services.runner.run
        self._sleeping: dict[int, asyncio.Task[None]] = {}
        self._locks: dict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._stopped = False

    def wake(self, course: int, delay: float = 0) -> None:
        """Send what is due in a course, and then sleep until its next post."""
        if sleeping := self._sleeping.pop(course, None):
            sleeping.cancel()
        if not self._stopped:
            self._sleeping[course] = asyncio.create_task(self._post_after(course, delay))

    def stop(self) -> None:
        """A post that is being sent is left to finish."""
        self._stopped = True
        for course in list(self._sleeping):
            self.wake(course)

    async def _post_after(self, course: int, delay: float) -> None:
        await asyncio.sleep(delay)
        self._services.under_way.add(task := self._sleeping.pop(course))
        try:
            async with self._locks[course]:
                next_time = await self._post_all_due(course)
        except Exception as error:
            level = logging.WARNING if isinstance(error, StoreError) else logging.ERROR
            log.log(level, "The timed posts of course %d must wait", course, exc_info=error)
            next_time = _now() + schedule.CLAIM_SECONDS
        finally:
            self._services.under_way.discard(task)
        if next_time is not None and course not in self._sleeping:
            self.wake(course, next_time - _now())

    async def _post_all_due(self, course: int) -> float | None:
        """Returns when to look again. A server that the bot has left is woken if it comes back."""
        while self._client.get_guild(course) and not self._stopped:
            next_time = await self._run(Event.now(course, _now()), schedule.next_time)
            if next_time is None or next_time > _now():
                return next_time
            if post := await self._run(Event.now(course, _now()), schedule.claim):
                await self._send(course, post)
        return None

    async def _send(self, course: int, post: TimedPost) -> None:
        screen = announcement(post.posting)
        # Said outside the embed too, since without Embed Links that is all that arrives.
        lead = "Reminder: {} is due within a day." if post.is_reminder else "{} is open."
        screen.content = escape(lead.format(post.posting.title))
        try:
            channel = self._client.get_partial_messageable(post.channel)
            earlier = await self._sent_before(channel, post, screen.content)
            message = earlier or await channel.send(**screen.message(), nonce=post.nonce)
        except UNREACHABLE as error:
            log.warning("Could not post about assignment %d: %s", post.posting.assignment, error)
            failure = why_cannot_post(None, error), is_refusal(error)
            await self._run(Event.now(course, _now()), schedule.record_failure, post, *failure)
            return
        current = await self._run(Event.now(course, _now()), schedule.record_sent, post, message.id)
        # Staff may have changed or deleted it while the message was on its way.
        sent = None if earlier else (post.posting.title, post.posting.lines)
        if current is None or (current.title, current.lines) != sent:
            with suppress(*UNREACHABLE):
                await message.edit(**(announcement(current) if current else withdrawal(post.posting)).edit())

    async def _sent_before(
        self, channel: discord.PartialMessageable, post: TimedPost, content: str
    ) -> discord.Message | None:
        """The post, if it was sent and never recorded. Where the bot may not look, it risks a repeat."""
        if post.late_since is None:
            return None
        recorded = {each.message for each in post.posting.posts}
        since = datetime.fromtimestamp(post.late_since - _CLOCK_ERROR, UTC)
        with suppress(discord.Forbidden):
            async for each in channel.history(limit=_MESSAGES_SEARCHED, after=since):
                if each.author == self._client.user and each.content == content and each.id not in recorded:
                    return each
        return None
