"""What the things asked of a decision share."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from bayes_engine.answers import Answer, Mistake, Option
from bayes_engine.answers.choices.best_choice import BestChoice
from bayes_engine.answers.numbers.money import Direction, Money
from bayes_engine.errors import EngineError
from bayes_engine.model.bayes import Number
from bayes_engine.model.question import Picture
from bayes_engine.model.solution import Solution, Step
from bayes_engine.notation import captions, write_probability
from bayes_engine.notation.figures import Figures
from bayes_engine.notation.units import Form, Unit
from bayes_engine.teaching.asks.decisions.stakes import PossibleAction, Stakes, bare_amount
from bayes_engine.teaching.asks.number_target import NumberTarget
from bayes_engine.teaching.asks.target import Target
from bayes_engine.teaching.explanations.narration import Way, signed
from bayes_engine.teaching.explanations.tables import Tabulation
from bayes_engine.teaching.steps.openings import MOST_TAKEN_SINGLY, literal
from bayes_engine.teaching.wording import Words

# An author's own payoffs are shown whole.
_AS_GIVEN = Figures(12)


class Situation(NamedTuple):
    """A state of knowledge in which the actions are compared, for a picture."""

    title: str
    # The expected value of each action.
    values: Sequence[Number]


class DecisionTarget(Target):
    fewest_observations = 0

    @cached_property
    def stakes(self) -> Stakes:
        if not isinstance(self.update.parameters, Stakes):
            raise EngineError(f"`ask: {self.update.ask}` needs payoffs or losses. Use the kind decision.")
        return self.update.parameters

    @cached_property
    def chances(self) -> list[Number]:
        """The posteriors, which with no evidence are the priors."""
        return [joint / self.update.evidence for joint in self.update.joints]

    @cached_property
    def values(self) -> list[Number]:
        """The expected value of each action now, before any cost."""
        return self.stakes.values(self.chances)

    @property
    def focus(self) -> list[int]:
        """The actions that a picture picks out."""
        stakes = self.stakes
        return stakes.leaders(self.values) if stakes.action is None else [stakes.action]

    def situations(self) -> list[Situation]:
        return [Situation("", self.values)]

    def surely_has_steps(self) -> bool:
        return True

    def ways(self) -> tuple[Way, ...]:
        return (Way.FORMULA,)

    def pictures(self) -> tuple[Picture, ...]:
        return Picture.PAYOFFS, Picture.TABLE

    def table(self, hypotheses: Sequence[str], *, solved: bool) -> Tabulation:
        """A question shows the priors. A solution shows the chances now, and the expected values."""
        update, stakes = self.update, self.stakes
        columns = [["", *hypotheses]]
        if update.has_prior and solved:
            columns.append(["Chance", *map(write_probability, self.chances)])
        elif update.has_prior:
            columns.append(
                ["Prior", *captions.exact_chances([each.prior for each in update.hypotheses], update)]
            )
        first = len(columns)
        columns += [
            [each.name, *(signed(value, _AS_GIVEN).text for value in each.outcomes)]
            for each in stakes.actions
        ]
        rows = [list(row) for row in zip(*columns, strict=True)]
        title = ("Losses" if stakes.are_losses else "Payoffs") + self.counted_in
        if not solved or not update.has_prior:
            return Tabulation(title, rows)
        rows.append(["Expected", "", *map(bare_amount, self.values)])
        return Tabulation(title, rows, [(len(rows) - 1, first + index) for index in self.focus])

    @property
    def counted_in(self) -> str:
        """Follows a title: ", in $ million"."""
        units = f"{self.stakes.currency} {self.stakes.scale}".strip()
        return f", in {units}" if units else ""

    def chance_steps(self, words: Words) -> tuple[list[Step], list[str]]:
        """Steps that find the posteriors, if there are few, and each as a formula over their answers."""
        update, size = self.update, len(self.chances)
        if not update.observations or size > MOST_TAKEN_SINGLY:
            return [], list(map(literal, self.chances))
        asked = [update.about] if size == 2 else range(size)
        each = {index: replace(words, update=replace(update, about=index)) for index in asked}
        steps = [
            Step(f"What is the probability {said.of_hypothesis_given_evidence}?", key=self.chances[index])
            for index, said in each.items()
        ]
        if size == 2:
            return steps, ["a1" if index == update.about else "(1 - a1)" for index in range(2)]
        return steps, [f"a{number}" for number in range(1, size + 1)]

    def amount_step(
        self, prompt: str, key: Number, formula: str = "", *, is_difference: bool = False
    ) -> Step:
        """A step whose answer is in the units of the payoffs."""
        stakes = self.stakes
        money = Money(
            unit=Unit.NUMBER,
            key=key,
            formula=formula,
            currency=stakes.currency,
            scale=stakes.scale,
            direction="" if is_difference else stakes.word,
        )
        return Step(prompt, Unit.NUMBER, key, formula, answer=money)

    def value_step(self, words: Words, action: PossibleAction, chances: Sequence[str]) -> Step:
        before = ", before the cost of the test" if self.stakes.cost else ""
        prompt = f"What is the expected {self.stakes.word} of {words.quote(action.name)}{before}?"
        return self.amount_step(prompt, action.expected(self.chances), expectation_formula(action, chances))

    def steps_to_every_value(self, words: Words) -> list[Step]:
        steps, chances = self.chance_steps(words)
        return steps + [self.value_step(words, action, chances) for action in self.stakes.actions]

    def wrong_chances(self) -> Iterator[tuple[str, Sequence[Number]]]:
        """The weights that each mistake puts on the hypotheses."""
        update, chances = self.update, self.chances
        priors = [each.prior for each in update.hypotheses]
        if update.observations and priors != chances:
            yield "decided_on_prior", priors
        if chances.count(top := max(chances)) == 1 and top < 1:
            yield "acted_on_likeliest", [Fraction(chance == top) for chance in chances]
        if update.observations and len(set(priors)) > 1:
            yield "prior_ignored", [each / sum(update.likelihoods) for each in update.likelihoods]


def expectation_formula(action: PossibleAction, chances: Sequence[str]) -> str:
    return " + ".join(
        f"{chance} * {literal(value)}" for chance, value in zip(chances, action.outcomes, strict=True)
    )


@dataclass(frozen=True)
class _SolutionInMoney(Solution):
    """It keeps a plain key, so that conditions, a tolerance and mistakes apply as they do to any number."""

    currency: str = ""
    scale: str = ""
    direction: Direction = ""

    def as_answer(
        self,
        mistakes: tuple[Mistake, ...] = (),
        forms: tuple[Form, ...] = (),
        tolerance: Fraction | None = None,
        coarse: tuple[Fraction, ...] = (),
    ) -> Answer:
        assert self.key is not None
        return Money(
            unit=self.unit,
            key=self.key,
            mistakes=mistakes,
            forms=forms,
            tolerance=tolerance,
            currency=self.currency,
            scale=self.scale,
            direction=self.direction,
        )


class AmountTarget(DecisionTarget, NumberTarget):
    """Its answer is in the units of the payoffs."""

    unit = Unit.NUMBER
    # Whether it is the gap between two payoffs or losses, and so is neither.
    is_difference = False

    @abstractmethod
    def slips(self) -> Iterable[tuple[str, Number]]: ...

    def mistakes(self) -> tuple[Mistake, ...]:
        """A slip that gives the key is no mistake here: it is often the very point that nothing changes."""
        slips = (*self.slips(), ("sign_reversed", -self.key))
        return tuple(Mistake(id, value) for id, value in slips if value != self.key)

    def solution(self) -> Solution:
        stakes = self.stakes
        return _SolutionInMoney(
            self.key,
            self.unit,
            self.mistakes(),
            update=self.update,
            currency=stakes.currency,
            scale=stakes.scale,
            direction="" if self.is_difference else stakes.word,
        )

    def written(self, value: Number) -> str:
        return bare_amount(value)

    def shown_key(self) -> str:
        return self.stakes.written(self.key)


def choice_of(options: Sequence[str], best: Sequence[int], slips: Iterable[tuple[str, int]]) -> BestChoice:
    """`slips` are mistakes, with the option that each leads to."""
    return BestChoice(
        tuple(Option(text, index in best) for index, text in enumerate(options)),
        tuple(Mistake(id, Fraction(index)) for id, index in slips if index not in best),
    )
