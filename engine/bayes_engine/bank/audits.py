"""The faults that show only once a problem is drawn."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from bayes_engine.bank.faults import LineError, quote, sentence
from bayes_engine.bank.limits import MAX_WORK
from bayes_engine.bank.problem import Example, Problem
from bayes_engine.bank.recipe import Variant
from bayes_engine.bank.scope import Scope, read_literal
from bayes_engine.bank.sources import Known
from bayes_engine.bank.survey import RAREST, Survey
from bayes_engine.grading import Outcome, grade, shown_key

Finding = tuple[int, str]

_VARIANTS_GRADED = 24
_VALUES_NAMED = 8
_SPARES = (0.0, 0.37, 0.71, 0.999)
_RATE_IN_WORDS = re.compile(r"(?<![\w.,/])\d+(?:\.\d+)?(?:%|/\d+)|(?<![\w.,/])0\.\d+")


def audit(survey: Survey) -> Iterator[Finding]:
    yield from _errors(survey)
    if survey.is_costly and not _is_rare(survey):
        yield _costly(survey)
        return
    if _is_rare(survey):
        yield _rare(survey)
    if survey.kept:
        yield from _unseen(survey)
        yield from _copied(survey)
        yield from _unanswerable(survey)
    if not survey.is_costly:
        for example in survey.problem.examples:
            yield from _failed(example, survey)


def _errors(survey: Survey) -> Iterator[Finding]:
    sources = survey.problem.recipe.sources
    drawn = [name for source in sources if source.count > 1 for name in source.names]
    for error, scope in survey.errors.values():
        values = _tell_values(scope, [name for name in drawn if name in scope.values])
        yield error.line, f"{sentence(error)} (Drawn: {values}.)" if values else error.message


def _tell_values(scope: Scope, names: list[str]) -> str:
    return ", ".join(f"{name} = {scope.styled[name].stored()[:30]}" for name in names[:_VALUES_NAMED])


def _costly(survey: Survey) -> Finding:
    return survey.problem.recipe.line, (
        f"Drawing one question passes the limit of {MAX_WORK:,} operations, and would hold up other students. "
        "Use shorter formulas and smaller numbers, or ranges from which fewer draws are thrown away."
    )


def _is_rare(survey: Survey) -> bool:
    rejected = survey.rejections.total()
    enough_seen = not survey.is_costly or rejected > 1 / RAREST
    return enough_seen and rejected > (1 - RAREST) * survey.draws


def _rare(survey: Survey) -> Finding:
    rejection = survey.rejections.most_common(1)[0][0]
    if survey.draws == 1:
        return rejection.line, f"With these values, {rejection.reason}"
    kept = f"Only {len(survey.kept)} of" if survey.kept else "None of"
    how_often = "always" if len(survey.rejections) == 1 and not survey.kept else "most often"
    return rejection.line, (
        f"{kept} {survey.draws:,} draws can be used, and at least {RAREST:.0%} must be: "
        f"{how_often}, {rejection.reason}"
    )


def _seen(variant: Variant, problem: Problem) -> object:
    """All that a student is shown before they answer."""
    solution = variant.solution
    options = frozenset(option.text for option in solution.options)
    return variant.text, options, solution.update if problem.recipe.picture else None


def _unseen(survey: Survey) -> Iterator[Finding]:
    """Two variants that look the same, differ in one source and have different keys show what is missing."""
    problem = survey.problem
    alike: dict[object, list[Variant]] = {}
    for variant in survey.variants:
        alike.setdefault(_seen(variant, problem), []).append(variant)
    pairs = [
        (first, other)
        for group in alike.values()
        for first, other in _nearby(group)
        if first.key != other.key and not _nearly_equal(first.key, other.key)
    ]
    differences = [_differing(problem, *pair) for pair in pairs]
    alone = {each[0] for each in differences if len(each) == 1}
    for line, name in sorted(alone or min(differences, key=len, default=[])):
        yield (
            line,
            (
                f"The answer depends on {quote(name)}, which is drawn but which the student never sees exactly. "
                f"Show {{{name}}} in the text, or give it one value."
            ),
        )


def _nearby(group: list[Variant]) -> Iterator[tuple[Variant, Variant]]:
    for index, first in enumerate(group[:4]):
        for other in group[index + 1 :]:
            yield first, other


def _nearly_equal(first: object, other: object) -> bool:
    return isinstance(first, float) and isinstance(other, float) and abs(first - other) <= 1e-9 * abs(first)


def _differing(problem: Problem, first: Variant, other: Variant) -> list[tuple[int, str]]:
    """For each drawn source in which two variants differ, its line and the name that best stands for it."""
    found = []
    for source in problem.recipe.sources:
        names = [name for name in source.names if first.scope.values[name] != other.scope.values[name]]
        if names and source.count > 1:
            found.append(
                (source.line, min(names, key=lambda name: isinstance(first.scope.values[name], str)))
            )
    return found


def _copied(survey: Survey) -> Iterator[Finding]:
    problem, variants = survey.problem, survey.askable
    if problem.answer_in_text or len(survey.kept) == 1 or variants[0].solution.key is None:
        return
    template = problem.recipe.text
    rates = dict.fromkeys(_RATE_IN_WORDS.findall(" ".join(template.words)))
    sample = _spread(variants, _VARIANTS_GRADED)
    passes: Counter[str] = Counter()
    for variant in sample:
        part = problem.bare_part(variant)
        typed = {f"{{{slot.name}}}": slot(variant.scope) for slot in template.slots} | {r: r for r in rates}
        numbers = (name for name, text in typed.items() if text[:1].isdigit())
        passes.update(name for name in numbers if grade(part, typed[name]).outcome is Outcome.CORRECT)
    for name, count in passes.most_common(1):
        if 2 * count > len(sample):
            yield (
                template.line,
                (
                    f"Typing back {name} from the text is graded correct in {count} of {len(sample)} variants. "
                    "Change the ranges or add a condition under 'require'; if that is meant, add 'answer_in_text: yes'."
                ),
            )


def _spread(variants: list[Variant], most: int) -> list[Variant]:
    count = min(len(variants), most)
    return [variants[index * len(variants) // count] for index in range(count)]


def _unanswerable(survey: Survey) -> Iterator[Finding]:
    """`forms` or `tolerance` under which the answer that the solution shows would not be accepted."""
    problem, lines = survey.problem, survey.problem.recipe.lines
    setting = next((key for key in ("forms", "tolerance") if key in lines), None)
    for variant in _spread(survey.askable, _VARIANTS_GRADED) if setting else ():
        part = problem.bare_part(variant)
        if setting and variant.solution.options:
            yield lines[setting], f"A choice has no use for '{setting}'. Remove it."
            return
        if setting and part.key is not None and grade(part, shown_key(part)).outcome is not Outcome.CORRECT:
            yield (
                lines[setting],
                f"With this '{setting}', the answer {shown_key(part)} is refused. Loosen it.",
            )
            return


def _failed(example: Example, survey: Survey) -> Iterator[Finding]:
    problem = survey.problem
    sources = problem.recipe.sources
    missing = [
        name for each in sources if each.count > 1 for name in each.names if name not in example.values
    ]
    try:
        first, *others = _solved(example, survey, _SPARES if missing else _SPARES[:1])
    except LineError as error:
        if not survey.errors:
            yield example.line, f"This example cannot be worked out. {error}"
        return
    if differing := [
        name for other in others if other.key != first.key for _, name in _differing(problem, first, other)
    ]:
        names = ", ".join(dict.fromkeys(differing))
        yield example.line, f"This example's answer depends on values that it leaves out. Give it: {names}."
    elif message := _disagreement(example, first, problem):
        yield example.line, message


def _solved(example: Example, survey: Survey, spares: tuple[float, ...]) -> list[Variant]:
    """The example, with each of several choices for the values that it leaves out."""
    variants, errors = [], []
    for spare in spares:
        survey.meter.add(survey.problem.recipe.size)
        try:
            variants.append(survey.problem.recipe.restore(Known(example.values, spare), Scope(survey.meter)))
        except LineError as error:
            errors.append(error)
    if not variants:
        raise errors[0]
    return variants


def _disagreement(example: Example, variant: Variant, problem: Problem) -> str | None:
    for name, text in example.values.items():
        styled = variant.scope.styled[name]
        if text != styled.text and read_literal(text, example.line).value != styled.value:
            return f"This example gives {name} as {quote(text)}, but it is computed: {styled.stored()}. Remove it."
    if variant.key is None:
        return "This kind's answer depends on the student, so it can have no examples. Remove this one."
    part = replace(problem.bare_part(variant), forms=())
    verdict = grade(part, example.answer)
    if verdict.outcome is Outcome.CORRECT:
        return None
    unread = f" ({verdict.note})" if verdict.outcome is Outcome.UNREADABLE else ""
    return (
        f"This example expects {quote(example.answer)}{unread}, but the answer is {quote(shown_key(part))}. "
        "Mend the example or the problem."
    )
