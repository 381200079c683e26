"""The real bot in a simulated class server, served to a browser on loopback."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any

import discord
import simcord

from bayesbot.course.core.event import Caller
from bayesbot.course.runners.bot import BotRunner
from bayesbot.discord import demo_class
from bayesbot.discord.client import Tutor
from bayesbot.discord.exchange import Services

STUDENTS = ("Ada", "Bo", "Chidi")
# The page turns down a click that crosses with a refresh, so those are kept rare.
_COUNTDOWN_STEP = timedelta(seconds=10)


async def run_demo(
    runner: BotRunner, port: int | None, ready: Callable[[str], None], empty: bool = False
) -> None:
    client = Tutor(Services(runner), shard_count=1)
    env = simcord.Env(client, check_errors=False, settle_timeout=60)
    env.backend.bot_user.name = "bayesbot"
    env.backend.advance_clock((datetime.now(UTC) - env.now()).total_seconds())
    await env.start()
    try:
        guild = env.create_guild("Statistics 101")
        channel = guild.create_text_channel("class")
        staff = guild.create_role("Instructors", permissions=discord.Permissions(manage_guild=True))
        students = [guild.add_member(env.create_user(name)) for name in STUDENTS]
        instructor = guild.add_member(env.create_user("Instructor"), roles=[staff])
        viewers = [*students, instructor]
        await instructor.send(
            channel, "Type /practice or /help. To be me, or another student, use “Viewing as”."
        )
        if not empty:
            simulated = [guild.add_member(env.create_user(name)) for name in demo_class.NAMES]
            teacher = Caller(user=instructor.id, name="Instructor", manages=True)
            ids, now = [each.id for each in simulated], env.now().timestamp()
            await runner.transact(guild.id, lambda tx: demo_class.simulate(tx, guild.id, teacher, ids, now))
            await instructor.send(channel, demo_class.INTRODUCTION)
            viewers.append(simulated[0])
        async with env.preview(channel, viewers=viewers, layout="channel", port=port) as page:
            ready(page.url)
            await _keep_time(env, page)
    finally:
        await env.shutdown()
        await runner.close()


def _lock_for_clicks(page: Any) -> asyncio.Lock:
    """Make each click wait for a lock, and hold it.

    The simulator does one thing at a time. It fails a click that comes while its clock is being moved,
    and the page then takes no more. It has no public hook for this, which is one reason why it is pinned.
    """
    lock, handle = asyncio.Lock(), page._action

    async def in_turn(*arguments: object) -> object:
        async with lock:
            return await handle(*arguments)

    page._action = in_turn
    return lock


async def _keep_time(env: simcord.Env, page: simcord.Preview) -> None:
    """The simulator's clock stands still unless it is moved, and the page changes only when told."""
    lock = _lock_for_clicks(page)
    while True:
        await asyncio.sleep(1)
        async with lock:
            requests = len(env.http_requests)
            await env.advance_time(max(0, (datetime.now(UTC) - env.now()).total_seconds()))
            # The page counts down from this time, which would otherwise be that of its last refresh.
            page.capture_time = env.now()
            has_changed = _touch_countdowns(env) or len(env.http_requests) > requests
        # A click that was waiting goes first, since a refresh would put it out of date.
        if has_changed:
            async with lock:
                # The visitor may have ended the session.
                with suppress(simcord.SetupError):
                    await page.refresh()


def _touch_countdowns(env: simcord.Env) -> bool:
    """Mark old countdowns as edited, since the page redraws only what has changed. Were there any?"""
    stale = [
        message
        for channel in env.backend.messages.values()
        for message in channel.values()
        if ":R>" in message.content
        and env.now() - datetime.fromisoformat(message.edited_timestamp or message.timestamp)
        >= _COUNTDOWN_STEP
    ]
    for message in stale:
        message.edited_timestamp = env.now().isoformat()
    return bool(stale)
