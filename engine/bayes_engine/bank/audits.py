"""The faults that show only once a problem is drawn."""

import re
from collections import Counter
from collections.abc import Iterator

from bayes_engine.bank.examples import check_example
from bayes_engine.bank.faults import quote, sentence
from bayes_engine.bank.limits import MAX_CHECK_WORK, MAX_WORK
from bayes_engine.bank.problem import Problem
from bayes_engine.bank.recipe import Variant
from bayes_engine.bank.scope import Scope
from bayes_engine.bank.survey import RAREST, Finding, Survey, differing
from bayes_engine.grading import Outcome, grade, shown_key

_VARIANTS_GRADED = 24
_VALUES_NAMED = 8
_RATE_IN_WORDS = re.compile(r"(?<![\w.,/])\d+(?:\.\d+)?(?:%|/\d+)|(?<![\w.,/])0\.\d+")


def audit(survey: Survey) -> Iterator[Finding]:
    yield from _errors(survey)
    if _is_rare(survey):
        yield _rare(survey)
    elif survey.is_costly:
        yield _costly(survey)
    if survey.is_costly:
        return
    if survey.kept:
        yield from _unseen(survey)
        yield from _copied(survey)
        yield from _unanswerable(survey)
    for example in survey.problem.examples:
        if survey.meter.work <= MAX_CHECK_WORK:
            yield from check_example(example, survey)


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
        f"Drawing one question passes the limit of {MAX_WORK:,} operations, which would hold up other "
        "students. Use shorter formulas and smaller numbers, or ranges from which fewer draws are lost."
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
    differences = [differing(problem, *pair) for pair in pairs]
    alone = sorted({each[0] for each in differences if len(each) == 1})
    together = min(differences, key=len) if differences else []
    for line, name in alone or together:
        cause = f"The answer depends on {quote(name)}, which is drawn but never shown exactly."
        yield line, f"{cause} Show {{{name}}} in the text, or give it one value."


def _nearby(group: list[Variant]) -> Iterator[tuple[Variant, Variant]]:
    for index, first in enumerate(group[:4]):
        for other in group[index + 1 :]:
            yield first, other


def _nearly_equal(first: object, other: object) -> bool:
    return isinstance(first, float) and isinstance(other, float) and abs(first - other) <= 1e-9 * abs(first)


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
            cause = (
                f"Typing back {name} from the text is graded correct in {count} of {len(sample)} variants."
            )
            mend = (
                "Change the values or add a condition; or, if that is the point, add 'answer_in_text: yes'."
            )
            yield template.line, f"{cause} {mend}"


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
