"""What the rest of the engine needs to know about a thing that is asked."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import ClassVar, NamedTuple

from bayes_engine.answers import Mistake
from bayes_engine.errors import EngineError
from bayes_engine.model.bayes import Number, Update
from bayes_engine.model.question import Picture
from bayes_engine.model.solution import Solution, Step
from bayes_engine.notation.units import Unit
from bayes_engine.teaching.explanations.counts import Headcount, count_out
from bayes_engine.teaching.explanations.narration import Narration, Way
from bayes_engine.teaching.explanations.tables import Tabulation, bayes_table
from bayes_engine.teaching.wording import Words


class Ending(NamedTuple):
    """The panel that ends a solved picture: "Chance of “flu”", "7 out of 76", "9.21%"."""

    subject: str
    working: str
    answer: str


class Target(ABC):
    """The thing asked of one update, whatever its type of answer. For one number, extend `NumberTarget`."""

    unit = Unit.PROBABILITY
    # Agrees with `asked`.
    verb = "is"
    # The largest table that it can teach from.
    most_hypotheses = 12
    most_observations = 100
    fewest_observations = 1
    # Whether a story must give a prior.
    needs_prior = True
    smallest_chance = 1e-50
    # By a mistake's id, where the catalogue's words would not fit: what was done, and what to do instead.
    advice: ClassVar[Mapping[str, tuple[str, str]]] = {}
    # Whether a question's ladder must hide its likelihood ratios.
    hides_ratios = False
    # Whether its table may be told in counts of cases.
    shows_counts = True

    def __init__(self, update: Update) -> None:
        self.update = update

    @abstractmethod
    def solution(self) -> Solution:
        """The answer and its mistakes, with the update. Raises EngineError if it cannot be asked."""

    @abstractmethod
    def asked(self, words: Words) -> str:
        """A noun phrase: "the probability of having flu, given a positive result"."""

    @abstractmethod
    def hint(self, words: Words) -> str: ...

    @abstractmethod
    def steps(self, words: Words) -> Iterable[Step]:
        """Guided steps. The question itself is added, unless the last of them asks the same."""

    @abstractmethod
    def ways(self) -> tuple[Way, ...]:
        """The ways of explaining that suit, best first. There is at least one."""

    @abstractmethod
    def explain(self, words: Words, way: Way) -> list[str]:
        """The lines of the worked solution, in one of its ways."""

    @abstractmethod
    def ending(self, name: str, observed: str, count: Headcount | None) -> Ending:
        """The end of a picture that calls the hypothesis and the evidence this, and may count people."""

    @property
    def key(self) -> Number:
        raise EngineError(f"The answer to `ask: {self.update.ask}` is not one number.")

    def advice_on(self, mistake_id: str) -> tuple[str, str] | None:
        """What was done and what to do instead, if the catalogue's words would not fit."""
        return self.advice.get(mistake_id)

    def work(self) -> int:
        """The operations that solving it took, beyond those of a short table."""
        return 0

    def surely_has_steps(self) -> bool:
        """Whether there are guided steps whatever the numbers are. If not, they are derived to find out."""
        return False

    def pictures(self) -> tuple[Picture, ...]:
        """The pictures that bear on what is asked, best first."""
        return Picture.TREE, Picture.BOX, Picture.ICONS

    def table(self, hypotheses: Sequence[str], *, solved: bool) -> Tabulation:
        """The numbers in rows and columns, with these names for the hypotheses."""
        return bayes_table(self.update, hypotheses, solved=solved)

    def headcount(self) -> Headcount:
        """The counts that the solution shows, for a picture to show too."""
        return count_out(Narration.of(Words(self.update)))

    def ladder_working(self) -> str:
        """What replaces the ending's working under a ladder, if anything."""
        return ""

    def is_counted(self) -> bool:
        """Whether a student might get the answer by counting whole people, as `from_counts` does."""
        return False

    def from_counts(self, hits: int, others: int, population: int) -> Fraction | None:
        """The answer if this many of the hypothesis's group, and of the others, show the evidence."""
        return None

    def with_other_prior(self, id: str, prior: Fraction) -> tuple[Mistake, ...]:
        """The mistake of starting from a different prior, where that changes the answer."""
        return ()
