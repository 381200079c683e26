"""An expression with the earlier lines that feed it, ready to be worked out with some pieces changed."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence

from bayes_engine.teaching.working.effort import spend
from bayes_engine.teaching.working.parsing.expressions import CARRIED, OPERATORS, Expression, Operator, divide

Values = Mapping[Expression, float]
# A piece, its operator and its operands. A carried number has one operand, which stands for both.
_Operation = tuple[Expression, Operator, Expression, Expression]
_OPERATORS: dict[str, Operator] = {**OPERATORS, CARRIED: lambda result, _: result}


class Evaluation:
    """`fixed` gives some numbers another value than the typed one, such as the one before rounding."""

    def __init__(self, root: Expression, fixed: Values | None = None) -> None:
        self.root = root
        self.fixed = fixed = fixed or {}
        # Operands come before whatever uses them.
        self.values: dict[Expression, float] = {}
        self.users: dict[Expression, list[Expression]] = {root: []}
        self._operations: list[_Operation] = []
        values, waiting = self.values, [root]
        while waiting:
            piece = waiting.pop()
            if piece in values:
                continue
            if piece in fixed or not piece.sign:
                values[piece] = fixed.get(piece, piece.shown)
                continue
            left, right = piece.operands[0], piece.operands[-1]
            if left not in values or right not in values:
                waiting += piece, right, left
                continue
            operator = _OPERATORS[piece.sign]
            values[piece] = operator(values[left], values[right])
            self._operations.append((piece, operator, left, right))
            for operand in piece.operands:
                self.users.setdefault(operand, []).append(piece)
        spend(2 + len(values))
        self.value = values[root]

    def is_constant(self, piece: Expression) -> bool:
        """Whether it is no number of the story: the 1 of 1 − x, 1 + odds or 1/x, or a closing × 100."""
        if piece.shown == 100 and self.root.sign == "*" and piece is self.root.operands[1]:
            return not self.root.operands[0].is_number
        return (
            piece.is_number
            and piece.shown == 1
            and not any(
                user.sign == "*"
                or (user.sign == "+" and all(each.step == 1 for each in user.operands))
                or (user.sign == "/" and not user.is_pair)
                for user in self.users[piece]
            )
        )

    def _operations_after(self, pieces: Iterable[Expression]) -> list[_Operation]:
        """Those that depend on these pieces, in the order in which to work them out."""
        spend(1 + 0.1 * len(self._operations))
        moved, found = set(pieces), []
        for operation in self._operations:
            piece, _, left, right = operation
            if (left in moved or right in moved) and piece not in moved:
                moved.add(piece)
                found.append(operation)
        return found

    def is_raised(self, pieces: Sequence[Expression]) -> bool:
        """Whether these pieces are in a power, or are multiplied by each other."""
        affected = [each[0] for each in self._operations_after(pieces)]
        moved = {*pieces, *affected}
        return any(
            each.sign == "^" or (each.sign == "*" and moved.issuperset(each.operands)) for each in affected
        )

    def changed_by(self, changes: Values) -> Values:
        """The new values of these pieces, and of whatever depends on them."""
        values, changed = {**self.values, **changes}, dict(changes)
        for piece, operator, left, right in self._operations_after(changes):
            changed[piece] = values[piece] = operator(values[left], values[right])
        return changed

    def value_with(self, changes: Values) -> float:
        return self.changed_by(changes).get(self.root, self.value) if changes else self.value

    def as_function(
        self, pieces: Sequence[Expression], complements: Sequence[Expression] = (), whole: float = 1
    ) -> Callable[[float], float]:
        """The result as a function of x, with x for each piece and `whole` − x for each complement."""
        operations, values = self._operations_after([*pieces, *complements]), self.values.copy()
        # It is charged for here, as if it were called a few times.
        spend(3 + 0.6 * len(operations))

        def result(x: float) -> float:
            for piece in pieces:
                values[piece] = x
            for piece in complements:
                values[piece] = whole - x
            for piece, operator, left, right in operations:
                values[piece] = operator(values[left], values[right])
            return values[self.root]

        return result


def solve_for(result: Callable[[float], float], target: float, near: float) -> float:
    """The x that gives the target, or NaN if this method does not find it.

    In any one of its numbers, Bayes' rule has the form (ax + b) / (cx + d), unless that number is raised to
    a power. Such a function keeps cross-ratios, so three points fix its inverse.
    """
    near = near if near and math.isfinite(near) else 1.0
    x0, x1, x2 = near * 0.93, near * 0.61, near * 0.23
    y0, y1, y2 = result(x0), result(x1), result(x2)
    one, other = (target - y0) * (y1 - y2) * (x1 - x0), (target - y2) * (y1 - y0) * (x1 - x2)
    x = divide(one * x2 - other * x0, one - other)
    return x if reaches(result(x), target, 1e-6) else math.nan


def reaches(value: float, target: float, error: float = 1e-9) -> bool:
    """Whether the value is the target. Just below 1, it is what is left over that must agree."""
    size = 1 - target if 0.5 < target < 1 else abs(target)
    return abs(value - target) <= error * size + 1e-15 * abs(target)
