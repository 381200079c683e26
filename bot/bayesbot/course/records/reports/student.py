"""The report on one student."""

from collections.abc import Sequence

from bayesbot.course.core.assignment import Assignment
from bayesbot.course.core.context import Context, staff_only
from bayesbot.course.errors import Refusal
from bayesbot.course.homework.scores import (
    State,
    score_of,
    standings_in,
)
from bayesbot.course.practice.progress import TopicLine, habit_names, practice_of, topic_lines
from bayesbot.course.questions.skills import is_stuck
from bayesbot.course.records.reports.sections import Report, Section
from bayesbot.course.text import member, moment
from bayesbot.store.queries import summaries
from bayesbot.store.rows import StudentRow

_MOST_LINES = 15


def _practice_line(line: TopicLine) -> str:
    work, state = line.practice, "stuck" if is_stuck(line.skill) else line.state
    tally = f"{work.at_once:,} of {work.begun:,} right at once" if work.begun else "only skipped"
    helped = f", {work.with_help:,} solved with help" if work.with_help else ""
    return f"{line.bar} {line.title}: {state}; {tally}{helped}"


def _homework_line(context: Context, assignment: Assignment, student: StudentRow) -> str:
    asked = standings_in(context, assignment, student.student)
    score = score_of(assignment, student.student, student.roles, asked)
    window = assignment.window(student.student, student.roles)
    notes = (
        [", some late"]
        if any(mark.state in (State.LATE, State.MASTERED_LATE) for mark in score.marks)
        else []
    )
    if not (score.excused or assignment.overrides(student.student) or any(each.tried for each in asked)):
        notes.append(", nothing mastered" if assignment.for_mastery else ", nothing answered")
    if not score.excused and context.now <= window.last_chance:
        notes.append(f", due {moment(window.due)}")
    return f"{assignment.title}: {score}{''.join(notes)}"


def _listed(heading: str, lines: Sequence[str]) -> Section:
    if len(lines) <= _MOST_LINES:
        return Section(heading, lines or ["None yet."])
    return Section(
        heading, [*lines[:_MOST_LINES], f"and {len(lines) - _MOST_LINES:,} more, in the file"], lines
    )


@staff_only
def of_student(context: Context, student: int) -> Report:
    course, row = context.course, context.tx.get(StudentRow, course=context.course_id, student=student)
    if row is None:
        raise Refusal(f"{member(student)} has not used the bot in this server, or was erased.")
    practice = practice_of(context, student)
    topics = [line for line in topic_lines(context, row, practice, course.banks) if line.started]
    overview = ["/assignment view shows what they typed in homework."]
    if practice:
        overview.insert(0, f"Last practised {moment(max(each.last_asked_at for each in practice.values()))}.")
    if student in summaries.staff(context.tx, context.course_id):
        overview.append("They are staff, so reports and grades leave them out.")
    opened = [
        each for each in course.assignments.values() if each.row.opens <= context.now and each.is_set_for(row)
    ]
    sections = [
        Section("", overview),
        _listed("Practice", [_practice_line(line) for line in topics]),
        Section("Mistakes that they may be repeating", [f"- {each}" for each in habit_names(row.mastery)]),
        _listed("Homework, the latest first", [_homework_line(context, each, row) for each in opened[::-1]]),
    ]
    return Report(row.name, sections)
