"""Deleting questions, with the work on them. Students' reports, and the record of shown keys, stay.

The functions that yield delete a few hundred rows at a time, and can be left at any yield and begun again.
"""

from collections.abc import Iterator
from functools import cache

import sqlalchemy as sa
from sqlalchemy import bindparam, select

from bayesbot.store.queries import a, attempts, own_questions, p, parts, q, questions
from bayesbot.store.rows import BankRow, DraftRow, NoticeRow, RoundRow
from bayesbot.store.states import Mode
from bayesbot.store.tables import TABLES
from bayesbot.store.transaction import Statement, Transaction

_ROWS_AT_ONCE = 400
_QUESTIONS_AT_ONCE = 40


def _copying_to_reports(*which: sa.ColumnElement[bool]) -> Statement:
    notices = TABLES[NoticeRow]
    body = select(q.body).where(q.id == notices.c.question).scalar_subquery()
    reported = sa.exists().where(q.id == notices.c.question, *which)
    return sa.update(notices).where(reported).values(deleted_question=body)


def _deleting(chosen: sa.Select[int]) -> list[Statement]:
    """The statements that delete some questions. The last one counts them."""
    return [
        sa.delete(column.table).where(column.in_(chosen.correlate(None)))
        for column in (a.question, p.question, q.id)
    ]


# An update of notices reserves the names of their columns, `course` and `student` among them.
_own = (q.course == bindparam("of_course"), q.student == bindparam("of_student"), q.mode == bindparam("mode"))
_OWN = [_copying_to_reports(*_own), *_deleting(select(q.id).where(*_own))]
_in_activity = q.activity == bindparam("activity")
_REPORTS = _copying_to_reports(_in_activity)
_rounds = TABLES[RoundRow].c
_STUDENT = [
    sa.delete(attempts).where(
        a.question.in_(select(_rounds.id).where(_rounds.course == bindparam("course"))),
        a.student == bindparam("student"),
    ),
    *_deleting(select(q.id).where(*own_questions)),
]
_DRAFTS = sa.delete(TABLES[DraftRow]).where(TABLES[DraftRow].c.at < bindparam("before"))


def delete_own_work(tx: Transaction, course: int, student: int, mode: Mode) -> int:
    """Delete a student's questions of one mode, and count them."""
    *_, deleted = (tx.write(each, of_course=course, of_student=student, mode=mode) for each in _OWN)
    return deleted


def delete_student(tx: Transaction, course: int, student: int) -> None:
    """Every row that is theirs. Answers are found by their questions, as they have no index by student."""
    for each in _STUDENT:
        tx.write(each, course=course, student=student)
    for kind, table in TABLES.items():
        if "student" in table.c and table not in (attempts, parts):
            tx.delete(kind, course=course, student=student)


def delete_drafts(tx: Transaction, before: float) -> int:
    return tx.write(_DRAFTS, before=before)


def _deleting_a_few(which: sa.ColumnElement[bool], *order: sa.ColumnElement[object]) -> list[Statement]:
    """`order` is that of an index, so that each statement quickly finds the same questions."""
    chosen = select(q.id).where(which).order_by(*order, q.id).limit(_QUESTIONS_AT_ONCE).correlate(None)
    # A round's one question has the answers of a whole class.
    answers = select(a.id).where(a.question.in_(chosen)).limit(_ROWS_AT_ONCE).correlate(None)
    return [sa.delete(attempts).where(a.id.in_(answers)), *_deleting(chosen)[1:]]


_OF_ACTIVITY = _deleting_a_few(_in_activity, q.student)
_OF_COURSE = _deleting_a_few(q.course == bindparam("course"), q.student, q.problem)


def _delete_questions(tx: Transaction, statements: list[Statement], **which: int) -> Iterator[None]:
    some_attempts, their_parts, some_questions = statements
    while True:
        if tx.write(some_attempts, **which) < _ROWS_AT_ONCE:
            tx.write(their_parts, **which)
            if tx.write(some_questions, **which) < _QUESTIONS_AT_ONCE:
                return
        yield


def copy_to_reports(tx: Transaction, activity: int) -> None:
    """Give each report on an activity's questions its own copy of the question."""
    tx.write(_REPORTS, activity=activity)


def delete_questions(tx: Transaction, activity: int) -> Iterator[None]:
    return _delete_questions(tx, _OF_ACTIVITY, activity=activity)


def delete_activity(tx: Transaction, activity: int) -> None:
    """All at once, so only for one with few questions."""
    copy_to_reports(tx, activity)
    for _ in delete_questions(tx, activity):
        pass


@cache
def _deleting_rows(kind: type, column: str, most: int) -> Statement:
    table = TABLES[kind]
    chosen = select(*table.primary_key).where(table.c[column] == bindparam("value")).limit(most)
    return sa.delete(table).where(sa.tuple_(*table.primary_key).in_(chosen.correlate(None)))


def delete_rows(tx: Transaction, kind: type, column: str, value: int) -> Iterator[None]:
    # A bank can have megabytes.
    most = 1 if kind is BankRow else _ROWS_AT_ONCE
    while tx.write(_deleting_rows(kind, column, most), value=value):
        yield


def delete_course(tx: Transaction, course: int, but: tuple[type, ...]) -> Iterator[None]:
    """The course's rows in every table, except those of the kinds `but`."""
    yield from _delete_questions(tx, _OF_COURSE, course=course)
    for kind, table in TABLES.items():
        if kind not in but and table not in (attempts, parts, questions):
            yield from delete_rows(tx, kind, "course", course)
