"""Whether a bare value is what a sound route gives when it is rounded on the way."""

from collections.abc import Callable, Iterator
from functools import partial
from math import floor, isclose, log10, prod
from operator import mul

from bayes_engine.model.bayes import Number, Update
from bayes_engine.teaching.working.asks import GOALS, Via, is_readable
from bayes_engine.teaching.working.story_numbers import StoryNumbers

_Round = Callable[[float], float]
# The joint probabilities of the hypothesis and of its rivals, or two numbers in the same ratio.
_Sides = tuple[float, float]


def rounding_explains(update: Update, value: Number) -> bool:
    """Whether the value comes from keeping one or two digits, or whole people, in the steps of a sound route.

    Give odds as their ratio. The value may itself be rounded to two digits or more, unless that makes it a
    round figure such as 35%: most estimates are round figures, so those must come out exactly.
    """
    typed = float(value)
    if typed <= 0 or not is_readable(update):
        return False
    step = _last_place(typed)
    return any(
        isclose(each, typed, rel_tol=1e-9) or abs(each - typed) <= step * 0.5000001
        for each in _rounded_answers(update)
    )


def _last_place(value: float) -> float:
    """What one in the value's last digit is worth, or 0 for a round figure."""
    digits, _, power = f"{value:.11e}".partition("e")
    digits = digits.replace(".", "").rstrip("0")
    is_round = len(digits) == 1 or (len(digits) == 2 and digits.endswith("5"))
    return 0 if is_round else 10.0 ** (int(power) + 1 - len(digits))


def _to_parts(parts: float, value: float) -> float:
    """To the nearest 1/parts. Halves go up, even where a float falls just short of one."""
    return floor(value * parts + 0.5000001) / parts


def _to_digits(digits: int, value: float) -> float:
    return _to_parts(10.0 ** (digits - 1 - floor(log10(value))), value) if value > 0 else 0


def _rounded_answers(update: Update) -> Iterator[float]:
    """Each route keeps one precision throughout, which is what makes these values few."""
    goal, route = GOALS[update.ask], _Routes(StoryNumbers(update))
    by_digits: list[_Round] = [partial(_to_digits, 1), partial(_to_digits, 2)]
    by_people: list[_Round] = [partial(_to_parts, size) for size in {100, 1000, update.population or 100}]
    by_count, is_chained = by_digits + by_people, not update.is_single
    has_rates = not update.ratios_only
    # What is rounded, whether this update has such numbers, the route, and how it may round them.
    ways: list[tuple[Via, bool, Callable[[_Round], _Sides], list[_Round]]] = [
        (Via.JOINTS, has_rates, route.by_joints, by_count),
        (Via.TOTAL, has_rates, route.by_total, by_count),
        (Via.LIKELIHOODS, has_rates and is_chained, route.by_likelihoods, by_digits),
        (
            Via.RATIOS,
            True,
            route.by_ratios,
            by_digits if has_rates else [*by_digits, partial(_to_parts, 100)],
        ),
        (Via.ODDS, True, route.by_odds, by_digits[1:]),
        (Via.ODDS, has_rates and is_chained, route.in_turn, by_digits[1:]),
    ]
    for via, applies, way, roundings in ways:
        for rounded in roundings if applies and via in goal.via else ():
            try:
                yield goal.from_sides(*way(rounded), route.prior)
            except ArithmeticError:
                continue


class _Routes:
    """The sound routes to the two sides, each with its intermediate numbers rounded."""

    def __init__(self, story: StoryNumbers) -> None:
        self.about, self.priors = story.update.about, story.priors
        self.prior = self.priors[self.about]
        self.signs = list(zip(story.rates, story.complete, strict=True))
        self.joints = list(map(mul, self.priors, story.likelihoods(story.complete)))
        self._sides = story.sides

    def _ratio(self) -> float:
        own, rivals = self._sides(self.joints)
        return own / self.prior / (rivals / (1 - self.prior))

    def by_joints(self, rounded: _Round) -> _Sides:
        return self._sides([rounded(each) for each in self.joints])

    def by_total(self, rounded: _Round) -> _Sides:
        own = rounded(self.joints[self.about])
        return own, rounded(sum(self.joints)) - own

    def by_likelihoods(self, rounded: _Round) -> _Sides:
        pairs = zip(self.priors, self.joints, strict=True)
        return self._sides([prior and prior * rounded(joint / prior) for prior, joint in pairs])

    def by_ratios(self, rounded: _Round) -> _Sides:
        """With several rivals, only the ratio of the whole evidence can be used."""
        if len(self.priors) > 2:
            return self.prior * rounded(self._ratio()), 1 - self.prior
        ratios = [(rates[self.about] / rates[1 - self.about], times) for rates, times in self.signs]
        if len(ratios) == 2 and isclose(ratios[0][0] * ratios[1][0], 1):
            # Opposite signs of equal strength are cancelled before anything is rounded.
            ratios = [(max(ratios)[0], max(ratios)[1] - min(ratios)[1])]
        return self.prior * prod(rounded(ratio) ** times for ratio, times in ratios), 1 - self.prior

    def by_odds(self, rounded: _Round) -> _Sides:
        return rounded(rounded(self.prior / (1 - self.prior)) * rounded(self._ratio())), 1

    def in_turn(self, rounded: _Round) -> _Sides:
        """Each posterior but the last is rounded, and becomes the next prior."""
        first, *rest = [rates for rates, times in self.signs for _ in range(times)]
        joints = [prior * rate for prior, rate in zip(self.priors, first, strict=True)]
        for rates in rest:
            total = sum(joints)
            beliefs = [rounded(each / total) for each in joints]
            if len(beliefs) == 2:
                beliefs[1 - self.about] = 1 - beliefs[self.about]
            joints = [belief * rate for belief, rate in zip(beliefs, rates, strict=True)]
        return self._sides(joints)
