"""The real bot in a simulated server, with every reply held to the limits that the simulator lets pass."""

import pickle
import re

import discord
from simcord.backend.models import Overwrite
from simcord.builders import ChannelHandle

from bayesbot.course.runners.bot import BotRunner
from bayesbot.course.runners.rules import RuleRunner
from bayesbot.discord.client import Tutor
from bayesbot.discord.exchange import Services
from bayesbot.discord.throttle import Throttle
from bayesbot.store.database import Database
from tests import clinic


def unescaped(text):
    return re.sub(r"\\(\W|_)", r"\1", text)


def components(rows):
    return [each for row in rows for each in row["components"]]


def assert_within_limits(content, embeds, rows):
    assert len(content or "") <= 2000
    assert sum(len(embed) for embed in embeds) <= 6000
    assert all(len(embed.description or "") <= 4096 and len(embed.title or "") <= 256 for embed in embeds)
    assert len(rows) <= 5 and all(1 <= len(row["components"]) <= 5 for row in rows)
    ids = [each["custom_id"] for each in components(rows)]
    assert len(set(ids)) == len(ids) and all(len(each) <= 100 for each in ids)
    assert all(1 <= len(each.get("label", "menu")) <= 80 for each in components(rows))


class Shown:
    """A message as it is now."""

    def __init__(self, message):
        self.message = message
        assert_within_limits(message.content, message.embeds, self.rows)

    @property
    def rows(self):
        return [row if isinstance(row, dict) else row.to_dict() for row in self.message.components]

    @property
    def text(self):
        parts = [part for embed in self.message.embeds for part in (embed.title, embed.description)]
        return unescaped("\n".join(filter(None, [self.message.content, *parts])))

    @property
    def buttons(self):
        return [
            each["label"] for each in components(self.rows) if "label" in each and not each.get("disabled")
        ]

    async def file(self):
        return await self.message.attachments[0].read()


class Person:
    def __init__(self, server, actor, channel):
        self.server, self.actor, self.channel, self.id = server, actor, channel, actor.id

    def _reply(self, result):
        if result.modal:
            return result
        reply = result.followups[-1] if result.followups else result.response
        assert reply.ephemeral
        return Shown(reply)

    async def slash(self, name, /, **options):
        options = {key: each.actor if isinstance(each, Person) else each for key, each in options.items()}
        return self._reply(await self.actor.slash(self.channel, name, **options))

    def visiting(self, channel):
        return Person(self.server, self.actor, channel)

    async def suggestions(self, name, option, typed="", **filled):
        choices = await self.actor.autocomplete(self.channel, name, option, typed, **filled)
        assert len(choices) <= 25
        return [choice["value"] for choice in choices]

    async def click(self, shown, label):
        return self._reply(await self.actor.click(shown.message, label=label))

    async def pick(self, shown, *values):
        return self._reply(await self.actor.select(shown.message, list(values)))

    async def submit(self, opened, text, **more):
        reply = self._reply(await self.actor.submit_modal(opened, {"text": text, **more}))
        assert isinstance(reply, Shown), "a form cannot answer a form"
        return reply

    async def answer(self, shown, typed, **more):
        """`typed` may be a function of the question's text."""
        typed = typed(shown.message.embeds[0].description) if callable(typed) else typed
        return await self.submit(await self.click(shown, "Answer"), typed, **more)

    async def publish(self, text=clinic.BANK, name="clinic.yaml", how="Publish"):
        return await self.click(await self.slash("bank upload", file=(name, text.encode())), how)


class Server:
    def __init__(self, env, address):
        self.env, self.address = env, address
        self.guild, self.channel, self.staff = self.add_guild("Statistics")
        self.ana, self.ben = self.member("Ana"), self.member("Ben")

    def add_guild(self, name):
        guild = self.env.create_guild(name)
        channel = guild.create_text_channel("class")
        managers = guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
        return (
            guild,
            channel,
            Person(self, guild.add_member(self.env.create_user("Prof"), roles=[managers]), channel),
        )

    def member(self, name, roles=()):
        return Person(self, self.guild.add_member(self.env.create_user(name), roles=roles), self.channel)

    def public(self, channel=None):
        """The latest message that everyone sees."""
        return Shown([each for each in (channel or self.channel).history() if not each.flags.ephemeral][-1])

    async def thread(self):
        made = self.env.backend.create_thread(self.channel.id, "week 3", self.staff.id)
        await self.env.settle()
        return ChannelHandle(self.env, self.guild, made)

    async def delete(self, channel):
        self.env.backend.delete_channel(channel.id)
        await self.env.settle()

    async def deny(self, **permissions):
        """Take just these from the bot, in the class's channel."""
        backend, denied = self.env.backend, discord.Permissions(**permissions).value
        backend.set_overwrite(self.channel.id, Overwrite(backend.bot_user.id, type=1, allow=0, deny=denied))
        await self.env.settle()

    def stored(self, kind):
        database = Database(self.address)
        with database.reading() as tx:
            rows = tx.find(kind)
        database.close()
        return rows

    async def wait_until(self, moment):
        """The ticker is paused, or the simulator would play every tick of the wait."""
        self.env.bot.boards.tick.cancel()
        await self.env.advance_time((moment - self.env.now()).total_seconds())

    async def restart(self):
        old = self.env.bot
        await self.env.restart_bot(new_bot(self.address))
        await old.services.runner.close()


class CopyingRunner(RuleRunner):
    """Saves starting a process for each test, yet passes everything as it would pass to one."""

    async def run(self, event, rule, args, kwargs):
        copied, rule, args, kwargs = pickle.loads(pickle.dumps((event, rule, args, kwargs)))
        result = await super().run(copied, rule, args, kwargs)
        event.rows_made = copied.rows_made
        return pickle.loads(pickle.dumps(result))


def new_bot(address):
    return Tutor(
        Services(BotRunner(CopyingRunner(Database(address).upgrade())), Throttle(burst=10_000)), shard_count=1
    )
