"""Extensions, excuses and overrides."""

from collections.abc import Collection

from bayesbot.course import text
from bayesbot.course.core.assignment import Assignment
from bayesbot.course.core.context import Context, staff_only
from bayesbot.course.errors import Refusal
from bayesbot.course.homework.changes import Proposal, Receipt, propose
from bayesbot.course.homework.scores import enrolled, possible
from bayesbot.store.documents import Excuse, Extension, Override
from bayesbot.store.queries import enrolments
from bayesbot.store.rows import StudentRow


def _enrol(context: Context, student: int, name: str) -> None:
    """A student whom staff name belongs in the gradebook, even if they have never used the bot."""
    if student == context.caller.user:
        # Staff who rehearse on themselves stay staff.
        context.enrol()
    elif context.tx.get(StudentRow, course=context.course_id, student=student) is None:
        context.tx.add(StudentRow(course=context.course_id, student=student, name=text.storable(name)))


def position_of(assignment: Assignment, number: int) -> int:
    if not 1 <= number <= len(assignment.slots):
        raise Refusal(f"{assignment.title} has {assignment.noun}s 1 to {len(assignment.slots)}.")
    return number - 1


@staff_only
def not_known_to_hold(context: Context, wanted: str, group: int) -> list[int]:
    """The students whose roles must be looked up before this role is given an extension."""
    context.course.assignment(wanted)
    if group == context.course_id:
        return []
    return [student for student, row in enrolled(context).items() if group not in row.roles]


@staff_only
def who_may_hold(context: Context, group: int) -> list[int]:
    """The students whose roles must be looked up before this role is set an assignment."""
    return [] if group == context.course_id else list(enrolled(context))


@staff_only
def extend(
    context: Context,
    wanted: str,
    days: int,
    student: int | None = None,
    group: int | None = None,
    holders: Collection[int] = (),
) -> Receipt | Proposal:
    """For a student, a role, or everyone. Negative days take some back. `holders` hold the role now."""
    assignment = context.course.assignment(wanted)
    if student and group:
        raise Refusal("Name a student or a role, not both. Name neither to extend it for everyone.")
    if not days:
        raise Refusal("Give a number of days other than 0.")
    # A server's @everyone role has the server's own id.
    group = None if group == context.course_id else group
    if group and days > 0:
        students = enrolled(context)
        for holder in students.keys() & holders:
            with enrolments.changing(context.tx, context.course_id, students[holder]) as row:
                row.roles = tuple(sorted({*row.roles, group}))
    return propose(context, assignment, Extension(days=days, role=group), student)


@staff_only
def excuse(
    context: Context, wanted: str, student: int, name: str, excused: bool = True
) -> Receipt | Proposal:
    assignment = context.course.assignment(wanted)
    _enrol(context, student, name)
    return propose(context, assignment, Excuse(excused=excused), student)


@staff_only
def override(
    context: Context,
    wanted: str,
    student: int,
    name: str,
    points: float | None,
    reason: str,
    number: int | None = None,
) -> Receipt | Proposal:
    """Set the points for one question or for the whole. With no points, the earned score returns."""
    assignment = context.course.assignment(wanted)
    position = None if number is None else position_of(assignment, number)
    most = possible(assignment) if position is None else assignment.slots[position].points
    if points is not None and not 0 <= points <= most:
        raise Refusal(f"Give 0 to {text.points(most)} points.")
    if points is None and position not in assignment.overrides(student):
        what = "total" if number is None else f"{assignment.noun} {number}"
        raise Refusal(f"Give the points. Leaving them out removes an override, and their {what} has none.")
    if not reason.strip():
        raise Refusal("Give a reason, for the record.")
    _enrol(context, student, name)
    share = None if points is None else points / most
    return propose(
        context, assignment, Override(position=position, share=share, reason=text.storable(reason)), student
    )
