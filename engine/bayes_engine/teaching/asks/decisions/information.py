"""What it is worth to learn more before deciding."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from typing import ClassVar

from bayes_engine.model.bayes import Number
from bayes_engine.model.question import Picture
from bayes_engine.model.solution import Solution, Step
from bayes_engine.notation import write_probability
from bayes_engine.notation.figures import Figure
from bayes_engine.notation.units import Unit
from bayes_engine.teaching.asks.decisions.informed import InformedTarget
from bayes_engine.teaching.asks.decisions.stakes import bare_amount
from bayes_engine.teaching.asks.decisions.target import AmountTarget, Situation, choice_of
from bayes_engine.teaching.asks.decisions.working import DecisionWorking, weighted
from bayes_engine.teaching.asks.target import Ending
from bayes_engine.teaching.explanations.counts import Headcount
from bayes_engine.teaching.explanations.narration import Narration, Telling, Way
from bayes_engine.teaching.explanations.tables import Tabulation
from bayes_engine.teaching.steps.openings import literal
from bayes_engine.teaching.wording import Words

TAKE_IT_OR_NOT = "Take the test", "Decide without it"


class ValueWithTest(InformedTarget, AmountTarget):
    """The expected value of taking the test and acting on its result, with its cost counted."""

    @property
    def key(self) -> Number:
        return self.stakes.after_cost(self.value_informed)

    def slips(self) -> Iterator[tuple[str, Number]]:
        yield "cost_left_out", self.value_informed
        yield from ((id, self.stakes.after_cost(value)) for id, value in self.wrong_values())

    def asked(self, words: Words) -> str:
        return f"the {'net ' if self.stakes.cost else ''}expected {self.stakes.word} of testing first"

    def steps(self, words: Words) -> list[Step]:
        steps, cost = self.informed_steps(words), self.stakes.sign * self.stakes.cost
        return [*steps, self.last_step(words, f"a{len(steps)} - {literal(cost)}")] if cost else steps

    def tell(self, narration: Narration, way: Way) -> Telling:
        working = DecisionWorking(narration, self.stakes)
        terms, value = self.work_informed(working, working.chances_now())
        if not self.stakes.cost:
            return Telling(working.lines, terms, value)
        informed = working.amount(value)
        lines = [*working.lines, f"{terms} {informed.result}", "", "Count the cost of the test:"]
        return Telling(lines, *working.with_cost(informed))

    def situations(self) -> list[Situation]:
        return super().situations()[1:]

    def ending(self, name: str, observed: str, count: Headcount | None) -> Ending:
        stakes = self.stakes
        pairs = zip(self.branches, self.values_after, strict=True)
        working = " + ".join(
            f"{write_probability(each.chance)} of {bare_amount(value)}" for each, value in pairs
        )
        if stakes.cost:
            working += f", {'plus' if stakes.are_losses else 'less'} a cost of {bare_amount(stakes.cost)}"
        return Ending(f"Expected {stakes.word} with the test", working, self.shown_key())


class WorthOfTest(InformedTarget, AmountTarget):
    """The most that is worth paying for it: the expected value of sample information."""

    is_difference = True

    @property
    def key(self) -> Number:
        return self.gain(self.value_informed)

    def slips(self) -> Iterator[tuple[str, Number]]:
        yield "baseline_not_subtracted", self.value_informed
        yield "cost_subtracted", self.key - self.stakes.cost
        yield from ((id, self.gain(value)) for id, value in self.wrong_values())

    def asked(self, words: Words) -> str:
        return f"the most that is worth paying for {self.source}"

    def hint(self, words: Words) -> str:
        return f"{super().hint(words)} How much better is that than deciding now?"

    def steps(self, words: Words) -> list[Step]:
        steps, gain = self.steps_to_both_values(words)
        return [*steps, self.last_step(words, gain)]

    def tell(self, narration: Narration, way: Way) -> Telling:
        return self.tell_gain(narration)

    def ending(self, name: str, observed: str, count: Headcount | None) -> Ending:
        working = f"{bare_amount(self.value_informed)} with it, against {bare_amount(self.value_now)} without"
        return Ending(f"Worth of {self.source}", working, self.shown_key())


class PerfectInformation(WorthOfTest):
    """The worth of being told which hypothesis is true, which no test can exceed."""

    source = "perfect information"

    @cached_property
    def value_informed(self) -> Number:
        return self.value_if_certain

    def wrong_values(self) -> Iterator[tuple[str, Number]]:
        yield "payoffs_unweighted", sum(self.best_outcomes) / len(self.best_outcomes)
        yield "result_not_acted_on", self.value_now

    def hint(self, words: Words) -> str:
        return (
            f"If you knew the truth, you would get the best {self.stakes.word} under each hypothesis. Weight "
            "those by their probabilities. How much better is that than deciding now?"
        )

    def informed_steps(self, words: Words) -> list[Step]:
        prompt = f"If you will be told the truth before you act, what is your expected {self.stakes.word}?"
        return [self.amount_step(prompt, self.value_informed)]

    def work_informed(self, working: DecisionWorking, now: Sequence[Figure]) -> tuple[str, Fraction]:
        best = list(map(working.amount, self.best_outcomes))
        working.lines.append("If you knew the truth, you would take the action that suits it:")
        working.lines += [working.narration.bullet(index, value.text) for index, value in enumerate(best)]
        working.lines.append("Weight each by its probability:")
        return weighted(now, best)

    def pictures(self) -> tuple[Picture, ...]:
        return (Picture.TABLE,)

    def table(self, hypotheses: Sequence[str], *, solved: bool) -> Tabulation:
        """Sets the best under each hypothesis against the best expected value."""
        table = super().table(hypotheses, solved=solved)
        rows = zip(*(action.outcomes for action in self.stakes.actions), strict=True)
        # The actions come after the columns of names and chances.
        best = [(index + 1, self.stakes.leaders(row)[0] + 2) for index, row in enumerate(rows)]
        return table._replace(focus=best, compared=table.focus) if solved else table


class WhetherToTest(InformedTarget):
    """If the test is worth exactly what it costs, both answers are correct."""

    unit = Unit.CHOICE
    advice: ClassVar[Mapping[str, tuple[str, str]]] = {
        "cost_left_out": ("leave out the cost of the test", "Compare what it gains with what it costs."),
    }

    def _best(self, gain: Number) -> list[int]:
        return [
            index
            for index, is_best in enumerate((gain >= self.stakes.cost, gain <= self.stakes.cost))
            if is_best
        ]

    @property
    def _verdict(self) -> list[int]:
        return self._best(self.gain(self.value_informed))

    def solution(self) -> Solution:
        gains = [("cost_left_out", self.gain(self.value_informed) + self.stakes.cost)]
        gains += [(id, self.gain(value)) for id, value in self.wrong_values()]
        # Every slip leads to the one wrong option, so only the commonest is named.
        slips = [
            (id, best[0])
            for id, gain in gains
            if len(best := self._best(gain)) == 1 and best != self._verdict
        ]
        answer = choice_of(self.stakes.options or TAKE_IT_OR_NOT, self._verdict, slips[:1])
        return Solution(unit=self.unit, update=self.update, answer=answer)

    def asked(self, words: Words) -> str:
        return "the better choice"

    def hint(self, words: Words) -> str:
        return f"{super().hint(words)} Does that beat deciding now by more than the test costs?"

    def steps(self, words: Words) -> list[Step]:
        return self.steps_to_both_values(words)[0]

    def explain(self, words: Words, way: Way) -> list[str]:
        cost = self.stakes.written(self.stakes.cost)
        closing = {
            (0,): f"That is more than its cost of {cost}, so take the test.",
            (1,): f"That is less than its cost of {cost}, so decide without it.",
            (0, 1): "That is exactly what it costs, so both answers are right.",
        }
        return [*WorthOfTest(self.update).explain(words, way), closing[tuple(self._verdict)]]

    def ending(self, name: str, observed: str, count: Headcount | None) -> Ending:
        worth, cost = bare_amount(self.gain(self.value_informed)), bare_amount(self.stakes.cost)
        answer = "either" if len(self._verdict) > 1 else "no" if self._verdict[0] else "yes"
        return Ending("Whether to test", f"the test is worth {worth} and costs {cost}", answer)
