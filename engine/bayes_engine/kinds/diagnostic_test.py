"""A test for a condition: known by its rates, by a study's counts, or by likelihood ratios."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import groupby
from typing import Literal

from bayes_engine.arguments import Probability
from bayes_engine.errors import EngineError
from bayes_engine.formula import Odds
from bayes_engine.kinds.bayes import check_odds, likelihoods_in_ratio, position
from bayes_engine.kinds.measures import (
    MEASURES,
    check_measure,
    opened,
    solve_with_rates,
    solve_with_study,
    tell_cutoff,
)
from bayes_engine.kinds.studies import ResultBand, Study, TwoByTwo, study_counts
from bayes_engine.model.bayes import ONE, Ask, Hypothesis, Observation, Update
from bayes_engine.model.solution import Solution
from bayes_engine.notation.figures import Figures
from bayes_engine.teaching.asks import TARGETS
from bayes_engine.teaching.asks.studies.counts import StudyCounts

MedicalAsk = Literal[
    "posterior", "odds", "prior_odds", "likelihood_ratio", "evidence", "joint",
    "sensitivity", "specificity", "ppv", "npv", "lr_positive", "lr_negative", "prevalence", "accuracy",
]  # fmt: skip
# Each chance of one result: for those with the condition, and for those without.
_Rates = tuple[Fraction, Fraction]

_ASKS = {ask.value: ask for ask in Ask} | {name: measure[0] for name, measure in MEASURES.items()}
_HALF = Fraction(1, 2)


def diagnostic_test(
    *,
    prevalence: Probability | None = None,
    sensitivity: Probability | None = None,
    false_positive: Probability | None = None,
    specificity: Probability | None = None,
    study: Study | None = None,
    table: TwoByTwo | None = None,
    bands: dict[str, ResultBand] | None = None,
    band: str | None = None,
    positive_bands: list[str] | None = None,
    likelihood_ratios: dict[str, Fraction | Odds] | None = None,
    results: list[Literal["positive", "negative"]] | None = None,
    times: int = 1,
    about: Literal["sick", "healthy"] = "sick",
    ask: MedicalAsk = "posterior",
    condition: str = "the condition",
    noun: str = "people",
    population: int | None = None,
) -> Solution:
    """Update a prevalence on test results. `condition` is a noun that can follow "people with"."""
    stated = sensitivity, false_positive, specificity
    counts = None
    if study or table or bands is not None or positive_bands is not None:
        counts = study_counts(study, table, bands, positive_bands)
        _check_against(counts, *stated)
    asked, group = _ASKS[ask], 0 if about == "sick" else 1
    seen: Sequence[str] | None = results
    if ask in MEASURES:
        check_measure(ask, counts, results, bool(times != 1 or likelihood_ratios))
        _, seen, group = MEASURES[ask]
    signs: list[Observation] = []
    if likelihood_ratios:
        signs = [
            Observation(name, likelihoods_in_ratio(name, ratio), is_ratio=True)
            for name, ratio in likelihood_ratios.items()
        ]
    if counts and not counts.is_two_by_two:
        if results is not None:
            raise EngineError("A test with `bands` has no positive or negative `results`. Give its `band`.")
        signs.append(_band(counts, band, times, asked))
    elif counts:
        if bands and band is not None and ask not in MEASURES:
            # Two bands that are named positive and negative need no cutoff.
            seen = [_side_of_cutoff(band, bands, positive_bands or ["positive"])]
        signs += _results(_rates_of(counts, 0), seen, times)
    elif not (signs or ask == "prior_odds") or seen is not None or stated != (None,) * 3:
        signs += _results(_stated_rates(*stated), seen, times)
    elif times != 1:
        signs = [replace(sign, times=times) for sign in signs]
    prior = _prior(counts, asked) if prevalence is None else prevalence
    if likelihood_ratios:
        check_odds(prior)
    name = _without_article(condition)
    update = Update(
        (Hypothesis(name, prior), Hypothesis(f"no {name}", ONE - prior)),
        () if ask == "prior_odds" else tuple(signs),
        about=group,
        ask=asked,
        noun=noun,
        population=population,
        ratios_only=bool(likelihood_ratios),
        condition=condition,
        has_prior=prevalence is not None or counts is not None,
    )
    if counts:
        solution = solve_with_study(update, counts, ask, is_prevalence_given=prevalence is not None)
        return opened(solution, tell_cutoff(update, positive_bands)) if positive_bands else solution
    solution = solve_with_rates(update, ask)
    # The working sets out both rates of each group by itself once a result is negative.
    if false_positive is None and specificity is not None and _uses_false_positive(solution):
        return opened(solution, _tell_false_positive(*specificity.as_integer_ratio()))
    return solution


def _prior(counts: StudyCounts | None, ask: Ask) -> Fraction:
    """Where no prevalence is given: the study's own, or a stand-in if none is needed."""
    if counts:
        return Fraction(counts.groups[0], counts.total)
    if TARGETS[ask].needs_prior:
        raise EngineError("The kind diagnostic_test needs 'prevalence'. Add it under 'values' or 'given'.")
    return _HALF


def _results(rates: _Rates, results: Sequence[str] | None, times: int) -> list[Observation]:
    """Each run of one result as an observation."""
    return [
        Observation("positive", rates, result == "positive", times * len(list(run)), "negative")
        for result, run in groupby(["positive"] if results is None else results)
    ]


def _band(counts: StudyCounts, band: str | None, times: int, ask: Ask) -> Observation:
    if band is None and TARGETS[ask].fewest_observations:
        raise EngineError("Say which `band` the result is in, or list the `positive_bands`.")
    row = 0 if band is None else position(band, counts.results, "`band`", "the bands")
    return Observation(counts.results[row], _rates_of(counts, row), times=times)


def _side_of_cutoff(band: str, bands: dict[str, ResultBand], positive: list[str]) -> str:
    names = list(bands)
    row, *rows = (position(name, names, "`band`", "the bands") for name in (band, *positive))
    return "positive" if row in rows else "negative"


def _rates_of(counts: StudyCounts, row: int) -> _Rates:
    (hits, alarms), (sick, healthy) = counts.rows[row], counts.groups
    return Fraction(hits, sick), Fraction(alarms, healthy)


def _uses_false_positive(solution: Solution) -> bool:
    signs = solution.update.observations if solution.update else ()
    return bool(signs) and signs[-1].name == "positive" and all(sign.seen for sign in signs)


# The same few rates come round in question after question.
@lru_cache(maxsize=1024)
def _tell_false_positive(cleared: int, healthy: int) -> str:
    rate = Fraction(cleared, healthy)
    alarm, specificity = map(Figures().percent, (1 - rate, rate))
    whole = "100%" if specificity.text.endswith("%") else "1"
    return f"The false-positive rate is what the specificity leaves: {whole} − {specificity} {alarm.result}."


def _without_article(condition: str) -> str:
    first, _, rest = condition.partition(" ")
    return rest if rest and first.lower() in ("a", "an", "the", "this") else condition


def _stated_rates(
    sensitivity: Fraction | None, false_positive: Fraction | None, specificity: Fraction | None
) -> tuple[Fraction, Fraction]:
    if sensitivity is None:
        raise EngineError("Give `sensitivity`, or a `study` to take the test's rates from.")
    if specificity is not None:
        if false_positive is not None and false_positive + specificity != 1:
            raise EngineError("`false_positive` and `specificity` must add up to 1. Give only one of them.")
        return sensitivity, ONE - specificity
    if false_positive is None:
        raise EngineError("Give `false_positive` or `specificity`.")
    return sensitivity, false_positive


def _check_against(
    counts: StudyCounts,
    sensitivity: Fraction | None,
    false_positive: Fraction | None,
    specificity: Fraction | None,
) -> None:
    """An author may draw the rates and compute the study's counts from them."""
    if sensitivity is None and false_positive is None and specificity is None:
        return
    if not counts.is_two_by_two:
        raise EngineError("A test with `bands` has no one sensitivity or specificity. Remove those.")
    hit, alarm = _rates_of(counts, 0)
    for name, stated, measured in (
        ("sensitivity", sensitivity, hit),
        ("false_positive", false_positive, alarm),
        ("specificity", specificity, 1 - alarm),
    ):
        if stated is not None and stated != measured:
            raise EngineError(f"`{name}` disagrees with the study's counts. Give only one of them.")
