"""The odds of the hypothesis before any evidence."""

from bayes_engine.answers import Mistake
from bayes_engine.model.bayes import Number
from bayes_engine.model.question import Picture
from bayes_engine.model.solution import Step
from bayes_engine.notation import captions, write_probability
from bayes_engine.notation.units import Unit
from bayes_engine.teaching.asks.number_target import NumberTarget
from bayes_engine.teaching.asks.odds import PosteriorOdds
from bayes_engine.teaching.asks.target import Ending
from bayes_engine.teaching.explanations.counts import Headcount
from bayes_engine.teaching.explanations.narration import Narration, Telling, Way
from bayes_engine.teaching.mistakes.values import is_unlike_its_odds, possible
from bayes_engine.teaching.wording import Words, capitalised


class PriorOdds(NumberTarget):
    """Kinds leave the evidence out of its update, so that its picture gives no later answer away."""

    unit = Unit.ODDS
    verb = "are"
    fewest_observations = 0
    advice = PosteriorOdds.advice

    @property
    def key(self) -> Number:
        return self.update.prior / (1 - self.update.prior)

    def mistakes(self) -> tuple[Mistake, ...]:
        on, everyone = self.update.prior.as_integer_ratio()
        slips = [("complement", everyone - on, on)]
        if is_unlike_its_odds(on, everyone):
            slips.append(("probability_as_odds", on, everyone))
        return possible(self.update, self.unit, slips)

    def asked(self, words: Words) -> str:
        return f"the {words.prior} odds {words.of_hypothesis}"

    def hint(self, words: Words) -> str:
        return "Odds set the chance for against the chance against. What is the chance against?"

    def surely_has_steps(self) -> bool:
        return True

    def steps(self, words: Words) -> list[Step]:
        prompt = f"Before any evidence, what share of {words.noun} {words.others_belong}?"
        return [Step(prompt, key=1 - self.update.prior), self.last_step(words, "(1 - a1) / a1")]

    def ways(self) -> tuple[Way, ...]:
        return (Way.ODDS,)

    def tell(self, narration: Narration, way: Way) -> Telling:
        on = narration.priors[self.update.about]
        against = narration.figures.percent(1 - on.value)
        whole = "100%" if on.text.endswith("%") else "1"
        lines = [f"The chance against: {whole} − {on} {against.result}", "", "Odds are for : against."]
        return Telling(lines, f"{on} : {against}", on.value / against.value)

    def pictures(self) -> tuple[Picture, ...]:
        return (Picture.LADDER,)

    def ending(self, name: str, observed: str, count: Headcount | None) -> Ending:
        sides = self.update.prior, 1 - self.update.prior
        subject = f"{capitalised(Words(self.update).prior)} odds of {name}"
        return Ending(subject, " against ".join(map(write_probability, sides)), captions.odds(*sides))
