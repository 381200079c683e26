"""Doing a bot's database work, and committing whatever is waiting together.

A batch holds up its event loop, so the bot gives the writer a process of its own. A thread would only contend
for the interpreter.
"""

import asyncio
import threading
import time
from collections import deque
from collections.abc import Callable
from itertools import chain, islice, zip_longest
from typing import Any, TypeVar

from bayesbot.store.database import Database, Job
from bayesbot.store.queries.deletions import delete_drafts
from bayesbot.store.rows import DRAFT_LIFETIME
from bayesbot.store.transaction import Transaction

Result = TypeVar("Result")
_Request = tuple[Job, asyncio.Future[Any]]

# The most jobs that share one sync.
BATCH = 1000
# The seconds after which a batch is cut short, so that its replies can go out and other courses have a turn.
TURN = 0.03
# The passes that the event loop needs between batches, to send results out and take new work in.
_PASSES = 4
# How long nobody must have asked for anything before a large file is rewritten.
QUIET = 600
# The seconds between looks for erased rows that are still in the file, and for drafts that have expired.
SCRUB_EVERY = 5
EXPIRE_EVERY = 3600


def _expire_drafts(tx: Transaction) -> None:
    tx.erased = bool(delete_drafts(tx, time.time() - DRAFT_LIFETIME))


class Writer:
    def __init__(self, database: Database) -> None:
        self._database = database
        # Held for a batch, and for cleaning.
        self._busy = threading.Lock()
        # Each course's jobs, in order. The course that has waited longest for a turn comes first.
        self._waiting: dict[int, deque[_Request]] = {}
        self._draining: asyncio.Task[None] | None = None
        self._worked_at = time.monotonic()
        self._closing = threading.Event()
        self._cleaner = threading.Thread(target=self._clean, name="cleaner", daemon=True)
        self._cleaner.start()

    def _clean(self) -> None:
        """Finish erasures, another process's too, and delete old drafts, even if nobody uses the bot."""
        expired_at = time.monotonic()
        while not self._closing.wait(SCRUB_EVERY):
            now = time.monotonic()
            with self._busy:
                if now > expired_at + EXPIRE_EVERY:
                    expired_at = now
                    self._database.run_together([(0, _expire_drafts)])
                self._database.scrub(now > self._worked_at + QUIET)

    def submit(self, course: int, work: Callable[[Transaction], Result]) -> asyncio.Future[Result]:
        """The future is resolved only once the work is on disk."""
        future = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(course, deque()).append(((course, work), future))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return future

    def _next_batch(self) -> list[_Request]:
        """A job from each course in turn. They stay in their queues until they are done."""
        rounds = chain.from_iterable(zip_longest(*self._waiting.values()))
        return list(islice(filter(None, rounds), BATCH))

    def _run(self, jobs: list[Job]) -> list[Any]:
        with self._busy:
            ends = time.monotonic() + TURN
            return self._database.run_together(jobs, lambda: time.monotonic() > ends)

    async def _drain(self) -> None:
        while batch := self._next_batch():
            try:
                outcomes = self._run([job for job, _ in batch])
            except Exception as error:
                outcomes = [error] * len(batch)
            for ((course, _), future), outcome in zip(batch, outcomes, strict=False):
                queue = self._waiting.pop(course)
                queue.popleft()
                if queue:
                    self._waiting[course] = queue
                if future.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    future.set_exception(outcome)
                else:
                    future.set_result(outcome)
            self._worked_at = time.monotonic()
            for _ in range(_PASSES):
                await asyncio.sleep(0)

    async def close(self) -> None:
        """Finish the work that is waiting."""
        if self._draining and not self._draining.done():
            await self._draining
        self._closing.set()
        self._cleaner.join()
        self._database.scrub()
