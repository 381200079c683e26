"""The answers that come from putting the wrong rates into the right formula."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from operator import truediv
from typing import Self

from bayes_engine.answers import Mistake
from bayes_engine.model.bayes import Number, Observation, Update, likelihoods_of, sum_of
from bayes_engine.notation.units import Unit

# An id, and the numerator and denominator of the answer. Whole numbers are several times faster than
# Fractions, and let a division by zero be left out like any other value that is out of range.
MistakeValue = tuple[str, int, int]
# The numerator and denominator of what is asked, from a prior and a hit rate and false-alarm rate.
RateFormula = Callable[["Rates", int, int], tuple[int, int]]
_Quotient = Callable[[int, int], Number]

# A mistake with so short a denominator depends on only one or two rates, and comes round in draw after draw.
_RECURS_UP_TO = 10_000


def possible(update: Update, unit: Unit, slips: Iterable[MistakeValue]) -> tuple[Mistake, ...]:
    """The slips whose values are possible answers in this unit."""
    unbounded = unit is not Unit.PROBABILITY
    quotient: _Quotient = truediv if isinstance(update.evidence, float) else Fraction
    return tuple(
        [
            (_recurring_mistake if whole <= _RECURS_UP_TO else _mistake)(id, part, whole, quotient)
            for id, part, whole in slips
            if part >= 0 and whole > 0 and (unbounded or part <= whole)
        ]
    )


def _mistake(id: str, part: int, whole: int, quotient: _Quotient) -> Mistake:
    return Mistake(id, quotient(part, whole))


_recurring_mistake = lru_cache(maxsize=4096)(_mistake)


def is_unlike_its_odds(part: int, whole: int) -> bool:
    """Below 10%, a probability is too like its odds for a mix-up to show."""
    return 10 * part >= whole


class Rates:
    """The prior as `on` : `against`, and the hit rate and pooled false-alarm rate as parts of `scale`.

    Each `with_` method gives a family of slips, or none where the update leaves no room for them.
    """

    def __init__(
        self, update: Update, formula: RateFormula, prior: Number, hit: Number, alarm: Number
    ) -> None:
        self.update, self.formula = update, formula
        self.on, self.everyone = prior.as_integer_ratio()
        self.against = self.everyone - self.on
        hits, hit_scale = hit.as_integer_ratio()
        alarms, alarm_scale = alarm.as_integer_ratio()
        self.hit, self.alarm, self.scale = hits * alarm_scale, alarms * hit_scale, hit_scale * alarm_scale

    @classmethod
    def of(cls, update: Update, formula: RateFormula, prior: Number | None = None) -> Self:
        hit, alarm = update.likelihoods[update.about], update.pooled(update.likelihoods)
        return cls(update, formula, update.prior if prior is None else prior, hit, alarm)

    def answer(self, hit: int, alarm: int) -> tuple[int, int]:
        """What is asked, worked correctly from these two rates."""
        return self.formula(self, hit, alarm)

    def by_sign(self) -> list[tuple[Number, Number, int]]:
        """Each observation's hit rate, false-alarm rate and number of repeats."""
        update = self.update
        signs = [(observation.chances, observation.times) for observation in update.observations]
        return [(chances[update.about], update.pooled(chances), times) for chances, times in signs]

    def with_specificity_swapped(self) -> Iterator[MistakeValue]:
        update = self.update
        if update.ratios_only:
            return
        if update.is_single:
            yield "specificity_swapped", *self.answer(self.hit, self.scale - self.alarm)
            return
        alarm = update.pooled(likelihoods_of([o.flipped for o in update.observations]))
        # One result of each kind hides the swap, whatever the rates are.
        if alarm != update.pooled(update.likelihoods):
            yield self._reworked("specificity_swapped", update.likelihoods[update.about], alarm)

    def with_absence_misread(self, *, as_ratio: bool = False) -> Iterator[MistakeValue]:
        """An absent sign taken as present, or as nothing; or, `as_ratio`, given the inverse ratio."""
        update = self.update
        absent = [observation for observation in update.observations if not observation.seen]
        if not absent or update.ratios_only:
            return
        present = [observation for observation in update.observations if observation.seen]
        yield self._observing("absent_as_present", present + [o.flipped for o in absent])
        if present:
            yield self._observing("absent_ignored", present)
        if as_ratio:
            yield self._observing("absent_inverted", present + [_inverted(update, o) for o in absent])

    def with_last_only(self) -> Iterator[MistakeValue]:
        update = self.update
        if not update.is_single and (not update.ratios_only or update.states_ratios):
            chances = update.observations[-1].chances
            yield self._reworked("last_test_only", chances[update.about], update.pooled(chances))

    def with_ratios_misused(self) -> Iterator[MistakeValue]:
        """Every slip that gives a wrong likelihood ratio for the evidence."""
        yield from self.with_specificity_swapped()
        yield from self.with_absence_misread(as_ratio=True)
        if self.update.is_single:
            return
        yield from self.with_last_only()
        signs = self.by_sign()
        if all(alarm for _, alarm, _ in signs):
            ratios = [(hit if times == 1 else hit * times) / alarm for hit, alarm, times in signs]
            yield self._reworked("ratios_added", sum_of(ratios), Fraction(1))

    def with_rivals_left_out(self, *, repooled: bool = False) -> Iterator[MistakeValue]:
        """`repooled` averages over the rivals that are kept, where otherwise the rest count as zero."""
        update = self.update
        if len(update.hypotheses) == 2:
            return
        rivals = sorted(
            (index for index in update.rivals if update.joints[index]), key=update.joints.__getitem__
        )
        if len(rivals) < 2:
            return
        for id, kept in ("hypothesis_left_out", rivals[-1:]), ("main_rival_left_out", rivals[:-1]):
            share = sum_of([update.hypotheses[i].prior for i in (kept if repooled else update.rivals)])
            yield self._reworked(
                id, update.likelihoods[update.about], sum_of([update.joints[i] for i in kept]) / share
            )

    def _reworked(self, id: str, hit: Number, alarm: Number) -> MistakeValue:
        rates = Rates(self.update, self.formula, self.update.prior, hit, alarm)
        return id, *rates.answer(rates.hit, rates.alarm)

    def _observing(self, id: str, observations: Sequence[Observation]) -> MistakeValue:
        likelihoods = likelihoods_of(observations)
        return self._reworked(id, likelihoods[self.update.about], self.update.pooled(likelihoods))


def _inverted(update: Update, sign: Observation) -> Observation:
    """A sign whose likelihood ratio is 1 over this one's when present."""
    likelihoods = [sign.likelihoods[update.about]] * len(sign.likelihoods)
    likelihoods[update.about] = update.pooled(sign.likelihoods)
    return Observation(sign.name, tuple(likelihoods), times=sign.times)
