"""Homework as a student meets it."""

from dataclasses import dataclass

from bayesbot.course import asking
from bayesbot.course.cards import Card, card_for
from bayesbot.course.errors import Refusal
from bayesbot.course.pinning import bank_with
from bayesbot.course.policy import ROOM, Mode, tries_allowed
from bayesbot.course.scores import Score, score_of
from bayesbot.course.sitting import Sitting
from bayesbot.course.terms import Assignment
from bayesbot.course.visit import Visit
from bayesbot.course.words import moment
from bayesbot.store import queries
from bayesbot.store.queries import Standing

_LISTED = 10
_PAST_LISTED = 3


@dataclass(frozen=True)
class Overview:
    assignment: int
    title: str
    when: str
    work_left: bool
    started: bool
    score: Score


def _overview(visit: Visit, assignment: Assignment) -> Overview:
    caller = visit.caller
    window = assignment.window(caller.user, visit.roles_held)
    when = assignment.when(window, caller.at)
    asked = queries.standings(visit.tx, assignment.id, caller.user)
    is_open = assignment.row.opens <= caller.at <= window.last_chance
    score = score_of(assignment, caller.user, visit.roles_held, asked)
    latest = {each.position: each for each in asked}
    done = {
        position
        for position, each in latest.items()
        if each.solved_at is not None or each.tries >= tries_allowed(assignment.row.tries, each.options)
    }
    work_left = is_open and any(
        slot.askable and position not in done for position, slot in enumerate(assignment.slots)
    )
    return Overview(assignment.id, assignment.title, when, work_left, bool(asked), score)


def overview(visit: Visit, wanted: int | str) -> Overview:
    assignment = visit.course.assignment(wanted)
    visit.note_roles()
    return _overview(visit, assignment)


def overview_around(visit: Visit, question: int) -> Overview:
    return overview(visit, Sitting.at(visit, question).row.activity)


def listing(visit: Visit) -> list[Overview]:
    """What is open or coming, the most pressing first, and then the latest that have closed."""
    caller, assignments = visit.caller, visit.course.assignments.values()
    visit.note_roles()
    ends = {each: each.window(caller.user, visit.roles_held).last_chance for each in assignments}
    in_order = sorted(ends, key=lambda each: (caller.at < each.row.opens, ends[each]))
    current = [each for each in in_order if caller.at <= ends[each]]
    past = [each for each in reversed(in_order) if caller.at > ends[each]]
    return [_overview(visit, each) for each in [*current, *past[:_PAST_LISTED]][:_LISTED]]


def titles(visit: Visit) -> dict[str, str]:
    return {str(each.id): each.title for each in reversed(visit.course.assignments.values())}


def resume(visit: Visit, wanted: int | str, after: int = -1) -> Card | Overview:
    """The next question that can still be answered, going round to those that were skipped."""
    assignment = visit.course.assignment(wanted)
    visit.note_roles()
    summary = _overview(visit, assignment)
    latest = _latest(visit, assignment)
    count = len(assignment.slots)
    for position in [*range(after + 1, count), *range(max(after, 0))] if summary.work_left else ():
        standing = latest.get(position)
        if not assignment.slots[position].askable or (standing and standing.solved_at is not None):
            continue
        sitting = _sit(visit, assignment, position, standing)
        if sitting and sitting.open:
            return card_for(sitting)
    return summary


def advance(visit: Visit, question: int) -> Card | Overview:
    sitting = Sitting.at(visit, question)
    row = sitting.row
    # Numbers whose key was shown are replaced in place.
    return resume(visit, row.activity, row.position - (row.revealed and not sitting.policy.key))


def open_question(visit: Visit, wanted: int, position: int) -> Card:
    assignment = visit.course.assignment(wanted)
    visit.note_roles()
    if visit.caller.at < assignment.row.opens:
        raise Refusal(f"This assignment opens {moment(assignment.row.opens)}.")
    sitting = _sit(visit, assignment, position, _latest(visit, assignment).get(position))
    if sitting is None:
        raise Refusal("That question's answer may be known by now, so it stays closed. Ask staff about it.")
    return card_for(sitting)


def _latest(visit: Visit, assignment: Assignment) -> dict[int, Standing]:
    return {each.position: each for each in queries.standings(visit.tx, assignment.id, visit.caller.user)}


def _sit(visit: Visit, assignment: Assignment, position: int, standing: Standing | None) -> Sitting | None:
    """The student's question. Numbers are drawn once, and again only if time came back after their key."""
    if standing:
        sitting = Sitting.at(visit, standing.id)
        if not (standing.revealed and _could_answer(sitting, assignment)):
            return sitting
    slot, caller = assignment.slots[position], visit.caller
    if slot.public and not slot.stand_in:
        return None
    problem = bank_with(visit, slot).problems[slot.stand_in or slot.problem]
    seen = {
        key
        for whom in (caller.user, ROOM)
        for key, _ in queries.keys_seen(visit.tx, caller.course, whom, problem.id)
    }
    question = asking.draw_unseen(visit, problem, seen)
    # Tries carry over, but a stand-in problem keeps at least one.
    tries = (
        min(standing.tries, tries_allowed(assignment.row.tries, len(question.final.options)) - 1)
        if standing
        else 0
    )
    length = len(assignment.slots)
    row = asking.ask(
        visit,
        question,
        Mode.HOMEWORK,
        assignment.id,
        position,
        length,
        shared=not problem.varied,
        tries=tries,
    )
    return Sitting(visit, row, question)


def _could_answer(sitting: Sitting, assignment: Assignment) -> bool:
    row, visit, caller = sitting.row, sitting.visit, sitting.visit.caller
    in_time = caller.at <= assignment.window(caller.user, visit.roles_held).last_chance
    live = assignment.slots[row.position].askable
    return in_time and live and row.solved_at is None and row.tries < sitting.policy.tries
