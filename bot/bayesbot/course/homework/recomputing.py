"""Recomputing the questions of an assignment under the published bank."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bayes_engine.errors import EngineError
from bayes_engine.model import serialization
from bayesbot.course.core.assignment import Assignment, Window
from bayesbot.course.core.bank_versions import bank_with
from bayesbot.course.core.context import Context
from bayesbot.course.errors import Refusal
from bayesbot.course.homework.corrections import Correction, correction_for
from bayesbot.course.homework.scores import part_score, standings_in, student_row
from bayesbot.course.questions.exposures import known_since
from bayesbot.store import queries
from bayesbot.store.queries import Standing, enrolments
from bayesbot.store.rows import AttemptRow, BacklogRow, PartRow, QuestionRow


def correction_of(
    context: Context, assignment: Assignment, window: Window, standing: Standing, lower: bool
) -> Correction | None:
    problem = bank_with(context, assignment.slots[standing.position]).problems.get(standing.problem)
    work = queries.work_at(context.tx, standing.id, standing.student)
    if problem is None or work is None:
        return None
    row, touched, _ = work
    attempts = context.tx.find(AttemptRow, question=row.id, student=row.student)
    score, known = partial(part_score, assignment, window), partial(known_since, context, assignment)
    try:
        correction = correction_for(problem, row, touched, attempts, score, known, lower)
    except EngineError as error:
        raise Refusal(
            f"Question {standing.position + 1} cannot be recomputed: {error} Give credit for it, or drop it."
        ) from error
    return correction and _with_points_as_asked(correction, row)


def _with_points_as_asked(correction: Correction, row: QuestionRow) -> Correction:
    """Answered parts keep their shares of the points, so the others must too, or they would not add up."""
    if row.scored_parts == 1:
        return correction
    pairs = zip(correction.question.parts, row.question.parts, strict=True)
    parts = tuple(replace(new, points=old.points) for new, old in pairs)
    return replace(correction, question=replace(correction.question, parts=parts))


def store_corrections(context: Context, task: BacklogRow) -> Iterator[None]:
    """Each is worked out again as it is stored, so that it covers any answer sent since the plan."""
    assignment, student = context.course.assignment(task.assignment), task.last_student
    while True:
        window = assignment.window(student, student_row(context, student).roles)
        for each in standings_in(context, assignment, student):
            if each.position in task.positions and each.id > task.last_question:
                # The plan met no fault, but a restart may bring another bank. The backlog must still end.
                with suppress(Refusal):
                    _store(context, each.id, correction_of(context, assignment, window, each, task.lower))
                task.last_question = each.id
                yield
        if (following := enrolments.next_member(context.tx, context.course_id, student)) is None:
            return
        student = task.last_student = following
        task.last_question = 0
        yield


def _store(context: Context, question: int, correction: Correction | None) -> None:
    if correction:
        stored = serialization.dump(correction.question)
        queries.correct(context.tx, question, stored, correction.key, correction.withdrawn)
        for part in correction.parts:
            context.tx.delete(PartRow, question=question, part=part.part)
            context.tx.add(part)
