"""The one Bayes update: a table of hypotheses and observations."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cached_property

# Floats arise only from roots and logarithms.
Number = Fraction | float


class Ask(StrEnum):
    POSTERIOR = "posterior"
    ODDS = "odds"
    LIKELIHOOD_RATIO = "likelihood_ratio"
    EVIDENCE = "evidence"


@dataclass(frozen=True)
class Hypothesis:
    name: str
    prior: Fraction


@dataclass(frozen=True)
class Observation:
    """A sign, with its probability under each hypothesis in order, whether or not it was seen."""

    name: str
    likelihoods: tuple[Number, ...]
    seen: bool = True
    times: int = 1
    opposite: str = ""

    @property
    def absence(self) -> str:
        return self.opposite or f"not {self.name}"

    @property
    def outcome(self) -> str:
        """The name of what happened."""
        return self.name if self.seen else self.absence

    @property
    def chances(self) -> tuple[Number, ...]:
        """The probability of what happened, once, under each hypothesis."""
        return self.likelihoods if self.seen else tuple(1 - each for each in self.likelihoods)


@dataclass(frozen=True)
class Update:
    """Exclusive, exhaustive hypotheses and observations that are independent given each of them."""

    hypotheses: tuple[Hypothesis, ...]
    observations: tuple[Observation, ...]
    about: int = 0
    ask: Ask = Ask.POSTERIOR
    # What is counted, in the plural, and how many of them the story names.
    noun: str = "cases"
    population: int | None = None
    # Only the ratios of the likelihoods mean anything, so there are no counts to tell or draw.
    ratios_only: bool = False

    @property
    def prior(self) -> Fraction:
        return self.hypotheses[self.about].prior

    @cached_property
    def likelihoods(self) -> tuple[Number, ...]:
        """The probability of everything observed, under each hypothesis."""
        products: list[Number] = [Fraction(1)] * len(self.hypotheses)
        for observation in self.observations:
            products = [
                so_far * chance**observation.times
                for so_far, chance in zip(products, observation.chances, strict=True)
            ]
        return tuple(products)

    @cached_property
    def joints(self) -> tuple[Number, ...]:
        return tuple(h.prior * each for h, each in zip(self.hypotheses, self.likelihoods, strict=True))

    @cached_property
    def evidence(self) -> Number:
        return sum(self.joints[1:], self.joints[0])

    @cached_property
    def posterior(self) -> Number:
        return self.joints[self.about] / self.evidence
