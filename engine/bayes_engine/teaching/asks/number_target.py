"""A thing asked whose answer is one number."""

from abc import abstractmethod
from typing import NamedTuple

from bayes_engine.answers import Mistake
from bayes_engine.answers.tolerance import is_correct
from bayes_engine.errors import EngineError
from bayes_engine.model.bayes import Number, Update
from bayes_engine.model.solution import Solution, Step
from bayes_engine.notation import read_number, write
from bayes_engine.notation.units import Unit
from bayes_engine.teaching.asks.target import Target
from bayes_engine.teaching.explanations.counts import Headcount, count_out
from bayes_engine.teaching.explanations.narration import Narration, Telling, Way
from bayes_engine.teaching.wording import Words

EXTRA_DIGITS = 4


class _Draft(NamedTuple):
    """The working, told to some number of digits."""

    narration: Narration
    telling: Telling
    # Whether its last calculation rounds to the answer as that is written.
    agrees: bool


class NumberTarget(Target):
    """Its worked solution ends with a calculation, shown to enough digits to give the key."""

    def __init__(self, update: Update) -> None:
        super().__init__(update)
        # By way, once found. A long solution is told again with shorter labels, but to the same digits.
        self._extra_digits: dict[Way, int] = {}

    @property
    @abstractmethod
    def key(self) -> Number:
        """The exact answer. Infinite odds and ratios raise ZeroDivisionError."""

    @abstractmethod
    def mistakes(self) -> tuple[Mistake, ...]:
        """Every mistake that gives a possible answer, even one that would earn credit."""

    @abstractmethod
    def tell(self, narration: Narration, way: Way) -> Telling:
        """The working, as far as its last calculation."""

    def solution(self) -> Solution:
        update = self.update
        try:
            key = self.key
        except ZeroDivisionError:
            raise EngineError(
                f"Every rival of “{update.hypotheses[update.about].name}” is ruled out, so the answer is "
                "infinite. Ask for the posterior, or give a rival a chance above 0."
            ) from None
        return Solution(key, self.unit, self.mistakes(), update=update)

    def last_step(self, words: Words, formula: str) -> Step:
        """The question itself. `formula` gives its answer from earlier ones."""
        return Step(f"So what {self.verb} {self.asked(words)}?", self.unit, self.key, formula)

    def explain(self, words: Words, way: Way) -> list[str]:
        narration, telling, agrees = self._precise_enough(words, way)
        # No sensible number of digits tells an overwhelming case from a certain one, so the key stands in.
        agrees = agrees or not is_correct(telling.value, self.key, self.unit)
        result, last = self.written(self.key if agrees else telling.value), telling.calculation
        if last and last != result:
            written = read_number(result)
            last += f" {'=' if written and written.value == telling.value else '≈'} {result}"
        opening = "So" if agrees else "Without rounding along the way,"
        closing = f"{opening} {self.subject(words)} {self.verb} {self.shown_key()}."
        return [*self.preface(narration), *telling.lines, *filter(None, [last]), "", closing]

    def headcount(self) -> Headcount:
        if Way.COUNTS not in self.ways():
            return super().headcount()
        return count_out(self._precise_enough(Words(self.update), Way.COUNTS).narration)

    def preface(self, narration: Narration) -> list[str]:
        """Lines that find the rates from which the working starts."""
        return narration.preface()

    def written(self, value: Number) -> str:
        """A value of what is asked, as the last calculation gives it."""
        return write(value, self.unit)

    def shown_key(self) -> str:
        """The key as the solution closes with it."""
        return self.written(self.key)

    def subject(self, words: Words) -> str:
        """What is asked, as it stands before a verb. An aside in it needs its closing comma."""
        return self.asked(words)

    def _precise_enough(self, words: Words, way: Way) -> _Draft:
        """The draft with the fewest digits that agrees with the answer, or else the first."""
        known, drafts = self._extra_digits.get(way), {}
        for extra_digits in range(EXTRA_DIGITS + 1) if known is None else [known]:
            narration = Narration.of(words, extra_digits)
            telling = self.tell(narration, way)
            drafts[extra_digits] = _Draft(narration, telling, self._agrees(telling.value))
            if drafts[extra_digits].agrees:
                break
        else:
            extra_digits = min(drafts)
        self._extra_digits[way] = extra_digits
        return drafts[extra_digits]

    def _agrees(self, value: Number) -> bool:
        """Whether the value rounds to the answer as that is written."""
        key, unit = self.key, self.unit
        if value == key:
            return True
        text = self.written(key)
        if self.written(value) == text:
            return True
        written = read_number(text)
        if written is None:
            return False
        margin = written.value / 10_000 if unit is Unit.ODDS else min(written.step / 2, written.value / 2_000)
        return -margin <= value - written.value <= margin
