"""What a kind returns, and how it becomes the parts of a question."""

from dataclasses import dataclass
from fractions import Fraction

from bayes_engine.answers import Answer, Calculation, Choice, Estimate, Mistake, Option, Quantity
from bayes_engine.model.bayes import Number, Update
from bayes_engine.model.question import Part, Role
from bayes_engine.notation.units import Form, Unit


@dataclass(frozen=True)
class Step:
    """A guided step or an estimate, as a kind describes it. Plugins import it under the name `Part`."""

    prompt: str = ""
    unit: Unit = Unit.PROBABILITY
    key: Number | None = None
    # The answer from earlier ones (a1, a2...), which credits a step that follows from a slip.
    formula: str = ""
    mistakes: tuple[Mistake, ...] = ()
    options: tuple[Option, ...] = ()
    # For an estimate, what it is the probability of, in the story's words.
    subject: str = ""
    # An answer of any installed type in place of a key or options, or an Estimate in place of a subject.
    answer: Answer | None = None

    def as_guided_step(self) -> Part:
        return Part(self.prompt, self.answer or _answer(self, self.mistakes), Role.STEP)

    def as_estimate(self) -> Part:
        return Part(self.prompt, self.answer or Estimate(unit=self.unit, subject=self.subject), Role.ESTIMATE)


@dataclass(frozen=True)
class Solution:
    """The exact key, and whatever else a kind knows about reaching it."""

    key: Number | None = None
    unit: Unit = Unit.PROBABILITY
    mistakes: tuple[Mistake, ...] = ()
    steps: tuple[Step, ...] = ()
    text: str = ""
    update: Update | None = None
    options: tuple[Option, ...] = ()
    # Asked first; `formula` then gives the key from the student's answers to them.
    estimates: tuple[Step, ...] = ()
    formula: str = ""
    # An answer of any installed type, in place of a key, options or a formula.
    answer: Answer | None = None

    @property
    def choices(self) -> tuple[str, ...]:
        """The options that its answer offers."""
        return self.as_answer().choices if self.key is None else ()

    def as_answer(
        self,
        mistakes: tuple[Mistake, ...] = (),
        forms: tuple[Form, ...] = (),
        tolerance: Fraction | None = None,
        coarse: tuple[Fraction, ...] = (),
    ) -> Answer:
        """The answer that it describes. All but the tolerance apply only to an answer that is one number."""
        if self.answer is None:
            return _answer(self, mistakes, forms, tolerance, coarse)
        return self.answer if tolerance is None else self.answer.with_tolerance(tolerance)


def _answer(
    given: Step | Solution,
    mistakes: tuple[Mistake, ...],
    forms: tuple[Form, ...] = (),
    tolerance: Fraction | None = None,
    coarse: tuple[Fraction, ...] = (),
) -> Answer:
    """A kind describes a built-in type of answer by its fields, for short. Here alone they become a type."""
    if given.options:
        return Choice(given.options)
    unit, key, formula = given.unit, given.key, given.formula
    if key is None:
        return Calculation(unit=unit, forms=forms, formula=formula, mistakes=mistakes, tolerance=tolerance)
    return Quantity(
        unit=unit,
        forms=forms,
        key=key,
        formula=formula,
        mistakes=mistakes,
        tolerance=tolerance,
        coarse=coarse,
    )
