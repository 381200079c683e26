"""A lecture hall on the loopback gateway, shared by the benchmarks that run the real bot."""

import asyncio
import random
import resource
import tempfile
import time
from contextlib import asynccontextmanager
from pathlib import Path

import psutil

from tests.loopback.gateway import STAFF, Gateway
from tests.loopback.payloads import components

rng = random.Random(6)


class Hall:
    def __init__(self, gateway, process, database):
        self.gateway, self.process, self.database = gateway, process, database
        self.guild = gateway.guilds[0]
        self.prof = self.guild.member(0, STAFF)

    def students(self, count, first=1):
        return [self.guild.member(number) for number in range(first, first + count)]

    async def ask(self, member, name, /, **options):
        return await self.gateway.ask(self.gateway.command(member, name, **options), 60)

    async def practise(self, students, **options):
        return await self.gateway.wave(
            [self.gateway.command(each, "practice", **options) for each in students]
        )

    async def press(self, wave, label):
        """Everyone who has that button presses it."""
        able = [
            each
            for each in wave.exchanges
            if any(part.get("label") == label for part in components(each.message or {}))
        ]
        return await self.gateway.wave(
            [self.gateway.click(each.member, each.message, label) for each in able]
        )

    async def submit(self, wave):
        forms = [each for each in wave.exchanges if each.modal]
        return await self.gateway.wave([self.gateway.submit(each, typed()) for each in forms], 60)

    async def pictures(self, wave):
        """Wait for the pictures that a wave's messages are getting."""
        count = -1
        while count < (count := sum(any(call.files for call in each.calls) for each in wave.exchanges)):  # noqa: ASYNC110
            await asyncio.sleep(1)
        return count, max(
            (call.after for each in wave.exchanges for call in each.calls if call.files), default=0
        )

    def megabytes(self):
        """The bot and its workers, with shared pages counted once."""
        bot = psutil.Process(self.process.pid)
        return sum(each.memory_full_info().pss for each in (bot, *bot.children())) / 1e6

    def forget(self):
        self.gateway.rest.exchanges.clear()


def typed():
    """What a class sends: mostly percents, some decimals, fractions and words."""
    percent = rng.uniform(1, 99)
    forms = [
        f"{percent:.1f}%",
        f"{percent / 100:.3f}",
        f"{rng.randint(1, 99)}/{rng.randint(100, 999)}",
        f"about {percent:.0f}%",
    ]
    return rng.choices(forms, [6, 2, 1, 1])[0]


@asynccontextmanager
async def hall(module="tests.loopback.launch", database=None):
    # The idle bot opens a socket for every student.
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 20_000), most))
    with tempfile.TemporaryDirectory() as folder, (Path(folder) / "log").open("wb") as log:
        database = str(database or Path(folder) / "bench.db")
        options = {"env": {"BAYESBOT_DATABASE": database}, "log": log}
        async with Gateway() as gateway, gateway.run(module, "serve", **options) as process:
            yield Hall(gateway, process, database)


async def timed(work):
    start = time.perf_counter()
    await work
    return time.perf_counter() - start
