"""Counting the work of drawing, without a clock, so that a bank is judged alike on every machine."""

from collections.abc import Collection
from dataclasses import is_dataclass
from fractions import Fraction
from math import inf, prod

from bayes_engine.formula import Formula, Value
from bayes_engine.formula.arithmetic import METER
from bayes_engine.formula.compiling import Values
from bayes_engine.model.solution import Solution
from bayes_engine.teaching.asks.target import Target

# Reducing a fraction takes time that grows with the square of its length. This long, it takes twice as much.
_LONG_BITS = 1_200
# How many operations to charge: for each operand and result in a formula, and for one call of a kind.
_PER_NUMBER = 2
_PER_KIND = 60
# Few of a kind's operations are on its longest numbers. These are charged before it runs, and after.
_ON_LONG_ARGUMENTS = 6
_ON_LONG_RESULT = 14
# Arguments this short cannot make one call of a kind slow, however often they are repeated.
_SHORT_BITS = 200


class OverworkError(BaseException):
    """Not an Exception, so that it passes through a kind's own error handling."""


def bits(number: Fraction) -> int:
    top, bottom = number.as_integer_ratio()
    return top.bit_length() + bottom.bit_length()


class Budget:
    """Adds up work, and raises OverworkError once it passes the allowance."""

    def __init__(self, allowance: float = inf) -> None:
        self.allowance = allowance
        self.work = 0

    def allow(self, work: int) -> None:
        """Allow this much more from now on."""
        self.allowance = self.work + work

    def add(self, work: int) -> None:
        self.work += work
        if self.work > self.allowance:
            raise OverworkError

    def work_out(self, formula: Formula, values: Values) -> Value:
        """The formula's value, charging for each number on the way: a small result can hide vast ones."""
        token = METER.set(self._add_number)
        try:
            return formula(values)
        finally:
            METER.reset(token)

    def add_arguments(self, arguments: dict[str, object], length: int) -> None:
        """Charge for a kind's arguments, of this many bits in all. A kind cannot be stopped once it runs."""
        if length > _SHORT_BITS:
            self.add(_operations(_ON_LONG_ARGUMENTS, _bits_with_repeats(arguments)))

    def add_solution(self, solution: Solution) -> None:
        """Charge for a kind's work, going by the length of its result."""
        result = solution.update.evidence if solution.update else solution.key
        self.add(_PER_KIND - _ON_LONG_RESULT + (solution.update.target.work() if solution.update else 0))
        self.add(_operations(_ON_LONG_RESULT, bits(result) if isinstance(result, Fraction) else 0))

    def _add_number(self, number: Fraction) -> None:
        # This runs for every operand, and most are short.
        length = bits(number)
        if length < _LONG_BITS:
            self.work += _PER_NUMBER
        else:
            self.add(_operations(_PER_NUMBER, length))


def _operations(count: int, length: int) -> int:
    return count * (1 + length**2 // _LONG_BITS**2)


def _bits_with_repeats(argument: object) -> int:
    """The length of the product of an argument's fractions, each raised to the counts beside it."""
    if isinstance(argument, Fraction):
        return bits(argument)
    if isinstance(argument, list):
        return sum(map(_bits_with_repeats, argument))
    members: Collection[object] = ()
    if isinstance(argument, dict):
        members = argument.values()
    elif is_dataclass(argument):
        members = [getattr(argument, name) for name in argument.__dataclass_fields__]
    return sum(map(_bits_with_repeats, members)) * min(prod(map(_repeats, members)), Target.most_observations)


def _repeats(argument: object) -> int:
    """A small whole number may count repeats, and so may a list of words such as test results."""
    if isinstance(argument, list):
        argument = sum(isinstance(item, str) for item in argument)
    return argument if isinstance(argument, int) and 1 < argument <= Target.most_observations else 1
