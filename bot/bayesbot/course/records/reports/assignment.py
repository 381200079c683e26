"""The report on one assignment."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import chain
from statistics import fmean

from bayes_engine.diagrams.charts import Bar, BarChart
from bayes_engine.text import counted
from bayesbot.course.core.assignment import Assignment
from bayesbot.course.core.context import Context, staff_only
from bayesbot.course.homework.postings import cautions, describe
from bayesbot.course.homework.scores import (
    Score,
    State,
    class_scores,
    possible,
    starters,
    students_of,
    work_on,
)
from bayesbot.course.records.reports.common_mistakes import common_mistakes
from bayesbot.course.records.reports.sections import Report, Section, not_started
from bayesbot.course.text import points, role
from bayesbot.store.documents import Slot
from bayesbot.store.queries import Standing

_LATEST_CHANGES = 5
_MOST_QUESTION_LINES = 30


def _bar(label: str, right: int, tried: int) -> Bar:
    if not tried:
        return Bar(label, 0, "not tried")
    return Bar(label, right / tried, f"{right / tried:.0%} of {tried:,}")


def _part_lines(slot: Slot, tried: Sequence[Standing]) -> Iterator[str]:
    """A line for each part. Students who were asked a stand-in had other parts, so they are left out."""
    parts = [
        (each.student, part)
        for each in tried
        if each.problem == slot.problem and each.scored_parts > 1
        for part in each.parts
        if part.tries
    ]
    for number, index in enumerate(sorted({part.part for _, part in parts}), 1):
        here = [(student, part) for student, part in parts if part.part == index]
        solved = {student for student, part in here if part.solved_at is not None}
        first = {student for student, part in here if part.at_once}
        yield f"↳ part {number}: {len(solved):,} of {len(dict(here)):,} solved, {len(first):,} at once"


def _label(position: int, slot: Slot) -> str:
    return f"{position + 1}. {slot.name}" + ("" if slot.points == 1 else f" ({points(slot.points)} points)")


def _questions(assignment: Assignment, work: Collection[list[Standing]]) -> tuple[Section, BarChart]:
    bars, brief, in_full, tried_at = [], [], [], defaultdict(list)
    for each in chain.from_iterable(work):
        if each.tried:
            tried_at[each.position].append(each)
    for position, slot in enumerate(assignment.slots):
        tried = tried_at[position]
        asked = len({each.student for each in tried})
        solved = {each.student for each in tried if each.solved}
        first = len({each.student for each in tried if each.at_once})
        bars.append(_bar(f"{position + 1}. {slot.problem}", len(solved), asked))
        outcome = f"{len(solved):,} of {asked:,} solved, {first:,} at once" if asked else "not tried yet"
        brief.append(f"{_label(position, slot)}: {'taken out' if slot.ruling else outcome}")
        in_full += [brief[-1], *(() if slot.ruling else _part_lines(slot, tried))]
    chart = BarChart("Solved, of those who tried", tuple(bars), 1)
    if len(in_full) <= _MOST_QUESTION_LINES:
        return Section("Questions", in_full), chart
    return Section("Questions", [*brief, "Their parts are in the file."], in_full), chart


def _topics(assignment: Assignment, scores: Collection[Score]) -> tuple[Section, BarChart]:
    bars, lines = [], []
    for position, slot in enumerate(assignment.slots):
        states = Counter(score.marks[position].state for score in scores)
        late, mastered = states[State.MASTERED_LATE], states[State.MASTERED] + states[State.MASTERED_LATE]
        outcome = f"{mastered:,} of {len(scores):,} mastered" + (f", {late:,} late" if late else "")
        lines.append(f"{_label(position, slot)}: {'taken out' if slot.ruling else outcome}")
        if not slot.ruling:
            bars.append(_bar(_label(position, slot), mastered, len(scores)))
    return Section("Topics", lines), BarChart("Mastered", tuple(bars), 1)


@staff_only
def of_assignment(context: Context, wanted: str) -> Report:
    assignment = context.course.assignment(wanted)
    students = students_of(context, assignment)
    work = {student: own for student, own in work_on(context, assignment).items() if student in students}
    scores, started = class_scores(assignment, students, work), starters(context, assignment, students, work)
    excused = {student for student, score in scores.items() if score.excused}
    if assignment.for_mastery:
        # Practising a topic is a start on it.
        topics = {slot.topic for slot in assignment.slots}
        started |= {student for student, row in students.items() if topics & row.mastery.skills.keys()}
        slots, chart = _topics(assignment, [scores[each] for each in students.keys() - excused])
    else:
        slots, chart = _questions(assignment, work.values())
    overview = f"{counted(len(started), 'student')} started."
    if earned := [scores[student].earned for student in started - excused]:
        overview += f" Their mean is {points(fmean(earned))} of {points(possible(assignment))}."
    record = [describe(each) for each in assignment.adjustments]
    mistakes = common_mistakes(context, students, assignment.id)
    sections = [
        Section("", [overview, *_section_notes(assignment, len(students)), *cautions(context, assignment)]),
        slots,
        Section("Answers that match a known mistake", [f"- {each}" for each in mistakes]),
        not_started(context, students, started | excused),
        Section("Latest changes by staff", record[-_LATEST_CHANGES:], record[_LATEST_CHANGES:] and record),
    ]
    return Report(assignment.title, sections, [chart] if started and chart.bars else [])


def _section_notes(assignment: Assignment, students: int) -> Iterator[str]:
    if section := assignment.row.section:
        yield (
            f"It is set for {counted(students, 'student')} with {role(section)}. To add those who have "
            "joined since, name the section again in /assignment edit."
        )
