import asyncio
from contextlib import closing
from pathlib import Path

import psutil

from bayesbot.store.database import Database


def stored(address, kind, **where):
    with closing(Database(address)) as database, database.reading() as tx:
        return tx.find(kind, **where)


def rules_process(bot):
    """The other spawned processes are workers, which have a lower priority."""
    (found,) = [
        each
        for each in psutil.Process(bot.pid).children()
        if "spawn_main" in " ".join(each.cmdline()) and each.nice() == psutil.Process(bot.pid).nice()
    ]
    return found


def logged(log):
    return Path(log.name).read_text()


async def until(condition, within=20):
    async with asyncio.timeout(within):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.002)


async def open_form(gateway, member):
    """A practice question, and its open form."""
    asked = await gateway.ask(gateway.command(member, "practice", topic="screen"))
    return asked, await gateway.ask(gateway.click(member, asked.message, "Answer"))
