"""The banks that every course is offered, and parsed copies of those that courses have stored."""

import gc
import logging
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

import bayes_problems
from bayes_engine.bank import Bank, BankError, bank_files, load_bank
from bayesbot.course.errors import Refusal
from bayesbot.store.queries import BankVersion
from bayesbot.store.rows import BankRow
from bayesbot.store.transaction import Transaction

log = logging.getLogger(__name__)

Item = TypeVar("Item", bound=Hashable)

_KEPT_PARSED = 200
_KEPT_PREPARED = 1000


class NotPrepared(Exception):
    """Slow work on banks is needed first, which would hold up other students if it were done here."""

    def __init__(self, jobs: Sequence[Callable[[], object]]) -> None:
        self.jobs = jobs


def _exempt_from_collection() -> None:
    """All that is alive. Reference counts still free it, and runners/garbage.py finds any cycles later."""
    gc.collect(1)
    gc.freeze()


class BankCache:
    """With `defer_parsing`, slow work is not done on demand: catch NotPrepared and run its `jobs`."""

    def __init__(self, folder: Path | None = None, *, defer_parsing: bool = False) -> None:
        self._defer_parsing = defer_parsing
        self._parsed: dict[tuple[str, str], Bank | None] = {}
        self._prepared: dict[Hashable, None] = {}
        self.banks: dict[str, Bank] = {}
        if folder and not folder.is_dir():
            raise Refusal(f"BAYESBOT_BANKS names {folder}, which is not a folder.")
        built_in = [bayes_problems.FOLDER / f"{topic}.yaml" for topic in bayes_problems.SYLLABUS]
        for file in [*built_in, *(bank_files(folder) if folder else [])]:
            try:
                bank = load_bank(file.read_bytes(), file.name)
            except (BankError, OSError) as error:
                log.warning("Left out the bank %s:\n%s", file, error)
            else:
                self.banks[bank.topic] = bank

    def parse(self, rows: Sequence[BankRow]) -> None:
        for row in rows:
            if (row.topic, row.version) in self._parsed:
                continue
            bank = None
            try:
                bank = load_bank(row.source, f"{row.topic}.yaml")
            except BankError as error:
                log.warning("Left out a bank of course %d, which no longer loads:\n%s", row.course, error)
            if len(self._parsed) >= _KEPT_PARSED:
                del self._parsed[next(iter(self._parsed))]
            self._parsed[row.topic, row.version] = bank

    def _parse_to_keep(self, row: BankRow) -> None:
        """A thorough collection of garbage stops every thread, for 0.1 s more with each large bank in it."""
        if (row.topic, row.version) not in self._parsed:
            _exempt_from_collection()
            self.parse([row])
            _exempt_from_collection()

    def stored(self, rows: Sequence[BankRow]) -> list[Bank]:
        """The banks in those rows, less any that no longer load."""
        if not self._defer_parsing:
            self.parse(rows)
        try:
            banks = [self._parsed[row.topic, row.version] for row in rows]
        except KeyError:
            missing = [row for row in rows if (row.topic, row.version) not in self._parsed]
            raise NotPrepared([partial(self._parse_to_keep, row) for row in missing]) from None
        return [bank for bank in banks if bank]

    def versions(self, tx: Transaction, course: int, wanted: Sequence[BankVersion]) -> list[Bank]:
        """The same for versions of a course's banks. Their sources are read only if one must be parsed."""
        try:
            return [bank for each in wanted if (bank := self._parsed[each.topic, each.version])]
        except KeyError:
            rows = [
                tx.find(BankRow, course=course, topic=each.topic, number=each.number)[0] for each in wanted
            ]
        return self.stored(rows)

    def prepare(self, warm_up: Callable[[Item], object], items: Iterable[Item]) -> None:
        """Have `warm_up` run elsewhere first on each item, so that what it caches is quick to get here."""
        key = warm_up, tuple(items)
        if self._defer_parsing and key[1] and key not in self._prepared:
            raise NotPrepared([*(partial(warm_up, each) for each in key[1]), partial(self._note, key)])

    def _note(self, prepared: Hashable) -> None:
        if len(self._prepared) >= _KEPT_PREPARED:
            del self._prepared[next(iter(self._prepared))]
        self._prepared[prepared] = None
