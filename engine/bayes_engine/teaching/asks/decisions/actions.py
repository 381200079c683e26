"""What an action is expected to bring, and which action is best."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from typing import ClassVar

from bayes_engine.answers import Distribution, Mistake, Numbers
from bayes_engine.errors import EngineError
from bayes_engine.model.bayes import Number
from bayes_engine.model.solution import Solution, Step
from bayes_engine.notation.units import Unit
from bayes_engine.teaching.asks.decisions.stakes import bare_amount
from bayes_engine.teaching.asks.decisions.target import (
    AmountTarget,
    DecisionTarget,
    choice_of,
    expectation_formula,
)
from bayes_engine.teaching.asks.decisions.working import DecisionWorking, actions_named, weighted
from bayes_engine.teaching.asks.number_target import EXTRA_DIGITS
from bayes_engine.teaching.asks.target import Ending
from bayes_engine.teaching.explanations.counts import Headcount
from bayes_engine.teaching.explanations.narration import Narration, Telling, Way
from bayes_engine.teaching.steps.openings import MOST_TAKEN_SINGLY, literal
from bayes_engine.teaching.wording import Words, capitalised, listed

_ADVICE = {
    "prior_ignored": (
        "weight the outcomes by the evidence alone, as if the hypotheses were equally likely to begin with",
        "Update the priors on the evidence, and use those probabilities.",
    ),
}


def _hint(target: DecisionTarget, then: str) -> str:
    first = "Update the probabilities on the evidence first. " if target.update.observations else ""
    return f"{first}Multiply each {target.stakes.word} by its probability, and add. {then}".rstrip()


class ExpectedValue(AmountTarget):
    """Of the action that is named, or else of the best one. It counts the cost of a test that was taken."""

    advice: ClassVar[Mapping[str, tuple[str, str]]] = _ADVICE

    def _value(self, weights: Sequence[Number]) -> Number:
        stakes = self.stakes
        values = stakes.values(weights)
        return stakes.after_cost(stakes.best_of(values) if stakes.action is None else values[stakes.action])

    @cached_property
    def key(self) -> Number:
        return self._value(self.chances)

    def slips(self) -> Iterator[tuple[str, Number]]:
        update, size = self.update, len(self.chances)
        for id, weights in self.wrong_chances():
            yield id, self._value(weights)
        yield "payoffs_unweighted", self._value([Fraction(1, size)] * size)
        if not update.ratios_only:
            yield "weighted_by_joints", self._value(update.joints)
        yield "cost_left_out", self.key + self.stakes.sign * self.stakes.cost

    def asked(self, words: Words) -> str:
        stakes = self.stakes
        action = "the best action" if stakes.action is None else actions_named(words, stakes, self.focus)
        return f"the expected {stakes.word} of {action}" + (
            " after paying for the test" if stakes.cost else ""
        )

    def hint(self, words: Words) -> str:
        return _hint(self, "Do so for each action." if self.stakes.action is None else "")

    def steps(self, words: Words) -> list[Step]:
        stakes, (steps, chances) = self.stakes, self.chance_steps(words)
        if stakes.action is None:
            first = len(steps) + 1
            steps += [self.value_step(words, action, chances) for action in stakes.actions]
            answers = ", ".join(f"a{number}" for number in range(first, len(steps) + 1))
            value = f"{'min' if stakes.are_losses else 'max'}({answers})"
        elif steps:
            value = expectation_formula(stakes.actions[stakes.action], chances)
        else:
            steps, value = self._term_by_term(words, stakes.action)
        return [*steps, self.last_step(words, f"{value} - {literal(stakes.sign * stakes.cost)}")]

    def _term_by_term(self, words: Words, action: int) -> tuple[list[Step], str]:
        """A step for each of the first few products, and their sum with the rest."""
        stakes, name = self.stakes, actions_named(words, self.stakes, [action])
        terms = [
            chance * each for chance, each in zip(self.chances, stakes.actions[action].outcomes, strict=True)
        ]
        steps = [
            self.amount_step(
                f"With {name}, what is probability × {stakes.word} {words.supposing(index)}?", term
            )
            for index, term in enumerate(terms[:MOST_TAKEN_SINGLY])
        ]
        answers = [f"a{number + 1}" for number in range(len(steps))]
        return steps, " + ".join([*answers, *map(literal, terms[MOST_TAKEN_SINGLY:])])

    def tell(self, narration: Narration, way: Way) -> Telling:
        stakes, working = self.stakes, DecisionWorking(narration, self.stakes)
        chances, index = working.chances_now(), self.focus[0]
        terms, total = weighted(chances, working.outcomes[index])
        if stakes.action is None:
            value = working.best(chances, self.values)
            if not stakes.cost and stakes.actions[index].is_certain:
                return Telling(working.lines, "", self.key)
            if not stakes.cost:
                return Telling([*working.lines, "", "For that action:"], terms, total)
        else:
            working.lines.append(f"Multiply each {stakes.word} by its probability, and add:")
            if not stakes.cost:
                return Telling(working.lines, terms, total)
            value = working.amount(total)
            working.lines.append(f"{terms} {value.result}")
        return Telling([*working.lines, "", "Count the cost of the test:"], *working.with_cost(value))

    def ending(self, name: str, observed: str, count: Headcount | None) -> Ending:
        stakes = self.stakes
        subject = f"Expected {stakes.word} of {actions_named(Words(self.update), stakes, self.focus)}"
        working = f"each {stakes.word} × its chance, added up"
        if stakes.cost:
            value = self.values[self.focus[0]]
            operator = "+" if stakes.are_losses else "−"
            working = f"{self.written(value)} {operator} {self.written(stakes.cost)} for the test"
        return Ending(subject, working, self.shown_key())


class EachExpectedValue(DecisionTarget):
    """A number for every action. Like one expected value, each counts the cost of a test that was taken."""

    unit = Unit.NUMBER
    advice: ClassVar[Mapping[str, tuple[str, str]]] = _ADVICE

    @property
    def focus(self) -> list[int]:
        return list(range(len(self.stakes.actions)))

    def _values(self, weights: Sequence[Number]) -> Numbers:
        return tuple(map(self.stakes.after_cost, self.stakes.values(weights)))

    def solution(self) -> Solution:
        stakes, size, keys = self.stakes, len(self.chances), self._values(self.chances)
        if stakes.scale:
            raise EngineError("A list of amounts takes no `scale`. Name the units in the text instead.")
        wrong = [*self.wrong_chances(), ("payoffs_unweighted", [Fraction(1, size)] * size)]
        slips = [(id, self._values(weights)) for id, weights in wrong]
        slips.append(("cost_left_out", tuple(self.values)))
        answer = Distribution(
            labels=tuple(action.name for action in stakes.actions),
            keys=keys,
            unit=self.unit,
            mistakes=tuple(Mistake(id, values) for id, values in slips if values != keys),
        )
        return Solution(answer=answer, update=self.update)

    def asked(self, words: Words) -> str:
        return f"the expected {self.stakes.word} of each action"

    def hint(self, words: Words) -> str:
        return _hint(self, "Do so for each action.")

    def steps(self, words: Words) -> list[Step]:
        return self.steps_to_every_value(words)

    def explain(self, words: Words, way: Way) -> list[str]:
        stakes, working = self.stakes, DecisionWorking(Narration.of(words), self.stakes)
        working.compare(working.chances_now(), self.values)
        keys = zip(stakes.actions, self._values(self.chances), strict=True)
        results = listed([f"{stakes.written(key)} for {words.quote(action.name)}" for action, key in keys])
        cost = f", counting {stakes.written(stakes.cost)} for the test," if stakes.cost else ""
        closing = f"So{cost} the expected {stakes.word} is {results}."
        return [*working.narration.preface(), *working.lines, "", closing]

    def ending(self, name: str, observed: str, count: Headcount | None) -> Ending:
        values = self._values(self.chances)
        working = f"each {self.stakes.word} × its chance, added up"
        if self.stakes.cost:
            working += ", with the test's cost"
        span = f"{bare_amount(min(values))} to {bare_amount(max(values))}"
        return Ending(capitalised(self.asked(Words(self.update))), working, span)


class BestAction(DecisionTarget):
    """Where actions tie, each of them is correct."""

    unit = Unit.CHOICE
    advice: ClassVar[Mapping[str, tuple[str, str]]] = _ADVICE

    @property
    def focus(self) -> list[int]:
        return self.stakes.leaders(self.values)

    def solution(self) -> Solution:
        answer = choice_of([action.name for action in self.stakes.actions], self.focus, self._slips())
        return Solution(unit=self.unit, update=self.update, answer=answer)

    def _slips(self) -> Iterator[tuple[str, int]]:
        """Many slips lead to the same few options, so each option gets only the commonest."""
        stakes = self.stakes
        best, worst = (min, max) if stakes.are_losses else (max, min)
        rankings = [(id, stakes.values(weights)) for id, weights in self.wrong_chances()]
        rankings.append(("worst_case_only", [worst(action.outcomes) for action in stakes.actions]))
        rankings.append(("best_case_only", [best(action.outcomes) for action in stakes.actions]))
        explained = set()
        for id, values in rankings:
            chosen, *tied = stakes.leaders(values)
            if not tied and (chosen not in explained or id == "acted_on_likeliest"):
                explained.add(chosen)
                yield id, chosen

    def asked(self, words: Words) -> str:
        return "the best action"

    def hint(self, words: Words) -> str:
        return _hint(self, "Do so for each action, and compare.")

    def steps(self, words: Words) -> list[Step]:
        return self.steps_to_every_value(words)

    def _extreme(self) -> str:
        return f"the {'smallest' if self.stakes.are_losses else 'largest'} expected {self.stakes.word}"

    def explain(self, words: Words, way: Way) -> list[str]:
        stakes, best = self.stakes, self.focus
        for extra_digits in range(EXTRA_DIGITS + 1):
            working = DecisionWorking(Narration.of(words, extra_digits), stakes)
            values = working.compare(working.chances_now(), self.values)
            if agrees := stakes.leaders([value.value for value in values]) == best:
                break
        opening, names = (
            "So" if agrees else "Without rounding along the way,",
            actions_named(words, stakes, best),
        )
        closing = f"the best action is {names}, which has {self._extreme()}."
        if len(best) > 1:
            closing = f"{names} tie for {self._extreme()}. Each of them is a right answer."
        return [*working.narration.preface(), *working.lines, "", f"{opening} {closing}"]

    def ending(self, name: str, observed: str, count: Headcount | None) -> Ending:
        names = " or ".join(self.stakes.actions[index].name for index in self.focus)
        return Ending(capitalised(self.asked(Words(self.update))), self._extreme(), names)
