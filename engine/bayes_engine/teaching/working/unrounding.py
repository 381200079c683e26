"""Ways to give the typed numbers the values that they had before they were rounded."""

from collections.abc import Iterable
from itertools import islice, product
from math import inf
from operator import itemgetter

from bayes_engine.teaching.working.effort import spend
from bayes_engine.teaching.working.evaluation import Values
from bayes_engine.teaching.working.parsing.expressions import CARRIED, Expression, are_equal
from bayes_engine.teaching.working.recognition import Recogniser

_MOST_OPTIONS, _MOST_UNROUNDINGS = 4, 48
# How far-fetched it is to take a typed number for a rounded one. Repairs cost from 1 upwards.
_ROUNDED, _NOT_ROUNDED, _ONE_DIGIT, ALSO_GIVEN = 0.1, 0.2, 0.3, 2.6

# A cost, and the values for some of the typed numbers.
Unrounding = tuple[float, Values]
# A cost, and what one typed number stands for. None leaves it as it is.
_Option = tuple[float, float | None]
_AS_TYPED: _Option = (0, None)


def unroundings(recogniser: Recogniser, *, doubts_given: bool = False) -> list[Unrounding]:
    """The cheapest come first. If it `doubts_given` numbers, the story's 0.2 may be a rounded 0.176."""
    evaluation = recogniser.evaluation
    copies: dict[object, list[Expression]] = {}
    for piece in evaluation.values:
        if piece.is_number and piece.is_typed and not evaluation.is_constant(piece):
            copies.setdefault(piece if piece.sign == CARRIED else piece.shown, []).append(piece)
    found: dict[tuple[float | None, ...], float] = {(None,) * len(copies): _NOT_ROUNDED}
    for scale in [*recogniser.populations, 1] if copies else ():
        options = [_options(recogniser, each[0], scale, doubts_given) for each in copies.values()]
        choices = _fewest_changes(options)
        spend(3 * len(copies) + len(choices) * (2 + 0.3 * len(copies)))
        for choice in choices:
            costs, values = zip(*choice, strict=True)
            found[values] = min(max(costs) + sum(costs) / 100, found.get(values, inf))
    cheapest = sorted(found.items(), key=itemgetter(1))[:_MOST_UNROUNDINGS]
    return [(cost, _for_each_copy(copies.values(), values)) for values, cost in cheapest]


def _options(
    recogniser: Recogniser, number: Expression, population: float, doubts_given: bool
) -> list[_Option]:
    """The likeliest come first."""
    shown, step = number.shown, number.step
    if number.sign == CARRIED:
        # It may only happen to equal an earlier result.
        is_moved = not are_equal(recogniser.evaluation.values[number], shown)
        may_stand_alone = is_moved and (step == 1 or recogniser.matches(shown))
        return [_AS_TYPED, (_ROUNDED, shown)] if may_stand_alone else [_AS_TYPED]
    is_given = (step < 1 or population == 1) and recogniser.is_given(shown)
    nearest = _rounded_to(recogniser, number, population) if doubts_given or not is_given else []
    if not nearest or number.digits < recogniser.fewest_digits:
        return [_AS_TYPED]
    cost = ALSO_GIVEN if is_given else _ONE_DIGIT if number.digits == 1 else _ROUNDED
    options: list[_Option] = [(cost + rank / 50, each) for rank, each in enumerate(nearest)]
    is_exact = any(each.scale in (1, population) or each.is_given for each in recogniser.matches(shown))
    return [_AS_TYPED, *options] if is_exact else [*options, (_NOT_ROUNDED, None)]


def _rounded_to(recogniser: Recogniser, number: Expression, population: float) -> list[float]:
    """The few nearest values in the story of which this number is a rounded form."""
    shown, step, users = number.shown, number.step, recogniser.evaluation.users[number]
    # The terms of a fraction such as 1/3 are exact, unless they count people.
    is_exact = step >= 1 and (shown <= 1 or (shown < 10 and any(each.is_one_number for each in users)))
    near = {
        each.value
        for each in recogniser.between(
            shown - step, shown + step, (1, 100 if population == 1 else population)
        )
        if not each.number.opposite and (each.scale >= 100 or not is_exact)
    }
    rounded = [each for each in near if not are_equal(shown, each) and number.rounds(each)]
    return sorted(rounded, key=lambda value: (abs(value - shown), value))[:_MOST_OPTIONS]


def _for_each_copy(copies: Iterable[list[Expression]], values: Iterable[float | None]) -> Values:
    return {each: value for same, value in zip(copies, values, strict=True) if value for each in same}


def _fewest_changes(options: list[list[_Option]]) -> list[tuple[_Option, ...]]:
    """The first option of each, then each single change to that, and then a bounded number of the rest."""
    first = tuple([each[0] for each in options])
    changes = [
        (*first[:at], other, *first[at + 1 :]) for at, each in enumerate(options) for other in each[1:]
    ]
    if not changes:
        return [first]
    if len(options) > 3:
        options = [[other for other in each if other[0] < ALSO_GIVEN] for each in options]
    return list(dict.fromkeys([first, *changes, *islice(product(*options), _MOST_UNROUNDINGS)]))
