"""Runs quick rules on the writer, and does between them whatever slow work they turn out to need."""

import asyncio
import logging
import sys
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from bayesbot.course.banks.sampling import prepare_homework
from bayesbot.course.core.bank_cache import BankCache, NotPrepared
from bayesbot.course.core.context import Context, Resources, Result
from bayesbot.course.core.event import Event
from bayesbot.course.core.steps import Unfinished
from bayesbot.course.errors import BeingErased
from bayesbot.course.runners import backlog
from bayesbot.course.runners.turns import Turns
from bayesbot.store.database import Database
from bayesbot.store.errors import DamagedRecord, StoreError
from bayesbot.store.queries.summaries import courses_with_homework
from bayesbot.store.writer import Writer

log = logging.getLogger(__name__)

_RETRY_SECONDS = 5
# A course whose last deadline passed longer ago than this is not prepared until it is used.
_STILL_TAUGHT = 30 * 24 * 3600


class RuleRunner:
    def __init__(self, database: Database, banks: Path | None = None) -> None:
        self.resources = Resources(BankCache(banks, defer_parsing=True), step_seconds=backlog.STEP_SECONDS)
        self.database = database
        self.banks = banks
        self._writer = Writer(database)
        self._parser = ThreadPoolExecutor(1, thread_name_prefix="parser")
        self._parser_turns = Turns(1, 1)
        # However many wait for backlogs, a batch of the writer has only one step.
        self._stepping = asyncio.Lock()
        self._resumed: dict[int, asyncio.Task[None]] = {}
        self._preparing: asyncio.Task[None] | None = None

    async def run(self, event: Event, rule: Callable[..., Result], args: Any, kwargs: Any) -> Result:
        while True:
            try:
                result = await self._writer.submit(
                    event.course, lambda tx: rule(Context(tx, self.resources, event), *args, **kwargs)
                )
            except NotPrepared as needed:
                await self._prepare(needed.jobs)
            except Unfinished:
                await self._finish_backlog(event.course)
            except BeingErased:
                # The process that began the erasure may have been killed.
                self._resume(event.course)
                raise
            else:
                if event.left_backlog:
                    await self._finish_when_possible(event.course)
                return result

    async def start(self) -> None:
        """In the background, finish what a stop left in a backlog, and prepare the homework that is open."""
        for course in await self._writer.submit(0, backlog.courses_with_backlog):
            self._resume(course)
        self._preparing = asyncio.create_task(self._prepare_homework())

    async def _prepare_homework(self) -> None:
        """Or the first student to need a problem would sample it on the writer."""
        with suppress(StoreError):
            recent = partial(courses_with_homework, due_since=time.time() - _STILL_TAUGHT)
            for course in await self._writer.submit(0, recent):
                with suppress(BeingErased):
                    await self.run(Event.now(course, time.time()), prepare_homework, (), {})

    def _resume(self, course: int) -> None:
        if course not in self._resumed or self._resumed[course].done():
            self._resumed[course] = asyncio.create_task(self._finish_when_possible(course))

    async def _finish_when_possible(self, course: int) -> None:
        """The change has been made, so a lost database can only put off the rest of it."""
        while True:
            try:
                return await self._finish_backlog(course)
            except DamagedRecord:
                raise
            except StoreError as error:
                log.warning("The backlog of course %d must wait. %s", course, error)
                await asyncio.sleep(_RETRY_SECONDS)

    async def _finish_backlog(self, course: int) -> None:
        step = partial(backlog.next_step, resources=self.resources, course=course)
        while True:
            try:
                async with self._stepping:
                    if not await self._writer.submit(course, step):
                        return
            except NotPrepared as needed:
                await self._prepare(needed.jobs)

    async def _prepare(self, jobs: Iterable[Callable[[], object]]) -> None:
        """Work on banks whose result must be in this process. Courses take turns at one thread."""
        for job in jobs:
            async with self._parser_turns.take():
                await asyncio.get_running_loop().run_in_executor(self._parser, _yielding_often, job)

    async def close(self) -> None:
        for task in filter(None, (*self._resumed.values(), self._preparing)):
            task.cancel()
        await self._writer.close()
        self._parser.shutdown()
        self.database.close()


def _yielding_often(work: Callable[[], object]) -> None:
    """A student's reply needs the interpreter back many times, and would wait 5 ms for it each time."""
    usual = sys.getswitchinterval()
    sys.setswitchinterval(0.0003)
    try:
        work()
    finally:
        sys.setswitchinterval(usual)
