"""A number that follows from two sides: the hypothesis in question, and its rivals together."""

from abc import abstractmethod
from collections.abc import Iterable
from fractions import Fraction

from bayes_engine.answers import Mistake
from bayes_engine.model.population import LARGEST_FOR_WHOLE_COUNTS, is_countable, population_for
from bayes_engine.teaching.asks.number_target import NumberTarget
from bayes_engine.teaching.explanations.narration import Way
from bayes_engine.teaching.mistakes.values import MistakeValue, Rates, possible

# Where a story gives only likelihood ratios, there are no chances of the evidence to point to.
_ADVICE_ON_STATED_RATIOS = {
    "prior_only": (
        "stop at the {w.prior} chance {w.of_hypothesis}",
        "That is the right place to start. Now multiply its odds by the likelihood ratio of the evidence.",
    ),
    "ratio_inverted": (
        "turn the likelihood ratio upside down",
        "A ratio multiplies the odds of the side that it is given for, and divides those of the other side.",
    ),
    "last_test_only": ("use only the last likelihood ratio", "Every one counts. Multiply by each in turn."),
}


class TwoSidedTarget(NumberTarget):
    """Its mistakes come from putting wrong rates into the right formula, `from_rates`."""

    @staticmethod
    @abstractmethod
    def from_rates(rates: Rates, hit: int, alarm: int) -> tuple[int, int]:
        """The answer's numerator and denominator, from the prior in `rates` and these two likelihoods."""

    @abstractmethod
    def slips(self, rates: Rates) -> Iterable[MistakeValue]: ...

    def mistakes(self) -> tuple[Mistake, ...]:
        return possible(self.update, self.unit, self.slips(Rates.of(self.update, self.from_rates)))

    def with_other_prior(self, id: str, prior: Fraction) -> tuple[Mistake, ...]:
        rates = Rates.of(self.update, self.from_rates, prior)
        return possible(self.update, self.unit, [(id, *rates.answer(rates.hit, rates.alarm))])

    def advice_on(self, mistake_id: str) -> tuple[str, str] | None:
        has_ratios = self.update.states_ratios or self.update.ratios_only
        stated = _ADVICE_ON_STATED_RATIOS.get(mistake_id) if has_ratios else None
        return stated or super().advice_on(mistake_id)

    def surely_has_steps(self) -> bool:
        return True

    def is_counted(self) -> bool:
        return not self.update.ratios_only

    def ways(self) -> tuple[Way, ...]:
        """Counts come first, unless evidence piles up until they are too large to imagine."""
        update = self.update
        if not is_countable(update):
            return (Way.FORMULA,)
        imaginable = (
            update.is_single or update.population or population_for(update) <= LARGEST_FOR_WHOLE_COUNTS
        )
        return (Way.COUNTS, Way.FORMULA) if imaginable else (Way.FORMULA, Way.COUNTS)

    def ways_with_odds(self, *, prefer_odds: bool) -> tuple[Way, ...]:
        """Odds join the other ways where there are odds to move, and lead only with one live rival."""
        update = self.update
        if not 0 < update.prior < 1:
            return TwoSidedTarget.ways(self)
        if update.ratios_only:
            return (Way.ODDS,)
        others = TwoSidedTarget.ways(self)
        odds_first = prefer_odds and len(update.rivals) == 1 and all(update.joints)
        return (Way.ODDS, *others) if odds_first else (*others, Way.ODDS)
