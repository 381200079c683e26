"""The gradebook, as rows for a spreadsheet or an LMS."""

import io
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from bayesbot.course.core.assignment import Assignment
from bayesbot.course.core.context import Context, staff_only
from bayesbot.course.core.settings import require_roster_in_discord
from bayesbot.course.formats.csv_writer import write_csv
from bayesbot.course.formats.gradebook import Column, Layout, Score, StudentScores, gradebook_rows
from bayesbot.course.homework.scores import class_scores, possible, students_of, work_on
from bayesbot.course.records import lms_columns, roster
from bayesbot.course.text import some
from bayesbot.store.queries import summaries
from bayesbot.store.rows import RosterRow, StudentRow


class Export(NamedTuple):
    """A file's rows, and what staff should be told about it."""

    rows: Iterable[Sequence[object]]
    notes: Sequence[str] = ()


def _columns(context: Context, layout: Layout, points: dict[int, float]) -> list[Column]:
    """`points` has what each piece of work is out of."""
    if layout is Layout.PLAIN:
        titles = lms_columns.titles(context)
        return [Column(titles[work], out_of) for work, out_of in points.items()]
    known = lms_columns.columns_of(context)
    return [
        Column(known[work].title, out_of, known[work].canvas_id, known[work].possible)
        for work, out_of in points.items()
    ]


def _cells(context: Context, assignment: Assignment, students: Mapping[int, StudentRow]) -> Iterator[Score]:
    """Each student's, in order. Work that can still be handed in is blank until begun."""
    work = work_on(context, assignment)
    for student, score in class_scores(assignment, students, work).items():
        row = students[student]
        has_begun = student in work or score.earned or assignment.overrides(student)
        if not assignment.is_set_for(row):
            yield "N/A"
        elif score.excused:
            yield "EX"
        elif has_begun or context.now > assignment.window(student, row.roles).last_chance:
            yield score.earned
        else:
            yield None


def _lines(
    students: Mapping[int, StudentRow],
    cells: Mapping[int, list[Score]],
    entries: Sequence[RosterRow],
    columns: int,
    one_section: bool,
) -> Iterator[StudentScores]:
    """The class list in its order, and then the other students by name."""
    others = dict(students)
    for entry in (each for each in entries if not each.dropped):
        if known := others.pop(entry.student or 0, None):
            yield StudentScores(entry.person, known.student, known.name, tuple(cells[known.student]))
        elif not (entry.student and one_section):
            yield StudentScores(entry.person, None, "", (None,) * columns)
    dropped = {entry.student for entry in entries if entry.dropped}
    for row in sorted(others.values(), key=lambda row: (row.name.casefold(), row.student)):
        yield StudentScores(None, row.student, row.name, tuple(cells[row.student]), row.student in dropped)


@staff_only
def grade_rows(
    context: Context, layout: Layout, with_roster: bool = True, only: str | None = None
) -> tuple[list[list[str]], list[str]]:
    """The gradebook, or `only` one assignment with its own students; and who is left out of it.

    An LMS takes any cell as a change, even a blank, so one section's assignment is only in its own file.
    """
    chosen = None if only is None else context.course.assignment(only)
    every = (
        each for each in context.course.assignments.values() if layout is Layout.PLAIN or not each.row.section
    )
    students, points = students_of(context, chosen), {}
    cells: dict[int, list[Score]] = {student: [] for student in students}
    for assignment in [chosen] if chosen else every:
        points[assignment.id] = possible(assignment)
        for student, cell in zip(students, _cells(context, assignment, students), strict=True):
            cells[student].append(cell)
    if not chosen and (votes := summaries.round_voters(context.tx, context.course_id)):
        points[lms_columns.ROUNDS] = len({round_ for _, round_ in votes})
        joined = Counter(student for student, _ in votes)
        for student in students:
            cells[student].append(joined[student])

    entries = roster.rows(context) if with_roster else []
    lines = _lines(students, cells, entries, len(points), one_section=bool(chosen and chosen.row.section))
    return gradebook_rows(layout, _columns(context, layout, points), list(lines))


def grades(context: Context, layout: Layout, only: str | None = None) -> Export:
    rows, left_out = grade_rows(context, layout, only=only)
    notes = lms_columns.cautions(context) if layout is Layout.CANVAS else []
    sectional = [each.title for each in context.course.assignments.values() if each.row.section]
    if sectional and layout is not Layout.PLAIN and only is None:
        notes.append(
            f"Not in this file: {some(sectional)}. An assignment for one section has a file of its own, "
            "so that nobody else's grade is touched: use /assignment grades, or --assignment in a shell."
        )
    return Export(rows, [*notes, *(f"Left out: {line}" for line in left_out)])


@staff_only
def prepare_for_lms(context: Context, wanted: str) -> None:
    """Call this before one assignment's file is sent through Discord."""
    context.course.assignment(wanted)
    require_roster_in_discord(context)
    lms_columns.record_export(context)


def _as_file(rows: Iterable[Sequence[object]]) -> bytes:
    write_csv(rows, file := io.BytesIO())
    return file.getvalue()


def assignment_file(context: Context, layout: Layout, wanted: str) -> tuple[bytes, Sequence[str]]:
    rows, notes = grades(context, layout, wanted)
    return _as_file(rows), notes


def grades_for_discord(context: Context) -> bytes:
    """The plain gradebook, with the roster's names only if those may pass through Discord."""
    return _as_file(grade_rows(context, Layout.PLAIN, with_roster=context.course.row.roster_in_discord)[0])
