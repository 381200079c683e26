"""What the class, and what staff, are told about an assignment."""

from dataclasses import dataclass

from bayes_engine.bank import Problem
from bayes_engine.text import counted
from bayesbot.course.banks.sampling import bank_if_any, prepare_assignment
from bayesbot.course.core.assignment import Assignment
from bayesbot.course.core.context import Context
from bayesbot.course.formats.dates import write_time
from bayesbot.course.homework.scores import counted_slots, enrolled, possible
from bayesbot.course.homework.topic_list import why_not_in_practice
from bayesbot.course.questions.stand_ins import is_given_away, stand_in_for
from bayesbot.course.text import member, moment, points, role, some
from bayesbot.store import queries
from bayesbot.store.documents import Close, Edit, Excuse, Extension, Override, Post, Regrade, Slot
from bayesbot.store.rows import AdjustmentRow
from bayesbot.store.states import Solutions

_SOLUTIONS = {
    Solutions.OWN: "after each student's last chance",
    Solutions.EVERYONE: "after everyone's last chance",
    Solutions.NEVER: "never",
}


@dataclass(frozen=True)
class Posting:
    """An assignment's announcement, the messages that hold it, and what only staff are told."""

    assignment: int
    title: str
    lines: tuple[str, ...]
    posts: tuple[Post, ...]
    for_staff: tuple[str, ...]
    # Whether its announcement waits for it to open.
    waits: bool


def size_of(assignment: Assignment) -> str:
    """Such as "3 questions", or "3 questions worth 5 points"."""
    slots, total = counted_slots(assignment), possible(assignment)
    worth = (
        f" worth {points(total)} point{'s' * (total != 1)}" if any(each.points != 1 for each in slots) else ""
    )
    return counted(len(slots), assignment.noun) + worth


def _task(context: Context, assignment: Assignment) -> str:
    if not assignment.for_mastery:
        return f"{size_of(assignment)}, with {counted(assignment.row.tries, 'try', 'tries')} at each."
    titles = some(
        (context.course.title(slot.topic) for slot in counted_slots(assignment)), len(assignment.slots)
    )
    return f"Master in /practice, for a point each: {titles}. What you have mastered already counts."


def posting_for(context: Context, assignment: Assignment) -> Posting:
    row, window = assignment.row, assignment.window()
    prepare_assignment(context, assignment)
    lines = [*([f"For {role(row.section)}."] if row.section else []), _task(context, assignment)]
    if assignment.is_coming(window, context.now):
        lines.append(f"Opens {moment(row.opens)}.")
    closed = context.now >= window.last_chance
    lines.append(f"Closed {moment(window.last_chance)}." if closed else f"Due {moment(window.due)}.")
    if window.last_chance > window.due and not closed:
        late = "Late mastery earns" if assignment.for_mastery else "Late answers earn"
        lines.append(f"{late} {row.late_credit:.0%} until {moment(window.last_chance)}.")
    for_staff = [f"In the course's zone, it is due {write_time(window.due, assignment.zone)}."]
    if row.section:
        for_staff.append(
            f"It is set for {counted(len(enrolled(context, assignment)), 'student')} so far, and for "
            "anyone else who begins it while they hold the role."
        )
    for number, slot in enumerate(assignment.slots, 1):
        worth = "" if slot.points == 1 else f", {points(slot.points)} points"
        for_staff.append(f"{number}. {slot.name}{worth}{_remark(context, assignment, slot)}")
    for_staff += cautions(context, assignment)
    waits = row.announce_at is not None and context.now < row.opens
    return Posting(row.id, row.title, tuple(lines), row.posts, tuple(for_staff), waits)


def cautions(context: Context, assignment: Assignment) -> list[str]:
    """What staff should mend while an assignment is running."""
    if context.now > assignment.ends:
        return []
    topics = [
        f"Students cannot master {slot.topic} now, since it {cause}, or /assignment regrade can drop it."
        for slot in assignment.slots
        if assignment.for_mastery and not slot.ruling and (cause := why_not_in_practice(context, slot.topic))
    ]
    failure = assignment.row.post_failure
    return [*topics, *([f"{failure} /assignment announce posts it now."] if failure else [])]


def _one_answer_problem(context: Context, slot: Slot) -> Problem | None:
    """The slot's problem, if it has one answer for all."""
    bank = bank_if_any(context, slot)
    return None if bank is None or bank.problems[slot.problem].varied else bank.problems[slot.problem]


def _remark(context: Context, assignment: Assignment, slot: Slot) -> str:
    if slot.ruling:
        return " (taken out)"
    if not _one_answer_problem(context, slot):
        return ""
    if outcome := known_answer(context, assignment, slot):
        return f" (one answer for all: {outcome})"
    return " (one answer for all: kept out of practice until it ends)"


def known_answer(context: Context, assignment: Assignment, slot: Slot) -> str:
    """What becomes of a one-answer question whose key some students may know; nothing if none do."""
    if slot.ruling or not (problem := _one_answer_problem(context, slot)):
        return ""
    if not is_given_away(
        problem, queries.keys_known(context.tx, context.course_id, problem.id, assignment.id)
    ):
        return ""
    if stand_in := stand_in_for(context, assignment, slot):
        return f"students who may know it are asked {stand_in.id} instead"
    return "it stays closed to students who may know it; see /assignment override"


def whom(student: int | None, group: int | None = None) -> str:
    return member(student) if student else role(group) if group else "everyone"


def describe(adjustment: AdjustmentRow) -> str:
    """A line of an assignment's record."""
    author = member(adjustment.author) if adjustment.author else "staff"
    return f"{moment(adjustment.at)}: {author} {_deed(adjustment)}"


def _deed(adjustment: AdjustmentRow) -> str:
    student = whom(adjustment.student)
    match adjustment.change:
        case Extension(days=days, role=group) if days < 0:
            return f"took back {counted(-days, 'day')} from {whom(adjustment.student, group)}"
        case Extension(days=days, role=group):
            return f"gave {whom(adjustment.student, group)} {counted(days, 'more day')}"
        case Excuse(excused=excused):
            return f"excused {student}" if excused else f"withdrew the excuse of {student}"
        case Override(position=position, share=share, reason=reason):
            what = "the total" if position is None else f"question {position + 1}"
            return (
                f"set {what} of {student} to {'its own score' if share is None else f'{share:.0%}'}: {reason}"
            )
        case Edit() as edit:
            return f"set {', '.join(_terms(edit))}"
        case Regrade(summary=summary):
            return f"regraded: {summary}"
        case Close():
            return "closed it"


def _terms(edit: Edit) -> list[str]:
    terms = [
        edit.title is not None and f"the title to {edit.title}",
        edit.opens is not None and f"the opening to {moment(edit.opens)}",
        edit.due is not None and f"the deadline to {moment(edit.due)}",
        edit.tries is not None and f"tries to {edit.tries}",
        edit.late_days is not None and f"late days to {edit.late_days}",
        edit.late_credit is not None and f"late credit to {edit.late_credit:.0%}",
        edit.solutions is not None and f"solutions to be shown {_SOLUTIONS[edit.solutions]}",
        edit.slots is not None and f"the work to {some((each.name for each in edit.slots), len(edit.slots))}",
        edit.section is not None and f"it for {whom(None, edit.section)}",
    ]
    return [term for term in terms if term]
