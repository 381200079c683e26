"""Verifying a problem's `examples`."""

from collections.abc import Iterator

from bayes_engine.answers import Outcome
from bayes_engine.bank.check.sampling import Finding, Sampling, differing
from bayes_engine.bank.draw.budget import OverworkError
from bayes_engine.bank.draw.problem import Problem
from bayes_engine.bank.draw.values.scope import Scope
from bayes_engine.bank.draw.values.sources import Known
from bayes_engine.bank.draw.variants.generator import Variant
from bayes_engine.bank.draw.variants.part import Example
from bayes_engine.bank.faults import LineError, quote

# Where in their ranges to try the values that an example leaves out. They must not change its answer.
_SPARES = (0.0, 0.37, 0.71, 0.999)


def check_example(example: Example, sampling: Sampling, index: int) -> Iterator[Finding]:
    try:
        first, *others = _solved(example, sampling)
        problem = sampling.problem
        message = _left_out(first, others, problem, index) or _disagreement(example, first, problem, index)
    except LineError as error:
        # A fault that every draw has is the problem's, and is already reported.
        message = (
            f"This example cannot be worked out. {error}" if sampling.kept or not sampling.errors else ""
        )
    except OverworkError:
        message = f"This example passes the limit of {sampling.most_work:,} operations. Use smaller numbers."
    if message:
        yield example.line, message


def _solved(example: Example, sampling: Sampling) -> list[Variant]:
    """The example, with each of several choices for the values that it leaves out."""
    generator, budget = sampling.problem.generator, sampling.budget
    drawn = {name for source in generator.sources if source.count > 1 for name in source.names}
    variants, errors = [], []
    for spare in _SPARES[:1] if drawn <= example.values.keys() else _SPARES:
        budget.allow(sampling.most_work)
        budget.add(generator.size)
        try:
            variants.append(generator.restore(Known(example.values, spare), Scope(budget)))
        except LineError as error:
            errors.append(error)
    if not variants:
        raise errors[0]
    return variants


def _left_out(first: Variant, others: list[Variant], problem: Problem, index: int) -> str:
    unlike = (other for other in others if other.keys[index] != first.keys[index])
    names = dict.fromkeys(name for other in unlike for _, name in differing(problem, first, other))
    return f"This example's answer depends on values that it lacks. Add: {', '.join(names)}." if names else ""


def _disagreement(example: Example, variant: Variant, problem: Problem, index: int) -> str:
    for name, text in example.values.items():
        styled = variant.scope.styled[name]
        if text != styled.text and Known(example.values).read(name, example.line).value != styled.value:
            return f"This example has {name} as {quote(text)}, but it comes to {styled.stored()}. Remove it."
    if variant.keys[index] is None:
        return "This kind's answer depends on the student, so it can have no examples. Remove this one."
    # An example may be written in any form, whatever students are held to.
    answer = variant.parts[index].solution.as_answer(tolerance=problem.generator.parts[index].tolerance)
    verdict = answer.grade(example.answer)
    if verdict.outcome is Outcome.CORRECT:
        return ""
    unread = f" ({verdict.note})" if verdict.outcome is Outcome.UNREADABLE else ""
    key = answer.shown_key()
    cause = f"This example expects {quote(example.answer)}{unread}, but the answer is {quote(key)}."
    return f"{cause} Mend the example or the problem."
