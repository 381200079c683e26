"""How many times as likely the evidence is under the hypothesis as under its rivals."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import ClassVar

from bayes_engine.answers import Mistake
from bayes_engine.model.bayes import Ask, Number
from bayes_engine.model.question import Picture
from bayes_engine.model.solution import Step
from bayes_engine.notation import captions
from bayes_engine.notation.units import Unit
from bayes_engine.teaching.asks.target import Ending
from bayes_engine.teaching.asks.two_sided import TwoSidedTarget
from bayes_engine.teaching.explanations import counts, formula, odds
from bayes_engine.teaching.explanations.narration import Narration, Telling, Way
from bayes_engine.teaching.mistakes.values import MistakeValue, Rates
from bayes_engine.teaching.steps import hints, openings
from bayes_engine.teaching.wording import Words


class LikelihoodRatio(TwoSidedTarget):
    unit = Unit.RATIO
    hides_ratios = True
    needs_prior = False
    advice: ClassVar[Mapping[str, tuple[str, str]]] = {
        "likelihood_difference": (
            "subtract the chance {w.of_evidence_if_false} from the same chance {w.if_true}",
            "A ratio asks how many times as likely, so divide.",
        ),
        "sample_as_population": (
            "divide the study's counts directly",
            "Its groups differ in size. Turn each count into a rate within its own group first.",
        ),
    }

    @property
    def key(self) -> Number:
        return self.update.likelihood_ratio

    def asked(self, words: Words) -> str:
        evidence = "this evidence" if words.has_evidence_phrase else words.evidence
        side = words.mention(self.update.about)
        # Alone, "for the reviews that are paid" would read as a ratio within that one group.
        against = f" against the {words.others}" if side == f"the {words.members}" else ""
        return f"the likelihood ratio of {evidence}, for {side}{against}"

    def subject(self, words: Words) -> str:
        return f"{self.asked(words)},"

    def is_counted(self) -> bool:
        return False

    @staticmethod
    def from_rates(rates: Rates, hit: int, alarm: int) -> tuple[int, int]:
        return hit, alarm

    def slips(self, rates: Rates) -> Iterator[MistakeValue]:
        yield "ratio_inverted", rates.alarm, rates.hit
        if rates.on != rates.against:
            yield "prior_included", rates.on * rates.hit, rates.against * rates.alarm
        if not self.update.ratios_only:
            yield "likelihood_only", rates.hit, rates.scale
            if self.update.is_single:
                yield "likelihood_difference", rates.hit - rates.alarm, rates.scale
        yield from rates.with_ratios_misused()
        yield from rates.with_rivals_left_out(repooled=True)

    def with_other_prior(self, id: str, prior: Fraction) -> tuple[Mistake, ...]:
        """A ratio has no prior in it, so this is the odds that it would lead to."""
        return replace(self.update, ask=Ask.ODDS).target.with_other_prior(id, prior)

    def hint(self, words: Words) -> str:
        then = "Divide the first chance by the second." if self.update.is_single else "Ratios multiply."
        return hints.in_ratios(words, then)

    def surely_has_steps(self) -> bool:
        return not self.update.ratios_only

    def steps(self, words: Words) -> list[Step]:
        update = self.update
        if openings.goes_by_ratios(update, Way.ODDS) and (update.ratios_only or not update.is_single):
            ratios = openings.ratios(words, first=1)
            if len(ratios) > 1 or update.ratios_only:
                return ratios
        return [*openings.likelihoods(words), self.last_step(words, "a1 / a2")]

    def ways(self) -> tuple[Way, ...]:
        return (Way.ODDS,) if self.update.ratios_only else (Way.ODDS, Way.FORMULA)

    def tell(self, narration: Narration, way: Way) -> Telling:
        return odds.likelihood_ratio(narration) if way is Way.ODDS else _as_formula(narration)

    def pictures(self) -> tuple[Picture, ...]:
        return Picture.LADDER, *super().pictures()

    def ending(self, name: str, observed: str, count: counts.Headcount | None) -> Ending:
        update = self.update
        if_true, if_false = update.likelihoods[update.about], update.pooled(update.likelihoods)
        working = f"{captions.chance(if_true, update)} against {captions.chance(if_false, update)}"
        return Ending(f"Likelihood ratio for {name}", working, captions.ratio(if_true, if_false))

    def ladder_working(self) -> str:
        if not self.update.has_prior and self.update.is_single and not self.update.ratios_only:
            return ""
        return "the odds after ÷ the odds before"


def _as_formula(narration: Narration) -> Telling:
    lines, h, e = formula.symbols(narration)
    pooling, hit, alarm = formula.likelihoods(narration)
    rule = f"Likelihood ratio = P({e} | {h}) ÷ P({e} | {formula.negation(narration, h)})"
    lines += [rule, "", *pooling, ""]
    return Telling(lines, f"{hit.bracketed} ÷ {alarm.bracketed}", hit.value / alarm.value)
