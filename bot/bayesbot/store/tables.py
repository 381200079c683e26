"""The stored rows. Times are seconds since 1970; a row's id is that of the event that made it."""

from dataclasses import dataclass, fields
from typing import Any, get_args

import sqlalchemy as sa


@dataclass(slots=True)
class CourseRow:
    course: int
    name: str = ""
    zone: str = ""
    staff_role: int | None = None
    calculator: bool = True
    hidden: str = "[]"
    # Replaced whenever staff change anything, so that every process knows when to read the course again.
    revision: int = 0


@dataclass(slots=True)
class StudentRow:
    course: int
    student: int
    name: str = ""
    roles: str = "[]"
    mastery: str = "{}"
    quiz: str = "{}"
    link_tries: int = 0
    link_tried_at: float = 0
    erased_at: float = 0


@dataclass(slots=True)
class QuestionRow:
    id: int
    course: int
    student: int
    mode: str
    # The quiz, assignment or round that it belongs to.
    activity: int
    position: int
    length: int
    topic: str
    problem: str
    key: str
    options: int
    asked_at: float
    shared: bool = False
    hinted: bool = False
    guided: bool = False
    revealed: bool = False
    tries: int = 0
    credit: float = 0
    solved_at: float | None = None
    # The Question as it was asked, and as a regrade solved it again.
    body: str = ""
    corrected: str | None = None


@dataclass(slots=True)
class AttemptRow:
    id: int
    course: int
    student: int
    question: int
    track: str
    part: int
    number: int
    at: float
    typed: str
    read_as: str
    value: str
    verdict: str
    mistakes: str
    note: str
    follows: bool
    counted: bool
    unaided: bool


@dataclass(slots=True)
class BankRow:
    course: int
    topic: str
    number: int
    version: str
    state: str
    at: float
    source: bytes


@dataclass(slots=True)
class AssignmentRow:
    id: int
    course: int
    title: str
    slots: str
    opens: float
    due: float
    tries: int
    late_days: int
    late_credit: float
    solutions: str
    # The event that set the deadline. It undoes any close before it.
    due_set: int = 0
    channel: int | None = None
    message: int | None = None


@dataclass(slots=True)
class AdjustmentRow:
    """An extension, close, excuse, override or regrade. Never edited, they are also the record."""

    id: int
    course: int
    assignment: int
    kind: str
    author: int
    at: float
    student: int | None = None
    role: int | None = None
    position: int | None = None
    amount: float | None = None
    reason: str = ""


@dataclass(slots=True)
class RoundRow:
    id: int
    course: int
    channel: int
    phase: str
    vote: int
    seconds: int | None
    closes_at: float | None
    message: int | None = None


@dataclass(slots=True)
class RosterRow:
    course: int
    number: int
    person: str
    code: str | None
    student: int | None = None
    dropped: bool = False


@dataclass(slots=True)
class NoticeRow:
    """A student's word to staff: a report on a question or, without one, a request to be erased."""

    id: int
    course: int
    student: int
    question: int | None
    text: str
    at: float


METADATA = sa.MetaData()

_COLUMN_TYPES: dict[Any, Any] = {
    # SQLite's INTEGER has 64 bits, and as a primary key it needs no second index.
    int: sa.BigInteger().with_variant(sa.Integer(), "sqlite"),
    float: sa.Double(),
    str: sa.Text(),
    bool: sa.Boolean(),
    bytes: sa.LargeBinary(),
}


def _table(name: str, row: type[Any], key: tuple[str, ...], *indexes: sa.Index) -> tuple[type[Any], sa.Table]:
    columns = []
    for field in fields(row):
        kind, *optional = get_args(field.type) or (field.type,)
        columns.append(
            sa.Column(field.name, _COLUMN_TYPES[kind], nullable=bool(optional), autoincrement=False)
        )
    return row, sa.Table(name, METADATA, *columns, sa.PrimaryKeyConstraint(*key), *indexes)


TABLES = dict(
    [
        _table("courses", CourseRow, ("course",)),
        _table("students", StudentRow, ("course", "student")),
        _table(
            "questions",
            QuestionRow,
            ("id",),
            sa.Index("questions_of_activity", "activity", "student"),
            sa.Index("questions_of_student", "course", "student", "problem"),
        ),
        _table(
            "attempts",
            AttemptRow,
            ("id",),
            sa.Index("numbered_tries", "question", "student", "number", unique=True),
        ),
        _table("banks", BankRow, ("course", "topic", "number")),
        _table("assignments", AssignmentRow, ("id",)),
        _table("adjustments", AdjustmentRow, ("id",)),
        _table("rounds", RoundRow, ("id",)),
        _table("roster", RosterRow, ("course", "number")),
        _table("notices", NoticeRow, ("id",)),
    ]
)
