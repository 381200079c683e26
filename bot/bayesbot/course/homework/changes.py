"""The one way that staff change an assignment: any harm is shown first, and the change goes on its record."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from bayes_engine.text import counted
from bayesbot.course.core import drafts
from bayesbot.course.core.assignment import Assignment, Window
from bayesbot.course.core.context import Context, staff_only
from bayesbot.course.errors import Refusal
from bayesbot.course.formats.dates import write_time
from bayesbot.course.homework.findings import for_each_member
from bayesbot.course.homework.harms import harms_of, in_section
from bayesbot.course.homework.postings import Posting, known_answer, posting_for, whom
from bayesbot.course.homework.schedule import plan_posts
from bayesbot.course.homework.scores import (
    State,
    enrolled,
    has_started,
    members_of,
    score_of,
    standings_in,
    student_row,
    students_among,
)
from bayesbot.course.homework.topic_list import credit_mastery_held
from bayesbot.course.text import member, moment, some
from bayesbot.store.codecs import document
from bayesbot.store.documents import Change, Close, Edit, Excuse, Extension, Override, PendingChange, Regrade
from bayesbot.store.queries import Standing, class_summaries, deletions, enrolments, summaries
from bayesbot.store.queries.enrolments import Enrolment
from bayesbot.store.rows import AdjustmentRow, AssignmentRow, MasteredTopicRow

_PENDING = document(PendingChange)


@dataclass(frozen=True)
class Receipt:
    """A change that was made. `posting` is the announcement as it should now read."""

    text: str
    posting: Posting
    # Whether the change is one for the whole class, and whether staff should read all the terms again.
    announce: bool = True
    new_terms: bool = False


@dataclass(frozen=True)
class Proposal:
    """A change that has not been made yet, and whom it would harm. `confirm` takes its `draft`."""

    title: str
    warning: str
    harms: tuple[str, ...]
    draft: int
    closes: bool


def propose(
    context: Context,
    assignment: Assignment,
    change: Change,
    student: int | None = None,
    holders: Collection[int] = (),
) -> Receipt | Proposal:
    """Make a change at once, unless it would lower a score or end open work. `holders` hold its section."""
    pending = PendingChange(
        assignment=assignment.id, student=student, change=change, shown=None, holders=tuple(holders)
    )
    return _make(context, pending)


@staff_only
def confirm(context: Context, draft: int) -> Receipt | Proposal:
    """Make a change that was proposed. If it would now do harm that was not shown, it is shown again."""
    outcome = _make(context, _PENDING.read(drafts.recall(context, draft)))
    drafts.discard(context, draft)
    return outcome


def _make(context: Context, pending: PendingChange) -> Receipt | Proposal:
    before, change = context.course.assignment(pending.assignment), pending.change
    row = edited(before.row, change) if isinstance(change, Edit) else before.row
    adjustment = _adjustment(context, before, change, pending.student)
    after = Assignment(row, [*before.adjustments, adjustment], before.zone)
    _check(context, before, after, adjustment)
    harms = sorted(harms_of(context, before, after, pending))
    # Counted, because two students can share a name.
    unseen = Counter(harms) - Counter(pending.shown or ())
    if unseen or (isinstance(change, Close) and pending.shown is None):
        draft = drafts.keep(context, _PENDING.write(replace(pending, shown=tuple(harms))))
        return Proposal(
            before.title, _warning(pending, harms), tuple(harms), draft, isinstance(change, Close)
        )
    with context.changing_assignment(before.id) as stored:
        context.tx.add(adjustment)
        if isinstance(change, Edit):
            _apply_edit(stored, change)
        plan_posts(stored, context.now, before, after)
    after = Assignment(stored, after.adjustments, after.zone)
    if isinstance(change, Edit) and change.slots:
        # Only staff's trials, and questions that were looked at too late.
        deletions.delete_activity(context.tx, after.id)
        credit_mastery_held(context, after)
    if isinstance(change, Edit) and change.section is not None:
        set_for_section(context, before, after, pending.holders)
    posting = posting_for(context, after)
    text = "\n".join(_outcome(context, before, after, adjustment))
    return Receipt(text, posting, pending.student is None, isinstance(change, Edit))


def set_for_section(
    context: Context, before: Assignment, after: Assignment, holders: Collection[int]
) -> None:
    """Record whom it is set for."""
    holders = set(holders)
    for each in members_of(context):
        if in_section(before, after, each, holders) != (after.id in each.assigned):
            with enrolments.changing(context.tx, context.course_id, each) as row:
                row.assigned = tuple(sorted({*row.assigned} ^ {after.id}))


def _adjustment(
    context: Context, assignment: Assignment, change: Change, student: int | None
) -> AdjustmentRow:
    return AdjustmentRow(
        id=context.event.id,
        sequence=context.event.next_sequence(),
        course=context.course_id,
        assignment=assignment.id,
        author=context.caller.user,
        at=context.now,
        student=student,
        change=change,
    )


def record_regrade(context: Context, assignment: Assignment, regrade: Regrade) -> Receipt:
    """A regrade shows its own plan first."""
    context.tx.add(_adjustment(context, assignment, regrade, None))
    context.revise()
    after = context.course.assignment(assignment.id)
    lines = [f"{after.title} is regraded: {regrade.summary}.", *_known_answers(context, assignment, after)]
    return Receipt("\n".join(lines), posting_for(context, after))


def edited(row: AssignmentRow, edit: Edit) -> AssignmentRow:
    _apply_edit(copy := replace(row), edit)
    return copy


def _apply_edit(row: AssignmentRow, edit: Edit) -> None:
    row.title = edit.title or row.title
    row.opens = edit.opens or row.opens
    row.due = edit.due or row.due
    row.tries = edit.tries or row.tries
    row.late_days = row.late_days if edit.late_days is None else edit.late_days
    row.late_credit = row.late_credit if edit.late_credit is None else edit.late_credit
    row.solutions = edit.solutions or row.solutions
    row.slots = edit.slots or row.slots
    row.section = row.section if edit.section is None else edit.section or None


def check_terms(context: Context, after: Assignment, edit: Edit) -> None:
    row, others = after.row, context.course.assignments.values()
    if any(each.title.casefold() == row.title.casefold() and each.id != row.id for each in others):
        raise Refusal("Give it a title that no other assignment has.")
    if after.for_mastery and (edit.tries or edit.solutions):
        raise Refusal(f"{row.title} is earned in practice, so it has no tries or solutions to set.")
    if edit.late_credit is not None and not row.late_days:
        raise Refusal("Late credit needs late_days too: for how many days after the deadline is it given?")
    if edit.due is not None and edit.due <= context.now:
        raise Refusal(f"I read the deadline as {write_time(edit.due, after.zone)}, which has passed.")
    if edit.opens or edit.due:
        _check_order(after, after.window())


def _check_order(after: Assignment, window: Window) -> None:
    if after.row.opens >= window.due:
        opens, due = (write_time(each, after.zone) for each in (after.row.opens, window.due))
        raise Refusal(f"It would open at {opens}, which is not before it is due, at {due}.")


def _check(context: Context, before: Assignment, after: Assignment, adjustment: AdjustmentRow) -> None:
    """What depends on the time or on earlier changes, and so is checked again when staff confirm."""
    match adjustment.change:
        case Edit() as edit:
            check_terms(context, after, edit)
            if edit.slots or before.row.section != after.row.section:
                _check_not_started(context, before, f"{before.noun}s" if edit.slots else "section")
        case Close() if context.now > before.ends:
            raise Refusal(f"{before.title} has closed already.")
        case Extension(days=days, role=group) if days < 0 > after.extra_days(adjustment.student, group):
            given = max(before.extra_days(adjustment.student, group), 0)
            raise Refusal(
                f"The extension for {whom(adjustment.student, group)} is {counted(given, 'day')}, and no "
                "more than that can be taken back. For an earlier deadline, use /assignment edit."
            )
        case Extension(role=group):
            _check_order(after, after.window(adjustment.student, [group] if group else ()))


def _check_not_started(context: Context, assignment: Assignment, term: str) -> None:
    def has_begun(row: Enrolment, asked: list[Standing]) -> bool:
        if assignment.for_mastery:
            # Mastery that a student had before it was set is no start.
            earned = context.tx.get(
                MasteredTopicRow, assignment=assignment.id, student=row.student, held=False
            )
            return earned is not None or has_started(assignment, row, [], {})
        opened = class_summaries.first_opened(context.tx, assignment.id, row.student)
        return has_started(assignment, row, asked, opened)

    found = for_each_member(context, assignment, has_begun, "starters")
    started = [row.name for row in students_among(context, found, assignment).values() if found[row]]
    if started:
        raise Refusal(
            f"It is too late to change the {term}, since work has begun: "
            f"{some(sorted(started), 3)}. /assignment regrade can drop a "
            f"{assignment.noun}, and /assignment excuse can let a student off."
        )


def _warning(pending: PendingChange, harms: Sequence[str]) -> str:
    lead = (
        "Nothing has changed yet."
        if pending.shown is None
        else "This is not what I showed you before, so nothing has changed yet."
    )
    if isinstance(pending.change, Close):
        lead += " Closing ends it now, extensions and late days included."
    return f"{lead} It would affect these students:" if harms else f"{lead} I know of no unfinished work."


def _outcome(
    context: Context, before: Assignment, after: Assignment, adjustment: AdjustmentRow
) -> Iterator[str]:
    student = adjustment.student
    match adjustment.change:
        case Extension() as extension:
            yield from _new_deadline(context, after, student, extension)
        case Excuse(excused=excused):
            yield f"{whom(student)} is {'' if excused else 'no longer '}excused from {after.title}."
        case Override(position=position) if student:
            yield from _new_score(context, after, student, position)
        case Close():
            yield f"{after.title} is closed. Scores are in /class grades."
        case Edit(due=due, late_days=late_days):
            yield "Saved."
            if late_days and after.was_closed:
                yield "It was closed by staff, so late days apply only once you give it a new due date."
            if due and before.extra_days(None, None):
                yield "That deadline replaces the class's extension."
            if due and after.ends > after.window().last_chance:
                yield "Extensions for a student or a role still add their days to it."
    if student in summaries.staff(context.tx, context.course_id):
        yield "They are staff, so reports and grades leave them out."
    if student and not after.is_set_for(student_row(context, student)):
        yield f"It is for {whom(None, after.row.section)}, and has not been set for {member(student)}."
    yield from _known_answers(context, before, after)


def _new_score(context: Context, after: Assignment, student: int, position: int | None) -> Iterator[str]:
    """With whatever keeps an override from counting as it was typed."""
    asked = standings_in(context, after, student)
    score = score_of(after, student, student_row(context, student).roles, asked)
    yield f"{member(student)} now has {replace(score, excused=False)} in {after.title}."
    if score.excused:
        yield "They are excused, so it counts only if you use /assignment excuse with undo:True."
    if position is not None and score.note:
        yield score.note
    elif position is not None and score.marks[position].state is State.DROPPED:
        yield f"That {after.noun} is dropped, so it adds nothing."


def _new_deadline(
    context: Context, after: Assignment, student: int | None, extension: Extension
) -> Iterator[str]:
    group = extension.role
    window = after.window(student, [group] if group else student_row(context, student or 0).roles)
    yield f"{after.title} is now due {moment(window.due)} for {whom(student, group)}."
    if extension.days > 0 and window.last_chance < context.now:
        yield "That has passed too, so it only forgives lateness. To reopen it, add more days."
    if group and extension.days > 0:
        holders = sum(group in row.roles for row in enrolled(context).values())
        yield (
            f"That covers {counted(holders, 'student')} so far. Anyone else gets it on answering homework "
            "while they hold the role."
        )


def _known_answers(context: Context, before: Assignment, after: Assignment) -> Iterator[str]:
    """What staff should know when a change lets a question be answered again."""
    for position, (old, slot) in enumerate(zip(before.slots, after.slots, strict=False)):
        was_closed = old.ruling or before.ends < context.now
        if was_closed and context.now <= after.ends and (outcome := known_answer(context, after, slot)):
            yield f"Question {position + 1} has one answer for all, so {outcome}."
