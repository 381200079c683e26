"""A RuleRunner in a process of its own, so that answers are graded on one core while replies go on another.

The two processes exchange numbered messages. Number 0 starts the runner, and then stops it.
"""

import asyncio
import logging
import multiprocessing
import pickle
import socket
import struct
import traceback
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from bayes_engine.errors import EngineError
from bayesbot.course.core.context import Result
from bayesbot.course.core.event import Event
from bayesbot.course.errors import Refusal
from bayesbot.course.runners.garbage import collect_between_rushes
from bayesbot.course.runners.rules import RuleRunner
from bayesbot.course.runners.turns import ASKER
from bayesbot.course.runners.workers import end_with_parent
from bayesbot.store.database import Database
from bayesbot.store.errors import Interrupted, StoreError

log = logging.getLogger(__name__)

# A message's number and length.
_HEADER = struct.Struct("QQ")
_CONTROL = 0


def _send(stream: asyncio.StreamWriter, number: int, value: object) -> None:
    data = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    stream.write(_HEADER.pack(number, len(data)) + data)


async def _received(stream: asyncio.StreamReader) -> AsyncIterator[tuple[int, bytes]]:
    """Ends when the other process does."""
    with suppress(asyncio.IncompleteReadError, ConnectionError):
        while True:
            number, length = _HEADER.unpack(await stream.readexactly(_HEADER.size))
            yield number, await stream.readexactly(length)


class RuleProcess:
    """`set_up` is run first in the new process. If that process dies, another is started."""

    def __init__(self, database: Database, banks: Path | None, set_up: Callable[[], None]) -> None:
        self.database = database
        self.banks = banks
        self._set_up = set_up
        # The latest start, which all who are waiting share; and its link, while the process is running.
        self._starting: asyncio.Task[asyncio.StreamWriter | Exception] | None = None
        self._stream: asyncio.StreamWriter | None = None
        self._listening: asyncio.Task[None] | None = None
        self._numbers = count(_CONTROL + 1)
        self._waiting: dict[int, asyncio.Future[bytes]] = {}

    async def start(self) -> asyncio.StreamWriter:
        if self._stream:
            return self._stream
        started = await asyncio.shield(self._begin_starting())
        if isinstance(started, Exception):
            raise started
        return started

    def _begin_starting(self) -> asyncio.Task[asyncio.StreamWriter | Exception]:
        if self._starting is None or self._starting.done():
            self._starting = asyncio.create_task(self._start_process())
        return self._starting

    async def _start_process(self) -> asyncio.StreamWriter | Exception:
        if self._listening:
            await asyncio.wait([self._listening])
        ours, theirs = socket.socketpair()
        with theirs:
            spawn = multiprocessing.get_context("spawn")
            spawn.Process(target=_main, args=(theirs, self._set_up), name="rules").start()
        replies, stream = await asyncio.open_connection(sock=ours)
        self._listening = asyncio.create_task(self._listen(replies, stream))
        try:
            await self._ask(stream, _CONTROL, (self.database.address, self.database.lock_timeout, self.banks))
        except Exception as error:
            return error
        self._stream = stream
        return stream

    async def run(self, event: Event, rule: Callable[..., Result], args: Any, kwargs: Any) -> Result:
        try:
            stream = await self.start()
        except Exception as error:
            # The cause is for the host's log, not for a student.
            raise StoreError(f"The process that runs the rules cannot start. {error}") from error
        result: Result
        result, event.rows_made = await self._ask(stream, next(self._numbers), (event, rule, args, kwargs))
        return result

    async def close(self) -> None:
        """Finish the work that is waiting."""
        if self._starting:
            await self._starting
        if self._stream and self._listening:
            _send(self._stream, _CONTROL, None)
            self._stream = None
            await self._listening

    async def _ask(self, stream: asyncio.StreamWriter, number: int, request: object) -> Any:
        _send(stream, number, request)
        self._waiting[number] = reply = asyncio.get_running_loop().create_future()
        try:
            outcome = pickle.loads(await reply)
        finally:
            del self._waiting[number]
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    async def _listen(self, replies: asyncio.StreamReader, stream: asyncio.StreamWriter) -> None:
        try:
            async for number, data in _received(replies):
                if (reply := self._waiting.get(number)) and not reply.done():
                    reply.set_result(data)
        finally:
            stream.close()
        if self._stream is stream:
            log.error("The process that runs the rules has died, so another is starting.")
            self._stream = None
            self._begin_starting()
        for reply in self._waiting.values():
            if not reply.done():
                reply.set_exception(Interrupted("The process that runs the rules ended before it replied."))


def _main(link: socket.socket, set_up: Callable[[], None]) -> None:
    end_with_parent()
    set_up()
    asyncio.run(_serve(link))


async def _serve(link: socket.socket) -> None:
    incoming, stream = await asyncio.open_connection(sock=link)
    requests, under_way = _received(incoming), set[asyncio.Task[None]]()
    try:
        address, lock_timeout, banks = pickle.loads((await anext(requests))[1])
        runner = RuleRunner(Database(address, lock_timeout), banks)
        await runner.start()
    except Exception as error:
        _send(stream, _CONTROL, _portable(error))
        return
    _send(stream, _CONTROL, None)
    collecting = asyncio.create_task(collect_between_rushes(under_way))
    async for number, data in requests:
        if number == _CONTROL:
            break
        under_way.add(task := asyncio.create_task(_reply(runner, stream, number, data)))
        task.add_done_callback(under_way.discard)
    collecting.cancel()
    await runner.close()


async def _reply(runner: RuleRunner, stream: asyncio.StreamWriter, number: int, data: bytes) -> None:
    try:
        event, rule, args, kwargs = pickle.loads(data)
        ASKER.set((event.course, event.caller.user if event.caller else 0))
        _send(stream, number, (await runner.run(event, rule, args, kwargs), event.rows_made))
    except Exception as error:
        _send(stream, number, _portable(error))


def _portable(error: Exception) -> Exception:
    """Not every exception can be pickled, and none keeps its traceback."""
    if isinstance(error, Refusal | StoreError):
        return error
    if isinstance(error, EngineError):
        return EngineError(str(error))
    return RuntimeError("".join(traceback.format_exception(error)))
