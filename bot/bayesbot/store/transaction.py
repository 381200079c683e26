"""Reading and writing rows.

SQLAlchemy writes each statement once and the driver runs it: going through `Connection.execute` every time
would cost more than all the rest of grading an answer.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from typing import Any, Generic, NamedTuple, TypeVar

import sqlalchemy as sa
from sqlalchemy.engine.interfaces import DBAPICursor, Dialect

from bayesbot.store.codecs import fields_of
from bayesbot.store.tables import TABLES

Row = TypeVar("Row")
Statement = sa.ClauseElement


@dataclass(frozen=True)
class Query(Generic[Row]):
    """A statement that is built once, at import, and what each row of its result is read as."""

    statement: Statement
    read: Callable[[Sequence[Any]], Row]


@cache
def _names(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields_of(kind))


def reader(kind: type[Row]) -> Callable[[Sequence[Any]], Row]:
    """Builds a `kind` from the columns of its fields, decoding enums and documents."""
    described: type = kind
    names = _names(described)
    decoders = [(field.name, field.read) for field in fields_of(described) if field.read]

    def read(columns: Sequence[Any]) -> Row:
        values = dict(zip(names, columns, strict=False))
        for name, decode in decoders:
            if (stored := values[name]) is not None:
                values[name] = decode(stored)
        return kind(**values)

    return read


@cache
def _getter(kind: type) -> Callable[[object], tuple[Any, ...]]:
    return attrgetter(*_names(kind))


@cache
def _encoders(kind: type) -> list[tuple[str, Callable[[Any], Any]]]:
    return [(field.name, field.write) for field in fields_of(kind) if field.write]


def _encoded(kind: type, values: dict[str, Any]) -> dict[str, Any]:
    """Some or all of a row's fields, as they are stored."""
    return values | {
        name: encode(value) for name, encode in _encoders(kind) if (value := values.get(name)) is not None
    }


def _matching(table: sa.Table, names: tuple[str, ...]) -> list[sa.ColumnElement[bool]]:
    return [table.c[name] == sa.bindparam(name) for name in names]


@cache
def _select(kind: type, names: tuple[str, ...]) -> Query[Any]:
    table = TABLES[kind]
    return Query(sa.select(table).where(*_matching(table, names)).order_by(*table.primary_key), reader(kind))


@cache
def _delete(kind: type, names: tuple[str, ...]) -> Statement:
    return sa.delete(TABLES[kind]).where(*_matching(TABLES[kind], names))


@cache
def _insert(kind: type) -> Statement:
    return sa.insert(TABLES[kind])


@cache
def _update(kind: type, names: tuple[str, ...]) -> tuple[Statement, tuple[str, ...]]:
    table = TABLES[kind]
    key = tuple(table.primary_key.columns.keys())
    values: dict[str, Any] = {name: sa.bindparam(name) for name in names}
    where = [table.c[name] == sa.bindparam(f"key_{name}") for name in key]
    return sa.update(table).where(*where).values(values), key


@cache
def _compiled(statement: Statement, dialect: Dialect) -> tuple[str, dict[str, Any]]:
    compiled = statement.compile(dialect=dialect)
    constants = {name: value for name, value in (compiled.params or {}).items() if value is not None}
    return str(compiled), constants


class _Change(NamedTuple):
    row: object
    values: dict[str, object]


class Transaction:
    def __init__(self, cursor: DBAPICursor, new_cursor: Callable[[], DBAPICursor], dialect: Dialect) -> None:
        self._streaming = cursor
        # One for each statement, since psycopg drops a cursor's converters when its statement changes.
        self._cursors: dict[str, DBAPICursor] = defaultdict(new_cursor)
        self._unsent: _Change | None = None
        self._dialect = dialect
        self.writes = 0
        # Set by whoever deletes personal data, to have it cleared from the file after the commit.
        self.erased = False
        # What has been read and stays true until the transaction ends.
        self.memo: dict[Any, Any] = {}

    def _run(
        self, statement: Statement, values: dict[str, Any], cursor: DBAPICursor | None = None
    ) -> DBAPICursor:
        sql, constants = _compiled(statement, self._dialect)
        if self._unsent and TABLES[type(self._unsent.row)].name in sql:
            self.flush()
        cursor = cursor or self._cursors[sql]
        cursor.execute(sql, constants | values if constants else values)
        return cursor

    def rows(self, query: Query[Row], /, **values: object) -> list[Row]:
        return list(map(query.read, self._run(query.statement, values).fetchall()))

    def stream(self, statement: Statement, /, **values: object) -> Iterator[Sequence[Any]]:
        """Rows as they are stored, a few thousand at a time."""
        cursor = self._run(statement, values, self._streaming)
        while rows := cursor.fetchmany(2000):
            yield rows

    def write(self, statement: Statement, /, **values: object) -> int:
        self.writes += 1
        return self._run(statement, values).rowcount

    def write_many(self, statement: Statement, values: Sequence[dict[str, Any]]) -> None:
        """Run a statement for each set of values, without a round trip for each."""
        self.flush()
        self.writes += len(values)
        sql, constants = _compiled(statement, self._dialect)
        self._cursors[sql].executemany(sql, [constants | each for each in values])

    def find(self, kind: type[Row], /, **where: object) -> list[Row]:
        table: type = kind
        return self.rows(_select(table, tuple(where)), **where)

    def get(self, kind: type[Row], /, **where: object) -> Row | None:
        found = self.find(kind, **where)
        return found[0] if found else None

    def add(self, row: object) -> None:
        kind: type = type(row)
        values = _encoded(kind, dict(zip(_names(kind), _getter(kind)(row), strict=True)))
        self.writes += 1
        self._run(_insert(kind), values)

    @contextmanager
    def change(self, row: object) -> Iterator[None]:
        """Store the fields that the block sets, as in `with tx.change(row): row.tries += 1`.

        Successive changes to a row go as one statement, which is sent before its table is next used.
        """
        kind: type = type(row)
        before = _getter(kind)(row)
        yield
        values = {
            name: new
            for name, old, new in zip(_names(kind), before, _getter(kind)(row), strict=True)
            if new is not old and new != old
        }
        if values:
            self.writes += 1
            if self._unsent and self._unsent.row is row:
                values = self._unsent.values | values
            else:
                self.flush()
            self._unsent = _Change(row, values)

    def flush(self) -> None:
        """Send the change that is being held back, if there is one."""
        if self._unsent:
            (row, changed), self._unsent = self._unsent, None
            kind: type = type(row)
            values = _encoded(kind, changed)
            statement, key = _update(kind, tuple(values))
            self._run(statement, values | {f"key_{name}": getattr(row, name) for name in key})

    def delete(self, kind: type, /, **where: object) -> int:
        return self.write(_delete(kind, tuple(where)), **where)
