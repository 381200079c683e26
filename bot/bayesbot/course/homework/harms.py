"""Whom a change to an assignment would harm: a lower score, or work that could no longer be done."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from bayesbot.course.core.assignment import Assignment
from bayesbot.course.core.context import Context
from bayesbot.course.homework.findings import for_each_member
from bayesbot.course.homework.scores import (
    Score,
    as_solved,
    score_of,
    standings_in,
    student_row,
    students_among,
)
from bayesbot.course.homework.student import open_positions
from bayesbot.course.homework.topic_list import topics_held
from bayesbot.store.documents import Edit, Extension, PendingChange
from bayesbot.store.queries import Standing
from bayesbot.store.queries.enrolments import Enrolment


def harms_of(context: Context, before: Assignment, after: Assignment, pending: PendingChange) -> list[str]:
    change, holders = pending.change, set(pending.holders)
    if isinstance(change, Extension) and change.days > 0:
        return []
    edit = change if isinstance(change, Edit) else Edit()

    def find(row: Enrolment, asked: list[Standing]) -> list[str]:
        stays = after.is_set_for(row)
        if edit.section and not after.overrides(row.student):
            stays = in_section(before, after, row, holders)
        asked_after = _work_on_new_slots(context, after, row.student) if edit.slots else asked
        return list(_harms_to(context, before, after, row, asked, asked_after)) if stays else []

    if (only := pending.student) is not None:
        row = student_row(context, only)
        return find(Enrolment(only, row.name, row.roles, row.assigned), standings_in(context, before, only))
    found = for_each_member(context, before, find, "harms", pending)
    return [harm for row in students_among(context, found).values() for harm in found[row]]


def _work_on_new_slots(context: Context, after: Assignment, student: int) -> list[Standing]:
    """New questions start blank. New topics start with the credit for those that are mastered."""
    if not after.for_mastery:
        return []
    held = [as_solved(student, *each, context.now) for each in topics_held(context, after, student)]
    return [*standings_in(context, after, student), *held]


def _harms_to(
    context: Context,
    before: Assignment,
    after: Assignment,
    row: Enrolment,
    asked: Sequence[Standing],
    asked_after: Sequence[Standing],
) -> Iterator[str]:
    old, new = (
        score_of(before, row.student, row.roles, asked),
        score_of(after, row.student, row.roles, asked_after),
    )
    if not before.is_set_for(row):
        if is_lower(replace(old, excused=True), new):
            yield f"{row.name}: not set → {new}"
        return
    if is_lower(old, new):
        yield f"{row.name}: {old} → {new}"
    if new.excused:
        return
    # An answer sent at the very instant of a close is still on time.
    soon = context.now + 0.001
    left, left_after = _left(before, row, asked, soon), _left(after, row, asked_after, soon)
    # New questions take the place of the old ones, so only the time for them can be lost.
    lost = left - left_after if before.slots == after.slots else left and not _left(after, row, [], soon)
    if lost:
        yield f"{row.name}: could no longer finish"
    elif before.row.opens <= soon < after.row.opens and left:
        yield f"{row.name}: could not go on until it opens again"


def _left(assignment: Assignment, row: Enrolment, asked: Sequence[Standing], now: float) -> set[int]:
    """What a student can still do, now or once it opens."""
    window = assignment.window(row.student, row.roles)
    return open_positions(assignment, window, asked, max(now, assignment.row.opens))


def is_lower(old: Score, new: Score) -> bool:
    """An excused student loses nothing, so a withdrawn excuse lowers any score short of full."""
    return not new.excused and new.share < (1 if old.excused else old.share) - 1e-9


def in_section(before: Assignment, after: Assignment, row: Enrolment, holders: Collection[int]) -> bool:
    """Naming the same role again only adds its new holders."""
    return row.student in holders or (before.row.section == after.row.section and after.id in row.assigned)
