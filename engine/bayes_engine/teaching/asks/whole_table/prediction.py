"""The chance or the odds of the next observation, which need not be like those that were seen."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from bayes_engine.errors import EngineError
from bayes_engine.model.bayes import AskParameters, Number, Observation
from bayes_engine.model.columns import Columns, total_of
from bayes_engine.model.parameter.table import likelihoods_for
from bayes_engine.model.solution import Step
from bayes_engine.notation.figures import Figure
from bayes_engine.notation.units import Unit
from bayes_engine.teaching.asks.whole_table.table_target import SMALLEST_KEY, Slips, TableNumber
from bayes_engine.teaching.explanations.data_in_words import describe
from bayes_engine.teaching.explanations.narration import Narration, Telling, Way, added
from bayes_engine.teaching.explanations.rows import chance_lines
from bayes_engine.teaching.mistakes.values import is_unlike_its_odds
from bayes_engine.teaching.steps.by_rows import RowSteps
from bayes_engine.teaching.steps.openings import literal
from bayes_engine.teaching.wording import Words, how_often


@dataclass(frozen=True)
class NextSign(AskParameters):
    """What is predicted from plain hypotheses. Without it, that is one more of the only sign seen."""

    sign: Observation


class Prediction(TableNumber):
    then = "Then weight each one's chance of the next observation by its share of the total, and add."

    @cached_property
    def sign(self) -> Observation:
        update = self.update
        if isinstance(update.parameters, NextSign):
            return update.parameters.sign
        if len(update.observations) > 1:
            raise EngineError("Several things were observed, so say which to predict, under `next`.")
        return replace(update.observations[0], times=1)

    @cached_property
    def chances(self) -> Sequence[Number]:
        """Of the next observation, in each row."""
        if not self.parameter:
            if not 1 <= self.sign.times <= self.most_observations:
                raise EngineError(f"In `next`, `times` must be from 1 to {self.most_observations}.")
            return self.sign.repeated
        if not self.inference.following:
            raise EngineError("Say what to predict under `next`, written as the data are.")
        chances, scale, _ = likelihoods_for(self.parameter.candidates, self.inference.following)
        if scale > 1:
            raise EngineError("The chance of `next` is above 1 for some candidate. Mend its formula.")
        if scale and scale < SMALLEST_KEY:
            raise EngineError("The chance of `next` is too small to ask for.")
        factor = float(scale) if isinstance(chances[0], float) else scale
        return chances if scale == 1 else [each * factor for each in chances]

    def read(self, columns: Columns) -> Number:
        return self.from_chance(min(columns.average(self.chances), Fraction(1)))

    def from_chance(self, chance: Number) -> Number:
        return chance

    def event(self, words: Words) -> str:
        """Follows "the chance"."""
        if not self.parameter:
            return f"{words.of_sign(self.sign)}{how_often(self.sign.times)} next"
        first, *others = self.inference.following
        described = "" if others else describe(first, self.parameter.name).words
        return f"of {described} next" if described else "of the next observation"

    def asked(self, words: Words) -> str:
        return f"the probability {self.event(words)}"

    def method(self) -> str:
        return f"each {self.rows().noun}'s chance of it, weighted by its {self.rows().belief}"

    def slips(self) -> Slips:
        columns, chances = self.columns, self.chances
        chance = columns.average(chances)
        wrong = [(id, each.average(chances)) for id, each in self.wrong_tables()]
        wrong = [("predicted_from_prior" if id == "prior_only" else id, value) for id, value in wrong]
        if len(columns.modes) == 1 and chance != chances[columns.likeliest]:
            wrong.append(("likeliest_only", chances[columns.likeliest]))
        if not columns.has_flat_prior:
            wrong.append(("chances_averaged", total_of(chances) / len(chances)))
        if self.rows().has_data and columns.scale == 1:
            wrong.append(("joint", chance * columns.total))
        wrong.append(("complement", 1 - chance))
        yield from ((id, self.from_chance(value)) for id, value in wrong if self._has_answer(value))
        if self.unit is Unit.ODDS and is_unlike_its_odds(*chance.as_integer_ratio()):
            yield "probability_as_odds", chance

    def _has_answer(self, chance: Number) -> bool:
        return chance >= 0 and (chance < 1 or self.unit is Unit.PROBABILITY)

    def _to_chance(self, words: Words) -> tuple[RowSteps, str]:
        """The steps as far as one row's part of the chance, and the whole chance as a formula."""
        steps, posteriors = RowSteps(self.rows(words)), self.columns.posteriors
        row = max(range(len(posteriors)), key=lambda row: posteriors[row] * self.chances[row])
        rows, posterior = steps.rows, steps.posterior(row)
        chance = steps.add(
            f"What is the chance {self.event(words)} {rows.supposing(row)}?", self.chances[row]
        )
        part = posteriors[row] * self.chances[row]
        prompt = (
            f"Each {rows.noun} adds its {rows.belief} × its chance of the next observation. "
            f"How much comes from {rows.claim(row)}?"
        )
        own = steps.add(prompt, part, formula=f"{posterior} * {chance}")
        return steps, f"{own} + {literal(self.columns.average(self.chances) - part)}"

    def steps(self, words: Words) -> list[Step]:
        steps, formula = self._to_chance(words)
        return [*steps.steps, self.last_step(words, formula)]

    def _weighted(self, narration: Narration) -> tuple[list[str], list[Figure]]:
        """The working as far as each shown row's posterior × its chance of the next observation."""
        rows, figures, columns = self.rows(narration.words), narration.figures, self.columns
        lines, products, _ = rows.products(narration)
        if self.parameter:
            lines += chance_lines("Next, the chance", self.inference.following, self.parameter.name)
        first = "Divide each product by the sum to get its posterior, and multiply that"
        lines.append(f"{first if rows.has_data else 'Multiply each prior'} by the chance of what comes next:")
        terms = []
        for row in (row for row in products if columns.joints[row]):
            posterior, chance = map(figures.probability, (columns.posteriors[row], self.chances[row]))
            terms.append(figures.probability(posterior.value * chance.value))
            lines.append(rows.bullet(row, f"{posterior} × {chance} {terms[-1].result}"))
        return lines, terms

    def tell(self, narration: Narration, way: Way) -> Telling:
        lines, terms = self._weighted(narration)
        if not self.rows().is_short:
            total = narration.figures.probability(self.key)
            return Telling(lines, f"The sum over every row: {total}", total.value)
        written, value = added(terms)
        return Telling(lines, f"Add them: {written}", value)


class PredictionOdds(Prediction):
    unit = Unit.ODDS
    verb = "are"

    def from_chance(self, chance: Number) -> Number:
        return chance / (1 - chance)

    def asked(self, words: Words) -> str:
        return f"the odds {self.event(words)}"

    def method(self) -> str:
        return "its chance against the chance of anything else"

    def steps(self, words: Words) -> list[Step]:
        steps, formula = self._to_chance(words)
        prompt = f"Add them all. What is the probability {self.event(words)}?"
        chance = steps.add(prompt, self.columns.average(self.chances), formula=formula)
        return [*steps.steps, self.last_step(words, f"{chance} / (1 - {chance})")]

    def tell(self, narration: Narration, way: Way) -> Telling:
        lines, terms = self._weighted(narration)
        rows, figures, exact = self.rows(), narration.figures, self.columns.average(self.chances)
        text, chance = rows.sum_of(exact, terms, figures)
        if chance.value >= 1:  # Rounding must not reach certainty, which has no odds.
            chance = figures.probability(exact)
            text = chance.text
        lines += [f"The sum over every row: {text}", ""]
        return Telling(lines, f"Odds: {chance} : (1 − {chance})", self.from_chance(chance.value))
