"""Numbers as pictures write them: exact in a question, and rounded in a solution."""

from collections.abc import Sequence
from fractions import Fraction

from bayes_engine.bayes import Number, Update
from bayes_engine.notation import write
from bayes_engine.question import Unit

_MOST_DECIMALS = 10


def _decimal(value: Number) -> str | None:
    """The value as a decimal, if one of a sensible length is exact. A float has no exact form to lose."""
    if isinstance(value, float):
        return f"{value:,.6g}"
    scaled = value * 10**_MOST_DECIMALS
    if scaled.denominator != 1:
        return None
    whole, decimals = divmod(scaled.numerator, 10**_MOST_DECIMALS)
    return f"{whole:,}.{decimals:0{_MOST_DECIMALS}}".rstrip("0").rstrip(".")


def exact_chances(values: Sequence[Number]) -> list[str]:
    """Percents where all of these can be, and otherwise fractions."""
    percents = [_decimal(value * 100) for value in values]
    return [
        str(value) if None in percents and isinstance(value, Fraction) else f"{percent}%"
        for value, percent in zip(values, percents, strict=True)
    ]


def exact_count(value: Number) -> str:
    return _decimal(value) or str(value)


def exact_likelihoods(update: Update) -> list[str]:
    """Under each hypothesis, the chance of everything observed, as a product if it has several factors."""
    factors = [
        [chance if each.times == 1 else f"({chance})^{each.times}" for chance in exact_chances(each.chances)]
        for each in update.observations
    ]
    return [" × ".join(row[index] for row in factors) or "100%" for index in range(len(update.hypotheses))]


def chance(value: Number) -> str:
    return write(value, Unit.PROBABILITY)


def count(value: Number, solved: bool = True) -> str:
    return write(value, Unit.COUNT) if solved else exact_count(value)


def ratio(above: Number, below: Number) -> str:
    return write(above / below, Unit.RATIO) if below else "infinite"


def odds(in_favour: Number, against: Number) -> str:
    return write(in_favour / against, Unit.ODDS) if against else "1 : 0"
