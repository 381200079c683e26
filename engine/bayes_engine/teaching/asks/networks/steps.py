"""Guided steps through a network, each of which follows from the student's own earlier answers."""

from collections.abc import Sequence

from bayes_engine.model.network.events import Conditional
from bayes_engine.model.network.working import Summation, Summations
from bayes_engine.model.solution import Step
from bayes_engine.teaching.asks.networks.wording import NetworkWords
from bayes_engine.teaching.steps.openings import literal

# The table takes up to three more steps.
_MOST_SUMS = 7


class NetworkSteps:
    """A step for each sum. Where there are too many, those that fill the table come before the rest."""

    def __init__(self, said: NetworkWords, sums: Summations, entries: Sequence[Conditional]) -> None:
        self.said, self.network = said, sums.network
        self.steps: list[Step] = []
        self._answers: dict[Conditional, str] = {}
        needed = {each.positive for each in entries}
        kept = sorted(sums.found, key=needed.__contains__)[-_MOST_SUMS:]
        for chance, summation in sums.found.items():
            if chance in kept:
                self._answers[chance] = self.add(self._step(chance, summation))

    def add(self, step: Step) -> str:
        """Returns the name of its answer in later formulas."""
        self.steps.append(step)
        return f"a{len(self.steps)}"

    def product(self, chances: Sequence[Conditional]) -> str:
        """A formula, with the student's own answer for each of these that a step has asked."""
        return " * ".join(self._factor(self.network.simplified(chance)) for chance in chances)

    def _factor(self, chance: Conditional) -> str:
        if answer := self._answers.get(chance.positive):
            return answer if chance == chance.positive else f"(1 - {answer})"
        return literal(self.network.chance(*chance))

    def _step(self, chance: Conditional, summation: Summation) -> Step:
        products = [self.product(factors) for factors in summation.products.values()]
        formula = " + ".join(products)
        if summation.is_share:
            how, formula = "This runs against the arrows, so use Bayes' rule.", f"{products[0]} / ({formula})"
        elif summation.over:
            hidden = self.said.names(summation.over)
            how = f"Add over the {len(products)} cases of {hidden}, each weighted by its chance."
        else:
            how = "All of them have to happen, so multiply."
        prompt = f"What is the probability {self.said.of(chance)}? {how}"
        return Step(prompt, key=summation.value, formula=formula)
