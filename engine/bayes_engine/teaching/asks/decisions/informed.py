"""The value of deciding now, and that of deciding once a result is known."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property

from bayes_engine.model.bayes import Number
from bayes_engine.model.solution import Step
from bayes_engine.notation import write_probability
from bayes_engine.notation.figures import Figure
from bayes_engine.teaching.asks.decisions.stakes import Branch, weighted_sum
from bayes_engine.teaching.asks.decisions.target import DecisionTarget, Situation
from bayes_engine.teaching.asks.decisions.working import DecisionWorking, operand, weighted
from bayes_engine.teaching.explanations.narration import Narration, Telling
from bayes_engine.teaching.steps.openings import literal
from bayes_engine.teaching.wording import Words

# With more results than this, only the first has steps of its own, to show how it is done.
MOST_RESULTS_SINGLY = 3


class InformedTarget(DecisionTarget):
    """Compares deciding now with deciding once a result is known. Its values leave out the test's cost."""

    # Follows "with" and "without".
    source = "the test"

    @cached_property
    def branches(self) -> list[Branch]:
        return self.stakes.branches(self.chances)

    @cached_property
    def value_now(self) -> Number:
        return self.stakes.best_of(self.values)

    @cached_property
    def values_after(self) -> list[Number]:
        return [self.stakes.best_of(branch.values) for branch in self.branches]

    @cached_property
    def value_informed(self) -> Number:
        return weighted_sum([each.chance for each in self.branches], self.values_after)

    @property
    def best_outcomes(self) -> list[Number]:
        """Under each hypothesis, what the action that suits it brings."""
        return [
            self.stakes.best_of(each) for each in zip(*(a.outcomes for a in self.stakes.actions), strict=True)
        ]

    @property
    def value_if_certain(self) -> Number:
        return weighted_sum(self.chances, self.best_outcomes)

    def gain(self, value: Number) -> Number:
        """How much better the value is than deciding now."""
        return self.stakes.sign * (value - self.value_now)

    def wrong_values(self) -> Iterator[tuple[str, Number]]:
        """What each mistake makes of `value_informed`."""
        yield "results_unweighted", sum(self.values_after) / len(self.values_after)
        yield "result_not_acted_on", self.value_now
        yield "test_taken_as_perfect", self.value_if_certain
        yield "best_result_only", self.stakes.best_of(self.values_after)

    def hint(self, words: Words) -> str:
        return (
            f"For each result, find its chance, and the expected {self.stakes.word} of the best action once "
            "you have it. Then weight those by their chances."
        )

    def situations(self) -> list[Situation]:
        after = (
            Situation(f"After “{each.result.name}” (chance {write_probability(each.chance)})", each.values)
            for each in self.branches
        )
        return [Situation(f"Without {self.source}", self.values), *after]

    def informed_steps(self, words: Words) -> list[Step]:
        """They end with `value_informed`."""
        word, steps = self.stakes.word, list[Step]()
        before = ", before its cost" if self.stakes.cost else ""
        pairs = list(zip(self.branches, self.values_after, strict=True))
        singly = len(pairs) if len(pairs) <= MOST_RESULTS_SINGLY else 1
        for branch, value in pairs[:singly]:
            result = words.quote(branch.result.name)
            prompt = f"Suppose that the test gives {result}. What is the best action's expected {word}"
            steps += [
                Step(f"What is the probability that the test's result is {result}?", key=branch.chance),
                self.amount_step(f"{prompt}{', before the cost of the test' if before else ''}?", value),
            ]
        terms = [f"a{number} * a{number + 1}" for number in range(1, len(steps), 2)]
        formula = " + ".join([*terms, *(literal(branch.chance * value) for branch, value in pairs[singly:])])
        prompt = f"Over every result, what is the expected {word} with {self.source}{before}?"
        return [*steps, self.amount_step(prompt, self.value_informed, formula)]

    def steps_to_both_values(self, words: Words) -> tuple[list[Step], str]:
        """The steps, and the gain as a formula over their answers."""
        steps, word = self.informed_steps(words), self.stakes.word
        prompt = f"Without {self.source}, what is the expected {word} of the best action?"
        gain = f"{literal(Fraction(self.stakes.sign))} * (a{len(steps)} - a{len(steps) + 1})"
        return [*steps, self.amount_step(prompt, self.value_now)], gain

    def work_informed(self, working: DecisionWorking, now: Sequence[Figure]) -> tuple[str, Fraction]:
        """Work through each result, up to the calculation of `value_informed`."""
        chances, values, percent = [], [], working.narration.figures.percent
        for branch in self.branches:
            working.lines.append(f"Suppose that the result is {working.words.quote(branch.result.name)}.")
            chance, posteriors = working.updated(now, list(map(percent, branch.result.likelihoods)), "that")
            chances.append(chance)
            values.append(working.best(posteriors, branch.values))
            working.lines.append("")
        working.lines.append("Weight the best after each result by that result's chance:")
        return weighted(chances, values)

    def tell_gain(self, narration: Narration) -> Telling:
        working = DecisionWorking(narration, self.stakes)
        chances = working.chances_now()
        working.lines.append(f"Suppose that you decide without {self.source}.")
        now = working.best(chances, self.values)
        working.lines.append("")
        terms, value = self.work_informed(working, chances)
        if self.value_informed == self.value_now:
            # Weighing the rounded values would leave a remainder where there is none.
            working.lines[-1] = (
                f"With {self.source}, no other action ever turns out better, so nothing is gained:"
            )
            return Telling(working.lines, f"{now} − {operand(now)}", Fraction(0))
        informed = working.amount(value)
        working.lines += [
            f"{terms} {informed.result}",
            "",
            f"Compare that with deciding without {self.source}:",
        ]
        more, less = (now, informed) if self.stakes.are_losses else (informed, now)
        return Telling(working.lines, f"{more} − {operand(less)}", more.value - less.value)
