"""The faults that show only once a problem is drawn."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from math import inf

from bayes_engine.answers import Outcome
from bayes_engine.bank.check.examples import check_example
from bayes_engine.bank.check.hidden_values import check_hidden_values
from bayes_engine.bank.check.part_links import check_formula
from bayes_engine.bank.check.sampling import RAREST, Finding, Sampling, spread
from bayes_engine.bank.compile.layout import layout_fault
from bayes_engine.bank.draw.values.scope import Scope
from bayes_engine.bank.draw.variants.part import SolvedPart
from bayes_engine.bank.faults import quote, sentence, suggest
from bayes_engine.bank.limits import MAX_CHECK_WORK
from bayes_engine.errors import PluginError
from bayes_engine.model.bayes import Number
from bayes_engine.model.solution import Solution
from bayes_engine.teaching.mistakes.catalogue import CATALOGUE

_VARIANTS_GRADED = 24
_VALUES_NAMED = 8
_RATE_IN_WORDS = re.compile(r"(?<![\w.,/])\d+(?:\.\d+)?(?:%|/\d+)|(?<![\w.,/])0\.\d+")


def find_faults(sampling: Sampling) -> Iterator[Finding]:
    try:
        yield from _findings(sampling)
    except PluginError as error:
        yield sampling.problem.generator.line, str(error)


def _findings(sampling: Sampling) -> Iterator[Finding]:
    yield from _errors(sampling)
    if sampling.is_rare:
        yield _rare(sampling)
    elif sampling.is_costly:
        yield _costly(sampling)
    if sampling.is_costly:
        return
    rules = check_hidden_values, _copied, _unanswerable, _nothing_to_reword, check_formula
    for index, part in enumerate(sampling.problem.generator.parts):
        for rule in rules if sampling.kept else ():
            yield from of_part(sampling, index, rule(sampling, index))
        for example in part.examples:
            if sampling.budget.work <= MAX_CHECK_WORK:
                yield from check_example(example, sampling, index)
    if sampling.kept:
        yield from _unused_settings(sampling)
        yield from _bad_layout(sampling)


def of_part(sampling: Sampling, index: int, findings: Iterable[Finding]) -> Iterator[Finding]:
    """The findings, each naming its part if there are several."""
    name = f"Part {index + 1}: " if len(sampling.problem.generator.parts) > 1 else ""
    return ((line, name + message) for line, message in findings)


def _errors(sampling: Sampling) -> Iterator[Finding]:
    sources = sampling.problem.generator.sources
    drawn = [name for source in sources if source.count > 1 for name in source.names]
    for error, scope in sampling.errors.values():
        values = _tell_values(scope, [name for name in drawn if name in scope.values])
        yield error.line, f"{sentence(error)} (Drawn: {values}.)" if values else error.message


def _tell_values(scope: Scope, names: list[str]) -> str:
    return ", ".join(f"{name} = {scope.styled[name].stored()[:30]}" for name in names[:_VALUES_NAMED])


def _costly(sampling: Sampling) -> Finding:
    return sampling.problem.generator.line, (
        f"Drawing one question passes the limit of {sampling.most_work:,} operations, which would hold up "
        "other students. Use shorter formulas and smaller numbers, or ranges from which fewer draws are lost."
    )


def _rare(sampling: Sampling) -> Finding:
    rejection, lost = sampling.rejections.most_common(1)[0]
    if sampling.draws == 1:
        return rejection.line, f"With these values, {rejection.reason}"
    kept = f"Only {len(sampling.kept)} of" if sampling.kept else "None of"
    count = f"{kept} {sampling.draws:,} draws can be used, and at least {RAREST:.0%} must be."
    return rejection.line, f"{count} In {lost:,} of them, {rejection.reason}"


def _copied(sampling: Sampling, index: int) -> Iterator[Finding]:
    generator, variants = sampling.problem.generator, sampling.askable
    is_meant = generator.parts[index].answer_in_text
    if is_meant or len(sampling.kept) == 1 or not _has_typed_key(variants[0].parts[index]):
        return
    texts = generator.texts(index + 1)
    rates = dict.fromkeys(_RATE_IN_WORDS.findall(" ".join(word for text in texts for word in text.words)))
    placeholders = [placeholder for text in texts for placeholder in text.placeholders]
    sample = spread(variants, _VARIANTS_GRADED)
    passes: Counter[str] = Counter()
    for tried, variant in enumerate(sample):
        if 2 * (max(passes.values(), default=0) + len(sample) - tried) <= len(sample):
            return  # Nothing can now pass in most of them.
        answer = generator.bare_answer(variant, index)
        typed = {f"{{{each.name}}}": each(variant.scope) for each in placeholders} | {r: r for r in rates}
        numbers = (name for name, text in typed.items() if text[:1].isdigit())
        passes.update(name for name in numbers if answer.grade(typed[name]).outcome is Outcome.CORRECT)
    for name, count in passes.most_common(1):
        if 2 * count > len(sample):
            cause = (
                f"Typing back {name} from the text is graded correct in {count} of {len(sample)} variants."
            )
            mend = (
                "Change the values or add a condition; or, if that is the point, add 'answer_in_text: yes'."
            )
            yield texts[-1].line, f"{cause} {mend}"


def _has_typed_key(part: SolvedPart) -> bool:
    return part.key is not None and not part.solution.choices


def _bad_layout(sampling: Sampling) -> Iterator[Finding]:
    """Judged once the values are in, since one of them may hold a bar or make a table too wide."""
    generator, found = sampling.problem.generator, dict[int, str]()
    for variant in spread(sampling.variants, _VARIANTS_GRADED):
        texts = [
            (generator.text, variant.text),
            (generator.hint, variant.hint),
            (generator.note, variant.note),
        ]
        for part, solved in zip(generator.parts, variant.parts, strict=True):
            texts += (part.text, solved.text), (part.hint, solved.hint), (part.solution, solved.solution.text)
        for template, text in texts:
            if template and (fault := layout_fault(text)):
                found.setdefault(template.line, fault)
    yield from found.items()


def _unused_settings(sampling: Sampling) -> Iterator[Finding]:
    """`forms` or `tolerance` that applies to none of the parts that it is written for."""
    parts = list(zip(sampling.problem.generator.parts, sampling.variants[0].parts, strict=True))
    for setting in "forms", "tolerance":
        set_for = [(part.lines[setting], solved.solution) for part, solved in parts if setting in part.lines]
        used = {line for line, solution in set_for if _takes(solution, setting)}
        for line, solution in set_for:
            if line not in used:
                subject = "A choice" if solution.choices else "This kind's answer"
                yield line, f"{subject} has no use for '{setting}'. Remove it."


def _takes(solution: Solution, setting: str) -> bool:
    if (answer := solution.answer) is None:
        return not solution.options
    return setting == "tolerance" and answer.with_tolerance(Fraction(0)) is not answer


def _unanswerable(sampling: Sampling, index: int) -> Iterator[Finding]:
    """Keys that no student could type: too extreme, or ruled out by `forms` or `tolerance`."""
    generator, part = sampling.problem.generator, sampling.problem.generator.parts[index]
    setting = next((key for key in ("forms", "tolerance") if key in part.lines), "")
    keyed = [each for each in sampling.variants if _has_typed_key(each.parts[index])]
    keyed.sort(key=lambda each: _size(each.parts[index].solution.key or 0))
    for variant in [*spread(keyed, _VARIANTS_GRADED if setting else 1), *keyed[-1:]]:
        answer = generator.bare_answer(variant, index)
        if answer.grade(key := answer.shown_key()).outcome is not Outcome.CORRECT:
            mend = f"Loosen '{setting}'." if setting else "Use less extreme numbers."
            yield part.lines.get(setting, part.line), f"The answer {quote(key)} would be refused. {mend}"
            return


def _size(key: Number) -> tuple[float, Number]:
    """Sorts as the key does. Floats are many times quicker to compare, so fractions only break their ties."""
    top, bottom = key.as_integer_ratio()
    try:
        return top / bottom, key
    except OverflowError:
        return inf if top > 0 else -inf, key


def _nothing_to_reword(sampling: Sampling, index: int) -> Iterator[Finding]:
    """A mistake with no value of its own, whose id the kind never derives."""
    generator = sampling.problem.generator.parts[index]
    if not generator.mistakes:
        return
    solved = [variant.parts[index] for variant in sampling.variants]
    derived = {each.id for part in solved for each in (*part.solution.mistakes, *part.mistakes)}
    if solved[0].solution.estimates:
        derived |= CATALOGUE.keys()  # Which of them apply is known only once the student has estimated.
    for mistake in generator.mistakes(sampling.variants[0].scope):
        if mistake.value is None and not (mistake.option or mistake.values) and mistake.id not in derived:
            mend = suggest(mistake.id, sorted(derived), "Add the 'value' that it gives.")
            cause = f"The mistake {quote(mistake.id)} has no 'value', and is not one that the kind derives."
            yield generator.lines["mistakes"], f"{cause} {mend}"
