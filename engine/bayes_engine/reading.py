"""Read a typed answer as a value in the unit that was asked for. Reading never sees the key."""

import re
from typing import NamedTuple

from bayes_engine.amounts import Amount, Shape, plain_amount, spellings, work_out
from bayes_engine.arithmetic import bounded
from bayes_engine.bands import is_rounding
from bayes_engine.bayes import Number
from bayes_engine.errors import EngineError
from bayes_engine.notation import decimal_places, write_decimal, write_odds, write_probability
from bayes_engine.phrases import (
    TWO_ANSWERS,
    Phrase,
    Unreadable,
    alternatives,
    last_term,
    parse_phrase,
    unknown_word,
)
from bayes_engine.question import Form, Unit

__all__ = ["MAX_ANSWER", "Reading", "Unreadable", "read_answer"]

MAX_ANSWER = 200
# Whatever is read can be charted as a float.
_LARGEST = 10**300
_CLOSING_BRACKET = re.compile(r"(.*\d[%a-z ]*)(?<!sqrt)(?<![ \d]x)(?<![ \d]x )\(([^()]*\d[^()]*)\)(\D*)")
_CHANCE_WORDS = frozenset(["p", "pr", "prob", "probability", "chance"])
_NOT_A_CHANCE = {
    Unit.ODDS: "That is a probability, and the question asks for odds. Write them as for : against.",
    Unit.RATIO: "The question asks for a ratio. Give it as a plain number, with no percent sign.",
    Unit.COUNT: "The question asks how many. Give just that number.",
}


class Reading(NamedTuple):
    """A typed answer's value: for odds, the ratio for : against."""

    value: Number
    unit: Unit
    shape: Shape
    forms: frozenset[Form]

    @property
    def text(self) -> str:
        """The value as it is shown back to the student, with all the digits that they typed."""
        digits = 8 if decimal_places(self.value.as_integer_ratio()[1]) in range(13) else 3
        if self.unit is Unit.PROBABILITY:
            return write_probability(self.value, digits=digits)
        if self.unit is not Unit.ODDS:
            return write_decimal(self.value, digits, grouped=self.unit is Unit.COUNT)
        return (
            f"{write_decimal(self.value, digits)} : 1" if self.shape is Shape.BARE else write_odds(self.value)
        )


def read_answer(typed: str, unit: Unit) -> Reading:
    """Read one answer, or raise Unreadable with the reason."""
    if len(typed) > MAX_ANSWER:
        raise Unreadable(f"That is too long: an answer may have at most {MAX_ANSWER} characters.")
    if amount := plain_amount(typed):
        return _in_unit(amount, unit)
    try:
        term, labels = last_term(typed)
        first, *others = [_read_term(each, labels, unit) for each in alternatives(term)]
        for other in others:
            if not (agreed := _restated(first, other)):
                raise Unreadable(TWO_ANSWERS)
            first = agreed
        if not -_LARGEST < bounded(first.value) < _LARGEST:
            raise Unreadable("That number is too large.")
    except OverflowError:
        raise Unreadable("That number is too large.") from None
    except EngineError as error:
        raise Unreadable(str(error)) from None
    return first


def _read_term(term: str, labels: frozenset[str], unit: Unit) -> Reading:
    """A closing bracket either restates the answer, as in 7/77 (9.1%), or multiplies, as in 0.9(0.008)."""
    if not (found := _CLOSING_BRACKET.fullmatch(term)):
        return _read_phrase(parse_phrase(term, labels), unit)
    outside, inside, after = found.groups()
    try:
        outer, inner = (_read_phrase(parse_phrase(each, labels), unit) for each in (outside + after, inside))
    except EngineError:
        pass
    else:
        if outer.forms != inner.forms and (agreed := _restated(outer, inner)):
            return agreed
    if re.fullmatch(r"[^(]*[\d%] ", outside):
        raise Unreadable(f"{TWO_ANSWERS} To multiply, put × before the bracket.")
    return _read_phrase(parse_phrase(term, labels), unit)


def _restated(first: Reading, second: Reading) -> Reading | None:
    """The more exact of two ways to say one thing, or None if they differ."""
    if first.value == second.value:
        return first
    if first.forms != second.forms:
        for exact, rounded in (first, second), (second, first):
            if is_rounding(rounded.value, exact.value, places=2):
                return exact
    return None


def _read_phrase(phrase: Phrase, unit: Unit) -> Reading:
    """Where a comma has two meanings, the one that gives a possible answer."""
    readings: dict[Number, Reading] = {}
    refusals: list[EngineError] = []
    for text in spellings(phrase.core, counting=unit is Unit.COUNT):
        try:
            reading = _in_unit(_as_described(work_out(text), phrase, unit), unit)
            readings[reading.value] = reading
        except EngineError as refusal:
            refusals.append(refusal)
    if not readings:
        raise refusals[0]
    if len(readings) > 1:
        either = " or ".join(each.text for each in readings.values())
        raise Unreadable(f"With that comma it could be {either}. Type it without the comma, or with a point.")
    return readings.popitem()[1]


def _as_described(amount: Amount, phrase: Phrase, unit: Unit) -> Amount:
    """The amount in the light of its words."""
    words, shape = phrase.words, amount.shape
    if phrase.noun and unit is not Unit.COUNT and shape not in (Shape.PERCENT, Shape.SHARE):
        raise unknown_word(phrase.noun)
    if phrase.is_factor and unit in (Unit.PROBABILITY, Unit.COUNT):
        raise Unreadable("A number is missing beside the times sign.")
    if "against" in words and unit is not Unit.COUNT:
        if shape not in (Shape.ODDS, Shape.FRACTION):
            raise Unreadable('"Against" goes with odds of two numbers, written with a colon.')
        return Amount(Shape.ODDS, frozenset([Form.ODDS]), amount.second, amount.first)
    if shape in (Shape.ODDS, Shape.PERCENT, Shape.SHARE):
        return amount
    if unit is Unit.PROBABILITY and "odds" in words and not words & _CHANCE_WORDS:
        raise Unreadable('Are those odds? Write odds with a colon, or leave out the word "odds".')
    if unit is Unit.ODDS and words & _CHANCE_WORDS and "odds" not in words:
        raise Unreadable(_NOT_A_CHANCE[unit])
    return amount


def _in_unit(amount: Amount, unit: Unit) -> Reading:
    shape, forms, value, _ = amount
    if shape in (Shape.ODDS, Shape.SHARE, Shape.FRACTION):
        value = _pair_in_unit(amount, unit)
    elif shape is Shape.PERCENT and unit in _NOT_A_CHANCE:
        raise Unreadable(_NOT_A_CHANCE[unit])
    top, bottom = value.as_integer_ratio()
    if top < 0 and unit is not Unit.NUMBER:
        raise Unreadable("That is below 0, and the answer cannot be negative.")
    if unit is Unit.PROBABILITY:
        if shape is Shape.HUNDREDFOLD or (shape is Shape.BARE and top > bottom):
            value, bottom = value / 100, bottom * 100
            forms = frozenset([Form.PERCENT]) if shape is Shape.BARE else forms
        if top > bottom:
            raise Unreadable(_above_one(shape))
    return Reading(value, unit, shape, forms)


def _above_one(shape: Shape) -> str:
    if shape in (Shape.PERCENT, Shape.HUNDREDFOLD):
        return "That is above 100%, and a probability cannot be."
    return (
        "That is above 1, and a probability cannot be. Is it odds? Write odds with a colon, as for : against."
    )


def _pair_in_unit(amount: Amount, unit: Unit) -> Number:
    shape, _, first, second = amount
    if first < 0 or second < 0:
        raise Unreadable("Neither of those two numbers can be negative.")
    if unit is Unit.COUNT:
        # In "72 out of 1,000" the count is 72, and 72/1,000 may mean the same.
        if shape is Shape.SHARE and first <= second:
            return first
        if shape is not Shape.FRACTION or (first < second and second % 100 == 0):
            raise Unreadable(_NOT_A_CHANCE[unit])
    if shape is Shape.SHARE and unit is Unit.ODDS:
        raise Unreadable(_NOT_A_CHANCE[unit])
    total = first + second if shape is Shape.ODDS and unit is Unit.PROBABILITY else second
    if not total:
        raise Unreadable("This divides by zero.")
    return bounded(first / total)
