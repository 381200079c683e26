"""A value made into the type that a kind's parameter asks for."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from bayes_engine.bank.draw.values.scope import Scope, Styled
from bayes_engine.bank.faults import LineError, quote, suggest
from bayes_engine.errors import EngineError
from bayes_engine.formula import Odds, Value
from bayes_engine.model.bayes import Number
from bayes_engine.notation import write_decimal
from bayes_engine.plugins.signatures import Keyword, Leaf

# Works out one argument of a kind from the values of a draw.
Argument = Callable[[Scope], Any]


def convert(change: Callable[[Any], object], value: object, name: str, line: int) -> Any:
    try:
        return change(value)
    except EngineError as error:
        raise LineError(line, f"{quote(name)} {error}") from None


def _refuse(value: Value, reason: str) -> EngineError:
    if isinstance(value, str):
        shown = f"the text {quote(value)}"
    else:
        shown = (
            write_decimal(value, 6) if isinstance(value, Fraction | float) else Styled(value).stored()[:40]
        )
    return EngineError(f"is {shown}, which is not {reason}")


def _number(value: Value) -> Number:
    if type(value) is Fraction or isinstance(value, float):
        return value
    if isinstance(value, Odds):
        raise _refuse(value, "a plain number but odds. Write prob(x) for their probability, or odds(x).")
    raise _refuse(value, "a number. Write one such as 5%, a range such as '1% to 5%', or = and a formula.")


def _fraction(value: Value) -> Fraction:
    return value if type(value) is Fraction else Fraction(_number(value))


def _probability(value: Value) -> Fraction:
    chance = _fraction(value.probability if isinstance(value, Odds) else value)
    top, bottom = chance.as_integer_ratio()
    if 0 <= top <= bottom:
        return chance
    if 2 <= chance <= 100:
        raise _refuse(value, f"a probability. Was {write_decimal(chance, 6)}% meant?")
    raise _refuse(value, "a probability. Keep it from 0% to 100%, with the % sign if it is a percent.")


def _odds(value: Value) -> Odds:
    odds = value if isinstance(value, Odds) else Odds(_number(value))
    if odds.ratio < 0:
        raise _refuse(odds.ratio, "odds: they cannot be negative. Write them as in 2:3.")
    return odds


def _integer(value: Value) -> int:
    top, bottom = _number(value).as_integer_ratio()
    if bottom != 1:
        raise _refuse(value, "a whole number. Use round(), or values that make it whole.")
    return top


def _boolean(value: Value) -> bool:
    if not isinstance(value, bool):
        raise _refuse(value, "yes, no or a condition. Write one such as 'a > b'.")
    return value


def _float(value: Value) -> float:
    try:
        return float(_number(value))
    except OverflowError:
        raise _refuse(value, "within the limit of a float. Use a smaller number.") from None


CONVERSIONS: dict[Leaf, Callable[[Value], object]] = {
    Leaf.PROBABILITY: _probability,
    Leaf.FRACTION: _fraction,
    Leaf.FLOAT: _float,
    Leaf.NUMBER: _number,
    Leaf.ODDS: _odds,
    Leaf.NUMBER_OR_ODDS: lambda value: _odds(value) if isinstance(value, Odds) else _number(value),
    Leaf.INTEGER: _integer,
    Leaf.BOOLEAN: _boolean,
}


def meaning(keyword: Keyword, text: str) -> object:
    word = text.casefold()
    for spelling in (word, word.replace(" ", "_").replace("-", "_")):
        if spelling in keyword.words:
            return keyword.words[spelling]
    raise EngineError(f"cannot be {quote(text)}. {suggest(text, keyword.words)}")
