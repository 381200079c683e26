"""Runs rules for the bot, none of them on its event loop."""

import time
from collections.abc import Callable
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Any, Concatenate

from bayesbot.course.core.bank_cache import BankCache
from bayesbot.course.core.context import Arguments, Context, Resources, Result
from bayesbot.course.core.event import Event
from bayesbot.course.core.steps import Unfinished, require_no_backlog
from bayesbot.course.runners.rule_process import RuleProcess
from bayesbot.course.runners.rules import RuleRunner
from bayesbot.course.runners.workers import Workers
from bayesbot.store.database import Database
from bayesbot.store.transaction import Transaction


class BotRunner:
    """A rule, its arguments and its result may pass between processes, so they must be fit to pickle."""

    def __init__(self, rules: RuleRunner | RuleProcess) -> None:
        self.rules = rules
        self.workers = Workers()

    async def run(
        self,
        event: Event,
        rule: Callable[Concatenate[Context, Arguments], Result],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """Run a quick rule. Whatever it wrote, or left in the backlog, is on disk when this returns."""
        return await self.rules.run(event, rule, args, kwargs)

    async def transact(self, course: int, work: Callable[[Transaction], Result]) -> Result:
        """The same for work that needs only the database."""
        return await self.run(Event.now(course, time.time()), _with_transaction, work)

    async def read(
        self,
        event: Event,
        rule: Callable[Concatenate[Context, Arguments], Result],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """Run a slow rule that only reads, in a worker."""
        job = (self.rules.database.address, self.rules.banks, event, rule, args, kwargs)
        while True:
            try:
                result: Result = await self.workers.reports.run(rule, _read, *job)
            except Unfinished:
                await self.run(event, require_no_backlog)
            else:
                return result

    async def close(self) -> None:
        await self.rules.close()
        self.workers.close()


def _with_transaction(context: Context, work: Callable[[Transaction], Result]) -> Result:
    return work(context.tx)


@cache
def _opened(address: str, banks: Path | None) -> tuple[Database, BankCache]:
    """What a worker keeps between jobs: compiled statements and parsed banks, but no connection."""
    return Database(address), BankCache(banks)


def _read(
    address: str, banks: Path | None, event: Event, rule: Callable[..., Any], args: Any, kwargs: Any
) -> Any:
    database, bank_cache = _opened(address, banks)
    with closing(database), database.reading() as tx:
        require_no_backlog(context := Context(tx, Resources(bank_cache), event))
        return rule(context, *args, **kwargs)
