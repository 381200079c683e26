"""A parameter's Bayes table, worked out from the short description that a question stores."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from decimal import Decimal, localcontext
from fractions import Fraction
from functools import lru_cache
from math import prod
from operator import mul
from typing import NamedTuple

from bayes_engine.errors import CostlyError, EngineError
from bayes_engine.formula.arithmetic import METER, longest_bits
from bayes_engine.model.bayes import AskParameters, Number
from bayes_engine.model.columns import Columns, total_of
from bayes_engine.model.parameter.candidates import ARITHMETIC, Candidates, as_decimal
from bayes_engine.model.parameter.data import AnyData, ByFormula, Data
from bayes_engine.stored import StoredFraction

MOST_CANDIDATES = 2_000
# A table this short is worked by hand, and shown whole.
MOST_BY_HAND = 12
# A chance below this is too small to read or type with ease.
SMALLEST_READABLE = Fraction(1, 10_000)
# In operations, as a bank's budget counts them. A kind cannot be stopped from outside, so it stops itself.
MOST_WORK = 14_000

# Fractions are kept for a table of up to this many rows, whose numbers are this long in all.
_MOST_EXACT = 30
_EXACT_BITS = 2_000
_WIDEST_EXPONENT = 3_000
# Below this share of the largest, a likelihood counts as 0: a float would keep too few of its digits.
_NEGLIGIBLE = Decimal("1e-280")
_SMALLEST_TOTAL = 1e-250
# A formula's number counts as one more operation at this length, and then with its square.
_LONG_BITS = 400
_TOO_MUCH = "This table takes too long to work out. Use fewer candidates or data, or a shorter formula."


class Filled(NamedTuple):
    """A column, what it was divided by, and the operations that it took."""

    values: Sequence[Number]
    divisor: Fraction
    work: int


@dataclass(frozen=True)
class Parameter:
    name: str
    candidates: Candidates
    data: tuple[AnyData, ...] = ()
    # The prior is in proportion to the weights, or else to the formula. With neither it is flat.
    weights: tuple[StoredFraction, ...] = ()
    prior: str = ""

    @property
    def priors(self) -> Filled:
        return _priors(self.candidates, self.weights, self.prior, self.name)

    @property
    def likelihoods(self) -> Filled:
        return likelihoods_for(self.candidates, self.data)

    @property
    def columns(self) -> Columns:
        return _columns(self)


@dataclass(frozen=True)
class Inference(AskParameters):
    """A parameter, and the particulars of what is asked about it."""

    parameter: Parameter
    # The first row asked about, and the row after the last.
    rows: tuple[int, int] = (0, 0)
    # The one row that they are compared with, if not all the others.
    rival: int | None = None
    level: StoredFraction = Fraction(9, 10)
    following: tuple[AnyData, ...] = ()

    def work(self) -> int:
        """The operations that its columns take. Raises CostlyError if one cannot be worked out."""
        parameter, work = self.parameter, len(self.parameter.candidates) // 2
        try:
            work += parameter.priors.work
            work += parameter.likelihoods.work
            return work + likelihoods_for(parameter.candidates, self.following).work
        except CostlyError as error:
            raise CostlyError(str(error), work + error.work) from None


# A problem's parts, and a question's steps, solution and picture, all read the same table.
@lru_cache(maxsize=16)
def _columns(parameter: Parameter) -> Columns:
    likelihoods = parameter.likelihoods
    columns = Columns(parameter.priors.values, likelihoods.values, likelihoods.divisor)
    if columns.total < _SMALLEST_TOTAL:
        raise EngineError("The data are impossible, or all but so, wherever the prior is above 0.")
    return columns


@lru_cache(maxsize=16)
def _priors(candidates: Candidates, weights: tuple[Fraction, ...], formula: str, name: str) -> Filled:
    count = len(candidates)
    if formula:
        values, divisor, work = likelihoods_for(candidates, (ByFormula(formula, name),))
    elif count <= _MOST_EXACT:
        values, divisor, work = weights or [Fraction(1)] * count, Fraction(1), count
    else:
        divisor = max(weights, default=Fraction(1)) or Fraction(1)
        values, work = [float(each / divisor) for each in weights] or [1.0] * count, len(weights)
    if not (total := total_of(values)):
        raise CostlyError("The prior is 0 for every candidate.", work)
    return Filled([each / total for each in values], divisor * Fraction(total), work)


@lru_cache(maxsize=32)
def likelihoods_for(candidates: Candidates, data: tuple[Data, ...]) -> Filled:
    """The chance of the data under each candidate, divided by the largest if that is tiny or above 1."""
    if not data:
        one = Fraction(1) if len(candidates) <= _MOST_EXACT else 1.0
        return Filled([one] * len(candidates), Fraction(1), 0)
    with _metered(sum(each.work(candidates) for each in data)) as work:
        values, divisor = _exactly(candidates, data) or _in_floats(candidates, data)
    return Filled(values, divisor, work[0])


@contextmanager
def _metered(expected: int) -> Iterator[list[int]]:
    """Counts the work, to which a formula's long numbers add as they arise, and stops at too much."""
    work = [expected]

    def add_number(value: Fraction) -> None:
        work[0] += (longest_bits(value) // _LONG_BITS) ** 2
        if work[0] > MOST_WORK:
            raise EngineError(_TOO_MUCH)

    if expected > MOST_WORK:
        raise CostlyError(_TOO_MUCH, 0)
    token = METER.set(add_number)
    try:
        yield work
    except EngineError as error:
        raise CostlyError(str(error), min(work[0], MOST_WORK)) from None
    finally:
        METER.reset(token)


def _needs_scaling(largest: Fraction) -> bool:
    return bool(largest) and not SMALLEST_READABLE <= largest <= 1


def _exactly(candidates: Candidates, data: tuple[Data, ...]) -> tuple[Sequence[Number], Fraction] | None:
    if len(candidates) > _MOST_EXACT:
        return None
    values = candidates.exact()
    if sum(map(longest_bits, values)) * sum(each.factors for each in data) > _EXACT_BITS:
        return None
    column = []
    for value in values:
        chances = [chance for each in data if (chance := each.exact(value)) is not None]
        if len(chances) < len(data):
            return None
        column.append(prod(chances, start=Fraction(1)))
    if sum(map(longest_bits, column)) > _EXACT_BITS:
        return None
    largest = max(column)
    return (
        ([each / largest for each in column], largest) if _needs_scaling(largest) else (column, Fraction(1))
    )


def _in_floats(candidates: Candidates, data: tuple[Data, ...]) -> tuple[Sequence[Number], Fraction]:
    with localcontext(ARITHMETIC):
        column = data[0].column(candidates)
        for each in data[1:]:
            column = list(map(mul, column, each.column(candidates)))
        largest = max(column) or Decimal(1)
        if abs(largest.adjusted()) > _WIDEST_EXPONENT:
            raise EngineError(
                "Even the largest likelihood is too extreme. Check the candidates and the data."
            )
        divisor = Fraction(largest) if _needs_scaling(Fraction(largest)) else Fraction(1)
        factor = 1 / as_decimal(divisor)
        least = largest * _NEGLIGIBLE
        return [float(each * factor) if each > least else 0.0 for each in column], divisor
