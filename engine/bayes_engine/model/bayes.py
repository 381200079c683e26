"""The one Bayes update: a table of hypotheses and observations."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cache, cached_property
from operator import mul
from typing import TYPE_CHECKING, Annotated, Any, Self

from bayes_engine.stored import Coding, StoredFraction, StoredNumber, by_name

if TYPE_CHECKING:
    from bayes_engine.teaching.asks import Target

# Floats arise only from roots and logarithms.
Number = Fraction | float
# Takes labels and a stand-in for each, and gives what a picture calls them.
Rename = Callable[[Sequence[str], Sequence[str]], Sequence[str]]

# A Fraction takes twice as long to subtract from the whole number 1.
ONE = Fraction(1)
_NEGATION = re.compile(
    r"\b(no|not|never|none|nothing|nobody|neither|without|cannot)\b|n['’]t\b", re.IGNORECASE
)


class Ask(StrEnum):
    """What a question asks of the table. Each has its class in `teaching.asks`."""

    POSTERIOR = "posterior"
    ODDS = "odds"
    LIKELIHOOD_RATIO = "likelihood_ratio"
    EVIDENCE = "evidence"
    JOINT = "joint"
    PRIOR_ODDS = "prior_odds"
    LIKELIHOOD = "likelihood"
    DISTRIBUTION = "distribution"
    PREDICTION = "prediction"
    PREDICTION_ODDS = "prediction_odds"
    # These need the candidates of a parameter.
    RANGE = "range"
    RANGE_ODDS = "range_odds"
    BAYES_FACTOR = "bayes_factor"
    CHANCE_OF_DATA = "chance_of_data"
    MODE = "mode"
    MEAN = "mean"
    MEDIAN = "median"
    STANDARD_DEVIATION = "standard_deviation"
    INTERVAL = "interval"
    SHORTEST_INTERVAL = "shortest_interval"
    # Of a study's table of counts.
    SENSITIVITY = "sensitivity"
    SPECIFICITY = "specificity"
    PREDICTIVE_VALUE = "predictive_value"
    RESULT_RATIO = "result_ratio"
    PREVALENCE = "prevalence"
    ACCURACY = "accuracy"
    # Of a decision.
    EXPECTED_VALUE = "expected_value"
    EXPECTED_VALUES = "expected_values"
    BEST_ACTION = "best_action"
    THRESHOLD = "threshold"
    VALUE_WITH_TEST = "value_with_test"
    TEST_WORTH = "test_worth"
    WHETHER_TO_TEST = "whether_to_test"
    PERFECT_INFORMATION = "perfect_information"


class AskParameters:
    """What an ask needs beside the table. Extend it with a frozen dataclass, which is stored by its name."""

    def renamed(self, rename: Rename) -> Self:
        """With any labels of its own as a picture can show them."""
        return self


def _write_parameters(parameters: AskParameters) -> object:
    kind: type = type(parameters)
    return by_name(kind).dump_python({kind.__name__: parameters}, mode="json", exclude_defaults=True)


def _read_parameters(stored: Any) -> object:
    _asks()  # Importing them defines their parameters.
    kinds: list[type] = [*AskParameters.__subclasses__()]
    for kind in kinds:
        if isinstance(stored, dict) and list(stored) == [kind.__name__]:
            return by_name(kind).validate_python(stored)[kind.__name__]
    raise ValueError("these are not the parameters of any ask")


@dataclass(frozen=True)
class Hypothesis:
    name: str
    prior: StoredFraction
    # A verb phrase that follows the update's plural noun: "are in the wood".
    phrase: str = ""


@dataclass(frozen=True)
class Observation:
    """A sign, with its probability under each hypothesis in order, whether or not it was seen."""

    name: str
    likelihoods: tuple[StoredNumber, ...]
    seen: bool = True
    times: int = 1
    opposite: str = ""
    # Verb phrases for the sign and its opposite, which follow the update's plural noun: "are found".
    phrase: str = ""
    opposite_phrase: str = ""
    # The story gives only its likelihood ratio, for the first hypothesis against the second.
    is_ratio: bool = False

    @property
    def is_negative(self) -> bool:
        """Whether its name is a denial, so that "not" before it would make a double negative."""
        return bool(_NEGATION.search(self.name))

    @property
    def absence(self) -> str:
        return absence_of(self.name, self.opposite)

    @property
    def outcome(self) -> str:
        """The name of what happened."""
        return self.name if self.seen else self.absence

    @property
    def outcome_phrase(self) -> str:
        return self.phrase if self.seen else self.opposite_phrase

    @property
    def flipped(self) -> "Observation":
        """The same sign with the other outcome."""
        return Observation(
            self.name,
            self.likelihoods,
            not self.seen,
            self.times,
            self.opposite,
            self.phrase,
            self.opposite_phrase,
            self.is_ratio,
        )

    @property
    def chances(self) -> tuple[Number, ...]:
        """The probability of what happened, once, under each hypothesis."""
        return self.likelihoods if self.seen else tuple([ONE - each for each in self.likelihoods])

    @property
    def repeated(self) -> tuple[Number, ...]:
        """The probability of what happened, every time, under each hypothesis."""
        return self.chances if self.times == 1 else tuple(each**self.times for each in self.chances)


def absence_of(name: str, opposite: str) -> str:
    """What to call it when a sign is not seen."""
    return opposite or f"{'opposite of' if _NEGATION.search(name) else 'not'} {name}"


def sum_of(numbers: Sequence[Number]) -> Number:
    """Their sum, without the slow first step of adding a Fraction to the whole number 0."""
    return sum(numbers[1:], numbers[0])


def likelihoods_of(observations: Sequence[Observation]) -> tuple[Number, ...]:
    """The probability of all these observations together, under each hypothesis."""
    products = observations[0].repeated
    for observation in observations[1:]:
        products = tuple(map(mul, products, observation.repeated))
    return products


@cache
def _asks() -> "Callable[[Update], Target]":
    """The asks are built on this module, so they are imported late, and only once."""
    from bayes_engine.teaching.asks import target_of

    return target_of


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
    # Set for a diagnostic test ("flu"), which is told in its own words. The first hypothesis is having it.
    condition: str = ""
    parameters: Annotated[AskParameters, Coding(_write_parameters, _read_parameters)] | None = None
    # False where the story gives no prior because the question needs none. The priors are then even.
    has_prior: bool = True

    @property
    def prior(self) -> Fraction:
        return self.hypotheses[self.about].prior

    @cached_property
    def likelihoods(self) -> tuple[Number, ...]:
        """The probability of everything observed, under each hypothesis."""
        if not self.observations:
            return (ONE,) * len(self.hypotheses)
        return likelihoods_of(self.observations)

    @cached_property
    def joints(self) -> tuple[Number, ...]:
        return tuple([h.prior * each for h, each in zip(self.hypotheses, self.likelihoods, strict=True)])

    @cached_property
    def evidence(self) -> Number:
        return sum_of(self.joints)

    @property
    def sides(self) -> tuple[Number, Number]:
        """The joint probability of the hypothesis in question, and of its rivals together."""
        joints, about = self.joints, self.about
        return joints[about], sum_of(joints[:about] + joints[about + 1 :])

    @cached_property
    def posterior(self) -> Number:
        return self.joints[self.about] / self.evidence

    @property
    def rivals(self) -> list[int]:
        return [index for index in range(len(self.hypotheses)) if index != self.about]

    @property
    def is_single(self) -> bool:
        """Whether one thing was observed, once."""
        return len(self.observations) == 1 and self.observations[0].times == 1

    @property
    def states_ratios(self) -> bool:
        """Whether the story gives any of the evidence as a likelihood ratio."""
        return self.ratios_only and any(observation.is_ratio for observation in self.observations)

    def pooled(self, chances: Sequence[Number]) -> Number:
        """The rivals' chances as one, weighted by their priors."""
        if len(chances) == 2:
            return chances[1 - self.about]
        if self.prior == 1:
            return Fraction(0)
        return sum_of([self.hypotheses[i].prior * chances[i] for i in self.rivals]) / (ONE - self.prior)

    @property
    def likelihood_ratio(self) -> Number:
        """Of all the evidence, for the hypothesis against its rivals. Infinity raises ZeroDivisionError."""
        return self.likelihoods[self.about] / self.pooled(self.likelihoods)

    @property
    def target(self) -> "Target":
        """The thing asked, which knows its own key, mistakes, steps and solution."""
        # A target holds its update, so keeping one makes a cycle that only the garbage collector frees.
        # That pays only where the target has costly results to remember.
        return _asks()(self) if self.parameters is None else self._kept_target

    @cached_property
    def _kept_target(self) -> "Target":
        return _asks()(self)

    @property
    def answer(self) -> Number:
        """What `ask` asks for, where that is one number. Infinity raises ZeroDivisionError."""
        return self.target.key
