"""The record of which keys students have come to know, and what follows from it: those earn no credit."""

from collections.abc import Collection, Iterable, Sequence
from math import inf

from bayes_engine.answers import Outcome
from bayes_engine.model.parts.giveaways import given_away
from bayes_engine.model.question import Part, Question
from bayesbot.course.core.assignment import Assignment
from bayesbot.course.core.context import Context
from bayesbot.store import queries
from bayesbot.store.queries import ShownKey
from bayesbot.store.rows import ROOM, ExposureRow, QuestionRow
from bayesbot.store.states import Disclosure


def record(context: Context, row: QuestionRow, part: Part, how: Disclosure) -> None:
    """Note that the question's student, or for a round the room, now knows this part's key."""
    key = part.answer.shown_key()
    # A solution can be read again and again. That is news only to homework that was set since.
    latest = max(context.course.assignments, default=0)
    if how is not Disclosure.VERDICT and any(
        (each.question, each.how, each.key) == (row.id, how, key) and each.id > latest
        for each in to_student(context, row.student, row.problem)
    ):
        return
    made = ExposureRow(
        id=context.event.id,
        sequence=context.event.next_sequence(),
        course=row.course,
        student=row.student,
        at=context.now,
        how=how,
        question=row.id,
        activity=row.activity,
        topic=row.topic,
        problem=row.problem,
        key=key,
    )
    context.tx.add(made)
    for (student, problem), read in context.exposures_read.items():
        if problem == row.problem and row.student in (student, ROOM):
            read.append(made)
    context.tx.memo.pop((ExposureRow, row.course, row.problem), None)


def record_solution(context: Context, row: QuestionRow, question: Question, index: int) -> None:
    """Note that this part's key is known, and with it that of each part which its solution gives away."""
    for each in sorted({index, *given_away(question, index, by_solution=True)}):
        # A part that still awaits the student's estimates has no key to know.
        if each == index or question.parts[each].answer.written_key() is not None:
            record(context, row, question.parts[each], Disclosure.SOLUTION)


def fixed_parts(context: Context, question: Question) -> dict[int, Part]:
    """Of a one-answer question's scored parts, those whose answer students could pass on to each other."""
    scored = question.scored
    problem = context.course.problem(question.topic, question.problem) if len(scored) > 1 else None
    # Only the version that drew the question can say that a part varies.
    if problem is None or problem.version != question.version:
        return scored
    return {
        index: scored[index] for index, varied in zip(scored, problem.varied_parts, strict=True) if not varied
    }


def to_student(context: Context, student: int, problem: str) -> list[ExposureRow]:
    """Read once, though the policy asks both before an answer and after it."""
    read = context.exposures_read
    if (student, problem) not in read:
        read[student, problem] = queries.exposures_to(context.tx, context.course_id, student, problem)
    return read[student, problem]


def is_on_record(context: Context, row: QuestionRow, part: Part) -> bool:
    """Whether the key of this part of this very question has been shown."""
    shown = (row.id, Disclosure.SOLUTION, part.answer.shown_key())
    return any(
        (each.question, each.how, each.key) == shown for each in to_student(context, row.student, row.problem)
    )


def keys_known(context: Context, assignment: Assignment, student: int, problem: str) -> dict[ShownKey, int]:
    """The keys of a one-answer problem that a student may know, other than by their tries at this homework.

    That is their own and the room's; and anyone's since it was set, when they became worth passing on.
    Each comes with the event by which it became known.
    """
    own = to_student(context, student, problem)
    # Kept for the transaction, since a whole class may be asking at once.
    passed_on = context.tx.memo.setdefault((ExposureRow, context.course_id, problem), {})
    if assignment.id not in passed_on:
        passed_on[assignment.id] = queries.keys_shown(context.tx, context.course_id, problem, assignment.id)
    known: dict[ShownKey, int] = dict(passed_on[assignment.id])
    for each in own:
        if each.how is not Disclosure.VERDICT or each.activity != assignment.id:
            key = ShownKey(topic=each.topic, key=each.key)
            known[key] = min(each.id, known.get(key, each.id))
    return known


def known_since(context: Context, assignment: Assignment, row: QuestionRow, question: Question) -> float:
    """The event by which the row's student knew a one-answer key that fits this question, or infinity."""
    if not row.one_answer:
        return inf
    return _first_fit(context, assignment, row, list(fixed_parts(context, question).values()))


def _first_fit(context: Context, assignment: Assignment, row: QuestionRow, parts: Sequence[Part]) -> float:
    known = keys_known(context, assignment, row.student, row.problem)
    return min((at for key, at in known.items() if any_fits([key], row.topic, parts)), default=inf)


def any_fits(keys: Iterable[ShownKey], topic: str, parts: Sequence[Part]) -> bool:
    """Whether one of these keys would earn credit. Their topic does not matter, since banks get copied."""
    return any(
        any(part.answer.grade(each.key).outcome is Outcome.CORRECT for part in parts)
        if each.key
        else each.topic == topic
        for each in keys
    )


def is_key_known(
    context: Context, assignment: Assignment, row: QuestionRow, unfinished: Collection[int]
) -> bool:
    """Whether a homework question's student may know the key of an unfinished part, given by its index."""
    question = row.question
    fixed = fixed_parts(context, question) if row.one_answer else {}
    at_stake = [part for index, part in fixed.items() if index in unfinished]
    if at_stake and _first_fit(context, assignment, row, at_stake) < inf:
        return True
    varied = [index for index in unfinished if index not in fixed]
    shown = (
        [each for each in to_student(context, row.student, row.problem) if each.how is not Disclosure.VERDICT]
        if varied
        else []
    )
    if not shown:
        return False
    keys = {index: part.answer.shown_key() for index, part in question.scored.items()}
    wanted = {keys[index] for index in varied}
    # A key of this very question counts even if a regrade has changed it, unless it is another part's.
    harmless = set(keys.values()) - wanted
    # Practice never draws a student's homework numbers, but a round may have had no others left.
    return any(
        each.key not in harmless
        if each.question == row.id
        else each.student == ROOM and each.id > row.id and each.key in wanted
        for each in shown
    )
