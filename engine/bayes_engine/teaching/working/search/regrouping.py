"""Changes to the operators and brackets of one run of arithmetic."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from bayes_engine.teaching.working.effort import spend
from bayes_engine.teaching.working.evaluation import Values
from bayes_engine.teaching.working.parsing.expressions import OPERATORS, Expression

_LONGEST_RUN = 30
_MISTAKEN_FOR = {"+": "*-", "-": "+*/", "*": "+/^", "/": "*+", "^": "*"}


class Regrouping(NamedTuple):
    """Brackets around operands[first : last + 1], or, if `sign` is set, that sign for the one typed."""

    value: float
    operands: list[Expression]
    first: int
    last: int
    typed_sign: str = ""
    sign: str = ""


def regroupings(run: Expression, values: Values, fits: Callable[[float], bool]) -> Iterator[Regrouping]:
    """Each way to change an operator or to add a pair of brackets that gives a value which fits."""
    operands, signs = _flattened(run)
    if len(operands) > _LONGEST_RUN or not all(each.is_typed for each in operands):
        return
    numbers = [values[each] for each in operands]
    for index, typed in enumerate(signs):
        for sign in _MISTAKEN_FOR[typed]:
            if fits(value := _worked(numbers, [*signs[:index], sign, *signs[index + 1 :]])):
                yield Regrouping(value, operands, index, index + 1, typed, sign)
    if signs.count("+") > 1 and fits(value := _worked(numbers, [each.replace("+", "*") for each in signs])):
        yield Regrouping(value, operands, signs.index("+"), signs.index("+") + 1, "+", "*")
    for first in range(len(signs)):
        # Brackets matter after a division or a subtraction, or around a sum.
        matter = first > 0 and signs[first - 1] in "/-^"
        for last in range(first + 1, len(operands)):
            matter = matter or signs[last - 1] in "+-"
            is_whole = last == len(signs) or last - first < 3 or first == 0
            if (matter and is_whole) or signs[last : last + 1] == ["^"]:
                inner = _worked(numbers[first : last + 1], signs[first:last])
                value = _worked([*numbers[:first], inner, *numbers[last + 1 :]], signs[:first] + signs[last:])
                if fits(value):
                    yield Regrouping(value, operands, first, last)


def _flattened(run: Expression) -> tuple[list[Expression], list[str]]:
    """The operands and signs as they were typed, down to the next brackets."""
    operands: list[Expression] = []
    signs: list[str] = []
    for operand in run.operands:
        signs += [run.sign] if operands else []
        inner = ([operand], []) if operand.is_number or operand.is_bracketed else _flattened(operand)
        operands += inner[0]
        signs += inner[1]
    return operands, signs


def _worked(numbers: list[float], signs: list[str]) -> float:
    """Powers first, then products, then sums."""
    spend(1 + 0.2 * len(numbers))
    while "^" in signs:
        at = signs.index("^")
        numbers = [*numbers[:at], OPERATORS["^"](numbers[at], numbers[at + 1]), *numbers[at + 2 :]]
        signs = signs[:at] + signs[at + 1 :]
    total, term = 0.0, numbers[0]
    for sign, number in zip(signs, numbers[1:], strict=True):
        if sign in "*/":
            term = OPERATORS[sign](term, number)
        else:
            total, term = total + term, number if sign == "+" else -number
    return total + term
