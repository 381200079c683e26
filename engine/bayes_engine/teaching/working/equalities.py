"""Check one "=" of the working, and find which number after it is wrong."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, product

from bayes_engine.teaching.working.effort import spend
from bayes_engine.teaching.working.evaluation import Evaluation, reaches, solve_for
from bayes_engine.teaching.working.parsing.expressions import Expression, are_equal, divide

# A result may be this far out, since its author may have rounded on the way.
_UNSEEN_ROUNDING = 0.01
# 176 may be called 180, and 102/278 may be called 1/3.
_ROUND_FIGURE = 0.1
_MOST_UNROUNDINGS, _MOST_SEARCHES, _MOST_SUSPECTS = 24, 4, 8


@dataclass(frozen=True)
class FalseEquality:
    """`wrong` was written as the value of `source`, which really comes to `value`."""

    wrong: Expression
    source: Expression
    value: float


def follows(left: Expression, right: Expression, factor: float = 1) -> bool:
    """Whether right is left × factor but for rounding, be left worked from its digits or at full length."""
    if right.is_number:
        return (
            _is_result(right, left.shown * factor)
            or _rounds_to_nobody(left, right)
            or _is_result(right, Evaluation(left).value * factor)
        )
    exact = Evaluation(left)
    values = [left.shown * factor, exact.value * factor]
    if any(reaches(right.shown, value, 1e-6) for value in values):
        return True
    for unrounded in _unroundings(exact, right):
        if any(reaches(_restored(right, unrounded).value, value, 1e-6) for value in values):
            return True
    unrounded = next(_unroundings(exact, right))
    restored = _restored(right, unrounded)
    slack = sum(
        abs(restored.as_function([each])(each.shown + each.step / 2) - restored.value)
        for each in right.numbers()
        if each not in unrounded and (each.step < 1 or (right.is_pair and each.shown >= 10))
    )
    if right.is_pair and not unrounded and min(each.shown for each in right.operands) < 10:
        slack = max(slack, right.shown * _ROUND_FIGURE)
    elif right.is_pair and right.operands[1].shown in (100, 1000) and right.operands[1] not in unrounded:
        slack = max(slack, right.operands[0].step / right.operands[1].shown)
    elif right.is_pair and 1 in (each.shown for each in right.operands):
        slack = max(slack, right.shown * 0.5 / max(each.shown for each in right.operands))
    return any(abs(restored.value - value) <= slack for value in values)


def _rounds_to_nobody(left: Expression, right: Expression) -> bool:
    """Whether a share of a count comes to less than half a person, and is written as 0."""
    is_zero = right.shown == 0 and right.step == 1
    if not is_zero or left.sign != "*" or not 0 < left.shown < 0.5:
        return False
    return any(each.is_number and each.step == 1 and each.shown > 1 for each in left.operands)


def _is_result(number: Expression, value: float) -> bool:
    if number.rounds(value):
        return True
    whole = str(round(number.shown / number.step)) if number.step and number.digits < 20 else ""
    zeros = len(whole) - len(whole.rstrip("0"))
    if zeros and number.step == (0.01 if number.is_percent else 1):
        return abs(number.shown - value) <= min(number.step * 10**zeros / 2, value * _ROUND_FIGURE)
    # A short value needs no rounding on the way.
    return reaches(number.shown, value, _UNSEEN_ROUNDING) and not are_equal(float(f"{value:.4g}"), value)


def _unroundings(left: Evaluation, right: Expression) -> Iterator[dict[Expression, float]]:
    """Ways to take the numbers on the right for pieces of the left, the nearest first."""
    values = {value for piece in left.root.pieces() for value in (piece.shown, left.values[piece])}
    spend(0.4 * len(values) * len(right.numbers()))
    options = {
        number: sorted(near, key=lambda value: abs(value - number.shown))
        for number in right.numbers()
        if (near := [value for value in values if number.rounds(value)])
    }
    for choice in islice(product(*options.values()), _MOST_UNROUNDINGS):
        yield dict(zip(options, choice, strict=True))


def _restored(side: Expression, unrounded: dict[Expression, float]) -> Evaluation:
    return Evaluation(side, {each: each.shown for each in side.numbers()} | unrounded)


def locate(left: Expression, right: Expression) -> FalseEquality:
    """The one number on the right that makes the "=" false, or failing that the whole right side."""
    pieces = [each for each in left.pieces() if each.is_typed]
    for unrounded in () if right.is_number else islice(_unroundings(Evaluation(left), right), _MOST_SEARCHES):
        numbers = sorted((each for each in right.numbers() if each.is_typed), key=unrounded.__contains__)
        restored = _restored(right, unrounded)
        for number in numbers[:_MOST_SUSPECTS]:
            for copies in [number], [each for each in numbers if each.shown == number.shown]:
                needed = solve_for(restored.as_function(copies), left.shown, number.shown)
                for piece in pieces:
                    if abs(divide(piece.shown, needed) - 1) < 1e-6 and piece.shown != number.shown:
                        return FalseEquality(number, piece, piece.shown)
    return FalseEquality(right, left, left.shown)
