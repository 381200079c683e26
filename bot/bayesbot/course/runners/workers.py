"""Processes for slow work. A thread would not do: it takes the interpreter from students who are waiting."""

import asyncio
import gc
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from math import inf
from typing import Any, TypeVar

from bayesbot.course.runners.turns import Turns

Result = TypeVar("Result")


def end_with_parent() -> None:
    """Leave signals to the bot, which has replies to finish, and end with it even if it is killed."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
        os._exit(0)

    threading.Thread(target=wait, daemon=True).start()


def _serve_parent() -> None:
    end_with_parent()
    if hasattr(os, "nice"):
        os.nice(5)
    # A job makes many objects and few cycles, so the usual collections are mostly wasted.
    gc.set_threshold(50_000)


def _timed(work: Callable[..., Result], *args: Any) -> tuple[Result, float]:
    started = time.process_time()
    return work(*args), time.process_time() - started


class ProcessPool:
    """Runs jobs in turn, each in a process that does nothing else meanwhile.

    Starting a process costs more than most jobs, so it then waits `idle_limit` seconds for another. After a
    job that took `large_job` seconds of processor time it ends at once, to give its memory back.
    """

    def __init__(self, turns: Turns, idle_limit: float, large_job: float) -> None:
        self._turns = turns
        self._idle_limit = idle_limit
        self._large_job = large_job
        self._idle: dict[ProcessPoolExecutor, asyncio.TimerHandle] = {}

    async def run(self, kind: object, work: Callable[..., Result], *args: Any) -> Result:
        """`work` must change nothing, since it may be run twice. Jobs of one `kind` share a queue."""
        async with self._turns.take(kind):
            if self._idle:
                process, timer = self._idle.popitem()
                timer.cancel()
                # The system may have killed it while it waited.
                with suppress(BrokenProcessPool):
                    return await self._run_in(process, work, *args)
            process = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _serve_parent)
            return await self._run_in(process, work, *args)

    async def _run_in(self, process: ProcessPoolExecutor, work: Callable[..., Result], *args: Any) -> Result:
        loop, seconds = asyncio.get_running_loop(), 0.0
        try:
            result, seconds = await loop.run_in_executor(process, _timed, work, *args)
            return result
        except (BrokenProcessPool, asyncio.CancelledError):
            seconds = inf
            raise
        finally:
            if seconds < self._large_job:
                self._idle[process] = loop.call_later(self._idle_limit, self._end, process)
            else:
                process.shutdown(wait=False)

    def _end(self, process: ProcessPoolExecutor, wait: bool = False) -> None:
        self._idle.pop(process).cancel()
        process.shutdown(wait)

    def close(self) -> None:
        self._large_job = 0
        for process in list(self._idle):
            self._end(process, wait=True)


class Workers:
    """Pictures take milliseconds, reports a second and checks up to minutes, so each has its own pool."""

    def __init__(self) -> None:
        self._pictures = ProcessPool(Turns(1, 1), idle_limit=24 * 3600, large_job=inf)
        self.reports = ProcessPool(Turns(4, 2), idle_limit=300, large_job=3)
        self._checks = ProcessPool(Turns(2, 1), idle_limit=0, large_job=0)

    async def paint(self, draw: Callable[[], bytes]) -> bytes:
        return await self._pictures.run("picture", draw)

    async def run_in_new_process(self, work: Callable[..., Result], *args: Any) -> Result:
        """For checking an upload, which may be large and may leave anything in the caches."""
        return await self._checks.run(work, work, *args)

    def close(self) -> None:
        for pool in (self._pictures, self.reports, self._checks):
            pool.close()
