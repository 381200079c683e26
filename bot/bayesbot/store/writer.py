"""The one thread that does a bot's database work, committing whatever is waiting together."""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from bayesbot.store.database import Database, Job
from bayesbot.store.transaction import Transaction

Result = TypeVar("Result")

# A whole lecture hall shares one sync, and the thread seldom contends with the loop for the interpreter.
BATCH = 1000
# How long nobody must have asked for anything before a large file is rewritten.
QUIET = 600


class Writer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="writer")
        self._waiting: deque[tuple[Job, asyncio.Future[Any]]] = deque()
        self._draining: asyncio.Task[None] | None = None
        self._quiet: asyncio.TimerHandle | None = None

    def submit(self, course: int, work: Callable[[Transaction], Result]) -> asyncio.Future[Result]:
        """The future is resolved only once the work is on disk."""
        future = asyncio.get_running_loop().create_future()
        self._waiting.append(((course, work), future))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return future

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch = [self._waiting.popleft() for _ in range(min(BATCH, len(self._waiting)))]
            jobs = [job for job, _ in batch]
            try:
                outcomes = await loop.run_in_executor(self._thread, self._database.run_together, jobs)
            except Exception as error:
                outcomes = [error] * len(jobs)
            for (_, future), outcome in zip(batch, outcomes, strict=True):
                if future.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    future.set_exception(outcome)
                else:
                    future.set_result(outcome)
        if self._database.owes_rewrite:
            if self._quiet:
                self._quiet.cancel()
            self._quiet = loop.call_later(QUIET, self._thread.submit, self._database.scrub)

    async def close(self) -> None:
        """Finish the work that is waiting."""
        if self._draining and not self._draining.done():
            await self._draining
        if self._quiet:
            self._quiet.cancel()
        self._thread.shutdown()
        self._database.scrub()
