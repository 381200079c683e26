"""`bayesbot serve`."""

import logging
import signal
import sys
from contextlib import closing
from typing import Annotated

import typer

from bayesbot.cli.console import fail, out

_NO_TOKEN = """\
There is no bot token. To get one:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, choose Reset Token and copy the token.
  3. Put DISCORD_TOKEN=the-token in a file named .env in this folder, or in the environment.
To look around without a token: bayesbot practice, or bayesbot demo."""


def _start_logging() -> None:
    # Never DEBUG: at that level discord.py logs what it sends, tokens included.
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    logging.getLogger("bayesbot").setLevel(logging.INFO)


def serve(
    shards: Annotated[
        int | None, typer.Option(min=1, help="How many shards there are, over all processes.")
    ] = None,
    shard: Annotated[
        list[int] | None, typer.Option(min=0, help="A shard for this process. Repeatable.")
    ] = None,
) -> None:
    """Run the Discord bot."""
    # Until the bot has its own handler. A container's first process would otherwise ignore the signal.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))

    from bayesbot.cli.opening import read_settings

    settings = read_settings()
    token = (
        settings.discord_token.get_secret_value().strip().removeprefix("Bot ")
        if settings.discord_token
        else ""
    )
    if not token:
        fail(_NO_TOKEN)
    if not (token.isascii() and token.isprintable()):
        fail(
            "DISCORD_TOKEN has characters that no token has: copy it again from your application's Bot page."
        )
    if shard and (shards is None or max(shard) >= shards):
        fail("--shard needs --shards, and shards are numbered from 0.")

    import asyncio

    from bayes_engine.plugins import plugin_faults
    from bayesbot.course.runners.bot import BotRunner
    from bayesbot.course.runners.rule_process import RuleProcess
    from bayesbot.discord import serving
    from bayesbot.store.database import Database

    _start_logging()
    for fault in plugin_faults():
        logging.getLogger(__name__).warning("%s", fault)
    database = Database(settings.bayesbot_database, lock_timeout=4)
    with database.claimed():
        with closing(database):
            database.upgrade().scrub()
        runner = BotRunner(RuleProcess(database, settings.bayesbot_banks, _start_logging))
        out.print(f"Storing data in {database.name}", soft_wrap=True)
        asyncio.run(
            serving.serve(runner, token, shards, shard or (), lambda text: out.print(text, soft_wrap=True))
        )
