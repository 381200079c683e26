"""Whether the class is learning: mastery, success over time, common mistakes, and who needs a word."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date, datetime, timedelta

from bayes_engine.diagrams.charts import Bar, BarChart, Period, Trend
from bayes_engine.text import counted
from bayesbot.course.core.context import Context, staff_only
from bayesbot.course.homework.scores import students_of
from bayesbot.course.questions.skills import is_mastered, is_stuck
from bayesbot.course.records import inbox, roster
from bayesbot.course.records.reports.common_mistakes import (
    CommonMistake,
    common_mistakes,
    problem_for_a_round,
)
from bayesbot.course.records.reports.sections import Report, RoundOffer, Section, named, not_started
from bayesbot.store.queries import class_summaries
from bayesbot.store.queries.class_summaries import DAY, Success
from bayesbot.store.rows import StudentRow

_QUIET_DAYS = 7
# Success is shown by day for up to this many days, and then by week, for up to this many weeks.
_MOST_DAYS = 14
_MOST_WEEKS = 26
_HARDEST = 5


def _mastery(context: Context, students: Mapping[int, StudentRow]) -> BarChart | None:
    skills = [each for row in students.values() for each in row.mastery.skills.items()]
    begun = Counter(topic for topic, _ in skills)
    mastered = Counter(topic for topic, skill in skills if is_mastered(skill))
    bars = tuple(
        Bar(bank.title, mastered[topic] / begun[topic], f"{mastered[topic]:,} of {begun[topic]:,}")
        for topic, bank in context.course.banks.items()
        if begun[topic]
    )
    return BarChart("Mastered, of students who began", bars, 1) if bars else None


def _over_time(success: Sequence[Success]) -> Trend | None:
    if not success:
        return None
    days = [date(1970, 1, 1) + timedelta(each.day) for each in success]
    weekly = (max(days) - min(days)).days >= _MOST_DAYS
    starts = [day - timedelta(day.weekday() if weekly else 0) for day in days]
    tried, right = Counter[date](), Counter[date]()
    for start, each in zip(starts, success, strict=True):
        tried[start] += each.tried
        right[start] += each.at_once
    step = timedelta(7 if weekly else 1)
    every = [min(tried) + step * number for number in range((max(tried) - min(tried)) // step + 1)]
    periods = tuple(Period(f"{day.day} {day:%b}", right[day], tried[day]) for day in every[-_MOST_WEEKS:])
    return Trend(f"Right at the first try, by {'week' if weekly else 'day'}", periods)


def _mistake_chart(mistakes: Sequence[CommonMistake], taking_part: int) -> BarChart | None:
    bars = tuple(Bar(each.name, each.students, counted(each.students, "student")) for each in mistakes)
    return BarChart("Commonest mistakes", bars, taking_part) if bars else None


def _hardest(success: Sequence[Success]) -> Section:
    tried, right = Counter[str](), Counter[str]()
    for each in success:
        tried[f"{each.topic}/{each.problem}"] += each.tried
        right[f"{each.topic}/{each.problem}"] += each.at_once
    # Smoothed, so that one wrong answer to a rarely asked problem does not head the list.
    ranked = sorted(tried, key=lambda name: ((right[name] + 1) / (tried[name] + 2), name))
    every = [f"- {name}: {right[name]:,} of {tried[name]:,}" for name in ranked]
    return Section("Hardest problems (right at the first try)", every[:_HARDEST], every[_HARDEST:] and every)


def _stuck(context: Context, students: Mapping[int, StudentRow]) -> Section:
    """Each student once, with the topic on which they have spent the most questions."""
    course, names = context.course, []
    for row in students.values():
        skills = row.mastery.skills
        if topics := [topic for topic in skills if topic in course.topics and is_stuck(skills[topic])]:
            worst = max(topics, key=lambda topic: skills[topic].questions)
            names.append(f"{row.name} ({course.title(worst)})")
    return named("Stuck: practising a topic and not gaining", names)


def _stopped(context: Context, students: Mapping[int, StudentRow], last: Mapping[int, float]) -> Section:
    names = [
        row.name
        for student, row in students.items()
        if student in last and context.now - last[student] >= _QUIET_DAYS * DAY
    ]
    return named(f"Stopped: no answer for {_QUIET_DAYS} days or more", names)


def _offer(context: Context, mistakes: Sequence[CommonMistake]) -> RoundOffer | None:
    problem = problem_for_a_round(context, mistakes[0].id) if mistakes else None
    return RoundOffer(mistakes[0].name, problem.topic, problem.id) if problem else None


@staff_only
def of_class(context: Context) -> Report:
    tx, course, students = context.tx, context.course, students_of(context)
    answers = class_summaries.last_answers(tx, context.course_id)
    last = {student: at for student, at in answers.items() if student in students}
    offset = datetime.fromtimestamp(context.now, course.zone).utcoffset() or timedelta()
    success = class_summaries.first_try_success(tx, context.course_id, int(offset.total_seconds()))
    mistakes = common_mistakes(context, students)
    # Guesses and live rounds count as taking part, but not as questions.
    tried = f", and tried {counted(sum(each.tried for each in success), 'question')}" if success else ""
    overview = [f"{counted(len(last), 'student')} took part{tried}."]
    if waiting := inbox.waiting(context):
        overview.append(f"{counted(waiting, 'note')} from students in /class inbox.")
    dropped = {row.student for row in roster.rows(context) if row.dropped}
    enrolled = {student: row for student, row in students.items() if student not in dropped}
    scored = {
        student for each in course.assignments.values() for student in students if each.overrides(student)
    }
    sections = [
        Section("", overview),
        _stuck(context, enrolled),
        _stopped(context, enrolled, last),
        not_started(context, students, last.keys() | scored),
        _hardest(success),
        Section("Answers that match a known mistake", [f"- {each}" for each in mistakes]),
    ]
    charts = _mastery(context, students), _over_time(success), _mistake_chart(mistakes, len(last))
    return Report("Class report", sections, [each for each in charts if each], _offer(context, mistakes))
