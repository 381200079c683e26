"""Drawn numbers that the key needs but the student never sees."""

import re
from collections.abc import Iterator
from fractions import Fraction

from bayes_engine.bank.check.fixed_values import SAYABLE
from bayes_engine.bank.check.sampling import Finding, Sampling, differing
from bayes_engine.bank.draw.problem import Problem
from bayes_engine.bank.draw.values.scope import Scope, Styled, exact
from bayes_engine.bank.draw.values.sources import Known, Source
from bayes_engine.bank.draw.variants.generator import Variant
from bayes_engine.bank.faults import LineError, quote
from bayes_engine.notation import write_exact
from bayes_engine.notation.units import Form

_TELLS_A_NUMBER = re.compile(
    r"\d|\b(one|two|three|four|five|six|seven|eight|nine|ten|twen|thir|forty|fif"
    r"|half|quarter|twice|hundred|thousand)",
    re.IGNORECASE,
)
_PERCENT = re.compile(r"\d[\d.,]*%")
_SHRUNK = Fraction(9, 10)
_ROWS_TRIED = 4
_NAMES_TRIED = 8


def check_hidden_values(sampling: Sampling, index: int) -> Iterator[Finding]:
    for line, name in sorted({*_changes_only_the_key(sampling, index), *_left_in_a_row(sampling, index)}):
        cause = f"The answer depends on {quote(name)}, which is drawn but never shown exactly."
        yield line, f"{cause} Show {{{name}}} in the text, or give it one value."


def _changes_only_the_key(sampling: Sampling, index: int) -> list[tuple[int, str]]:
    """Two variants that look the same, differ in one source and have different keys show what is missing."""
    problem = sampling.problem
    alike: dict[object, list[Variant]] = {}
    for variant in sampling.variants:
        alike.setdefault(problem.generator.seen(variant, index + 1), []).append(variant)
    pairs = [
        (first, other)
        for group in alike.values()
        for first, other in _nearby(group)
        if _differ(first.parts[index].key, other.parts[index].key)
    ]
    differences = [differing(problem, *pair) for pair in pairs]
    alone = sorted({each[0] for each in differences if len(each) == 1})
    together = min(differences, key=len) if differences else []
    return alone or together


def _nearby(group: list[Variant]) -> Iterator[tuple[Variant, Variant]]:
    for index, first in enumerate(group[:4]):
        for other in group[index + 1 :]:
            yield first, other


def _differ(first: object, other: object) -> bool:
    if isinstance(first, float) and isinstance(other, float):
        return abs(first - other) > 1e-9 * abs(first)
    return first != other


def _left_in_a_row(sampling: Sampling, index: int) -> Iterator[tuple[int, str]]:
    """Each row reads differently, so its hidden percents are changed apart from its words."""
    problem, seen = sampling.problem, sampling.problem.generator.seen
    rows = [source for source in problem.generator.sources if len(source.names) > 1 and source.count > 1]
    for variant in sampling.askable[:_ROWS_TRIED]:
        untold = [(row.line, name) for row in rows for name in _untold_percents(row, variant, problem)]
        for line, name in untold[:_NAMES_TRIED]:
            changed = variant.scope.stored() | {name: exact(_SHRUNK * _share(variant.scope.styled[name]))}
            try:
                other = problem.generator.restore(Known(changed), Scope())
            except LineError:
                continue
            if other.keys[index] != variant.keys[index] and seen(other, index + 1) == seen(
                variant, index + 1
            ):
                yield line, name


def _untold_percents(row: Source, variant: Variant, problem: Problem) -> Iterator[str]:
    """The row's percents that nothing in the text could be telling in another way."""
    cells = {name: variant.scope.styled[name] for name in row.names}
    shown = [
        cells[placeholder.name]
        for text in problem.generator.texts()
        for placeholder in text.placeholders
        if placeholder.name in cells
    ]
    if any(not _share(cell) and _TELLS_A_NUMBER.search(cell.stored()) for cell in shown):
        return
    numbers = set(_PERCENT.findall(variant.wording))
    for name, cell in cells.items():
        share = _share(cell)
        spellings = (cell.stored(), write_exact(1 - share, Form.PERCENT) or "")
        if share not in SAYABLE and numbers.isdisjoint(spellings):
            yield name


def _share(cell: Styled) -> Fraction:
    """The value of a percent, and 0 for anything else."""
    is_percent = cell.style and cell.style.form is Form.PERCENT
    return cell.value if is_percent and isinstance(cell.value, Fraction) else Fraction(0)
