"""Setting homework, changing its terms, and ending it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from bayes_engine.text import counted
from bayesbot.course.core import steps
from bayesbot.course.core.assignment import Assignment
from bayesbot.course.core.bank_versions import keep_copy
from bayesbot.course.core.context import Context, staff_only
from bayesbot.course.errors import Refusal
from bayesbot.course.formats.dates import read_time
from bayesbot.course.homework import student
from bayesbot.course.homework.changes import Proposal, Receipt, check_terms, edited, propose, set_for_section
from bayesbot.course.homework.postings import Posting, cautions, posting_for, size_of
from bayesbot.course.homework.problem_list import read_slots
from bayesbot.course.homework.schedule import REMINDER_NOTICE, plan_posts
from bayesbot.course.homework.scores import enrolled, members_of, work_on
from bayesbot.course.homework.topic_list import credit_mastery_held, read_topics
from bayesbot.course.text import moment, role, storable
from bayesbot.store.documents import Close, Edit, Post, Slot
from bayesbot.store.queries import deletions, enrolments
from bayesbot.store.rows import AdjustmentRow, AssignmentRow, BacklogRow, MasteredTopicRow
from bayesbot.store.states import Solutions, Task

MOST_ASSIGNMENTS = 200


@dataclass(frozen=True)
class Terms:
    """An assignment's terms as staff typed them. None leaves a term as it is, or at its default."""

    title: str | None = None
    due: str | None = None
    opens: str | None = None
    tries: int | None = None
    late_days: int | None = None
    late_percent: int | None = None
    solutions: str | None = None
    # A role, and the students who hold it now.
    section: int | None = None
    holders: Collection[int] = ()


def _read(context: Context, terms: Terms, old: Assignment | None = None) -> Edit:
    """In an edit, a time of day alone keeps the day that the term has."""
    zone, now = context.course.zone, context.now
    title = None if terms.title is None else storable(" ".join(terms.title.split()))
    if title == "":
        raise Refusal("Give it a title.")
    opens = due = None
    if terms.opens is not None:
        opens = read_time(
            terms.opens, zone, now, end_of_day=False, same_day_as=old.row.opens if old else None
        )
    if terms.due is not None:
        due = read_time(terms.due, zone, now, same_day_as=old.window().due if old else None)
    return Edit(
        title=title,
        opens=opens,
        due=due,
        tries=terms.tries,
        late_days=terms.late_days,
        late_credit=None if terms.late_percent is None else terms.late_percent / 100,
        solutions=Solutions(terms.solutions) if terms.solutions else None,
        # A server's @everyone role has the server's own id.
        section=0 if terms.section == context.course_id else terms.section,
    )


@staff_only
def create(context: Context, problems: str, terms: Terms, channel: int | None = None) -> Posting:
    """Set homework. Its timed posts go to `channel`."""
    _check_room(context)
    return _create(context, read_slots(context, problems), terms, channel)


@staff_only
def create_for_mastery(context: Context, topics: str, terms: Terms, channel: int | None = None) -> Posting:
    _check_room(context)
    return _create(context, read_topics(context, topics), terms, channel)


def _check_room(context: Context) -> None:
    course = context.course
    if not course.row.zone:
        raise Refusal(
            "First tell me the course's time zone, so that deadlines are right: /class setup time_zone:"
        )
    if len(course.assignments) >= MOST_ASSIGNMENTS:
        raise Refusal(f"A course can have {MOST_ASSIGNMENTS} assignments. Delete an old one first.")


def _create(context: Context, slots: tuple[Slot, ...], terms: Terms, channel: int | None) -> Posting:
    course, typed = context.course, _read(context, terms)
    blank = AssignmentRow(
        id=context.event.id,
        course=context.course_id,
        title="",
        slots=slots,
        opens=context.now,
        due=context.now,
        channel=channel,
    )
    assignment = Assignment(edited(blank, typed), [], course.zone)
    check_terms(context, assignment, typed)
    plan_posts(assignment.row, context.now, None, assignment)
    context.tx.add(assignment.row)
    _keep_banks(context, slots)
    if typed.section:
        set_for_section(context, assignment, assignment, terms.holders)
    context.revise()
    credit_mastery_held(context, assignment)
    return posting_for(context, assignment)


def _keep_banks(context: Context, slots: tuple[Slot, ...]) -> None:
    for topic in {slot.topic for slot in slots if slot.problem}:
        keep_copy(context, context.course.banks[topic])


@staff_only
def edit(context: Context, wanted: str, terms: Terms, problems: str | None = None) -> Receipt | Proposal:
    """`problems` replaces its questions, or its topics."""
    assignment = context.course.assignment(wanted)
    if terms == Terms() and problems is None:
        return Receipt(
            "Nothing was changed: give a term, such as due or tries.", posting_for(context, assignment)
        )
    typed = _read(context, terms, assignment)
    if problems is not None:
        slots = (
            read_topics(context, problems)
            if assignment.for_mastery
            else read_slots(context, problems, assignment)
        )
        typed = replace(typed, slots=slots)
        _keep_banks(context, slots)
        context.revise()
    return propose(context, assignment, typed, holders=terms.holders if typed.section else ())


@staff_only
def close(context: Context, wanted: int | str) -> Receipt | Proposal:
    return propose(context, context.course.assignment(wanted), Close())


@staff_only
def at_risk(context: Context, wanted: str) -> tuple[int, str, list[str]]:
    """An assignment's id and title, and the names of the students who have work in it."""
    assignment = context.course.assignment(wanted)
    work = work_on(context, assignment)
    names = sorted(row.name for each, row in enrolled(context, assignment).items() if each in work)
    return assignment.id, assignment.title, names


@staff_only
def delete(context: Context, wanted: int) -> Posting:
    """The assignment goes at once, and without it nobody can reach the work on it."""
    tx, gone = context.tx, posting(context, wanted)
    number = gone.assignment
    deletions.copy_to_reports(tx, number)
    for kind in (AdjustmentRow, BacklogRow):
        tx.delete(kind, assignment=number)
    tx.delete(AssignmentRow, id=number)
    for member in members_of(context):
        if number in member.assigned:
            with enrolments.changing(tx, context.course_id, member) as row:
                row.assigned = tuple(each for each in row.assigned if each != number)
    context.revise()
    steps.begin(context, Task.DELETE_WORK, delete_work, number)
    return gone


def delete_work(context: Context, task: BacklogRow) -> Iterator[None]:
    yield from deletions.delete_questions(context.tx, task.assignment)
    yield from deletions.delete_rows(context.tx, MasteredTopicRow, "assignment", task.assignment)
    context.tx.erased = True


@staff_only
def posted(context: Context, wanted: int, channel: int, message: int) -> Posting:
    """Staff have announced it. Timed posts that are still to come go to the same channel."""
    assignment = context.course.assignment(wanted)
    with context.changing_assignment(assignment.id) as row:
        row.posts = (*row.posts, Post(channel=channel, message=message))
        is_new, row.channel, row.post_failure = row.channel is None, channel, ""
        if is_new:
            plan_posts(row, context.now, None, assignment)
        if row.opens <= context.now:
            row.announce_at = None
        if assignment.window().due - REMINDER_NOTICE <= context.now:
            row.remind_at = None
    return posting(context, wanted)


@staff_only
def posting(context: Context, wanted: int | str) -> Posting:
    return posting_for(context, context.course.assignment(wanted))


@staff_only
def listing(context: Context) -> list[str]:
    now, lines = context.now, []
    for each in reversed(context.course.assignments.values()):
        state = "closed" if now > each.ends else "not open yet" if now < each.row.opens else "open"
        changes = len(each.adjustments)
        facts = [state, size_of(each) + " to master" * each.for_mastery, f"due {moment(each.window().due)}"]
        facts += [f"for {role(each.row.section)}"] if each.row.section else []
        facts += [counted(changes, "change")] if changes else []
        lines.append(". ".join([f"{each.title}: {', '.join(facts)}", *cautions(context, each)]))
    return lines


@staff_only
def titles(context: Context) -> dict[str, str]:
    return student.titles(context)
