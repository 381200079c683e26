"""A number with a unit and a key."""

from dataclasses import dataclass, replace
from math import isclose

from bayes_engine.answers.answer import Answer, Earlier
from bayes_engine.answers.blanks import NumberBlank
from bayes_engine.answers.grading.follow_through import followed
from bayes_engine.answers.grading.forms import allowed_forms, ways_to_write
from bayes_engine.answers.grading.misses import near_miss
from bayes_engine.answers.grading.verdicts import Outcome, Verdict
from bayes_engine.answers.mistakes import Mistake
from bayes_engine.answers.numbers.numeric import NumericAnswer
from bayes_engine.answers.reading import Reading
from bayes_engine.answers.tolerance import correct_interval, is_correct, is_within_one_percent, reach_of
from bayes_engine.model.bayes import Number
from bayes_engine.notation import write, write_key
from bayes_engine.stored import StoredFraction, StoredNumber


@dataclass(frozen=True, kw_only=True)
class Quantity(NumericAnswer):
    tag = "quantity"

    # For odds, the ratio for : against.
    key: StoredNumber
    # The answer from earlier ones (a1, a2...), which credits a step that follows from a slip.
    formula: str = ""
    mistakes: tuple[Mistake, ...] = ()
    tolerance: StoredFraction | None = None
    # Answers that come from whole people in a tree of 1,000.
    coarse: tuple[StoredFraction, ...] = ()

    def _grade_reading(self, reading: Reading, earlier: Earlier) -> Verdict:
        value = reading.value
        if is_correct(value, self.key, self.unit, self.tolerance):
            return Verdict(Outcome.CORRECT, reading.text, value)
        own_key = followed(self.formula, self.unit, earlier) if self.formula else None
        if own_key is not None and is_correct(value, own_key, self.unit, self.tolerance):
            return Verdict(Outcome.CORRECT, reading.text, value, follows=True)
        return self._grade_miss(reading)

    def _grade_miss(self, reading: Reading) -> Verdict:
        value, unit, tolerance = reading.value, self.unit, self.tolerance
        reaches = reach_of(value, unit, tolerance)
        near = near_miss(reading, self.key, tolerance, filter(reaches, self.coarse))
        matches = [
            each
            for each in self.mistakes
            if reaches(each.value) and is_correct(value, each.value, unit, tolerance)
        ]
        if near:
            matches = [each for each in matches if is_within_one_percent(value, each.value)]
        if near and not matches:
            return Verdict(
                Outcome.CLOSE, reading.text, value, note=near.note, gap_explained=near.is_explained
            )
        if len(matches) > 1:
            matches.sort(key=lambda each: abs(float(each.value) - float(value)))
        return Verdict(Outcome.WRONG, reading.text, value, tuple([each.id for each in matches]))

    def written_key(self) -> str:
        return write_key(self.key)

    def shown_key(self) -> str:
        """In a form that is allowed, and with enough digits to be graded correct."""
        candidates = ways_to_write(self.key, self.unit, allowed_forms(self.unit, self.forms))
        correct = (text for text in candidates if self.grade(text).outcome is Outcome.CORRECT)
        return next(correct, None) or write(self.key, self.unit)

    def accepted_interval(self) -> tuple[Number, Number]:
        return correct_interval(self.key, self.unit, self.tolerance)

    def blanks(self) -> tuple[NumberBlank, ...]:
        blank = NumberBlank(
            key=self.key, unit=self.unit, tolerance=self.tolerance, forms=self.forms, mistakes=self.mistakes
        )
        return (blank,)

    @property
    def known_mistakes(self) -> tuple[Mistake, ...]:
        return self.mistakes

    @property
    def key_value(self) -> Number:
        return self.key

    def grades_like(self, other: Answer) -> bool:
        return isinstance(other, Quantity) and self._rule == other._rule

    @property
    def _rule(self) -> object:
        return self.key, self.unit, self.formula, self.tolerance, allowed_forms(self.unit, self.forms)

    def credits_key_of(self, other: Answer) -> bool:
        key = other.key_value
        return key is not None and is_correct(key, self.key, self.unit, self.tolerance)

    def as_step(self, step: Answer) -> "Quantity | None":
        if isinstance(step, Quantity) and step.unit is self.unit and isclose(step.key, self.key):
            return replace(self, formula=step.formula)
        return None
