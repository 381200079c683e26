"""A parameter's table as an Update: row for row if it is short, and otherwise in bands of neighbours."""

from fractions import Fraction
from itertools import pairwise

from bayes_engine.model.bayes import Ask, Hypothesis, Number, Observation, Update
from bayes_engine.model.columns import Columns, total_of
from bayes_engine.model.parameter.table import MOST_BY_HAND, Inference, Parameter
from bayes_engine.notation import captions

# Bands end where the posterior reaches these shares.
_EDGES = tuple(Fraction(percent, 100) for percent in (1, 25, 50, 75, 99))
_DIGITS = 6


def as_update(inference: Inference, ask: Ask) -> Update:
    parameter = inference.parameter
    columns = parameter.columns
    bands = _bands(columns)
    priors = [total_of(columns.priors[band.start : band.stop]) for band in bands]
    likelihoods = [_likelihood(columns, band, prior) for band, prior in zip(bands, priors, strict=True)]
    hypotheses = map(Hypothesis, (_name(parameter, band) for band in bands), _as_fractions(priors))
    data = Observation("the data", tuple(likelihoods))
    return Update(tuple(hypotheses), (data,), ask=ask, parameters=inference)


def _bands(columns: Columns) -> list[range]:
    if len(columns) <= MOST_BY_HAND:
        return [range(row, row + 1) for row in range(len(columns))]
    peak = columns.likeliest
    edges = {0, peak, peak + 1, len(columns), *(columns.quantile(share)[0] + 1 for share in _EDGES)}
    return [range(*pair) for pair in pairwise(sorted(edges))]


def _name(parameter: Parameter, band: range) -> str:
    ends = dict.fromkeys(captions.exact(parameter.candidates[row]) for row in sorted({band[0], band[-1]}))
    return " to ".join(ends)


def _likelihood(columns: Columns, band: range, prior: Number) -> Number:
    if len(band) == 1 or not prior:
        return columns.likelihoods[band.start]
    return min(total_of(columns.joints[band.start : band.stop]) / prior, Fraction(1))


def _as_fractions(priors: list[Number]) -> list[Fraction]:
    """Short fractions that add up to exactly 1."""
    short = [Fraction(f"{each:.{_DIGITS}g}") if isinstance(each, float) else each for each in priors]
    total = sum(short)
    return short if total == 1 else [each / total for each in short]
