"""The queries behind progress, exports and a student's download."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import Any

import sqlalchemy as sa
from sqlalchemy import bindparam, func, select

from bayesbot.store.queries import a, attempts, own_questions, p, parts, q, questions, readable
from bayesbot.store.rows import AdjustmentRow, AssignmentRow, BacklogRow, RosterRow, RoundRow, StudentRow
from bayesbot.store.states import Mode, Task
from bayesbot.store.tables import TABLES
from bayesbot.store.transaction import Query, Transaction, reader

_rounds, _students, _roster, _adjustments, _backlog = (
    TABLES[kind].c for kind in (RoundRow, StudentRow, RosterRow, AdjustmentRow, BacklogRow)
)
_in_a_round = a.question.in_(select(_rounds.id).where(_rounds.course == bindparam("course")))
# Adding zero keeps SQLite off the index: reading the table in order is several times faster.
in_course = q.course + 0 == bindparam("course")

# Whoever has a place on the class list is a student, whatever their rights in the server.
_listed = sa.exists().where(
    _roster.course == _students.course, _roster.student == _students.student, ~_roster.dropped
)
staff_members = select(_students.student).where(
    _students.course == bindparam("course"), _students.staff, ~_listed
)
_STAFF: Query[int] = Query(staff_members, itemgetter(0))


def staff(tx: Transaction, course: int) -> set[int]:
    """The members whose work is left out of reports and grades."""
    return set(tx.rows(_STAFF, course=course))


_own_question = a.question.in_(select(q.id).where(*own_questions))
_HAS_WORK: Query[bool] = Query(
    select(
        sa.exists().where(_own_question)
        | sa.exists().where(_in_a_round, a.student == bindparam("student"))
        | sa.exists().where(
            _adjustments.course == bindparam("course"), _adjustments.student == bindparam("student")
        )
    ),
    lambda row: bool(row[0]),
)


def has_work(tx: Transaction, course: int, student: int) -> bool:
    """Whether they have answered anything, or staff have set a score, excuse or extension for them."""
    return tx.rows(_HAS_WORK, course=course, student=student)[0]


_MODES = Query(
    select(q.mode, func.count()).where(*own_questions).group_by(q.mode), lambda row: (Mode(row[0]), row[1])
)


def questions_by_mode(tx: Transaction, course: int, student: int) -> dict[Mode, int]:
    return dict(tx.rows(_MODES, course=course, student=student))


_PARTICIPATION: Query[tuple[int, int]] = Query(
    select(a.student, a.question).distinct().where(_in_a_round, readable, a.student.not_in(staff_members)),
    itemgetter(0, 1),
)


def round_voters(tx: Transaction, course: int) -> list[tuple[int, int]]:
    """Each student, with each round that they answered."""
    return tx.rows(_PARTICIPATION, course=course)


@dataclass(frozen=True, slots=True)
class Practice:
    """A student's work on one topic, in scored parts."""

    student: int
    topic: str
    # Those that they answered or took help with; were right at once; and were right after a hint or steps.
    begun: int = 0
    at_once: int = 0
    with_help: int = 0
    last_asked_at: float = 0


def count_where(condition: sa.ColumnElement[bool]) -> sa.ColumnElement[int]:
    return func.sum(sa.case((condition, 1), else_=0))


_helped = p.solved_at.is_not(None) & ~p.at_once & (p.hinted | p.steps.is_not(None))
_practice = (
    select(
        q.student, q.topic, func.count(), count_where(p.at_once), count_where(_helped), func.max(q.asked_at)
    )
    .select_from(questions.join(parts, p.question == q.id))
    .where(q.mode == Mode.PRACTICE.value)
    .group_by(q.student, q.topic)
)
_OWN_PRACTICE = Query(_practice.where(*own_questions), reader(Practice))
_ALL_PRACTICE = Query(_practice.where(in_course), reader(Practice))


def practice_by_topic(tx: Transaction, course: int, student: int | None = None) -> list[Practice]:
    if student is None:
        return tx.rows(_ALL_PRACTICE, course=course)
    return tx.rows(_OWN_PRACTICE, course=course, student=student)


_HAS_ASKED: Query[bool] = Query(
    select(sa.exists().where(q.activity == bindparam("activity"), q.topic == bindparam("topic"))),
    lambda row: bool(row[0]),
)


def has_asked(tx: Transaction, activity: int, topic: str) -> bool:
    return tx.rows(_HAS_ASKED, activity=activity, topic=topic)[0]


_assignments = TABLES[AssignmentRow].c
_WITH_HOMEWORK: Query[int] = Query(
    select(_assignments.course).distinct().where(_assignments.due > bindparam("since")), itemgetter(0)
)


def courses_with_homework(tx: Transaction, due_since: float) -> list[int]:
    return tx.rows(_WITH_HOMEWORK, since=due_since)


_being_deleted = sa.or_(
    q.activity.in_(select(_backlog.assignment).where(_backlog.task == Task.DELETE_WORK.value)),
    q.course.in_(select(_backlog.course).where(_backlog.task == Task.ERASE_COURSE.value)),
)
_LOG = (
    select(
        *(a.course, a.student, a.at, q.mode, q.topic, q.problem, a.question, a.track),
        *(a.typed, a.read_as, a.verdict, a.mistakes, q.key, a.part, a.step, a.working, a.slip),
        # A question's own `key` is its last part's, so where another may be meant, the whole is read.
        sa.case((sa.or_(q.scored_parts > 1, q.mode == Mode.ROUND.value), func.coalesce(q.corrected, q.body))),
    )
    .select_from(attempts.join(questions, a.question == q.id))
    .where(~_being_deleted)
    .order_by(a.id)
)
_COURSE_LOG = _LOG.where(a.course == bindparam("course"))


def attempt_log(tx: Transaction, course: int | None) -> Iterator[Sequence[Any]]:
    return tx.stream(_LOG) if course is None else tx.stream(_COURSE_LOG, course=course)


_QUESTIONS_MET: Query[int] = Query(
    sa.union(
        select(q.id).where(*own_questions),
        select(a.question).where(_in_a_round, a.student == bindparam("student")),
    ),
    itemgetter(0),
)


def questions_met(tx: Transaction, course: int, student: int) -> list[int]:
    """A student's own questions, and the rounds that they answered."""
    return sorted(tx.rows(_QUESTIONS_MET, course=course, student=student))
