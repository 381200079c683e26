"""/bayes: explaining a student's own numbers, unless they have homework that it could do for them."""

from typing import NamedTuple

from bayes_engine.answers import Outcome, Quantity
from bayes_engine.answers.tolerance import is_correct
from bayes_engine.errors import EngineError
from bayes_engine.model.bayes import Update
from bayes_engine.model.question import Part, Picture, Role
from bayes_engine.notation.units import Unit
from bayes_engine.teaching.calculator import read_update
from bayes_engine.teaching.explanations import Way
from bayesbot.course.core.context import Context, is_staff
from bayesbot.course.errors import Refusal
from bayesbot.course.homework.student import with_work_left
from bayesbot.course.questions import exposures, mastery
from bayesbot.course.questions.solutions import WorkedSolution, solution_of
from bayesbot.course.text import some
from bayesbot.store import queries
from bayesbot.store.states import Disclosure

_NO_MASTERY = (
    "After /bayes, a right answer to a practice question that you have open adds nothing to mastery."
)


class Inputs(NamedTuple):
    prior: str
    if_true: str
    if_false: str
    hypothesis: str = ""
    evidence: str = ""


def calculate(
    context: Context, typed: Inputs, way: Way | None = None, picture: Picture | None = None
) -> WorkedSolution:
    settings = context.course.row
    if not settings.calculator and not is_staff(context):
        raise Refusal("Staff have switched /bayes off in this course. /practice still works.")
    guarded = not settings.calculator_in_homework and not is_staff(context)
    # Before the numbers are read, so that the refusal says nothing about them.
    if guarded and (waiting := with_work_left(context)):
        raise Refusal(
            f"/bayes waits while you have homework that can still earn credit: "
            f"{some((each.title for each in waiting), 3)}. /practice and /lesson still work."
        )
    try:
        update = read_update(
            typed.prior, typed.if_true, typed.if_false, hypothesis=typed.hypothesis, evidence=typed.evidence
        )
    except EngineError as error:
        # The message may quote what was typed, and a refusal's text is never logged.
        raise Refusal(str(error)) from None
    note = _NO_MASTERY if mastery.record_calculation(context) else ""
    worked = solution_of(Part("", Quantity(key=update.posterior), update=update), way, picture, note=note)
    if guarded:
        _record_keys_shown(context, update, worked.answer)
    return worked


def _record_keys_shown(context: Context, update: Update, answer: str) -> None:
    """A student who works out a closed homework question here knows its key, should it reopen."""
    for row in queries.unsolved_homework(context.tx, context.course_id, context.caller.user):
        for part in row.question.parts:
            if part.role is Role.SCORED and (
                part.answer.grade(answer).outcome is Outcome.CORRECT or _is_same_update(part, update)
            ):
                exposures.record(context, row, part, Disclosure.CALCULATOR)


def _is_same_update(part: Part, update: Update) -> bool:
    """Whether the posteriors agree, for the hypothesis or its opposite, whatever the part asks for."""
    return part.update is not None and any(
        is_correct(posterior, part.update.posterior, Unit.PROBABILITY)
        for posterior in (update.posterior, 1 - update.posterior)
    )
