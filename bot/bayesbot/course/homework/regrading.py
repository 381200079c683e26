"""Putting scores right when a question was faulty: a plan that changes nothing, then its application."""

import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial

from bayes_engine.bank import Problem
from bayes_engine.errors import EngineError
from bayes_engine.model import serialization
from bayes_engine.text import counted
from bayesbot.course.core.assignment import Assignment, Window
from bayesbot.course.core.bank_versions import bank_with
from bayesbot.course.core.context import Context, staff_only
from bayesbot.course.errors import Refusal
from bayesbot.course.homework.adjustments import position_of
from bayesbot.course.homework.changes import Receipt, record_regrade
from bayesbot.course.homework.corrections import Correction, correction_for
from bayesbot.course.homework.scores import (
    Score,
    class_scores,
    members_of,
    part_score,
    possible,
    students_of,
    work_on,
)
from bayesbot.course.questions.exposures import known_since
from bayesbot.course.text import points
from bayesbot.store import queries, summaries
from bayesbot.store.documents import Regrade, Slot
from bayesbot.store.queries import PartStanding, Standing
from bayesbot.store.rows import AttemptRow, PartRow, QuestionRow, StudentRow
from bayesbot.store.states import Ruling

# For each question looked at: how many attempts it had then, and its correction if it needs one.
Findings = dict[int, tuple[int, Correction | None]]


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
    findings: Findings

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


def _correction(
    context: Context,
    assignment: Assignment,
    window: Window,
    problem: Problem,
    standing: Standing,
    lower: bool,
) -> Correction | None:
    work = queries.work_at(context.tx, standing.id, standing.student)
    attempts = context.tx.find(AttemptRow, question=standing.id, student=standing.student)
    score, known = partial(part_score, assignment, window), partial(known_since, context, assignment)
    try:
        correction = work and correction_for(problem, *work[:2], attempts, score, known, lower)
    except EngineError as error:
        raise Refusal(
            f"Question {standing.position + 1} cannot be recomputed: {error} Give credit for it, or drop it."
        ) from error
    return _with_points_as_asked(correction, work[0]) if work and correction else None


def _with_points_as_asked(correction: Correction, row: QuestionRow) -> Correction:
    """Answered parts keep their shares of the points, so the others must too, or they would not add up."""
    if row.scored_parts == 1:
        return correction
    question = serialization.load(correction.question)
    pairs = zip(question.parts, row.question.parts, strict=True)
    parts = tuple(replace(new, points=old.points) for new, old in pairs)
    return replace(correction, question=serialization.dump(replace(question, parts=parts)))


def _findings(
    context: Context,
    asked: Request,
    students: Mapping[int, StudentRow],
    work: Mapping[int, list[Standing]],
    known: Findings,
) -> Findings:
    """Reusing what is known of questions that have not been answered since."""
    assignment, findings = context.course.assignment(asked.assignment), Findings()
    if asked.remedy is not Remedy.RECOMPUTE or assignment.for_mastery:
        return {}
    banks = [bank_with(context, slot) for slot in assignment.slots]
    attempts = summaries.attempts_by_question(context.tx, assignment.id)
    for student, own in work.items():
        window = assignment.window(student, students[student].roles)
        for each in own:
            sent, problem = attempts.get(each.id, 0), banks[each.position].problems.get(each.problem)
            if each.id in known and known[each.id][0] == sent:
                findings[each.id] = known[each.id]
            elif problem and asked.number in (0, each.position + 1):
                findings[each.id] = sent, _correction(context, assignment, window, problem, each, asked.lower)
    return findings


def _corrected(standing: Standing, findings: Findings) -> Standing:
    _, correction = findings.get(standing.id, (0, None))
    if not correction or not correction.parts:
        return standing
    new = {each.part: PartStanding.of(each) for each in correction.parts}
    return standing._replace(parts=list(({each.part: each for each in standing.parts} | new).values()))


@staff_only
def plan(context: Context, asked: Request, known: Findings | None = None) -> Plan:
    """It only reads, and is slow for a large class unless most findings are known."""
    before = context.course.assignment(asked.assignment)
    after = Assignment(replace(before.row, slots=_slots(before, asked)), before.adjustments, before.zone)
    if not possible(after):
        raise Refusal(f"That would leave no {before.noun}. Give everyone credit, or delete the assignment.")
    students, work = students_of(context, before), work_on(context, before)
    findings = _findings(context, asked, members_of(context), work, known or {})
    corrections = [correction for _, correction in findings.values() if correction]
    corrected = {student: [_corrected(each, findings) for each in own] for student, own in work.items()}
    old, new = class_scores(before, students, work), class_scores(after, students, corrected)
    moved = {each: (old[each], new[each]) for each in students if _moves(old[each], new[each])}
    up = sum(new.share > old.share + 1e-9 for old, new in moved.values())
    down = sum(new.share < old.share - 1e-9 for old, new in moved.values())
    if down and not asked.lower:
        raise Refusal(f"That would lower {counted(down, 'score')}, so it needs allow_lower:True.")
    summary = [*_deeds(asked, before, after, corrections), f"{counted(up, 'score')} up, {down:,} down"]
    return Plan(
        request=asked,
        title=before.title,
        revision=context.course.row.revision,
        summary="; ".join(
            [*summary, *_cautions(context, after, corrections, _afresh(after, corrected, findings))]
        ),
        changes=sorted(_change(students[each].name, *scores) for each, scores in moved.items()),
        changed=bool(corrections) or after.slots != before.slots,
        kept_points=list(_kept_points(context, asked, before)),
        overridden=sorted(row.name for each, row in students.items() if _is_overridden(before, asked, each)),
        slots=after.slots,
        findings=findings,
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


def _deeds(
    asked: Request, before: Assignment, after: Assignment, corrections: list[Correction]
) -> Iterator[str]:
    if asked.remedy is Remedy.CREDIT:
        yield f"credit for everyone for {before.noun} {asked.number}"
    elif asked.remedy is Remedy.DROP:
        yield f"{before.noun} {asked.number} dropped"
    elif before.for_mastery:
        yield f"topic {asked.number} counts again as it was mastered"
    else:
        yield f"{counted(len(corrections), 'question')} recomputed under the published bank"
        if after.slots != before.slots:
            yield f"question {asked.number} counts again as it was answered"
    if possible(after) != possible(before):
        yield f"the total is now out of {points(possible(after))}"


def _afresh(after: Assignment, work: Mapping[int, list[Standing]], findings: Findings) -> int:
    """How many questions are newly to be asked afresh. Only a student's latest at each position can be."""
    count = 0
    for own in work.values():
        solved = {each.position for each in own if each.solved}
        for position, latest in {each.position: each for each in own}.items():
            _, correction = findings.get(latest.id, (0, None))
            if correction and correction.withdrawn and not latest.withdrawn:
                count += position not in solved and not after.slots[position].ruling
    return count


def _cautions(
    context: Context, after: Assignment, corrections: list[Correction], afresh: int
) -> Iterator[str]:
    if reworded := sum(each.reworded for each in corrections):
        yield f"{reworded:,} had other wording"
    if reshaped := sum(each.reshaped for each in corrections):
        yield f"{reshaped:,} had other options or parts, so their answers cannot be graded again"
    if afresh:
        when = "while there is time" if context.now <= after.ends else "if you extend the deadline"
        yield f"{afresh:,} not solved will be asked afresh, with all tries, {when}"


@staff_only
def apply(context: Context, planned: Plan, shown: int) -> Receipt | Plan:
    """Do what the plan with the fingerprint `shown` said or, if it would now do anything else, plan again."""
    if planned.revision != context.course.row.revision:
        raise Refusal("The course changed while I worked. Nothing was regraded: run it again.")
    final = plan(context, planned.request, planned.findings)
    if final.fingerprint != shown or not final.changed:
        return final
    assignment = context.course.assignment(final.request.assignment)
    for question, (_, correction) in final.findings.items():
        if correction:
            _store(context, question, correction)
    with context.changing_assignment(assignment.id) as row:
        row.slots = final.slots
    position = final.request.number - 1 if final.request.number else None
    return record_regrade(context, assignment, Regrade(position=position, summary=final.summary))


def _store(context: Context, question: int, correction: Correction) -> None:
    queries.correct(context.tx, question, correction.question, correction.key, correction.withdrawn)
    for part in correction.parts:
        context.tx.delete(PartRow, question=question, part=part.part)
        context.tx.add(part)
