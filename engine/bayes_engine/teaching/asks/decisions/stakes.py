"""The actions of a decision, and what each is worth under some probabilities."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import lcm
from operator import mul
from typing import NamedTuple, Self

from bayes_engine.answers.numbers.money import Direction, write_amount
from bayes_engine.model.bayes import AskParameters, Number, Observation, Rename
from bayes_engine.stored import StoredFraction


def weighted_sum(weights: Iterable[Number], values: Iterable[Number]) -> Fraction:
    """Over one common denominator, since Fractions would slowly reduce every product and partial sum."""
    pairs = zip(weights, values, strict=True)
    ratios = [(*weight.as_integer_ratio(), *value.as_integer_ratio()) for weight, value in pairs]
    common = lcm(*[b * d for _, b, _, d in ratios])
    return Fraction(sum([a * c * (common // (b * d)) for a, b, c, d in ratios]), common)


@dataclass(frozen=True)
class PossibleAction:
    name: str
    # The payoff or loss under each hypothesis in order.
    outcomes: tuple[StoredFraction, ...]

    @property
    def is_certain(self) -> bool:
        """Whether it brings the same under every hypothesis."""
        return all(each == self.outcomes[0] for each in self.outcomes)

    def expected(self, chances: Sequence[Number]) -> Number:
        return weighted_sum(chances, self.outcomes)


class Branch(NamedTuple):
    """One result of a test: its chance, and what follows once it is known."""

    result: Observation
    chance: Number
    posteriors: list[Number]
    # The expected value of each action.
    values: list[Number]


@dataclass(frozen=True)
class Stakes(AskParameters):
    """Every value here is in the author's terms: with losses, less is better."""

    actions: tuple[PossibleAction, ...]
    are_losses: bool = False
    # The action that is asked about, if one is named.
    action: int | None = None
    # Every result of a test that could be taken first.
    results: tuple[Observation, ...] = ()
    # What the test costs, or has cost if its result is among the evidence.
    cost: StoredFraction = Fraction(0)
    currency: str = ""
    # What the numbers count, such as "million".
    scale: str = ""
    # The author's words for taking the test, and for going without.
    options: tuple[str, ...] = ()

    @property
    def word(self) -> Direction:
        return "loss" if self.are_losses else "payoff"

    @property
    def sign(self) -> int:
        """Turns a value into a gain."""
        return -1 if self.are_losses else 1

    def best_of(self, values: Iterable[Number]) -> Number:
        return min(values) if self.are_losses else max(values)

    def leaders(self, values: Sequence[Number]) -> list[int]:
        """The indexes of the values that tie for the best."""
        best = self.best_of(values)
        return [index for index, value in enumerate(values) if value == best]

    def values(self, chances: Sequence[Number]) -> list[Number]:
        """The expected value of each action, before any cost."""
        return [action.expected(chances) for action in self.actions]

    def branches(self, chances: Sequence[Number]) -> list[Branch]:
        """The update on each result of the test that can happen."""
        found = []
        for result in self.results:
            if total := weighted_sum(chances, result.likelihoods):
                posteriors = [joint / total for joint in map(mul, chances, result.likelihoods)]
                found.append(Branch(result, total, posteriors, self.values(posteriors)))
        return found

    def after_cost(self, value: Number) -> Number:
        return value - self.sign * self.cost

    def written(self, value: Number) -> str:
        return write_amount(value, self.currency, self.scale)

    def renamed(self, rename: Rename) -> Self:
        actions, results = _labels(rename, "action", self.actions), _labels(rename, "result", self.results)
        return replace(
            self,
            actions=tuple(replace(each, name=name) for each, name in zip(self.actions, actions, strict=True)),
            results=tuple(replace(each, name=name) for each, name in zip(self.results, results, strict=True)),
        )


def bare_amount(value: Number) -> str:
    """Without its currency or scale, for where a title or a closing line gives those."""
    return write_amount(value, grouped=True)


def _labels(rename: Rename, noun: str, things: Sequence[PossibleAction | Observation]) -> Sequence[str]:
    return rename([each.name for each in things], [f"{noun} {number + 1}" for number in range(len(things))])
