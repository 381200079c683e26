"""From the amount in a typed answer to its value in the unit that was asked for."""

import re
from collections.abc import Callable
from functools import reduce
from typing import NamedTuple, ParamSpec

from bayes_engine.answers.reading.amounts import SHARE, Amount, Shape, plain_amount, work_out
from bayes_engine.answers.reading.functions import FUNCTION_WORDS
from bayes_engine.answers.reading.number_words import has_fraction_word
from bayes_engine.answers.reading.numerals import refuse_pointed_thousands, spellings, with_pointed_thousands
from bayes_engine.answers.reading.phrases import Phrase, alternatives, parse_phrase, tidied, without_hedge
from bayes_engine.answers.reading.recurring import with_brackets_marked
from bayes_engine.answers.reading.refusals import TWO_ANSWERS, Unreadable, unknown_word
from bayes_engine.answers.reading.statements import possible_answers
from bayes_engine.answers.tolerance import is_rounding
from bayes_engine.errors import EngineError
from bayes_engine.formula.arithmetic import TOO_LARGE, bounded
from bayes_engine.model.bayes import Number
from bayes_engine.notation import write_decimal, write_probability
from bayes_engine.notation.units import Form, Unit

_P = ParamSpec("_P")

MAX_ANSWER = 200
# Whatever is read can be charted as a float.
_LARGEST = 10**300
_NOT_A_CALL = "".join(f"(?<!{name})" for name in (*FUNCTION_WORDS, "log2", "log10"))
_CLOSING_BRACKET = re.compile(
    rf"(.*\d[%a-z ]*|.*\) ){_NOT_A_CALL}(?<![ \d]x)(?<![ \d]x )\(([^()]*\d[^()]*)\)(\D*)"
)
_PAIRS = (Shape.ODDS, Shape.SHARE, Shape.FRACTION)
_CHANCE_WORDS = frozenset(["p", "pr", "prob", "probability", "chance"])
_ODDS_WORDS = frozenset(["odds", "against", "on"])
# Where these are the money, decimals follow a point, so a comma marks thousands.
_POINT_CURRENCY = re.compile(r"(?:us|[ac])?\$|[£¥₹]|dollar|buck|pound|rupee|usd|gbp")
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
    # The second of the two numbers, where two were typed.
    second: Number
    # For an entry of a list that is a plain decimal or percent, its places as typed: 2 for 1.00 or 100%.
    places: int = 0

    @property
    def text(self) -> str:
        """The value as it is shown back to the student."""
        if self.unit is Unit.PROBABILITY:
            return write_probability(self.value, digits=_digits_to_show(self.value))
        terms = [self.value * self.second, self.second] if self.unit is Unit.ODDS else [self.value]
        grouped = self.unit is Unit.COUNT
        return " : ".join(write_decimal(each, _digits_to_show(each), grouped=grouped) for each in terms)


def _digits_to_show(value: Number) -> int:
    """A decimal keeps the digits that were typed."""
    return 8 if 10**12 % value.as_integer_ratio()[1] == 0 else 3


def read_answer(typed: str, unit: Unit) -> Reading:
    """Read one answer, or raise Unreadable with the reason."""
    if len(typed) > MAX_ANSWER:
        raise Unreadable(f"That is too long: an answer may have at most {MAX_ANSWER} characters.")
    if amount := plain_amount(without_hedge(typed), counting=unit is Unit.COUNT):
        return _in_unit(amount, unit)
    try:
        reading = reduce(_agreed, _readings(typed, unit))
    except ArithmeticError:
        raise Unreadable(TOO_LARGE) from None
    except EngineError as error:
        raise Unreadable(str(error)) from None
    return reading


def _readings(typed: str, unit: Unit) -> list[Reading]:
    """Each value that the text may be giving as its answer."""
    # "Half" is a chance, whatever was asked for: it never means odds of 1:2.
    implied = {"chance"} if has_fraction_word(typed.lower()) else set()
    statements = possible_answers(tidied(typed))
    try:
        return [
            _read_term(each, labels | implied, unit)
            for term, labels in statements
            for each in alternatives(term)
        ]
    except EngineError:
        if len(statements) > 1:
            raise Unreadable(TWO_ANSWERS) from None
        raise


def _agreed(first: Reading, second: Reading) -> Reading:
    if not (agreed := _restated(first, second)):
        raise Unreadable(
            f"That looks like more than one answer: {first.text} and {second.text}. Give just one."
        )
    return agreed


def _read_term(term: str, labels: frozenset[str], unit: Unit) -> Reading:
    """The value of one term. In 0.1(6) the bracket may repeat or multiply, so both are tried."""
    if (marked := with_brackets_marked(term)) == term:
        return _read_bracketed(term, labels, unit)
    product = _attempt(_read_phrase, term, labels, unit)
    if not (recurring := _attempt(_read_bracketed, marked, labels, unit)):
        return _read_bracketed(term, labels, unit)
    if product and product.value != recurring.value:
        raise Unreadable(
            f"That could be a recurring decimal ({recurring.text}) or a product ({product.text}). "
            "Type out more digits, or put × before the bracket."
        )
    return recurring


def _attempt(read: Callable[_P, Reading], *args: _P.args, **kwargs: _P.kwargs) -> Reading | None:
    """One of several ways to read some text, or None if it gives no possible answer."""
    try:
        return read(*args, **kwargs)
    except EngineError:
        return None


def _read_bracketed(term: str, labels: frozenset[str], unit: Unit) -> Reading:
    """A closing bracket either restates the answer, as in 7/77 (9.1%), or multiplies, as in 0.9(0.008)."""
    if found := _CLOSING_BRACKET.fullmatch(term):
        outside, inside, after = found.groups()
        restated = _bracket_restated(outside + after, inside, labels, unit)
        is_in_percent = "%" in inside and "/" in outside
        if restated and (is_in_percent or re.search(r"[^)] $", outside)):
            return restated
        if (
            restated
            or re.fullmatch(r"[^(]*[\d%] ", outside)
            or (is_in_percent and outside.endswith(") ") and "%" not in outside)
        ):
            raise Unreadable("Give just one number, or put × before the bracket to multiply.")
    return _read_phrase(term, labels, unit)


def _bracket_restated(outside: str, inside: str, labels: frozenset[str], unit: Unit) -> Reading | None:
    outer, inner = (_attempt(_read_phrase, each, labels, unit) for each in (outside, inside))
    return _restated(outer, inner) if outer and inner and outer.forms != inner.forms else None


def _restated(first: Reading, second: Reading) -> Reading | None:
    """The more exact of two ways to say one thing, or None if they differ."""
    if first.value == second.value:
        return first
    if first.forms != second.forms:
        for exact, rounded in (first, second), (second, first):
            if is_rounding(rounded.value, exact.value, places=2):
                return exact
    return None


def _read_phrase(term: str, labels: frozenset[str], unit: Unit) -> Reading:
    """The value of a number with its words, unless it would differ if its points marked thousands."""
    phrase = parse_phrase(term, labels)
    if unit is Unit.COUNT:
        refuse_pointed_thousands(phrase.core)
    pointed = with_pointed_thousands(phrase.core, is_money=bool(phrase.currency))
    if pointed and (as_thousands := _attempt(_read_spelling, pointed, phrase, unit)):
        as_decimals = _attempt(_read_commas, phrase, unit)
        if not as_decimals or as_decimals.value != as_thousands.value:
            refuse_pointed_thousands(phrase.core)
    return _read_commas(phrase, unit)


def _read_commas(phrase: Phrase, unit: Unit) -> Reading:
    """Where a comma has two meanings, the one that gives a possible answer."""
    is_money = phrase.currency and (_POINT_CURRENCY.match(phrase.currency) or phrase.core.endswith(",000"))
    texts = spellings(
        phrase.core, has_thousands=bool(unit is Unit.COUNT or is_money or SHARE.search(phrase.core))
    )
    readings = {each.value: each for text in texts if (each := _attempt(_read_spelling, text, phrase, unit))}
    if len(readings) > 1:
        either = " or ".join(each.text for each in readings.values())
        raise Unreadable(f"With that comma it could be {either}. Type it without the comma, or with a point.")
    # With no possible answer, reading the first spelling again raises its reason.
    return readings.popitem()[1] if readings else _read_spelling(texts[0], phrase, unit)


def _read_spelling(text: str, phrase: Phrase, unit: Unit) -> Reading:
    amount = _as_described(work_out(text, counting=unit is Unit.COUNT), phrase, unit)
    reading = _in_unit(amount, unit)
    if not -_LARGEST < bounded(reading.value) < _LARGEST:
        raise Unreadable("That number is too large.")
    if unit is Unit.PROBABILITY and _may_be_division(text, amount, phrase):
        quotient = reading._replace(value=amount.first / amount.second)
        raise Unreadable(
            f"The colon could mean a division ({quotient.text}) or odds ({reading.text}). "
            'Type / to divide, or add the word "odds".'
        )
    return reading


def _may_be_division(text: str, amount: Amount, phrase: Phrase) -> bool:
    """Whether this is like 0,18 : 0,3, which much of Europe writes for a division."""
    _, colon, right = text.partition(":")
    if not colon or phrase.words & _ODDS_WORDS or not 0 < amount.first <= amount.second:
        return False
    # These are how odds are written: 2:3, 1 : 9.6, 0.1 : 1, 30% : 70%, and one product against another.
    is_whole = not re.search(r"[./%+]", text)
    has_one = 1 in (amount.first, amount.second, amount.first + amount.second)
    return not (is_whole or has_one or re.fullmatch(r"[^+()]*[*x·][^+()]*", right))


def _as_described(amount: Amount, phrase: Phrase, unit: Unit) -> Amount:
    """The amount as its words change it ("against"), or a refusal if they contradict it."""
    words, shape = phrase.words, amount.shape
    if phrase.noun and unit is not Unit.COUNT and shape not in (Shape.PERCENT, Shape.SHARE):
        raise unknown_word(phrase.noun)
    if (
        phrase.currency
        and unit not in (Unit.NUMBER, Unit.COUNT)
        and shape not in (Shape.FRACTION, Shape.ODDS)
    ):
        raise unknown_word(phrase.currency)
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
    says_percent = any("%" in word or word == "percentage" for word in words)
    if unit is Unit.PROBABILITY and says_percent and shape is Shape.BARE and 0 < amount.first <= 1:
        raise Unreadable("Is that a percent or a decimal? Type just the number, and % if it is a percent.")
    if unit is Unit.ODDS and words & _CHANCE_WORDS and "odds" not in words:
        raise Unreadable(_NOT_A_CHANCE[unit])
    return amount


def _in_unit(amount: Amount, unit: Unit) -> Reading:
    shape, forms, value, second = amount
    if shape in _PAIRS:
        value = _pair_in_unit(amount, unit)
    elif unit in _NOT_A_CHANCE and shape is Shape.PERCENT:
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
        if shape is Shape.FROM_HUNDRED:
            raise Unreadable("Is that a percent or a decimal? Work it out, and add % if it is a percent.")
    return Reading(value, unit, shape, forms, second)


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
    if shape is Shape.FRACTION and first == 50 and second == 50 and unit is Unit.PROBABILITY:
        raise Unreadable("50/50 could mean an even chance, or 50 divided by 50. Type it as a percent.")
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
