"""The forms in which a number may be given: percent, decimal, fraction or odds."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache

from bayes_engine.answers.reading import Reading, Shape, Unreadable
from bayes_engine.model.bayes import Number
from bayes_engine.notation import write_count, write_decimal, write_exact, write_odds, write_probability
from bayes_engine.notation.units import Form, Unit

# The forms that each unit can take, the usual one first, with an example of each.
_EXAMPLES = {
    Unit.PROBABILITY: {Form.PERCENT: "12.5%", Form.DECIMAL: "0.125", Form.FRACTION: "1/8", Form.ODDS: "1:7"},
    Unit.ODDS: {Form.ODDS: "7:20", Form.DECIMAL: "0.35", Form.FRACTION: "7/20"},
    Unit.RATIO: {Form.DECIMAL: "2.75", Form.FRACTION: "11/4", Form.ODDS: "11:4"},
    Unit.COUNT: {Form.DECIMAL: "340"},
    Unit.NUMBER: {Form.DECIMAL: "2.75", Form.FRACTION: "11/4", Form.PERCENT: "275%", Form.ODDS: "11:4"},
}
_NAMES = {
    Form.PERCENT: "a percent",
    Form.DECIMAL: "a decimal",
    Form.FRACTION: "a fraction",
    Form.ODDS: "odds",
}
_WORKING = (Shape.ARITHMETIC, Shape.HUNDREDFOLD, Shape.FROM_HUNDRED)
_UNRESTRICTED = {
    Unit.PROBABILITY: "Like 12.5%, 0.125, 1/8, 1 in 8, odds of 1:7, or arithmetic",
    Unit.ODDS: "Odds for : against, like 7:20 or 0.35, or arithmetic",
    Unit.RATIO: "A ratio, like 2.75 or 11/4, or arithmetic",
    Unit.COUNT: "How many, like 340, or arithmetic",
    Unit.NUMBER: "A number, like 2.75 or 11/4, or arithmetic",
}


def allowed_forms(unit: Unit, forms: tuple[Form, ...]) -> list[Form]:
    """The author's forms, as far as they suit the unit; otherwise every form that does."""
    suitable = list(_EXAMPLES[unit])
    return [form for form in suitable if form in forms] or suitable


@cache
def describe_forms(unit: Unit, forms: tuple[Form, ...]) -> str:
    """A line for the answer box."""
    allowed, examples = allowed_forms(unit, forms), _EXAMPLES[unit]
    if len(allowed) == len(examples):
        return _UNRESTRICTED[unit]
    text = _either([f"{_NAMES[form]} (like {examples[form]})" for form in allowed])
    return text[0].upper() + text[1:]


def check_form(reading: Reading, forms: tuple[Form, ...]) -> None:
    """Send back an answer that uses a form which is not allowed."""
    allowed = allowed_forms(reading.unit, forms)
    if len(allowed) == len(_EXAMPLES[reading.unit]) or reading.forms.issubset(allowed):
        return
    is_whole = reading.shape is Shape.BARE and reading.value == int(reading.value)
    if is_whole and (Form.FRACTION in allowed or not reading.value) and Form.DECIMAL in reading.forms:
        return
    request = "Work it out and give" if reading.shape in _WORKING else "Give"
    raise Unreadable(f"{request} this answer as {_either([_NAMES[form] for form in allowed])}.")


def _either(choices: list[str]) -> str:
    *others, last = choices
    return f"{', '.join(others)} or {last}" if others else last


def ways_to_write(value: Number, unit: Unit, forms: list[Form]) -> Iterator[str]:
    """The value in those forms, from the most readable to the most precise."""
    for form in forms:
        for digits in range(3, 17):
            yield _rounded(value, unit, form, digits)
    yield write_exact(value, Form.FRACTION) or ""


def _rounded(value: Number, unit: Unit, form: Form, digits: int) -> str:
    if form is Form.FRACTION:
        exact = Fraction(value)
        # The nearer to 0 or 1, the longer the denominator must be.
        gap = min(abs(exact), abs(1 - exact), Fraction(1)) or 1
        return write_exact(exact.limit_denominator(10**digits // gap), form) or ""
    if form is Form.ODDS and unit is Unit.PROBABILITY:
        return "1 : 0" if value == 1 else write_odds(value / (1 - value), digits)
    if form is Form.ODDS:
        return write_odds(value, digits)
    if form is Form.PERCENT or unit is Unit.PROBABILITY:
        return write_probability(value, form, digits)
    return write_count(value, digits) if unit is Unit.COUNT else write_decimal(value, digits)
