"""Advice on how much keys vary: so little that guesses pass, or at too high a cost to tell."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import accumulate
from math import prod, sqrt

from bayes_engine.bank.check.sampling import Finding, Sampling
from bayes_engine.bank.draw.survey import VARIED_KEYS
from bayes_engine.bank.draw.values.sources import OneOf, Source
from bayes_engine.bank.draw.variants.generator import Variant

# A key, the weight of its variant among the draws, and the variant.
_Draw = tuple[float, float, Variant]

# As many as homework's tries by default.
_GUESSES = 3
_MOST_EARNED = 0.35
_GUESSES_TRIED = 24
# Guesses score more on the n keys that they were chosen from than on others: usually by under this ÷ √n.
_OPTIMISM = 0.4
# With no more work than this for each variant, there is time to draw enough of them.
_QUICK_WORK = 2_000


def check_guessing(sampling: Sampling, index: int) -> Iterator[Finding]:
    problem = sampling.problem
    try:
        share = _share_earned(sampling, index)
    except OverflowError:
        return  # Keys too large for a float are not guessed.
    # Asking whether it is varied draws more variants, so that comes last.
    if share > _MOST_EARNED and sampling.survey.varied_parts[index]:
        cause = (
            f"Three fixed guesses would pass about {share:.0%} of its questions without any working, "
            "because its answers lie close together."
        )
        lines = problem.generator.lines
        mend = "Widen the ranges" + (
            ", or lower 'tolerance'," if "tolerance" in problem.generator.parts[index].lines else ""
        )
        yield (
            lines.get("values", problem.generator.line),
            f"{cause} {mend} to bring that under {_MOST_EARNED:.0%}.",
        )


def check_variety(sampling: Sampling) -> Iterator[Finding]:
    """A problem whose keys vary, but that is too slow to draw for the bot to find that out."""
    if (
        sampling.budget.work > _QUICK_WORK * len(sampling.askable)
        and len({each.keys for each in sampling.askable}) >= VARIED_KEYS
        and sampling.survey.is_too_costly_to_judge
        and not all(sampling.survey.varied_parts)
    ):
        cause = "It is too slow to draw for the bot to tell that its answers vary"
        mend = "Use a smaller table or fewer parts, or ranges from which fewer draws are lost."
        yield sampling.problem.generator.line, f"{cause}, so it counts as the same for every student. {mend}"


def _share_earned(sampling: Sampling, index: int) -> float:
    """The share of questions that the best guesses pass, or 0 where there are too few keys to tell."""
    draws = sorted(_draws(sampling, index), key=lambda draw: draw[0])
    if len(draws) < VARIED_KEYS:
        return 0
    # A guess at one key passes the keys in that key's band, give or take rounding.
    bands = [band for variant in _quantiles(draws) if (band := _band(sampling, variant, index))]
    missed = draws
    for _ in range(_GUESSES):
        missed = _without_fullest_band(missed, bands)
    share = 1 - sum(draw[1] for draw in missed) / sum(draw[1] for draw in draws)
    return share if sampling.is_complete else share - _OPTIMISM / sqrt(len(draws))


def _draws(sampling: Sampling, index: int) -> Iterator[_Draw]:
    """The variants with a numeric key that students would be asked, leaving out corners."""
    askable = set(map(id, sampling.askable))
    # A sample has each variant as often as it is drawn. A complete list has each once, so needs weights.
    sources = sampling.problem.generator.sources if sampling.is_complete else []
    lists = [(place, _chances(source)) for place, source in enumerate(sources) if isinstance(source, OneOf)]
    for picks, variant in sampling.kept:
        if id(variant) in askable and (key := variant.parts[index].solution.key) is not None:
            weight = prod(chances[picks[place]] for place, chances in lists)
            yield float(key), weight, variant


def _chances(source: Source) -> list[float]:
    """How likely each of a source's variants is."""
    if isinstance(source, OneOf):
        return [chance / len(source.choices) for item in source.choices for chance in _chances(item)]
    return [1 / source.count] * source.count


def _quantiles(draws: list[_Draw]) -> Iterator[Variant]:
    """The variants at evenly spaced quantiles of the keys, so that a common key is always among them."""
    up_to = list(accumulate(draw[1] for draw in draws))
    for index in range(_GUESSES_TRIED):
        yield draws[bisect_left(up_to, up_to[-1] * (index + 0.5) / _GUESSES_TRIED)][2]


def _band(sampling: Sampling, variant: Variant, index: int) -> tuple[float, float] | None:
    interval = sampling.problem.generator.bare_answer(variant, index).accepted_interval()
    return interval and (float(interval[0]), float(interval[1]))


def _without_fullest_band(draws: list[_Draw], bands: list[tuple[float, float]]) -> list[_Draw]:
    keys = [draw[0] for draw in draws]
    below = list(accumulate((draw[1] for draw in draws), initial=0))
    spans = [(bisect_left(keys, low), bisect_right(keys, high)) for low, high in bands]
    start, stop = max(spans, key=lambda span: below[span[1]] - below[span[0]], default=(0, 0))
    return draws[:start] + draws[stop:]
