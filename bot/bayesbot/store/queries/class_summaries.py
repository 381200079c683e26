"""The queries behind staff's reports on a whole class."""

from dataclasses import dataclass
from operator import itemgetter

import sqlalchemy as sa
from sqlalchemy import bindparam, func, select

from bayes_engine.answers import SlipKind
from bayesbot.store.queries import a, attempts, p, parts, q, questions
from bayesbot.store.queries.summaries import count_where, in_course, staff_members
from bayesbot.store.rows import MistakeIds
from bayesbot.store.transaction import Query, Transaction, reader

DAY = 24 * 3600
_answers_in_course = a.course == bindparam("course")


@dataclass(frozen=True, slots=True)
class Success:
    """Of a problem's parts that students were asked on one day: how many were tried, and right at once."""

    topic: str
    problem: str
    # Days since 1970, by the local clock.
    day: int
    tried: int
    at_once: int


_day = ((sa.cast(q.asked_at, sa.BigInteger) + bindparam("offset", type_=sa.BigInteger)) // DAY).label("day")
_SUCCESS = Query(
    select(q.topic, q.problem, _day, func.count(), count_where(p.at_once))
    .select_from(questions.join(parts, p.question == q.id))
    .where(in_course, p.tries > p.carried_tries, q.student.not_in(staff_members))
    .group_by("day", q.topic, q.problem),
    reader(Success),
)


def first_try_success(tx: Transaction, course: int, offset: int) -> list[Success]:
    """`offset` is how many seconds the local clock is ahead of UTC."""
    return tx.rows(_SUCCESS, course=course, offset=offset)


_LAST_ANSWERS: Query[tuple[int, float]] = Query(
    select(a.student, func.max(a.at)).where(_answers_in_course).group_by(a.student), itemgetter(0, 1)
)


def last_answers(tx: Transaction, course: int) -> dict[int, float]:
    """When each member who has answered anything last did."""
    return dict(tx.rows(_LAST_ANSWERS, course=course))


_opened = (
    select(q.student, func.min(q.asked_at)).where(q.activity == bindparam("activity")).group_by(q.student)
)
_ALL_OPENED: Query[tuple[int, float]] = Query(_opened, itemgetter(0, 1))
_OWN_OPENED: Query[tuple[int, float]] = Query(
    _opened.where(q.student == bindparam("student")), itemgetter(0, 1)
)


def first_opened(tx: Transaction, activity: int, student: int | None = None) -> dict[int, float]:
    """When each member, or just one, first opened a question of an assignment."""
    if student is None:
        return dict(tx.rows(_ALL_OPENED, activity=activity))
    return dict(tx.rows(_OWN_OPENED, activity=activity, student=student))


@dataclass(frozen=True, slots=True)
class MatchedMistakes:
    mistakes: MistakeIds
    student: int
    answers: int


_in_activity = a.question.in_(select(q.id).where(q.activity == bindparam("activity")))
_matched = (
    select(a.mistakes, a.student, func.count())
    .where(a.mistakes != "", _answers_in_course)
    .group_by(a.mistakes, a.student)
)
_MATCHED = Query(_matched, reader(MatchedMistakes))
_MATCHED_IN_ACTIVITY = Query(_matched.where(_in_activity), reader(MatchedMistakes))


def matched_mistakes(tx: Transaction, course: int, activity: int | None = None) -> list[MatchedMistakes]:
    """Each set of mistakes that an answer matched, with each member who gave such answers."""
    if activity is None:
        return tx.rows(_MATCHED, course=course)
    return tx.rows(_MATCHED_IN_ACTIVITY, course=course, activity=activity)


@dataclass(frozen=True, slots=True)
class SlipsMade:
    slip_kind: SlipKind
    student: int
    answers: int


# A slip that is also a named mistake is counted under that name.
_slips = (
    select(a.slip_kind, a.student, func.count())
    .where(a.slip_kind.is_not(None), a.mistakes == "", _answers_in_course)
    .group_by(a.slip_kind, a.student)
)
_SLIPS = Query(_slips, reader(SlipsMade))
_SLIPS_IN_ACTIVITY = Query(_slips.where(_in_activity), reader(SlipsMade))


def slips_made(tx: Transaction, course: int, activity: int | None = None) -> list[SlipsMade]:
    """Each kind of slip that was found in working, with each member who made it."""
    if activity is None:
        return tx.rows(_SLIPS, course=course)
    return tx.rows(_SLIPS_IN_ACTIVITY, course=course, activity=activity)


_PROBLEMS_SHOWING: Query[tuple[str, str]] = Query(
    select(q.topic, q.problem)
    .select_from(attempts.join(questions, a.question == q.id))
    .where(a.mistakes != "", func.substr(a.mistakes + ";", 1, bindparam("length")) == bindparam("nearest"))
    .where(_answers_in_course, a.student.not_in(staff_members))
    .group_by(q.topic, q.problem)
    .order_by(func.count().desc(), q.topic, q.problem),
    itemgetter(0, 1),
)


def problems_showing(tx: Transaction, course: int, mistake: str) -> list[tuple[str, str]]:
    """The topic and id of each problem where it was an answer's nearest mistake, the most often first."""
    return tx.rows(_PROBLEMS_SHOWING, course=course, nearest=f"{mistake};", length=len(mistake) + 1)
