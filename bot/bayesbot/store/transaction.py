"""Reading and writing rows.

SQLAlchemy writes each statement once and the driver runs it: going through `Connection.execute` every time
would cost more than all the rest of grading an answer.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any, TypeVar

import sqlalchemy as sa
from sqlalchemy.engine.interfaces import DBAPICursor, Dialect

from bayesbot.store.tables import TABLES

Row = TypeVar("Row")
Statement = sa.ClauseElement


def _matching(table: sa.Table, names: tuple[str, ...]) -> list[sa.ColumnElement[bool]]:
    return [table.c[name] == sa.bindparam(name) for name in names]


@cache
def _select(kind: type, names: tuple[str, ...]) -> Statement:
    table = TABLES[kind]
    return sa.select(table).where(*_matching(table, names)).order_by(*table.primary_key)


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


class Transaction:
    def __init__(self, cursor: DBAPICursor, dialect: Dialect) -> None:
        self._cursor = cursor
        self._dialect = dialect
        self.writes = 0
        # Set by whoever deletes personal data, to have it cleared from the file after the commit.
        self.erased = False
        # What has been read and stays true until the transaction ends.
        self.memo: dict[Any, Any] = {}

    def _run(self, statement: Statement, values: dict[str, Any]) -> DBAPICursor:
        sql, constants = _compiled(statement, self._dialect)
        self._cursor.execute(sql, constants | values if constants else values)
        return self._cursor

    def rows(self, statement: Statement, /, **values: Any) -> list[Any]:
        """Run a statement that was built once, at import."""
        return list(self._run(statement, values).fetchall())

    def stream(self, statement: Statement, /, **values: Any) -> Iterator[Sequence[Any]]:
        """Rows, a few thousand at a time."""
        cursor = self._run(statement, values)
        while rows := cursor.fetchmany(2000):
            yield rows

    def write(self, statement: Statement, /, **values: Any) -> int:
        self.writes += 1
        return self._run(statement, values).rowcount

    def find(self, kind: Callable[..., Row], /, **where: Any) -> list[Row]:
        return [kind(*row) for row in self._run(_select(kind, tuple(where)), where).fetchall()]

    def get(self, kind: Callable[..., Row], /, **where: Any) -> Row | None:
        found = self.find(kind, **where)
        return found[0] if found else None

    def add(self, row: Any) -> None:
        self.write(_insert(row.__class__), **{name: getattr(row, name) for name in row.__slots__})

    def change(self, row: Any, /, **values: Any) -> None:
        """Set some fields, on the row in hand and in the database."""
        statement, key = _update(row.__class__, tuple(values))
        for name, value in values.items():
            setattr(row, name, value)
        self.write(statement, **values, **{f"key_{name}": getattr(row, name) for name in key})

    def delete(self, kind: Any, /, **where: Any) -> int:
        return self.write(_delete(kind, tuple(where)), **where)
