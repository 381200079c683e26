"""The bot."""

import asyncio
import logging
import sys
from collections.abc import Sequence
from functools import partial

import aiohttp
import discord
from discord import app_commands

from bayesbot.course.core import settings
from bayesbot.course.errors import Refusal
from bayesbot.course.text import storable
from bayesbot.discord import commands, routing
from bayesbot.discord.boards import Boards
from bayesbot.discord.exchange import Exchange, Reply, Services
from bayesbot.discord.posting import PERMISSIONS
from bayesbot.discord.timed_posts import TimedPosts

log = logging.getLogger(__name__)

_CONNECTIONS = 300
_FAREWELL = 10


def _connection_limit() -> int:
    """A lecture hall must leave the process some of its open files, of which macOS allows 256."""
    if sys.platform == "win32":
        return _CONNECTIONS
    import resource

    allowed, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return _CONNECTIONS if allowed == resource.RLIM_INFINITY else min(_CONNECTIONS, allowed // 2)


class Tutor(discord.AutoShardedClient):
    def __init__(
        self, services: Services, shard_count: int | None = None, shards: Sequence[int] = ()
    ) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=shard_count,
            shard_ids=list(shards) or None,  # type: ignore[arg-type]
            connector=aiohttp.TCPConnector(limit=_connection_limit()),
        )
        self.services = services
        self.boards = Boards(self, services)
        self.timed_posts = TimedPosts(self, services)
        self.tree = app_commands.CommandTree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self.tree.error(self._on_command_error)
        for command in commands.ALL:
            self.tree.add_command(command)

    async def setup_hook(self) -> None:
        await self.services.runner.rules.start()
        if not self.shard_ids or 0 in self.shard_ids:
            await self.tree.sync()
        await self.boards.resume()

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        await self.services.runner.transact(
            guild.id, partial(settings.register, course=guild.id, name=storable(guild.name))
        )
        self.timed_posts.wake(guild.id)

    on_guild_join = on_guild_available

    async def on_ready(self) -> None:
        for guild in self.guilds:
            self.timed_posts.wake(guild.id)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await routing.dispatch(interaction)
            self.boards.wake(routing.subject_of(interaction))

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """For what fails before a handler runs, such as a command from before an upgrade."""

        async def refuse(exchange: Exchange) -> Reply:
            raise Refusal("I could not read that command. Type it afresh, or see /help.")

        log.error("Command failed in interaction %d", interaction.id, exc_info=error)
        if interaction.type is not discord.InteractionType.autocomplete:
            await Exchange(interaction).serve(refuse)

    async def finish(self) -> None:
        """Take nothing new, answer those who are waiting, and then leave."""
        self.boards.stop()
        self.timed_posts.stop()
        # Or an answer that came meanwhile would use a try and get no verdict. Replies need no gateway.
        await asyncio.gather(*(shard.disconnect() for shard in self.shards.values()))
        if waiting := {task for task in self.services.under_way if task}:
            await asyncio.wait(waiting, timeout=_FAREWELL)
        await self.close()
