"""What the asks that read a whole table have in common."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import ClassVar

from bayes_engine.answers import Mistake
from bayes_engine.answers.tolerance import may_earn_credit
from bayes_engine.errors import EngineError
from bayes_engine.model.bayes import Number
from bayes_engine.model.columns import Columns
from bayes_engine.model.parameter.table import MOST_BY_HAND, Inference, Parameter
from bayes_engine.model.question import Picture
from bayes_engine.model.solution import Step
from bayes_engine.notation import write
from bayes_engine.notation.units import Unit
from bayes_engine.teaching.asks.number_target import NumberTarget
from bayes_engine.teaching.asks.target import Ending, Target
from bayes_engine.teaching.explanations.counts import Headcount
from bayes_engine.teaching.explanations.narration import Way
from bayes_engine.teaching.explanations.rows import TableRows
from bayes_engine.teaching.steps.by_rows import RowSteps
from bayes_engine.teaching.wording import Words, capitalised

# No answer is smaller than this or larger than its inverse, so that it can be typed and charted.
SMALLEST_KEY = 1e-250

Slips = Iterable[tuple[str, Number]]

ADVICE = {
    "prior_ignored": (
        "leave out the prior, as if every possibility were equally likely to begin with",
        "Multiply each likelihood by its prior before you compare them.",
    ),
    "prior_only": (
        "use the prior alone, as if nothing had been observed",
        "Multiply each prior by the likelihood of what was observed, and work from those products.",
    ),
    "joint": (
        "stop at prior × likelihood",
        "The products do not add up to the whole. Divide by their sum.",
    ),
    "inverse": (
        "give the likelihood, which is the chance of the data if that were so",
        "The question runs the other way. Multiply by the prior, and divide by the sum of all the products.",
    ),
    "complement": ("answer for the other side", "Read the question again: it asks for {w.asked}."),
}


class TableTarget(Target):
    """It reads a parameter's candidates if the update has them, and otherwise the update's own rows."""

    advice: ClassVar[Mapping[str, tuple[str, str]]] = ADVICE
    shows_counts = False
    smallest_chance = 0.0
    # The last sentence of its hint, which follows the making of the table.
    then = ""

    @property
    def parameter(self) -> Parameter | None:
        parameters = self.update.parameters
        return parameters.parameter if isinstance(parameters, Inference) else None

    @property
    def inference(self) -> Inference:
        """For an ask that has no meaning without a parameter."""
        if not isinstance(self.update.parameters, Inference):
            raise EngineError(f"`ask: {self.update.ask}` is not for plain hypotheses. See `kind: parameter`.")
        return self.update.parameters

    @cached_property
    def columns(self) -> Columns:
        if self.update.ratios_only:
            raise EngineError(f"`ask: {self.update.ask}` needs the chances of the evidence, not only ratios.")
        return self.rows().columns

    def rows(self, words: Words | None = None) -> TableRows:
        return TableRows(words or Words(self.update), self.parameter)

    def work(self) -> int:
        return self.inference.work() if self.parameter else 0

    def surely_has_steps(self) -> bool:
        """With data, there is a step for the sum of the products."""
        return not self.parameter or bool(self.parameter.data)

    def ways(self) -> tuple[Way, ...]:
        return (Way.FORMULA,)

    def pictures(self) -> tuple[Picture, ...]:
        return (Picture.DISTRIBUTIONS,)

    @property
    def marked(self) -> range:
        """The rows that a solved picture picks out."""
        return range(0)

    @property
    def title(self) -> str:
        """What is asked, to head a picture's ending: "Posterior mean of p"."""
        return capitalised(self.asked(Words(self.update)).removeprefix("the "))

    def hint(self, words: Words) -> str:
        rows = self.rows(words)
        table = f"Make a {'table' if rows.is_short else 'spreadsheet'} with a row for each {rows.noun}"
        if not rows.has_data:
            return f"Nothing has been observed, so only the priors matter. {table}. {self.then}"
        return f"{table}: its prior, its likelihood, and their product. {self.then}"

    def steps(self, words: Words) -> Iterable[Step]:
        """Unless an ask has its own, they lead to the posterior of the likeliest row."""
        steps = RowSteps(self.rows(words))
        steps.posterior(self.columns.likeliest)
        return steps.steps

    def wrong_tables(self) -> Iterator[tuple[str, Columns]]:
        """The table as a student has it who leaves a column out."""
        if self.rows().has_data:
            yield "prior_only", self.columns.without_data
            if not self.columns.has_flat_prior:
                yield "prior_ignored", self.columns.without_prior


class TableNumber(TableTarget, NumberTarget):
    """One number that is read from the table."""

    @abstractmethod
    def read(self, columns: Columns) -> Number:
        """The answer from this table, which may be a student's wrong one."""

    @abstractmethod
    def slips(self) -> Slips: ...

    @abstractmethod
    def method(self) -> str:
        """How the answer comes from the table, in a few words for a picture."""

    @cached_property
    def key(self) -> Number:
        try:
            key = self.read(self.columns)
        except ZeroDivisionError:
            raise EngineError("One side is ruled out, so the answer is infinite. Ask for a chance.") from None
        if key and not SMALLEST_KEY < max(key, -key) < 1 / SMALLEST_KEY:
            raise EngineError(
                "The answer is too extreme to ask for. Use fewer data, or ask for another thing."
            )
        return key

    def from_wrong_tables(self) -> Iterator[tuple[str, Number]]:
        for id, columns in self.wrong_tables():
            try:
                yield id, self.read(columns)
            except ZeroDivisionError:
                continue

    def mistakes(self) -> tuple[Mistake, ...]:
        """Where the data swamp a long table's prior, slips are bound to give the key. No draw would help."""
        key, unit = self.key, self.unit
        is_worth_redrawing = len(self.columns) <= MOST_BY_HAND and unit is not Unit.NUMBER
        return tuple(
            Mistake(id, value)
            for id, value in self.slips()
            if value < 1 / SMALLEST_KEY and (value <= 1 or unit is not Unit.PROBABILITY)
            if is_worth_redrawing or not may_earn_credit(value, key, unit)
        )

    def ending(self, name: str, observed: str, count: Headcount | None) -> Ending:
        return Ending(self.title, self.method(), write(self.key, self.unit))
