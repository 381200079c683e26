"""Queries on every member of a course that are quick enough for the writer: none reads mastery or quizzes."""

from collections.abc import Iterator
from contextlib import contextmanager
from operator import itemgetter
from typing import NamedTuple
from zlib import crc32

from sqlalchemy import bindparam, func, select

from bayesbot.store.queries import a, p, q
from bayesbot.store.rows import MasteredTopicRow, StoredIds, StudentRow
from bayesbot.store.tables import TABLES
from bayesbot.store.transaction import Query, Transaction, reader


class Enrolment(NamedTuple):
    """The fields of a StudentRow that scores need."""

    student: int
    name: str
    roles: StoredIds
    assigned: StoredIds


_s, _m = TABLES[StudentRow].c, TABLES[MasteredTopicRow].c
_in_course = _s.course == bindparam("course")
_ENROLMENTS = Query(
    select(*(_s[name] for name in Enrolment._fields)).where(_in_course).order_by(_s.student),
    reader(Enrolment),
)


def of_course(tx: Transaction, course: int) -> list[Enrolment]:
    return tx.rows(_ENROLMENTS, course=course)


@contextmanager
def changing(tx: Transaction, course: int, enrolment: Enrolment) -> Iterator[StudentRow]:
    """The member's row, to change. It has only the enrolment's fields: the others are blank."""
    with tx.change(row := StudentRow(course=course, **enrolment._asdict())):
        yield row


_NEXT: Query[int | None] = Query(
    select(func.min(_s.student)).where(_in_course, _s.student > bindparam("after")), itemgetter(0)
)


def next_member(tx: Transaction, course: int, after: int) -> int | None:
    return tx.rows(_NEXT, course=course, after=after)[0]


_answers = select(func.count()).where(a.question == q.id).scalar_subquery()
_ended = select(func.count()).where(p.question == q.id, p.ended).scalar_subquery()
_HOMEWORK = Query(
    select(q.student, func.max(q.id), func.count(), func.sum(_answers), func.sum(_ended))
    .where(q.activity == bindparam("assignment"))
    .group_by(q.student),
    lambda row: (row[0], tuple(map(int, row[1:]))),
)
_credited = select(func.count()).where(_m.assignment == bindparam("assignment"), _m.student == _s.student)
_MASTERY = Query(
    select(_s.student, _credited.scalar_subquery(), _s.mastery).where(_in_course),
    lambda row: (row[0], (row[1], crc32(row[2].encode()))),
)


def work_checksums(
    tx: Transaction, course: int, assignment: int, for_mastery: bool
) -> dict[int, tuple[int, ...]]:
    """For each member, numbers that change whenever they do anything that bears on an assignment."""
    if for_mastery:
        return dict(tx.rows(_MASTERY, course=course, assignment=assignment))
    return dict(tx.rows(_HOMEWORK, assignment=assignment))
