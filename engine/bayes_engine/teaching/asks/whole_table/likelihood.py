"""The chance of what was observed under one hypothesis or candidate."""

from collections.abc import Mapping
from fractions import Fraction
from typing import ClassVar

from bayes_engine.errors import EngineError
from bayes_engine.model.bayes import Number
from bayes_engine.model.columns import Columns
from bayes_engine.model.solution import Solution, Step
from bayes_engine.teaching.asks.whole_table.table_target import SMALLEST_KEY, Slips, TableNumber
from bayes_engine.teaching.explanations.narration import Narration, Telling, Way
from bayes_engine.teaching.explanations.rows import chance_lines
from bayes_engine.teaching.steps.openings import MOST_TAKEN_SINGLY
from bayes_engine.teaching.wording import Words


class Likelihood(TableNumber):
    advice: ClassVar[Mapping[str, tuple[str, str]]] = {
        "inverse": (
            "find the posterior probability",
            "The question runs the other way: it asks for {w.asked}.",
        ),
        "joint": ("multiply by the prior too", "Here the possibility is given, so its prior plays no part."),
        "evidence_only": ("average over every possibility", "Use only the one that the question names."),
    }

    @property
    def row(self) -> int:
        return self.inference.rows[0] if self.parameter else self.update.about

    @property
    def marked(self) -> range:
        return range(self.row, self.row + 1)

    def solution(self) -> Solution:
        if not self.rows().has_data:
            raise EngineError("A likelihood is the chance of some data, so give them under `data`.")
        if not SMALLEST_KEY < self.columns.scale <= 1:
            raise EngineError("The chance of these data is too small to ask for, or a likelihood is above 1.")
        return super().solution()

    def read(self, columns: Columns) -> Number:
        return columns.likelihoods[self.row] * columns.scale

    def asked(self, words: Words) -> str:
        rows = self.rows(words)
        return f"the chance of {rows.data} {rows.supposing(self.row)}"

    def method(self) -> str:
        return "its likelihood, without the prior"

    def slips(self) -> Slips:
        columns = self.columns
        slips = {
            "inverse": columns.posteriors[self.row],
            "joint": columns.joints[self.row] * columns.scale,
            "evidence_only": columns.total * columns.scale,
        }
        return ((id, value) for id, value in slips.items() if value != self.key)

    def surely_has_steps(self) -> bool:
        return False

    def hint(self, words: Words) -> str:
        return "The prior plays no part. If that were the truth, how often would this be observed?"

    def steps(self, words: Words) -> list[Step]:
        signs = () if self.parameter else self.update.observations
        if self.parameter or self.update.is_single or len(signs) > MOST_TAKEN_SINGLY:
            return []
        steps = [
            Step(
                f"What is the chance of {words.sign(sign)} {words.supposing(self.row)}?",
                key=sign.chances[self.row],
            )
            for sign in signs
        ]
        formula = " * ".join(f"a{number}^{sign.times}" for number, sign in enumerate(signs, 1))
        return [*steps, self.last_step(words, formula)]

    def preface(self, narration: Narration) -> list[str]:
        return [] if self.parameter else narration.preface()

    def tell(self, narration: Narration, way: Way) -> Telling:
        if parameter := self.parameter:
            lines = chance_lines("Likelihood", parameter.data, parameter.name)
            chance = narration.figures.probability(Fraction(self.key))
            return Telling(lines, f"Put in {self.rows().claim(self.row)}: {chance}", chance.value)
        chance = narration.likelihoods[self.row]
        how = "Read off its rate" if self.update.is_single else "Multiply the chances of the observations"
        return Telling([f"{how} {narration.words.supposing(self.row)}:"], chance.text, chance.value)
