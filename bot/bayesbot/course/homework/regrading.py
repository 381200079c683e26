"""Putting scores right when a question was faulty: a plan that changes nothing, then its application."""

import zlib
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from bayes_engine.text import counted
from bayesbot.course.core import steps
from bayesbot.course.core.assignment import Assignment
from bayesbot.course.core.bank_versions import bank_with
from bayesbot.course.core.context import Context, staff_only
from bayesbot.course.errors import Refusal
from bayesbot.course.homework.adjustments import position_of
from bayesbot.course.homework.changes import Receipt, record_regrade
from bayesbot.course.homework.corrections import Correction
from bayesbot.course.homework.findings import Findings
from bayesbot.course.homework.recomputing import correction_of, store_corrections
from bayesbot.course.homework.scores import Score, possible, score_of, students_among
from bayesbot.course.text import points
from bayesbot.store.documents import Regrade, Slot
from bayesbot.store.queries import PartStanding, Standing
from bayesbot.store.queries.enrolments import Enrolment
from bayesbot.store.states import Ruling, Task


class Remedy(StrEnum):
    RECOMPUTE = "recompute"
    CREDIT = "credit"
    DROP = "drop"


@dataclass(frozen=True)
class Request:
    """`number` 0 means every question."""

    assignment: int
    remedy: Remedy
    number: int
    lower: bool


class Effect(NamedTuple):
    """What a regrade does to one member's work."""

    # The position of each question that is corrected, and how many of those differ in each way.
    corrected: tuple[int, ...]
    reworded: int
    reshaped: int
    afresh: int
    # By how much their share of the points rises, and a line if their score would read differently.
    gain: float
    change: str


@dataclass(frozen=True, kw_only=True)
class Plan:
    request: Request
    title: str
    # The course as it was planned for.
    revision: int
    summary: str
    # A line for each student whose score would read differently.
    changes: list[str]
    changed: bool
    # On each question that the published bank gives other points.
    kept_points: list[str]
    # The students for whom a score set by hand hides the regrade.
    overridden: list[str]
    slots: tuple[Slot, ...]
    effects: Findings[Effect]

    @property
    def fingerprint(self) -> int:
        """The same for two plans only if they show staff the same."""
        return zlib.crc32(repr((self.revision, self.summary, self.changes)).encode())


@staff_only
def request(context: Context, wanted: str, remedy: Remedy, number: int | None, lower: bool) -> Request:
    assignment = context.course.assignment(wanted)
    if assignment.for_mastery and remedy is Remedy.RECOMPUTE and not (number and lower):
        raise Refusal(
            "Mastery has no answers to recompute. Give everyone credit for a topic, or drop it. To undo "
            "either, recompute that topic with allow_lower:True."
        )
    if number is not None:
        position_of(assignment, number)
    elif remedy is not Remedy.RECOMPUTE:
        raise Refusal(f"Say which {assignment.noun}, by its number. /assignment report lists them.")
    return Request(assignment.id, remedy, number or 0, lower)


def _ruling(slot: Slot, asked: Request) -> Ruling | None:
    if asked.remedy is Remedy.RECOMPUTE:
        return None if asked.lower else slot.ruling
    ruling = (
        Ruling.CREDIT if asked.remedy is Remedy.CREDIT else Ruling.DROP if asked.lower else Ruling.DROP_KINDLY
    )
    # Credit that everyone was given is not taken away by dropping the question.
    if (slot.ruling, ruling) == (Ruling.CREDIT, Ruling.DROP_KINDLY):
        raise Refusal("Everyone has credit for that question, so dropping it needs allow_lower:True.")
    return ruling


def _slots(assignment: Assignment, asked: Request) -> tuple[Slot, ...]:
    return tuple(
        replace(slot, ruling=_ruling(slot, asked)) if number == asked.number else slot
        for number, slot in enumerate(assignment.slots, 1)
    )


def _effect(
    context: Context,
    asked: Request,
    before: Assignment,
    after: Assignment,
    row: Enrolment,
    work: list[Standing],
) -> Effect:
    window = before.window(row.student, row.roles)
    corrections = {
        each.id: correction
        for each in (work if asked.remedy is Remedy.RECOMPUTE and not before.for_mastery else ())
        if asked.number in (0, each.position + 1)
        and (correction := correction_of(context, before, window, each, asked.lower))
    }
    corrected = [_corrected(each, corrections.get(each.id)) for each in work]
    old = score_of(before, row.student, row.roles, work)
    new = score_of(after, row.student, row.roles, corrected)
    return Effect(
        corrected=tuple(each.position for each in work if each.id in corrections),
        reworded=sum(each.reworded for each in corrections.values()),
        reshaped=sum(each.reshaped for each in corrections.values()),
        afresh=_afresh(after, corrected, corrections),
        gain=new.share - old.share,
        change=_change(row.name, old, new) if _moves(old, new) else "",
    )


def _corrected(standing: Standing, correction: Correction | None) -> Standing:
    if not correction or not correction.parts:
        return standing
    new = {each.part: PartStanding.of(each) for each in correction.parts}
    return standing._replace(parts=list(({each.part: each for each in standing.parts} | new).values()))


@staff_only
def plan(context: Context, asked: Request) -> Plan:
    """It only reads, and is slow for a large class."""
    return _plan(context, asked, context.event.kept.setdefault("effects", Findings()))


def _plan(context: Context, asked: Request, known: Findings[Effect]) -> Plan:
    before = context.course.assignment(asked.assignment)
    after = Assignment(replace(before.row, slots=_slots(before, asked)), before.adjustments, before.zone)
    if not possible(after):
        raise Refusal(f"That would leave no {before.noun}. Give everyone credit, or delete the assignment.")
    revision = context.course.row.revision
    find = partial(_effect, context, asked, before, after)
    effects = known.complete(context, before, find, (asked, revision))
    students = students_among(context, effects, before)
    moved = [effects[row] for row in students.values() if effects[row].change]
    up, down = sum(each.gain > 1e-9 for each in moved), sum(each.gain < -1e-9 for each in moved)
    if down and not asked.lower:
        raise Refusal(f"That would lower {counted(down, 'score')}, so it needs allow_lower:True.")
    corrections = sum(len(each.corrected) for each in effects.values())
    summary = [*_deeds(asked, before, after, corrections), f"{counted(up, 'score')} up, {down:,} down"]
    return Plan(
        request=asked,
        title=before.title,
        revision=revision,
        summary="; ".join([*summary, *_cautions(context, after, effects.values())]),
        changes=sorted(each.change for each in moved),
        changed=bool(corrections) or after.slots != before.slots,
        kept_points=list(_kept_points(context, asked, before)),
        overridden=sorted(row.name for each, row in students.items() if _is_overridden(before, asked, each)),
        slots=after.slots,
        effects=known,
    )


def _kept_points(context: Context, asked: Request, assignment: Assignment) -> Iterator[str]:
    for number, slot in enumerate(assignment.slots, 1) if asked.remedy is Remedy.RECOMPUTE else ():
        if slot.problem and asked.number in (0, number):
            now = bank_with(context, slot).problems[slot.problem].points
            if now != slot.points:
                worth = points(slot.points)
                yield f"Question {number} stays worth {worth}, though its bank now says {points(now)}."


def _is_overridden(assignment: Assignment, asked: Request, student: int) -> bool:
    overrides = assignment.overrides(student)
    return any(not asked.number or position in (None, asked.number - 1) for position in overrides)


def _moves(old: Score, new: Score) -> bool:
    """Not for an excused student, or one whose nothing is now out of less."""
    return not new.excused and (abs(old.earned - new.earned) > 1e-9 or abs(old.share - new.share) > 1e-9)


def _change(name: str, old: Score, new: Score) -> str:
    if old.possible == new.possible:
        return f"{name}: {old} → {new}"
    return f"{name}: {old} ({old.share:.0%}) → {new} ({new.share:.0%}). {new.note}".rstrip()


def _deeds(asked: Request, before: Assignment, after: Assignment, corrections: int) -> Iterator[str]:
    if asked.remedy is Remedy.CREDIT:
        yield f"credit for everyone for {before.noun} {asked.number}"
    elif asked.remedy is Remedy.DROP:
        yield f"{before.noun} {asked.number} dropped"
    elif before.for_mastery:
        yield f"topic {asked.number} counts again as it was mastered"
    else:
        yield f"{counted(corrections, 'question')} recomputed under the published bank"
        if after.slots != before.slots:
            yield f"question {asked.number} counts again as it was answered"
    if possible(after) != possible(before):
        yield f"the total is now out of {points(possible(after))}"


def _afresh(after: Assignment, work: Sequence[Standing], corrections: Mapping[int, Correction]) -> int:
    """How many questions are newly to be asked afresh. Only a student's latest at each position can be."""
    solved = {each.position for each in work if each.solved}
    return sum(
        position not in solved and not after.slots[position].ruling
        for position, latest in {each.position: each for each in work}.items()
        if latest.id in corrections and corrections[latest.id].withdrawn and not latest.withdrawn
    )


def _cautions(context: Context, after: Assignment, effects: Collection[Effect]) -> Iterator[str]:
    if reworded := sum(each.reworded for each in effects):
        yield f"{reworded:,} had other wording"
    if reshaped := sum(each.reshaped for each in effects):
        yield f"{reshaped:,} had other options or parts, so their answers cannot be graded again"
    if afresh := sum(each.afresh for each in effects):
        when = "while there is time" if context.now <= after.ends else "if you extend the deadline"
        yield f"{afresh:,} not solved will be asked afresh, with all tries, {when}"


@staff_only
def apply(context: Context, planned: Plan, shown: int) -> Receipt | Plan:
    """Do what the plan with the fingerprint `shown` said or, if it would now do anything else, plan again."""
    if planned.revision != context.course.row.revision:
        raise Refusal("The course changed while I worked. Nothing was regraded: run it again.")
    final = _plan(context, planned.request, planned.effects)
    if final.fingerprint != shown or not final.changed:
        return final
    assignment = context.course.assignment(final.request.assignment)
    with context.changing_assignment(assignment.id) as row:
        row.slots = final.slots
    position = final.request.number - 1 if final.request.number else None
    receipt = record_regrade(context, assignment, Regrade(position=position, summary=final.summary))
    if positions := {each for effect in final.effects.found.values() for each in effect.corrected}:
        steps.begin(
            context,
            Task.RECOMPUTE,
            store_corrections,
            assignment.id,
            tuple(sorted(positions)),
            final.request.lower,
        )
    return receipt
