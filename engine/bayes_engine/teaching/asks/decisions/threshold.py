"""The probability at which the best action changes."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property
from typing import ClassVar, NamedTuple

from bayes_engine.answers import Mistake
from bayes_engine.errors import EngineError
from bayes_engine.model.solution import Step
from bayes_engine.notation import write_probability
from bayes_engine.teaching.asks.decisions.stakes import Stakes, bare_amount
from bayes_engine.teaching.asks.decisions.target import DecisionTarget
from bayes_engine.teaching.asks.decisions.working import DecisionWorking, actions_named, operand
from bayes_engine.teaching.asks.number_target import NumberTarget
from bayes_engine.teaching.asks.target import Ending
from bayes_engine.teaching.explanations.counts import Headcount
from bayes_engine.teaching.explanations.narration import Narration, Telling, Way
from bayes_engine.teaching.mistakes.values import is_unlike_its_odds, possible
from bayes_engine.teaching.wording import Words


class Switch(NamedTuple):
    """A change from the action that is best `below` some probability to the one that is best `above` it."""

    below: int
    above: int
    # What changing gains if the hypothesis is true, and what it loses if not.
    benefit: Fraction
    harm: Fraction

    @property
    def chance(self) -> Fraction:
        return self.harm / (self.harm + self.benefit)


def switches(stakes: Stakes, about: int) -> list[Switch]:
    """Every change of the best action, as the probability of one of two hypotheses rises from 0 to 1."""
    gains = [
        (stakes.sign * each.outcomes[1 - about], stakes.sign * each.outcomes[about])
        for each in stakes.actions
    ]
    found, current = list[Switch](), gains.index(max(gains))
    while True:
        if_false, if_true = gains[current]
        ahead = [
            Switch(current, index, other[1] - if_true, if_false - other[0])
            for index, other in enumerate(gains)
            if other[1] > if_true
        ]
        if not ahead:
            return found
        found.append(min(ahead, key=lambda each: (each.chance, -each.benefit)))
        current = found[-1].above


class Threshold(DecisionTarget, NumberTarget):
    """The lowest probability at which the named action is best, or else the last change of action.

    For the action that is best at 0, it is the highest.
    """

    needs_prior = False
    advice: ClassVar[Mapping[str, tuple[str, str]]] = {
        "complement": (
            "swap the two kinds of error",
            "The worse it is to miss {hypothesis}, the lower the threshold must be.",
        ),
        "odds_as_probability": (
            "divide the harm by the benefit, which gives the threshold as odds",
            "As a probability, it is harm ÷ (harm + benefit).",
        ),
        "acted_on_likeliest": (
            "act on whichever hypothesis is likelier",
            "That is right only when the two errors cost the same. Weigh one against the other.",
        ),
    }

    @cached_property
    def switch(self) -> Switch:
        stakes = self.stakes
        if len(self.update.hypotheses) != 2:
            raise EngineError("A threshold needs exactly two hypotheses.")
        found = switches(stakes, self.update.about)
        if not found:
            raise EngineError("One action is best at every probability, so there is no threshold.")
        if stakes.action is None:
            return found[-1]
        own = [each for each in found if each.above == stakes.action] or [
            each for each in found if each.below == stakes.action
        ]
        if not own:
            raise EngineError(f"“{stakes.actions[stakes.action].name}” is never better than all the others.")
        return own[0]

    @property
    def key(self) -> Fraction:
        return self.switch.chance

    @property
    def focus(self) -> list[int]:
        return [self.switch.above]

    def mistakes(self) -> tuple[Mistake, ...]:
        harm, total = self.key.as_integer_ratio()
        slips = [("complement", total - harm, total), ("acted_on_likeliest", 1, 2)]
        if is_unlike_its_odds(harm, total):
            slips.append(("odds_as_probability", harm, total - harm))
        return possible(self.update, self.unit, slips)

    def _names(self, words: Words) -> tuple[str, str]:
        below, above = (actions_named(words, self.stakes, [index]) for index in self.switch[:2])
        return below, above

    def asked(self, words: Words) -> str:
        below, above = self._names(words)
        return f"the threshold probability at which {above} becomes better than {below}"

    def hint(self, words: Words) -> str:
        return (
            f"Let p be the probability {words.of_hypothesis}, and write each action's expected "
            f"{self.stakes.word} in terms of p. At the threshold, the best two are equal."
        )

    def steps(self, words: Words) -> list[Step]:
        below, above = self._names(words)
        return [
            self.amount_step(
                f"How much better is {above} than {below} {words.if_true}?",
                self.switch.benefit,
                is_difference=True,
            ),
            self.amount_step(
                f"And how much worse is it {words.if_false}?", self.switch.harm, is_difference=True
            ),
            self.last_step(words, "a2 / (a1 + a2)"),
        ]

    def tell(self, narration: Narration, way: Way) -> Telling:
        words, stakes, switch = narration.words, self.stakes, self.switch
        amount, (below, above) = DecisionWorking(narration, stakes).amount, self._names(words)
        lines = [f"Compare {above} with {below}."]
        if len(stakes.actions) > 2:
            lines[0] += " No other action is better where these two are equal."
        gaps = []
        for name, index in ("Benefit", self.update.about), ("Harm", 1 - self.update.about):
            low, high = map(amount, sorted(stakes.actions[each].outcomes[index] for each in switch[:2]))
            gaps.append(amount(high.value - low.value))
            lines.append(f"• {name}, {words.supposing(index)}: {high} − {operand(low)} {gaps[-1].result}")
        benefit, harm = gaps
        lines += [
            "",
            f"Let p be the probability {words.of_hypothesis}. The two are equally good when",
            "p × benefit = (1 − p) × harm, so",
            "p = harm ÷ (harm + benefit):",
        ]
        total = harm.value + benefit.value
        return Telling(lines, f"{harm} ÷ ({harm} + {benefit})", harm.value / total if total else self.key)

    def ending(self, name: str, observed: str, count: Headcount | None) -> Ending:
        harm, benefit = bare_amount(self.switch.harm), bare_amount(self.switch.benefit)
        subject = f"Threshold for {self._names(Words(self.update))[1]}"
        return Ending(
            subject, f"harm {harm} ÷ (harm {harm} + benefit {benefit})", write_probability(self.key)
        )
