"""Homework scores. Lateness is worked out when a score is read, so an extension also mends the past."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from math import inf
from typing import TypeVar

from bayesbot.course.core.assignment import Assignment, Window
from bayesbot.course.core.context import Context
from bayesbot.course.text import points
from bayesbot.store import queries
from bayesbot.store.documents import Slot
from bayesbot.store.queries import PartStanding, Standing, class_summaries, enrolments, summaries
from bayesbot.store.queries.enrolments import Enrolment
from bayesbot.store.rows import MasteredTopicRow, PartRow, StudentRow
from bayesbot.store.states import Ruling

Member = TypeVar("Member", StudentRow, Enrolment)


class State(StrEnum):
    """How a question of an assignment stands. Each value is its label."""

    NOT_STARTED = "not started"
    UNSOLVED = "not solved"
    PARTLY_SOLVED = "partly solved"
    CORRECT = "correct"
    LATE = "correct, late"
    NOT_MASTERED = "not mastered"
    MASTERED = "mastered"
    MASTERED_LATE = "mastered, late"
    MASTERED_TOO_LATE = "mastered after it closed"
    OVERRIDDEN = "set by staff"
    CREDITED = "credit for everyone"
    DROPPED = "dropped"


@dataclass(frozen=True, slots=True)
class QuestionScore:
    state: State
    earned: float
    possible: float
    # Why staff set it.
    reason: str = ""

    def __str__(self) -> str:
        if self.state is State.DROPPED:
            return str(self.state)
        reason = f". Reason: {self.reason}" if self.reason else ""
        return f"{self.state}: {points(self.earned)} of {points(self.possible)}{reason}"


@dataclass(frozen=True, slots=True)
class Score:
    earned: float
    possible: float
    excused: bool
    marks: tuple[QuestionScore, ...]
    # Why the total is not the sum of the marks, where it is not.
    note: str = ""

    @property
    def share(self) -> float:
        return self.earned / self.possible if self.possible else 1

    def __str__(self) -> str:
        return "excused" if self.excused else f"{points(self.earned)} of {points(self.possible)}"


# Most marks in a class are alike, so each is made once.
_mark = lru_cache(maxsize=1024)(QuestionScore)
_DROPS = (Ruling.DROP, Ruling.DROP_KINDLY)


def counted_slots(assignment: Assignment) -> list[Slot]:
    return [slot for slot in assignment.slots if slot.ruling not in _DROPS]


def possible(assignment: Assignment) -> float:
    # Rounded, so that 0.1 and 0.7 make a total that staff can type.
    return round(sum([slot.points for slot in counted_slots(assignment)]), 9)


def part_score(assignment: Assignment, window: Window, part: PartRow | PartStanding) -> float:
    """The share of its question's points that a part has earned."""
    late = part.solved_at is not None and part.solved_at > window.due
    return part.weight * part.credit * (assignment.row.late_credit if late else 1)


def _question_score(assignment: Assignment, window: Window, asked: Standing) -> QuestionScore:
    worth = assignment.slots[asked.position].points
    times = [part.solved_at for part in asked.parts if part.solved_at is not None]
    if not times:
        return _mark(State.UNSOLVED, 0, worth)
    earned = worth * sum([part_score(assignment, window, part) for part in asked.parts])
    late = max(times) > window.due
    if not assignment.for_mastery:
        state = State.LATE if late else State.CORRECT
        return _mark(state if len(times) == asked.scored_parts else State.PARTLY_SOLVED, earned, worth)
    # Unlike homework, practice goes on after the last chance.
    if max(times) > window.last_chance:
        return _mark(State.MASTERED_TOO_LATE, 0, worth)
    return _mark(State.MASTERED_LATE if late else State.MASTERED, earned, worth)


def score_of(
    assignment: Assignment, student: int, roles: Collection[int], asked: Iterable[Standing]
) -> Score:
    window, overrides = assignment.window(student, roles), assignment.overrides(student)
    blank = State.NOT_MASTERED if assignment.for_mastery else State.NOT_STARTED
    marks = [_mark(blank, 0, slot.points) for slot in assignment.slots]
    # A question that was asked afresh counts at its best.
    for each in asked:
        mark = _question_score(assignment, window, each)
        if mark.earned >= marks[each.position].earned:
            marks[each.position] = mark
    spared = {}
    for position, slot in enumerate(assignment.slots):
        if override := overrides.get(position):
            earned = slot.points * (override.share or 0)
            marks[position] = QuestionScore(State.OVERRIDDEN, earned, slot.points, override.reason)
        elif slot.ruling is Ruling.CREDIT:
            marks[position] = _mark(State.CREDITED, slot.points, slot.points)
        if slot.ruling is Ruling.DROP_KINDLY:
            spared[position] = marks[position]
        if slot.ruling in _DROPS:
            marks[position] = _mark(State.DROPPED, 0, 0)
    out_of, added = possible(assignment), sum([mark.earned for mark in marks])
    if override := overrides.get(None):
        earned = out_of * (override.share or 0)
        # A drop may have changed the points that staff typed, but not their share.
        share = (
            f"{override.share or 0:.0%}, which is "
            if counted_slots(assignment) != list(assignment.slots)
            else ""
        )
        note = (
            f"The {assignment.noun}s add up to {points(added)}, but staff set the total to "
            f"{share}{points(earned)}. Reason: {override.reason}"
        )
    else:
        earned, note = _with_spared(assignment, added, out_of, spared)
    return Score(earned, out_of, assignment.excused(student), tuple(marks), note)


def _with_spared(
    assignment: Assignment, earned: float, out_of: float, spared: Mapping[int, QuestionScore]
) -> tuple[float, str]:
    """A kindly dropped question still counts for a student whose percentage it raises."""
    total, most, kept = earned, out_of, list[int]()
    for position, mark in sorted(spared.items(), key=lambda each: -each[1].earned / each[1].possible):
        if mark.earned * most > total * mark.possible + 1e-9:
            total, most = total + mark.earned, most + mark.possible
            kept.append(position)
    if not kept:
        return earned, ""
    scaled = out_of * total / most
    numbers = " and ".join(str(position + 1) for position in sorted(kept))
    return scaled, (
        f"Dropping {assignment.noun} {numbers} would lower this score, so it still counts: "
        f"{points(total)} of {points(most)} is {total / most:.0%}, "
        f"which is {points(scaled)} of {points(out_of)}."
    )


def members_of(context: Context) -> list[Enrolment]:
    """Everyone who has used the bot here, staff included."""
    return enrolments.of_course(context.tx, context.course_id)


def students_among(
    context: Context, members: Iterable[Member], assignment: Assignment | None = None
) -> dict[int, Member]:
    """Those who belong in reports and the gradebook: all of them, or those who were set an assignment."""
    staff = summaries.staff(context.tx, context.course_id)
    return {
        row.student: row
        for row in members
        if row.student not in staff and (assignment is None or assignment.is_set_for(row))
    }


def enrolled(context: Context, assignment: Assignment | None = None) -> dict[int, Enrolment]:
    return students_among(context, members_of(context), assignment)


def students_of(context: Context, assignment: Assignment | None = None) -> dict[int, StudentRow]:
    """With their mastery, which is slow to read for a large class."""
    return students_among(context, context.tx.find(StudentRow, course=context.course_id), assignment)


def student_row(context: Context, student: int) -> StudentRow:
    row = context.tx.get(StudentRow, course=context.course_id, student=student)
    return row or StudentRow(course=context.course_id, student=student)


def standings_in(context: Context, assignment: Assignment, student: int | None = None) -> list[Standing]:
    """One student's work, or everyone's. A mastered topic is scored as a question that was solved then."""
    if not assignment.for_mastery:
        return queries.standings(context.tx, assignment.id, student)
    positions = {slot.topic: position for position, slot in enumerate(assignment.slots)}
    whose = {} if student is None else {"student": student}
    return [
        as_solved(row.student, positions[row.topic], row.topic, row.at)
        for row in context.tx.find(MasteredTopicRow, assignment=assignment.id, **whose)
        if row.topic in positions
    ]


def as_solved(student: int, position: int, topic: str, at: float) -> Standing:
    part = PartStanding(
        part=0, weight=1, options=0, ended=False, tries=1, credit=1, solved_at=at, at_once=True
    )
    return Standing(0, student, position, topic, "", 1, False, [part])


def work_on(context: Context, assignment: Assignment) -> dict[int, list[Standing]]:
    work = defaultdict(list)
    for each in standings_in(context, assignment):
        work[each.student].append(each)
    return dict(work)


def has_started(
    assignment: Assignment,
    row: StudentRow | Enrolment,
    asked: Sequence[Standing],
    opened: Mapping[int, float],
) -> bool:
    """They tried a question, opened one while it could earn credit, or were given a score by staff."""
    return (
        bool(assignment.overrides(row.student))
        or any(each.tried for each in asked)
        or opened.get(row.student, inf) <= assignment.window(row.student, row.roles).last_chance
    )


def starters(
    context: Context,
    assignment: Assignment,
    students: Mapping[int, StudentRow],
    work: Mapping[int, Sequence[Standing]],
) -> set[int]:
    opened = class_summaries.first_opened(context.tx, assignment.id)
    return {
        each for each, row in students.items() if has_started(assignment, row, work.get(each, ()), opened)
    }


def class_scores(
    assignment: Assignment, students: Mapping[int, StudentRow], work: Mapping[int, list[Standing]]
) -> dict[int, Score]:
    return {
        student: score_of(assignment, student, row.roles, work.get(student, ()))
        for student, row in students.items()
    }
