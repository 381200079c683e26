"""Wrong methods: slips that run through the whole of a calculation, so that no one edit repairs them."""

from collections.abc import Iterator
from contextlib import suppress
from operator import mul
from typing import NamedTuple

from bayes_engine.answers import SlipKind
from bayes_engine.model.bayes import Observation
from bayes_engine.teaching.asks.two_sided import TwoSidedTarget
from bayes_engine.teaching.mistakes.values import Rates
from bayes_engine.teaching.wording import Words
from bayes_engine.teaching.working.asks import GOALS, Via
from bayes_engine.teaching.working.evaluation import reaches
from bayes_engine.teaching.working.story_numbers import StoryNumbers

_LARGEST = 10**100
# The named mistakes that are methods. The others stop at one of the story's numbers.
METHOD_KINDS = {
    **dict.fromkeys(["prior_ignored", "priors_equal", "likelihoods_added"], SlipKind.MISSING),
    **dict.fromkeys(["last_test_only", "absent_ignored"], SlipKind.MISSING),
    **dict.fromkeys(["hypothesis_left_out", "main_rival_left_out"], SlipKind.MISSING),
    **dict.fromkeys(["ratio_inverted", "specificity_swapped", "probability_times_ratio"], SlipKind.NUMBER),
    **dict.fromkeys(["absent_as_present", "absent_inverted", "independence_assumed"], SlipKind.NUMBER),
    **dict.fromkeys(["ratios_added", "totals_multiplied"], SlipKind.STRUCTURE),
}
_FLIPPED = (
    "Your working uses the chance {opposite}. "
    "You need the chance {seen}: in each group, take one minus that rate."
)
_LEFT_OUT = "Your working leaves out the chance {seen}. That is evidence too, so it needs a factor."
_TAKEN_ONCE = "Your working uses the chance {seen} once, but that happened more than once. Each time counts."


class WrongMethod(NamedTuple):
    """It is a named mistake, or else has a message of its own, with no number in it."""

    kind: SlipKind
    mistake: str | None = None
    message: str = ""


def named_values(story: StoryNumbers) -> list[tuple[str, float]]:
    """What each named mistake gives. Working can reach a value, such as 105%, that no answer can have."""
    update, target = story.update, story.update.target
    if not isinstance(target, TwoSidedTarget):
        return []
    slips = list(target.slips(Rates.of(update, target.from_rates)))
    if Via.ODDS in GOALS[update.ask].via:
        # The prior is taken for odds, and the result may or may not be turned into a probability.
        rates = Rates.of(update, target.from_rates, update.prior / (1 + update.prior))
        slips += [("probability_times_ratio", *rates.answer(rates.hit, rates.alarm))]
        slips += [("probability_times_ratio", rates.on * rates.hit, rates.against * rates.alarm)]
    return [(id, part / whole) for id, part, whole in slips if abs(part) < whole * _LARGEST]


def wrong_methods(story: StoryNumbers, named: list[tuple[str, float]], value: float) -> Iterator[WrongMethod]:
    """Those that give the value: the named ones, and then the misuse of one sign, which has no name."""

    def fits(result: float) -> bool:
        return reaches(value, result) or reaches(value, result * 100)

    yield from (
        WrongMethod(METHOD_KINDS[id], id) for id, result in named if id in METHOD_KINDS and fits(result)
    )
    update = story.update
    for index, sign in enumerate(update.observations):
        others = story.likelihoods((*story.complete[:index], 0, *story.complete[index + 1 :]))
        joints = list(map(mul, story.priors, others))
        for chances, kind, message in _misuses(story, sign, story.rates[index]):
            own, rivals = story.sides(list(map(mul, joints, chances)))
            with suppress(ArithmeticError):
                if fits(GOALS[update.ask].from_sides(own, rivals, story.priors[update.about])):
                    w = Words(update)
                    told = message.format(seen=w.of_sign(sign), opposite=w.of_sign(sign.flipped))
                    yield WrongMethod(kind, message=told)


def _misuses(
    story: StoryNumbers, sign: Observation, rates: list[float]
) -> Iterator[tuple[list[float], SlipKind, str]]:
    """The chances that are used in place of the sign's, with what to say of that."""
    if not story.update.ratios_only:
        yield [(1 - each) ** sign.times for each in rates], SlipKind.NUMBER, _FLIPPED
    if len(story.rates) > 1:
        yield [1] * len(rates), SlipKind.MISSING, _LEFT_OUT
    if sign.times > 1:
        yield rates, SlipKind.MISSING, _TAKEN_ONCE
