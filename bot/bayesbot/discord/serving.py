"""Running the bot against Discord until it is told to stop."""

import asyncio
import signal
from collections.abc import Callable, Sequence
from contextlib import suppress

import discord

from bayesbot.course.errors import Refusal
from bayesbot.course.runners.bot import BotRunner
from bayesbot.course.runners.garbage import collect_between_rushes
from bayesbot.discord.client import Tutor
from bayesbot.discord.exchange import UNREACHABLE, Services

# The bot never joins a voice channel.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


async def serve(
    runner: BotRunner, token: str, shard_count: int | None, shards: Sequence[int], tell: Callable[[str], None]
) -> None:
    client = Tutor(Services(runner), shard_count, shards)
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        # Windows has no such handlers; Ctrl-C cancels this task there.
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)

    async def run() -> None:
        await client.login(token)
        tell(f"Commands are synced. Invite the bot to your server:\n{client.invite_link}")
        collecting = asyncio.create_task(collect_between_rushes(client.services.under_way))
        try:
            await client.connect()
        finally:
            collecting.cancel()

    running, stopping = asyncio.create_task(run()), asyncio.create_task(stop.wait())
    try:
        await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
        if running.done():
            running.result()
    except discord.LoginFailure:
        raise Refusal(
            "Discord refused DISCORD_TOKEN: reset the token on your application's Bot page and copy it again."
        ) from None
    except (*UNREACHABLE, discord.ConnectionClosed, discord.GatewayNotFound) as error:
        raise Refusal(f"Cannot connect to Discord: {error}") from None
    finally:
        await client.finish()
        running.cancel()
        stopping.cancel()
        await runner.close()
