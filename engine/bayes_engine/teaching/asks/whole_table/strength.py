"""How well a parameter's candidates predicted the data: all together, or one side against another."""

from collections.abc import Mapping
from fractions import Fraction
from typing import ClassVar

from bayes_engine.errors import EngineError
from bayes_engine.model.bayes import Number
from bayes_engine.model.columns import Columns, total_of
from bayes_engine.model.solution import Solution, Step
from bayes_engine.notation.units import Unit
from bayes_engine.teaching.asks.whole_table.ranges import AboutRows
from bayes_engine.teaching.asks.whole_table.table_target import ADVICE, SMALLEST_KEY, Slips, TableNumber
from bayes_engine.teaching.explanations.narration import Narration, Telling, Way
from bayes_engine.teaching.explanations.rows import chance_lines
from bayes_engine.teaching.steps.by_rows import RowSteps
from bayes_engine.teaching.steps.openings import literal
from bayes_engine.teaching.wording import Words

_NO_DATA = "This asks about the data, so give some under `data`."


class ChanceOfData(TableNumber):
    then = "The data can come about under any candidate, so add the products."
    advice: ClassVar[Mapping[str, tuple[str, str]]] = {
        **ADVICE,
        "likelihood_only": (
            "give the chance of the data under only the candidate that fits them best",
            "Any candidate could be the true one. Weight each one's likelihood by its prior, and add.",
        ),
        "likelihoods_added": (
            "add the likelihoods as they stand",
            "Multiply each by its candidate's prior before you add.",
        ),
    }

    def solution(self) -> Solution:
        if not self.inference.parameter.data:
            raise EngineError(_NO_DATA)
        if not SMALLEST_KEY < self.columns.scale <= 1:
            raise EngineError("The chance of these data is too small to ask for, or a likelihood is above 1.")
        return super().solution()

    def read(self, columns: Columns) -> Number:
        return min(columns.total * columns.scale, columns.scale)

    def asked(self, words: Words) -> str:
        return "the overall probability of the data"

    def method(self) -> str:
        return "prior × likelihood, added over every candidate"

    def slips(self) -> Slips:
        columns = self.columns
        yield from ((id, value) for id, value in self.from_wrong_tables() if id != "prior_only")
        yield "likelihood_only", max(columns.likelihoods) * columns.scale
        yield "likelihoods_added", total_of(columns.likelihoods) * columns.scale

    def surely_has_steps(self) -> bool:
        """In a short table, the sum of the products is the question itself."""
        return not self.rows().is_short

    def steps(self, words: Words) -> list[Step]:
        steps, row = RowSteps(self.rows(words)), self.columns.likeliest
        total = steps.total(row, steps.product(row))
        if steps.is_plain:
            return steps.steps
        prompt = (
            "Multiply that sum by the largest product again. What is the overall probability of the data?"
        )
        formula = f"{total} * {literal(steps.divisor * self.columns.scale)}"
        return [*steps.steps, Step(prompt, key=self.key, formula=formula)]

    def tell(self, narration: Narration, way: Way) -> Telling:
        lines, _, total = self.rows(narration.words).products(narration)
        if self.columns.scale == 1:
            return Telling(lines, f"P(data) = {total}", total.value)
        scale = narration.figures.number(self.columns.scale)
        return Telling(lines, f"Undo the division: {total} × {scale}", total.value * scale.value)


class BayesFactor(AboutRows):
    """Within each side, the likelihoods are averaged by their priors."""

    unit = Unit.RATIO
    then = "Find the chance of the data on each side, and divide the one by the other."
    advice: ClassVar[Mapping[str, tuple[str, str]]] = {
        "ratio_inverted": ("swap the two sides", "The side that the question names first goes on top."),
        "prior_included": (
            "multiply by the prior odds too, which gives the posterior odds",
            "A likelihood ratio measures the data alone. Divide the prior odds out again.",
        ),
    }

    def solution(self) -> Solution:
        if not self.inference.parameter.data:
            raise EngineError(_NO_DATA)
        if not all(self.sides(self.columns.without_data)):
            raise EngineError("Each side of a likelihood ratio needs a prior above 0.")
        return super().solution()

    def read(self, columns: Columns) -> Number:
        (own, others), (own_prior, other_prior) = self.sides(columns), self.sides(columns.without_data)
        return (own / own_prior) / (others / other_prior)

    def asked(self, words: Words) -> str:
        return f"the likelihood ratio for {self.claim} against {self.rival_claim}"

    def method(self) -> str:
        return "the odds after ÷ the odds before"

    def slips(self) -> Slips:
        (own, others), priors = self.sides(self.columns), self.sides(self.columns.without_data)
        if self.key:
            yield "ratio_inverted", 1 / self.key
        if priors[0] != priors[1]:
            yield "prior_included", own / others

    @property
    def _is_one_against_one(self) -> bool:
        return len(self.marked) == len(self.rival_rows) == 1

    def surely_has_steps(self) -> bool:
        return False

    def hint(self, words: Words) -> str:
        if self._is_one_against_one:
            return f"The priors play no part. {self.then} Any factor that they share cancels."
        return "Find the odds before the data, and the odds after. By what factor did the data move them?"

    def steps(self, words: Words) -> list[Step]:
        steps, columns = RowSteps(self.rows(words)), self.columns
        if self._is_one_against_one:
            if columns.scale != 1:
                return []
            rows = self.marked.start, self.rival_rows[0]
            prompts = [f"What is the chance of the data {steps.rows.supposing(row)}?" for row in rows]
            top, bottom = map(steps.add, prompts, (columns.likelihoods[row] for row in rows))
        else:
            sides = f"{self.claim} against {self.rival_claim}"
            (own, others), before = self.sides(columns), self.sides(columns.without_data)
            bottom = steps.add(f"What are the prior odds of {sides}?", before[0] / before[1], Unit.ODDS)
            prompt = f"Add up prior × likelihood on each side. What are the posterior odds of {sides}?"
            top = steps.add(prompt, own / others, Unit.ODDS)
        return [*steps.steps, self.last_step(words, f"{top} / {bottom}")]

    def tell(self, narration: Narration, way: Way) -> Telling:
        if self._is_one_against_one:
            return self._one_against_one(narration)
        products = self.products(narration)
        own, others = self.side_lines(narration, products)
        first, second = map(narration.figures.probability, self.sides(self.columns.without_data))
        lines = [*products.lines, f"Their priors are {first} and {second}. Divide each side by its own:"]
        calculation = f"({own.bracketed} ÷ {first.bracketed}) ÷ ({others.bracketed} ÷ {second.bracketed})"
        return Telling(lines, calculation, (own.value / first.value) / (others.value / second.value))

    def _one_against_one(self, narration: Narration) -> Telling:
        parameter, columns, rows = self.inference.parameter, self.columns, self.rows(narration.words)
        lines, chances = chance_lines("Likelihood", parameter.data, parameter.name), []
        for row in self.marked.start, self.rival_rows[0]:
            chances.append(narration.figures.probability(Fraction(columns.likelihoods[row]) * columns.scale))
            lines.append(rows.bullet(row, chances[-1].text))
        top, bottom = chances
        return Telling([*lines, ""], f"{top.bracketed} ÷ {bottom.bracketed}", top.value / bottom.value)
