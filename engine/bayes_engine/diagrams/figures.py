"""Numbers as pictures write them: exact in a question, and as the worked solution has them otherwise."""

from collections.abc import Sequence

from bayes_engine.bayes import Number, Update
from bayes_engine.figures import Figures
from bayes_engine.notation import write, write_decimal
from bayes_engine.question import Unit

# Beyond this denominator an exact number is too long to read, and is marked as rounded.
_FINEST = 10**12


def exact(value: Number) -> str:
    """A decimal if one is exact, and otherwise a fraction."""
    if isinstance(value, float) or value.denominator > _FINEST:
        return f"≈ {write_decimal(value, 6, grouped=True)}"
    if _FINEST % value.denominator:
        return f"{value.numerator:,}/{value.denominator:,}"
    return write_decimal(value, len(str(value.numerator * _FINEST)), grouped=True)


def exact_chances(values: Sequence[Number]) -> list[str]:
    """Percents, unless one of these needs a fraction."""
    percents = [f"{exact(value * 100)}%" for value in values]
    if not any("/" in percent for percent in percents):
        return percents
    return [exact(value) if "≈" in exact(value) else str(value) for value in values]


def exact_likelihoods(update: Update) -> list[str]:
    """The chance of all the evidence under each hypothesis, as a product if that is needed or shorter."""
    factors = [
        [chance if each.times == 1 else f"({chance})^{each.times}" for chance in exact_chances(each.chances)]
        for each in update.observations
    ]
    products = [" × ".join(column) for column in zip(*factors, strict=True)]
    return min(
        exact_chances(update.likelihoods), products, key=lambda row: ("≈" in "".join(row), len("".join(row)))
    )


def chance(value: Number) -> str:
    return Figures().percent(value).text


def count(value: Number, solved: bool = True) -> str:
    return Figures().count(value).text if solved else exact(value)


def ratio(above: Number, below: Number) -> str:
    return write(above / below, Unit.RATIO) if below else "∞"


def odds(in_favour: Number, against: Number) -> str:
    return write(in_favour / against, Unit.ODDS) if against else "1 : 0"
