"""Runs rules for the command line, one at a time."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Concatenate

from bayesbot.course.core import settings
from bayesbot.course.core.bank_cache import BankCache
from bayesbot.course.core.context import Arguments, Context, Resources, Result
from bayesbot.course.core.event import Caller, Event
from bayesbot.course.core.steps import Unfinished, require_no_backlog
from bayesbot.course.errors import BeingErased
from bayesbot.course.runners import backlog
from bayesbot.store.database import Database
from bayesbot.store.rows import CourseRow

TERMINAL = 0
# Between steps. A bot that finds a SQLite file locked looks again only every 25 ms or so.
_PAUSE = 0.03


class TerminalRunner:
    """Whoever holds the database is staff of any course that they name, and a student when they practise."""

    def __init__(
        self, database: Database, banks: Path | None = None, course: CourseRow | None = None
    ) -> None:
        self.database = database
        self._resources = Resources(BankCache(banks), step_seconds=backlog.STEP_SECONDS)
        self.course = course or CourseRow(course=TERMINAL, name="terminal")
        self._caller = Caller(user=1, name="terminal", manages=course is not None)

    def _event(self) -> Event:
        return Event.now(self.course.course, time.time(), self._caller)

    def run(
        self,
        rule: Callable[Concatenate[Context, Arguments], Result],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        event = self._event()
        while True:
            try:
                with self.database.writing([self.course.course]) as tx:
                    if self.course.course == TERMINAL:
                        settings.register(tx, TERMINAL, self.course.name)
                    result = rule(Context(tx, self._resources, event), *args, **kwargs)
            except (Unfinished, BeingErased):
                self._finish_backlog()
            else:
                if event.left_backlog:
                    self._finish_backlog()
                return result

    def read(
        self,
        rule: Callable[Concatenate[Context, Arguments], Result],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """Run a rule that only reads, holding up no running bot."""
        event = self._event()
        while True:
            try:
                with self.database.reading() as tx:
                    require_no_backlog(context := Context(tx, self._resources, event))
                    return rule(context, *args, **kwargs)
            except Unfinished:
                self._finish_backlog()

    def _finish_backlog(self) -> None:
        while True:
            with self.database.writing([self.course.course]) as tx:
                if not backlog.next_step(tx, self._resources, self.course.course):
                    return
            time.sleep(_PAUSE)
