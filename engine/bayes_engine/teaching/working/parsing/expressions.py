"""Typed arithmetic as a tree that remembers its place in the text."""

import math
import operator
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache, partial

from bayes_engine.formula import FormulaError
from bayes_engine.formula.parsing import Syntax, parse_tokens
from bayes_engine.teaching.working.effort import spend
from bayes_engine.teaching.working.parsing.tokens import Token
from bayes_engine.teaching.working.story_numbers import FLOAT_ERROR

MOST_TOKENS = 200
_LARGEST = 1e100
# The sign of a typed number that stands for the result of an earlier line.
CARRIED = "="


def divide(top: float, bottom: float) -> float:
    """NaN, which equals nothing, stands for a result that does not exist."""
    return top / bottom if bottom else math.nan


def _power(base: float, exponent: float) -> float:
    try:
        return math.pow(base, exponent)
    except (ArithmeticError, ValueError):
        return math.nan


Operator = Callable[[float, float], float]
OPERATORS: dict[str, Operator] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": divide,
    "^": _power,
}


@dataclass(eq=False, slots=True)
class Expression:
    """A number, or an operator and its two operands. Floats are enough to recognise numbers, and quick."""

    sign: str
    operands: tuple["Expression", ...]
    # What it comes to from the digits as they were typed.
    shown: float
    # Its place in the typed text, without outer brackets. Empty for a step that was done in the head.
    start: int = 0
    end: int = 0
    # What one in a number's last digit is worth.
    step: float = 0
    is_percent: bool = False
    # Typed as the label of an earlier line.
    is_name: bool = False
    is_odds: bool = False
    is_bracketed: bool = False
    is_typed: bool = field(init=False)
    is_number: bool = field(init=False)
    # Such as 7/77 or 1:10.
    is_pair: bool = field(init=False)

    def __post_init__(self) -> None:
        self.is_typed = self.end > self.start
        self.is_number = self.sign in ("", CARRIED)
        self.is_pair = self.sign == "/" and self.operands[0].is_number and self.operands[1].is_number

    @property
    def is_one_number(self) -> bool:
        """Such as 0.88, 1/6 or 1 − 0.12."""
        if self.sign == "-":
            return self.operands[0].shown in (1, 100) and self.operands[1].is_one_number
        return self.is_number or (self.is_pair and self.operands[0].step == self.operands[1].step == 1)

    @property
    def digits(self) -> int:
        """How many significant digits a number was typed with."""
        return len(str(round(self.shown / self.step))) if self.step else 0

    def pieces(self) -> list["Expression"]:
        """Everything typed within it, operands first, and then itself."""
        return [self] if self.is_number else [*self.operands[0].pieces(), *self.operands[1].pieces(), self]

    def numbers(self) -> list["Expression"]:
        return [self] if self.is_number else self.operands[0].numbers() + self.operands[1].numbers()

    def rounds(self, exact: float) -> bool:
        """Whether this number is `exact`, rounded or cut short. People may be rounded up as well."""
        gap = (exact - self.shown) / self.step if self.step else math.inf
        lowest = -1 + 1e-6 if self.step == 1 else -0.5 - 1e-6
        return (lowest < gap < 1 - 1e-6 and self.shown > 0) or are_equal(self.shown, exact)


are_equal = partial(math.isclose, rel_tol=FLOAT_ERROR)


def implied(sign: str, left: Expression | float, right: Expression | float) -> Expression:
    """A step that the student did in their head."""
    one = left if isinstance(left, Expression) else Expression("", (), left)
    other = right if isinstance(right, Expression) else Expression("", (), right)
    return Expression(sign, (one, other), OPERATORS[sign](one.shown, other.shown))


def parse_expression(tokens: list[Token], *, tight_colon: bool) -> Expression | None:
    """The tree of a clause, or None if it is not arithmetic."""
    spend(3 * len(tokens))
    try:
        return _number(tokens[0]) if len(tokens) == 1 else _calculation(tokens, tight_colon)
    except FormulaError:
        return None


def _calculation(tokens: list[Token], tight_colon: bool) -> Expression:
    tokens = _with_pairs_bracketed(_balanced(tokens), tight_colon)
    if len(tokens) > MOST_TOKENS:
        raise FormulaError("That is too long.")
    # The numbers are already read, so the parser gets a name in place of each.
    texts = [each.text.replace("÷", ":") if each.type == "sign" else "n" for each in tokens]
    return _convert(_syntax(tuple(texts)), tokens)


@lru_cache(maxsize=256)
def _syntax(shape: tuple[str, ...]) -> Syntax:
    """Whatever their numbers, most clauses have one of a few shapes, such as n × n."""
    return parse_tokens(list(shape))


def _number(token: Token) -> Expression:
    if token.type != "number":
        raise FormulaError("That is not a number.")
    is_percent, is_name = token.text[-1] == "%", token.text[0].isalpha()
    return Expression("", (), _workable(token.value), token.start, token.end, token.step, is_percent, is_name)


def _workable(value: float) -> float:
    if value and not 1 / _LARGEST < abs(value) < _LARGEST:
        raise FormulaError("That is too large or too small.")
    return value


def _unseen(bracket: str, at: int) -> Token:
    return Token("sign", bracket, at, at)


def _balanced(tokens: list[Token]) -> list[Token]:
    """A remark in brackets may open in one clause and close in the next, and people forget the last one."""
    texts = [each.text for each in tokens]
    opened = texts.count("(") - texts.count(")")
    if opened < 0 and texts[-1] == ")":
        return tokens[:-1]
    return tokens + [_unseen(")", tokens[-1].end)] * opened


def _with_pairs_bracketed(tokens: list[Token], tight_colon: bool) -> list[Token]:
    """Keep 1/6, 1:3 and the 9 of √9 together, whatever stands beside them."""
    kept: list[Token] = []
    for index, token in enumerate(tokens):
        kept.append(token)
        if token.type != "number" or len(kept) < 2:
            continue
        if kept[-2].text == "sqrt":
            kept[-1:] = [_unseen("(", token.start), token, _unseen(")", token.end)]
        elif kept[-2].text in "/:÷" and _is_pair(kept[-4:], tokens[index + 1 : index + 2], tight_colon):
            kept[-3:] = [_unseen("(", kept[-3].start), *kept[-3:], _unseen(")", token.end)]
    return kept


def _is_pair(tokens: list[Token], following: list[Token], tight_colon: bool) -> bool:
    if len(tokens) < 3:
        return False
    *before, top, sign, bottom = tokens
    if top.type != "number" or "^" in [each.text for each in before + following]:
        return False
    if sign.text != "/":
        return tight_colon
    is_divisor = bool(before) and before[0].text == "/" and before[0].end == top.start
    is_close = top.end == sign.start and sign.end == bottom.start
    return top.step == bottom.step == 1 and is_close and not is_divisor


def _convert(node: Syntax, tokens: list[Token]) -> Expression:
    first = tokens[node.start]
    if node.sign == "name":
        return _number(first)
    if node.sign == "constant":
        return Expression("", (), 0)
    left = _convert(node.operands[0], tokens)
    if node.sign == "(":
        # Brackets that were not typed count only where they change the value.
        divides = node.start > 0 and tokens[node.start - 1].text == "/"
        left.is_bracketed |= first.end > first.start or divides
        return left
    start, end = first.start, tokens[node.end - 1].end
    if node.sign == "call":
        return Expression(
            "^", (left, Expression("", (), 0.5)), _workable(_power(left.shown, 0.5)), start, end
        )
    if (sign := node.sign.replace(":", "/")) not in OPERATORS:
        raise FormulaError("That is not arithmetic.")
    right = _convert(node.operands[1], tokens)
    if sign == "-" and (regrouped := _with_complement_together(left, right, end)):
        return regrouped
    whole = Expression(sign, (left, right), _workable(OPERATORS[sign](left.shown, right.shown)), start, end)
    if node.sign == ":":
        whole.is_bracketed = left.is_bracketed = right.is_bracketed = True
        whole.is_odds = tokens[node.operands[0].end].text == ":"
    else:
        whole.is_odds = sign == "*" and (left.is_odds or right.is_odds)
    return whole


def _with_complement_together(left: Expression, right: Expression, end: int) -> Expression | None:
    """a + 1 − p as a + (1 − p), which has the same value."""
    if left.sign != "+" or left.is_bracketed or not right.is_one_number:
        return None
    rest, one = left.operands
    if not one.is_number or one.shown != 1:
        return None
    complement = Expression("-", (one, right), 1 - right.shown, one.start, end)
    return Expression("+", (rest, complement), left.shown - right.shown, left.start, end)
