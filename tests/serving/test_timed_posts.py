"""Timed posts from the real process: after a kill, with a lost reply, and from two processes at once."""

import asyncio
import time
from contextlib import closing

from bayesbot.store.database import Database
from bayesbot.store.rows import AssignmentRow
from tests.discord.server import new_bot
from tests.loopback.gateway import STAFF, TOKEN
from tests.loopback.launch import point_discord_at
from tests.serving.driving import logged, stored, until


async def set_for_later(gateway, log):
    """By a bot that is then killed."""
    prof = gateway.guilds[0].member(0, STAFF)
    async with gateway.bayesbot("serve", log=log) as process:
        await gateway.ask(gateway.command(prof, "class setup", time_zone="UTC"))
        times = {"opens": "in 2 days", "due": "in 5 days"}
        await gateway.ask(gateway.command(prof, "assignment create", title="HW", problems="screen", **times))
        process.kill()
        await process.wait()
    assert gateway.posts(prof.guild) == []
    return prof


def change(address, **fields):
    """A deadline cannot be typed to the second, and this clock cannot be moved."""
    (row,) = stored(address, AssignmentRow)
    with closing(Database(address)) as database, database.writing([row.course]) as tx, tx.change(row):
        for name, value in fields.items():
            setattr(row, name, value)


def is_recorded(address):
    return stored(address, AssignmentRow)[0].announce_at is None


async def test_a_post_whose_reply_or_record_was_lost_is_not_repeated(gateway, log, address):
    prof = await set_for_later(gateway, log)
    change(address, opens=time.time(), announce_at=time.time())
    gateway.fail(500, "POST /channels/", takes_effect=True)
    async with gateway.bayesbot("serve", log=log):
        await until(lambda: is_recorded(address))
    # As if the bot had died between sending it and recording that.
    change(address, announce_at=time.time(), posts=())
    async with gateway.bayesbot("serve", log=log):
        await until(lambda: is_recorded(address))
    (post,) = gateway.posts(prof.guild)
    assert post["content"] == "HW is open." and len(gateway.rest.channel_requests) == 3
    assert gateway.rest.channel_requests[0].body["allowed_mentions"] == {"parse": []}
    assert stored(address, AssignmentRow)[0].posts[0].message == int(post["id"])
    assert "Traceback" not in logged(log)


async def test_a_post_is_not_repeated_after_a_crash_and_a_long_downtime(gateway, log, address):
    prof = await set_for_later(gateway, log)
    an_hour_ago = time.time() - 3600
    for _ in range(2):
        # The second time, as if the bot had died between sending it and recording that.
        change(address, opens=an_hour_ago, announce_at=an_hour_ago, posts=())
        async with gateway.bayesbot("serve", log=log):
            await until(lambda: is_recorded(address))
        gateway.rest.forget_nonces()
    (post,) = gateway.posts(prof.guild)
    assert [each.message for each in stored(address, AssignmentRow)[0].posts] == [int(post["id"])]
    assert "Traceback" not in logged(log)


async def test_a_forbidden_channel_is_tried_once_and_staff_are_told(gateway, log, address):
    prof = await set_for_later(gateway, log)
    change(address, opens=time.time(), announce_at=time.time())
    gateway.forbid(prof.guild)
    async with gateway.bayesbot("serve", log=log):
        await until(lambda: stored(address, AssignmentRow)[0].post_failure)
        assert "I lack a permission" in (await gateway.ask(gateway.command(prof, "assignment list"))).text
        gateway.forbid(prof.guild, False)
        announced = await gateway.ask(gateway.command(prof, "assignment announce", assignment="HW"))
        assert "Announced" in announced.text and "could not" not in announced.text
    assert len(gateway.posts(prof.guild)) == 1 and len(gateway.rest.channel_requests) == 2
    assert is_recorded(address)


async def test_two_bots_on_one_database_send_one_post(gateway, log, address, monkeypatch):
    prof = await set_for_later(gateway, log)
    point_discord_at(gateway.port, monkeypatch.setattr)
    # In this process, since `serve` lets only one bot have a SQLite file.
    bots = [new_bot(address), new_bot(address)]
    for bot in bots:
        monkeypatch.setattr(bot, "get_guild", lambda _: prof.guild)
        await bot.http.static_login(TOKEN)
    change(address, opens=(soon := time.time() + 0.3), announce_at=soon)
    for bot in bots:
        bot.timed_posts.wake(prof.guild.id)
    await until(lambda: is_recorded(address))
    for bot in bots:
        bot.timed_posts.stop()
        await asyncio.gather(*bot.services.under_way)
        await bot.http.close()
        await bot.services.runner.close()
    assert len(gateway.rest.channel_requests) == len(gateway.posts(prof.guild)) == 1
