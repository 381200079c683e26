"""Guided steps: the author's, or derived from the update."""

from bayes_engine.model.bayes import Update
from bayes_engine.model.question import Part, Role
from bayes_engine.teaching.wording import Words


def guided_steps(part: Part) -> tuple[Part, ...]:
    """Steps whose last one reaches the part's key; none if the part is a single step."""
    steps = list(part.steps) or _derived(part.update)
    if not steps:
        return ()
    if answer := part.answer.as_step(steps[-1].answer):
        steps[-1] = Part(steps[-1].prompt, answer, Role.STEP)
    else:
        steps.append(Part(part.prompt or "Now answer the question itself.", part.answer, Role.STEP))
    return tuple(steps) if len(steps) > 1 else ()


def has_steps(part: Part) -> bool:
    """Whether `guided_steps` has any. In the usual case they need not be derived to tell."""
    if part.steps or not part.update:
        return len(part.steps) > 1 or bool(guided_steps(part))
    return part.update.target.surely_has_steps() or bool(guided_steps(part))


def _derived(update: Update | None) -> list[Part]:
    return [step.as_guided_step() for step in update.target.steps(Words(update))] if update else []
