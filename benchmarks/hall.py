"""A lecture hall on the loopback gateway, shared by the benchmarks that run the real bot."""

import asyncio
import random
import resource
import tempfile
from contextlib import asynccontextmanager
from itertools import count
from pathlib import Path

import psutil

from tests.loopback.gateway import STAFF, Gateway, Upload
from tests.loopback.payloads import components

rng = random.Random(6)
_BYSTANDERS = count(50_000)


class Hall:
    def __init__(self, gateway, process, database):
        self.gateway, self.process, self.database = gateway, process, database
        self.guild = gateway.guilds[0]
        self.prof = self.guild.member(0, STAFF)
        self.processor_seconds = {}

    def students(self, count, first=1):
        return [self.guild.member(number) for number in range(first, first + count)]

    async def ask(self, member, name, /, **options):
        return await self.gateway.ask(self.gateway.command(member, name, **options), 300)

    async def run_through(self, member, name, /, *labels, **options):
        """A command, and then those of these buttons that its replies offer. Returns the last reply."""
        reply = await self.ask(member, name, **options)
        for label in labels:
            if has_button(reply, label):
                reply = await self.gateway.ask(self.gateway.click(member, reply.message, label), 300)
        return reply

    async def practise(self, students, **options):
        return await self.timed_wave([self.gateway.command(each, "practice", **options) for each in students])

    async def press(self, wave, label):
        """Everyone who has that button presses it."""
        able = [each for each in wave.exchanges if has_button(each, label)]
        return await self.timed_wave([self.gateway.click(each.member, each.message, label) for each in able])

    async def submit(self, wave, values=lambda form: [typed()]):
        return await self.timed_wave(
            [self.gateway.submit(each, *values(each)) for each in wave.exchanges if each.modal]
        )

    async def timed_wave(self, exchanges):
        """A wave. The processor time that the bot spent on it is kept in `processor_seconds`."""
        before = self._processor_time()
        wave = await self.gateway.wave(exchanges, 60)
        self.processor_seconds[id(wave)] = self._processor_time() - before
        return wave

    def _processor_time(self):
        """That of the bot and its workers, those that have ended too."""
        bot = psutil.Process(self.process.pid)
        return sum(sum(each.cpu_times()[:4]) for each in (bot, *bot.children()))

    async def publish(self, name, source):
        sample = await self.ask(self.prof, "bank upload", file=Upload(f"{name}.yaml", source))
        assert has_button(sample, "Publish"), sample.text
        await self.gateway.ask(self.gateway.click(self.prof, sample.message, "Publish"))

    async def set_homework(self, title, problems):
        """Returns its announcement."""
        await self.ask(self.prof, "class setup", time_zone="UTC")
        reply = await self.ask(
            self.prof, "assignment create", title=title, problems=problems, due="in 7 days"
        )
        assert title in reply.text, reply.text
        return self.gateway.posts(self.guild)[-1]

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


def has_button(exchange, label):
    return any(part.get("label") == label for part in components(exchange.message or {}))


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


async def student_waits_until(room, task, numbers=_BYSTANDERS):
    """How long each of a series of students, new ones unless given, waits for /practice until a task is done."""
    waits = []
    while not task.done():
        waits.append(
            (await room.ask(room.guild.member(next(numbers)), "practice", topic="odds")).answered_after
        )
        await asyncio.sleep(0.02)
    return waits


@asynccontextmanager
async def hall(module="tests.loopback.launch", database=None, guilds=1):
    # The idle bot opens a socket for every student.
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 20_000), most))
    with tempfile.TemporaryDirectory() as folder, (Path(folder) / "log").open("wb") as log:
        database = str(database or Path(folder) / "bench.db")
        options = {"env": {"BAYESBOT_DATABASE": database}, "log": log}
        async with Gateway(guilds=guilds) as gateway, gateway.run(module, "serve", **options) as process:
            yield Hall(gateway, process, database)
