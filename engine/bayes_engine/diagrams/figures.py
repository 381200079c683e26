"""Numbers as pictures write them: exact in a question, and short in a solution."""

from collections.abc import Sequence

from bayes_engine.bayes import Number, Update
from bayes_engine.figures import Figures
from bayes_engine.notation import write, write_decimal
from bayes_engine.question import Unit

# Beyond this denominator an exact number is too long to read, and is marked as rounded.
_FINEST = 10**12
_LARGEST_DENOMINATOR = 120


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


def chance(value: Number, update: Update) -> str:
    """A percent, or a fraction if the update is in thirds or the like, so that the two do not mix."""
    return str(value) if _is_in_fractions(update) else write(value, Unit.PROBABILITY)


def equals(value: Number, update: Update) -> str:
    """A chance as the result of a line of working."""
    text = chance(value, update)
    is_exact = _is_in_fractions(update) or text == f"{exact(value * 100)}%"
    return f"{'=' if is_exact else '≈'} {text}"


def _is_in_fractions(update: Update) -> bool:
    values = [*(hypothesis.prior for hypothesis in update.hypotheses), *update.likelihoods, *update.joints]
    denominators = [value.as_integer_ratio()[1] for value in values]
    return max(denominators) <= _LARGEST_DENOMINATOR and any(_FINEST % each for each in denominators)


def count(value: Number, solved: bool = True) -> str:
    return Figures().count(value).text if solved else exact(value)


def ratio(above: Number, below: Number) -> str:
    return write(above / below, Unit.RATIO) if below else "∞"


def odds(in_favour: Number, against: Number) -> str:
    return write(in_favour / against, Unit.ODDS) if against else "1 : 0"
