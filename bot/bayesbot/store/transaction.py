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
from bayesbot.store.rows import ROOM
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


def _encoded(kind: type, values: dict[str, Any], written: dict[object, Any]) -> dict[str, Any]:
    """Some or all of a row's fields, as they are stored. `written` saves encoding a shared value again."""
    stored = values.copy()
    for name, encode in _encoders(kind):
        if (value := values.get(name)) is not None:
            if (known := (encode, id(value))) not in written:
                written[known] = encode(value)
            stored[name] = written[known]
    return stored


@cache
def _key_names(kind: type) -> tuple[str, ...]:
    return tuple(TABLES[kind].primary_key.columns.keys())


@cache
def _key_getter(kind: type) -> Callable[[object], object]:
    return attrgetter(*_key_names(kind))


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
def _update(kind: type, names: tuple[str, ...]) -> Statement:
    """`names` holds the key's fields as well as those to set."""
    table, key = TABLES[kind], _key_names(kind)
    values: dict[str, Any] = {name: sa.bindparam(name) for name in names if name not in key}
    return sa.update(table).where(*_matching(table, key)).values(values)


class _Compiled(NamedTuple):
    sql: str
    constants: dict[str, Any]
    # The kinds of row whose tables it names.
    kinds: list[type]


@cache
def _compiled(statement: Statement, dialect: Dialect) -> _Compiled:
    compiled = statement.compile(dialect=dialect)
    constants = {name: value for name, value in (compiled.params or {}).items() if value is not None}
    sql = str(compiled)
    return _Compiled(sql, constants, [kind for kind, table in TABLES.items() if table.name in sql])


class _Unsent(NamedTuple):
    is_new: bool
    # The row's key, and the fields to store.
    values: dict[str, Any]


class Transaction:
    """Added and changed rows are held back, so that a whole class's go in a few statements.

    They are sent before any statement that could see them. That relies on one rule: a query that is given a
    `student` reads only that student's rows, the room's, and those that belong to no student.
    """

    def __init__(self, cursor: DBAPICursor, new_cursor: Callable[[], DBAPICursor], dialect: Dialect) -> None:
        self._streaming = cursor
        # One for each statement, since psycopg drops a cursor's converters when its statement changes.
        self._cursors: dict[str, DBAPICursor] = defaultdict(new_cursor)
        self._dialect = dialect
        # By each row's kind and key; and for each kind, the students whose rows they are.
        self._unsent: dict[tuple[type, object], _Unsent] = {}
        self._unsent_of: dict[type, set[int]] = defaultdict(set)
        self.writes = 0
        # Set by whoever deletes personal data, to have it cleared from the file after the commit.
        self.erased = False
        # What has been read and stays true until the transaction ends.
        self.memo: dict[Any, Any] = {}

    def _run(
        self, statement: Statement, values: dict[str, Any], cursor: DBAPICursor | None = None
    ) -> DBAPICursor:
        sql, constants, kinds = _compiled(statement, self._dialect)
        student = values.get("student")
        for kind in kinds:
            owners = self._unsent_of.get(kind)
            if owners and (student is None or student in owners or ROOM in owners):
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
        self.flush()
        self.writes += 1
        return self._run(statement, values).rowcount

    def find(self, kind: type[Row], /, **where: object) -> list[Row]:
        table: type = kind
        return self.rows(_select(table, tuple(where)), **where)

    def get(self, kind: type[Row], /, **where: object) -> Row | None:
        found = self.find(kind, **where)
        return found[0] if found else None

    def add(self, row: object) -> None:
        kind: type = type(row)
        self._hold(row, dict(zip(_names(kind), _getter(kind)(row), strict=True)), is_new=True)

    @contextmanager
    def change(self, row: object) -> Iterator[None]:
        """Store the fields that the block sets, as in `with tx.change(row): row.tries += 1`."""
        kind: type = type(row)
        before = _getter(kind)(row)
        yield
        if (after := _getter(kind)(row)) != before:
            key = _key_names(kind)
            fields = zip(_names(kind), before, after, strict=True)
            changed = {
                name: new for name, old, new in fields if name in key or (new is not old and new != old)
            }
            self._hold(row, changed, is_new=False)

    def _hold(self, row: object, values: dict[str, Any], is_new: bool) -> None:
        kind: type = type(row)
        key = (kind, _key_getter(kind)(row))
        if is_new and key in self._unsent:
            # So that the database sees both, and refuses the second.
            self.flush()
        self.writes += 1
        self._unsent.setdefault(key, _Unsent(is_new, {})).values.update(values)
        # A row that passes from one student to another, as a place on the class list can, concerns them all.
        passes = not is_new and "student" in values and "student" not in _key_names(kind)
        self._unsent_of[kind].add(ROOM if passes else getattr(row, "student", None) or ROOM)

    def flush(self) -> None:
        """Send the rows that are being held back. If that fails, so does every later try."""
        if not self._unsent:
            return
        rows_for = defaultdict(list)
        written: dict[object, Any] = {}
        for (kind, _), (is_new, values) in self._unsent.items():
            statement = _insert(kind) if is_new else _update(kind, tuple(values))
            rows_for[statement].append(_encoded(kind, values, written))
        for statement, rows in rows_for.items():
            sql = _compiled(statement, self._dialect).sql
            # For one row, psycopg's pipeline would only add work.
            if len(rows) == 1:
                self._cursors[sql].execute(sql, rows[0])
            else:
                self._cursors[sql].executemany(sql, rows)
        self._unsent.clear()
        self._unsent_of.clear()

    def delete(self, kind: type, /, **where: object) -> int:
        return self.write(_delete(kind, tuple(where)), **where)
