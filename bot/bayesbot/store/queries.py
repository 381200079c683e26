"""The queries that go beyond matching whole rows."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa
from sqlalchemy import bindparam, func, select

from bayesbot.store.tables import TABLES, AttemptRow, BankRow, NoticeRow, QuestionRow, RoundRow
from bayesbot.store.transaction import Transaction

_questions, _attempts, _banks, _rounds = (TABLES[row] for row in (QuestionRow, AttemptRow, BankRow, RoundRow))
q, a, b = _questions.c, _attempts.c, _banks.c
_answered = _attempts.join(_questions, a.question == q.id)


class Standing(NamedTuple):
    """How a question stands, without its text."""

    id: int
    student: int
    position: int
    topic: str
    problem: str
    options: int
    shared: bool
    hinted: bool
    guided: bool
    revealed: bool
    tries: int
    credit: float
    solved_at: float | None


_STANDINGS = select(*(q[name] for name in Standing._fields)).where(q.activity == bindparam("activity"))
_ALL_STANDINGS = _STANDINGS.order_by(q.student, q.id)
_OWN_STANDINGS = _STANDINGS.where(q.student == bindparam("student")).order_by(q.id)


def standings(tx: Transaction, activity: int, student: int | None = None) -> list[Standing]:
    if student is None:
        return list(map(Standing._make, tx.rows(_ALL_STANDINGS, activity=activity)))
    return list(map(Standing._make, tx.rows(_OWN_STANDINGS, activity=activity, student=student)))


_own = (q.course == bindparam("course"), q.student == bindparam("student"))
_KEYS = select(q.key, q.mode).where(*_own, q.problem == bindparam("problem"))


def keys_seen(tx: Transaction, course: int, student: int, problem: str) -> list[tuple[str, str]]:
    """The key and mode of each variant of a problem that a student has been asked."""
    return tx.rows(_KEYS, course=course, student=student, problem=problem)


_ASKED = select(q.key).where(q.activity == bindparam("activity"), q.problem == bindparam("problem"))


def keys_asked(tx: Transaction, activity: int, problem: str) -> list[str]:
    return [key for (key,) in tx.rows(_ASKED, activity=activity, problem=problem)]


_MODES = select(q.mode, func.count()).where(*_own).group_by(q.mode)


def questions_by_mode(tx: Transaction, course: int, student: int) -> dict[str, int]:
    return dict(tx.rows(_MODES, course=course, student=student))


_REVEAL = sa.update(_questions).where(q.id == bindparam("question")).values(revealed=sa.true())


def mark_revealed(tx: Transaction, question: int) -> None:
    tx.write(_REVEAL, question=question)


class BankVersion(NamedTuple):
    topic: str
    number: int
    version: str
    state: str
    at: float


_VERSIONS = (
    select(*(b[name] for name in BankVersion._fields))
    .where(b.course == bindparam("course"))
    .order_by(b.topic, b.number)
)


def bank_versions(tx: Transaction, course: int) -> list[BankVersion]:
    return list(map(BankVersion._make, tx.rows(_VERSIONS, course=course)))


_readable = a.verdict != "unreadable"
_VOTERS = select(func.count(a.student.distinct())).where(
    a.question == bindparam("question"), a.track == bindparam("track"), _readable
)


def voters(tx: Transaction, question: int, track: str) -> int:
    return int(tx.rows(_VOTERS, question=question, track=track)[0][0])


_VOTES = (
    select(a.track, a.student, a.value, a.verdict, a.mistakes)
    .where(a.question == bindparam("question"), _readable)
    .order_by(a.id)
)


def votes(tx: Transaction, question: int) -> list[tuple[str, int, str, str, str]]:
    """Track, student, value, verdict and mistakes, in the order that they were sent."""
    return tx.rows(_VOTES, question=question)


_in_a_round = a.question.in_(select(_rounds.c.id).where(_rounds.c.course == bindparam("course")))
_PARTICIPATION = select(a.student, a.question).distinct().where(_in_a_round, _readable)


def round_voters(tx: Transaction, course: int) -> list[tuple[int, int]]:
    """Each student, with each round that they answered."""
    return tx.rows(_PARTICIPATION, course=course)


_first_try = sa.and_(q.tries == 1, q.solved_at.is_not(None), sa.not_(q.hinted), sa.not_(q.guided))
_SUCCESS = (
    select(q.topic, q.problem, func.count(), func.sum(sa.case((_first_try, 1), else_=0)))
    # Adding zero keeps SQLite off the index: reading the table in order is several times faster.
    .where(q.course + 0 == bindparam("course"), q.tries > 0)
    .group_by(q.topic, q.problem)
)


def success_by_problem(tx: Transaction, course: int) -> list[tuple[str, str, int, int]]:
    """Topic, problem, questions tried, and how many of those were right at the first unaided try."""
    return tx.rows(_SUCCESS, course=course)


_ANSWERERS = select(a.student).distinct().where(a.course == bindparam("course"))


def students_who_answered(tx: Transaction, course: int) -> set[int]:
    return {student for (student,) in tx.rows(_ANSWERERS, course=course)}


_slips = select(a.mistakes, a.student).distinct().where(a.mistakes != "", a.course == bindparam("course"))
_ACTIVITY_SLIPS = _slips.where(a.question.in_(select(q.id).where(q.activity == bindparam("activity"))))


def slips(tx: Transaction, course: int, activity: int | None = None) -> list[tuple[str, int]]:
    """Each set of matched mistakes, with each student who gave it."""
    if activity is None:
        return tx.rows(_slips, course=course)
    return tx.rows(_ACTIVITY_SLIPS, course=course, activity=activity)


_LOG = (
    select(
        *(a.course, a.student, a.at, q.mode, q.topic, q.problem, a.question, a.track),
        *(a.typed, a.read_as, a.verdict, a.mistakes, q.key),
    )
    .select_from(_answered)
    .order_by(a.id)
)
_COURSE_LOG = _LOG.where(a.course == bindparam("course"))


def attempt_log(tx: Transaction, course: int | None) -> Iterator[Sequence[Any]]:
    return tx.stream(_LOG) if course is None else tx.stream(_COURSE_LOG, course=course)


_OWN_QUESTIONS = sa.union(
    select(q.id).where(*_own),
    select(a.question).where(_in_a_round, a.student == bindparam("student")),
)


def questions_met(tx: Transaction, course: int, student: int) -> list[int]:
    """A student's own questions, and the rounds that they answered."""
    return sorted(question for (question,) in tx.rows(_OWN_QUESTIONS, course=course, student=student))


_ERASE_OWN = sa.delete(_attempts).where(
    a.question.in_(select(q.id).where(*_own, q.mode == bindparam("mode")))
)
_ERASE_ACTIVITY = sa.delete(_attempts).where(
    a.question.in_(select(q.id).where(q.activity == bindparam("activity")))
)


def delete_own_work(tx: Transaction, course: int, student: int, mode: str) -> int:
    """Delete a student's questions of one mode with their attempts, and count the questions."""
    tx.write(_ERASE_OWN, course=course, student=student, mode=mode)
    deleted = tx.delete(QuestionRow, course=course, student=student, mode=mode)
    tx.write(_ORPHANS)
    return deleted


def delete_activity(tx: Transaction, activity: int) -> None:
    tx.write(_ERASE_ACTIVITY, activity=activity)
    tx.delete(QuestionRow, activity=activity)
    tx.write(_ORPHANS)


_notices = TABLES[NoticeRow]
_ORPHANS = sa.delete(_notices).where(
    _notices.c.question.is_not(None), ~sa.exists().where(q.id == _notices.c.question)
)
