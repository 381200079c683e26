"""The queries that a student's own work needs, beyond matching whole rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import Any, NamedTuple

import sqlalchemy as sa
from sqlalchemy import bindparam, func, select

from bayes_engine.answers import Outcome
from bayesbot.store.rows import (
    ROOM,
    AttemptRow,
    BankRow,
    ExposureRow,
    MistakeIds,
    PartRow,
    QuestionRow,
)
from bayesbot.store.states import BankState, Disclosure, Mode, Track
from bayesbot.store.tables import TABLES
from bayesbot.store.transaction import Query, Transaction, reader

questions, parts, attempts = TABLES[QuestionRow], TABLES[PartRow], TABLES[AttemptRow]
q, p, a, e, b = questions.c, parts.c, attempts.c, TABLES[ExposureRow].c, TABLES[BankRow].c
own_questions = (q.course == bindparam("course"), q.student == bindparam("student"))
readable = a.verdict != Outcome.UNREADABLE.value
_with_parts = questions.outerjoin(parts, p.question == q.id)

_attempted = sa.exists().where(a.question == q.id, a.student == bindparam("student"))
_WORK = Query(
    select(questions, parts, _attempted).select_from(_with_parts).where(q.id == bindparam("question")), tuple
)
_PART_START = len(q)
_read_question, _read_part = reader(QuestionRow), reader(PartRow)


def work_at(tx: Transaction, question: int, student: int) -> tuple[QuestionRow, list[PartRow], bool] | None:
    """A question, its parts' rows, and whether the student has made any attempt at it."""
    found = tx.rows(_WORK, question=question, student=student)
    if not found:
        return None
    touched = [_read_part(each[_PART_START:]) for each in found if each[_PART_START] is not None]
    return _read_question(found[0]), touched, bool(found[0][-1])


class PartStanding(NamedTuple):
    """The fields of a PartRow that scores and reports need."""

    part: int
    weight: float
    options: int
    ended: bool
    tries: int
    credit: float
    solved_at: float | None
    at_once: bool

    @classmethod
    def of(cls, row: PartRow) -> "PartStanding":
        return cls._make(getattr(row, name) for name in cls._fields)


class Standing(NamedTuple):
    """How a question stands, without its text. `parts` has only those that the student has touched."""

    id: int
    student: int
    position: int
    topic: str
    problem: str
    scored_parts: int
    withdrawn: bool
    parts: list[PartStanding]

    @property
    def solved(self) -> bool:
        return sum(part.solved_at is not None for part in self.parts) == self.scored_parts

    @property
    def at_once(self) -> bool:
        return sum(part.at_once for part in self.parts) == self.scored_parts

    @property
    def tried(self) -> bool:
        return any(part.tries for part in self.parts)


_QUESTION_FIELDS = Standing._fields[:-1]
_standings = (
    select(*(q[name] for name in _QUESTION_FIELDS), *(p[name] for name in PartStanding._fields))
    .select_from(_with_parts)
    .where(q.activity == bindparam("activity"))
)
_ALL_STANDINGS = Query(_standings.order_by(q.student, q.id), tuple)
_OWN_STANDINGS = Query(_standings.where(q.student == bindparam("student")).order_by(q.id), tuple)


def standings(tx: Transaction, activity: int, student: int | None = None) -> list[Standing]:
    """The questions of a quiz or an assignment, each student's in the order that they were asked."""
    if student is None:
        return _gathered(tx.rows(_ALL_STANDINGS, activity=activity))
    return _gathered(tx.rows(_OWN_STANDINGS, activity=activity, student=student))


def _gathered(joined: Sequence[tuple[Any, ...]]) -> list[Standing]:
    found: list[Standing] = []
    split = len(_QUESTION_FIELDS)
    for columns in joined:
        if not found or found[-1].id != columns[0]:
            found.append(Standing._make((*columns[:split], [])))
        if columns[split] is not None:
            found[-1].parts.append(PartStanding._make(columns[split:]))
    return found


@dataclass(frozen=True, slots=True)
class AskedKey:
    key: str
    mode: Mode


def _own_and_rooms(rows: sa.Select[Any], student: sa.ColumnElement[int]) -> sa.CompoundSelect[Any]:
    """Two look-ups in an index. Given `student IN (...)`, PostgreSQL may scan the whole course instead."""
    return sa.union_all(
        rows.where(student == ROOM), rows.where(student == bindparam("student"), student != ROOM)
    )


_asked = select(q.key, q.mode).where(q.course == bindparam("course"), q.problem == bindparam("problem"))
_KEYS = Query(_own_and_rooms(_asked, q.student), reader(AskedKey))


def keys_met(tx: Transaction, course: int, student: int, problem: str) -> list[AskedKey]:
    """Each variant of a problem that a student, or the whole room, has been asked."""
    return tx.rows(_KEYS, course=course, student=student, problem=problem)


_MET_BEFORE: Query[bool] = Query(
    select(
        sa.exists().where(
            *own_questions,
            q.problem == bindparam("problem"),
            q.key == bindparam("key"),
            q.id < bindparam("event"),
        )
    ),
    lambda row: bool(row[0]),
)


def was_met_before(tx: Transaction, row: QuestionRow, event: int) -> bool:
    """Whether a question's student had been asked the same numbers, in any mode, before an event."""
    own = {"course": row.course, "student": row.student}
    return tx.rows(_MET_BEFORE, problem=row.problem, key=row.key, event=event, **own)[0]


_ASKED: Query[str] = Query(
    select(q.key).where(q.activity == bindparam("activity"), q.problem == bindparam("problem")), itemgetter(0)
)


def keys_asked(tx: Transaction, activity: int, problem: str) -> list[str]:
    return tx.rows(_ASKED, activity=activity, problem=problem)


_exposures = select(*e).where(e.course == bindparam("course"), e.problem == bindparam("problem"))
_OWN_EXPOSURES = Query(_own_and_rooms(_exposures, e.student), reader(ExposureRow))


def exposures_to(tx: Transaction, course: int, student: int, problem: str) -> list[ExposureRow]:
    """Each time that a student, alone or with the room, came to know a key of a problem with this id."""
    return tx.rows(_OWN_EXPOSURES, course=course, student=student, problem=problem)


_ORPHANED = Query(
    select(*e).where(
        e.course == bindparam("course"),
        e.student == bindparam("student"),
        ~sa.exists().where(q.id == e.question),
    ),
    reader(ExposureRow),
)


def exposures_without_question(tx: Transaction, course: int, student: int) -> list[ExposureRow]:
    return tx.rows(_ORPHANED, course=course, student=student)


@dataclass(frozen=True, slots=True)
class ShownKey:
    topic: str
    key: str


_keys = _exposures.with_only_columns(e.topic, e.key).distinct()
_KNOWN = Query(
    _keys.where(sa.or_(e.how != Disclosure.VERDICT.value, e.activity != bindparam("activity"))),
    reader(ShownKey),
)
_SHOWN_SINCE = Query(
    _exposures.with_only_columns(e.topic, e.key, func.min(e.id))
    .where(e.how == Disclosure.SOLUTION.value, e.id > bindparam("since"))
    .group_by(e.topic, e.key),
    lambda row: (ShownKey(row[0], row[1]), row[2]),
)


def keys_known(tx: Transaction, course: int, problem: str, activity: int = 0) -> list[ShownKey]:
    """The keys of a problem that anyone has come to know, other than by their own tries in that activity."""
    return tx.rows(_KNOWN, course=course, problem=problem, activity=activity)


def keys_shown(tx: Transaction, course: int, problem: str, since: int) -> dict[ShownKey, int]:
    """The keys of a problem that anyone has been shown since an event, each with the first event that did."""
    return dict(tx.rows(_SHOWN_SINCE, course=course, problem=problem, since=since))


_UNSOLVED = Query(
    select(questions).where(
        *own_questions,
        q.mode == Mode.HOMEWORK.value,
        q.scored_parts > select(func.count(p.solved_at)).where(p.question == q.id).scalar_subquery(),
    ),
    reader(QuestionRow),
)


def unsolved_homework(tx: Transaction, course: int, student: int) -> list[QuestionRow]:
    return tx.rows(_UNSOLVED, course=course, student=student)


_CORRECT = sa.update(questions).where(q.id == bindparam("question"))
_CORRECT = _CORRECT.values({name: bindparam(name) for name in ("corrected", "key", "withdrawn")})


def correct(tx: Transaction, question: int, corrected: str, key: str, withdrawn: bool) -> None:
    """Store a regraded question that is already in its stored form."""
    tx.write(_CORRECT, question=question, corrected=corrected, key=key, withdrawn=withdrawn)


@dataclass(frozen=True, slots=True)
class BankVersion:
    """A BankRow without its source."""

    topic: str
    number: int
    version: str
    state: BankState
    at: float


_VERSIONS = Query(
    select(b.topic, b.number, b.version, b.state, b.at)
    .where(b.course == bindparam("course"))
    .order_by(b.topic, b.number),
    reader(BankVersion),
)


def bank_versions(tx: Transaction, course: int) -> list[BankVersion]:
    return tx.rows(_VERSIONS, course=course)


_VOTERS: Query[int] = Query(
    select(func.count(a.student.distinct())).where(
        a.question == bindparam("question"), a.track == bindparam("track"), readable
    ),
    itemgetter(0),
)


def voters(tx: Transaction, question: int, track: Track) -> int:
    return tx.rows(_VOTERS, question=question, track=track)[0]


@dataclass(frozen=True, slots=True)
class Vote:
    track: Track
    student: int
    # Empty where the answer is not one number.
    value: str
    read_as: str
    verdict: Outcome
    mistakes: MistakeIds


_VOTES = Query(
    select(a.track, a.student, a.value, a.read_as, a.verdict, a.mistakes)
    .where(a.question == bindparam("question"), readable)
    .order_by(a.id),
    reader(Vote),
)


def votes(tx: Transaction, question: int) -> list[Vote]:
    """A round's readable answers, in the order that they were sent."""
    return tx.rows(_VOTES, question=question)
