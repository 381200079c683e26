"""The host's own door to the rules, one at a time, from the terminal."""

import itertools
import time
from collections.abc import Callable
from pathlib import Path
from typing import Concatenate

from bayesbot.course import setup
from bayesbot.course.library import Library
from bayesbot.course.visit import Arguments, Caller, Campus, Result, Visit
from bayesbot.store.database import Database

TERMINAL = 0
_HOST = 1


class Office:
    """Whoever holds the database is staff of every course in it."""

    def __init__(self, database: Database, banks: Path | None = None, course: int = TERMINAL) -> None:
        self._database = database
        self._campus = Campus(Library(banks))
        self._course = course
        self._events = itertools.count(time.time_ns())

    def _caller(self) -> Caller:
        return Caller(self._course, _HOST, "terminal", next(self._events), time.time(), manages=True)

    def run(
        self,
        rule: Callable[Concatenate[Visit, Arguments], Result],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        with self._database.writing([self._course]) as tx:
            if self._course == TERMINAL:
                setup.register(tx, TERMINAL, "terminal")
            return rule(Visit(tx, self._campus, self._caller()), *args, **kwargs)

    def study(
        self,
        rule: Callable[Concatenate[Visit, Arguments], Result],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """Run a rule that only reads, holding up no running bot."""
        with self._database.reading() as tx:
            return rule(Visit(tx, self._campus, self._caller()), *args, **kwargs)
