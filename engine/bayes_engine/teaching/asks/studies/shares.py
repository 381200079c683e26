"""The measures that are some cells of the table out of a column, a row or the whole."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from typing import ClassVar

from bayes_engine.answers import Mistake
from bayes_engine.model.bayes import Number
from bayes_engine.model.question import Picture
from bayes_engine.model.solution import Step
from bayes_engine.notation import write_probability
from bayes_engine.notation.figures import Figure, Figures
from bayes_engine.notation.units import Unit
from bayes_engine.teaching.asks.studies.counts import CELL_SYMBOLS, StudyTarget
from bayes_engine.teaching.asks.target import Ending
from bayes_engine.teaching.explanations.counts import Headcount
from bayes_engine.teaching.explanations.narration import Narration, Telling, Way
from bayes_engine.teaching.explanations.tables import Cell
from bayes_engine.teaching.mistakes.values import MistakeValue, is_unlike_its_odds, possible
from bayes_engine.teaching.wording import Words, capitalised

# A cell of the counts: the index of its result, and of its group.
Place = tuple[int, int]

_ADVICE = {
    "complement": ("count the others among {target.among}", "The question asks what share {target.counted}."),
    "odds_as_probability": (
        "divide those counted by the rest, which gives odds",
        "A share compares the part with the whole. Divide by the total.",
    ),
    "joint": ("divide by everyone in the study", "Only {target.among} count here. Divide by their number."),
}


class TableShare(StudyTarget):
    """`name` is what medicine calls it: "of {among}, the share who {counted}"."""

    advice: ClassVar[Mapping[str, tuple[str, str]]] = _ADVICE

    @property
    @abstractmethod
    def name(self) -> str: ...

    @property
    @abstractmethod
    def counted(self) -> str: ...

    @abstractmethod
    def confusions(self) -> Iterator[MistakeValue]:
        """The other measures that are given in its place."""

    @property
    def among(self) -> str:
        return f"all the {Words(self.update).noun} in the study"

    def part(self) -> list[Place]:
        return [(self.counts.asked, self.update.about)]

    def whole(self) -> list[Place]:
        return [(result, group) for result in range(len(self.counts.rows)) for group in (0, 1)]

    def _sum(self, places: list[Place]) -> int:
        return sum(self.counts.rows[result][group] for result, group in places)

    @property
    def terms(self) -> tuple[int, int]:
        return self._sum(self.part()), self._sum(self.whole())

    def mistakes(self) -> tuple[Mistake, ...]:
        part, whole = self.terms
        slips = [*self.confusions(), ("complement", whole - part, whole)]
        if is_unlike_its_odds(part, whole):
            slips.append(("odds_as_probability", part, whole - part))
        return possible(self.update, self.unit, slips)

    def asked(self, words: Words) -> str:
        return f"the {self.name}"

    def hint(self, words: Words) -> str:
        return f"Start from {self.among}. What share of them {self.counted}?"

    def steps(self, words: Words) -> list[Step]:
        part, whole = map(Fraction, self.terms)
        return [
            Step(f"Take {self.among}. How many are there?", Unit.COUNT, whole),
            Step(f"How many of them {self.counted}?", Unit.COUNT, part),
            self.last_step(words, "a2 / a1"),
        ]

    def tell(self, narration: Narration, way: Way) -> Telling:
        part, whole = self.terms
        lines = [f"{capitalised(self.name)}: of {self.among}, what share {self.counted}?"]
        if self.counts.is_two_by_two:
            symbols = [
                [CELL_SYMBOLS[result][group] for result, group in places]
                for places in (self.part(), self.whole())
            ]
            lines.append(" ÷ ".join(map(_bracketed_sum, symbols)))
        sums = [
            _bracketed_sum([f"{self._sum([place]):,}" for place in places])
            if len(places) <= 2
            else f"{self._sum(places):,}"
            for places in (self.part(), self.whole())
        ]
        return Telling(lines, " ÷ ".join(sums), Fraction(part, whole))

    def marked(self) -> tuple[list[Cell], list[Cell]]:
        results, groups = ({place[axis] + 1 for place in self.whole()} for axis in (0, 1))
        total_row = results.pop() if len(results) == 1 else len(self.counts.rows) + 1
        total_column = groups.pop() if len(groups) == 1 else 3
        return [(result + 1, group + 1) for result, group in self.part()], [(total_row, total_column)]

    def ending(self, name: str, observed: str, count: Headcount | None) -> Ending:
        part, whole = self.terms
        return Ending(capitalised(self.name), f"{part:,} out of {whole:,}", write_probability(self.key))


def _bracketed_sum(terms: list[str]) -> str:
    return terms[0] if len(terms) == 1 else f"({' + '.join(terms)})"


class DetectionRate(TableShare):
    """Sensitivity or specificity: the likelihood of the right result for one group."""

    advice: ClassVar[Mapping[str, tuple[str, str]]] = _ADVICE | {
        "predictive_value_for_rate": (
            "divide by all the {w.noun} {w.who} {w.match}, which gives a predictive value",
            "The {target.name} starts from the truth, not the result. Divide by all {target.among}.",
        ),
    }

    @property
    def key(self) -> Number:
        return self.update.likelihoods[self.update.about]

    @property
    def name(self) -> str:
        return "specificity" if self.update.about else "sensitivity"

    @property
    def among(self) -> str:
        return f"the {Words(self.update).members}"

    @property
    def counted(self) -> str:
        return Words(self.update).match

    def whole(self) -> list[Place]:
        own = self.update.about
        return [(own, own), (1 - own, own)]

    def confusions(self) -> Iterator[MistakeValue]:
        counts, own, other = self.counts, self.row[self.update.about], 1 - self.update.about
        yield "predictive_value_for_rate", own, sum(self.row)
        yield "rates_swapped", counts.rows[other][other], counts.groups[other]
        yield "joint", own, counts.total


class PredictiveValue(TableShare):
    """The posterior, where the study is the population: one cell out of its row."""

    advice: ClassVar[Mapping[str, tuple[str, str]]] = _ADVICE | {
        "inverse": (
            "divide by all the {w.members}, which gives {target.reverse}",
            "The question starts from the result, not the truth. Divide by all {target.among}.",
        ),
        "prior_only": (
            "take the share of the whole study {w.who} {belong}",
            "That is the chance before the test. Now look only at {target.among}.",
        ),
        "false_alarm_complement": (
            "take the share of the {w.others} {w.who} do not {w.match}",
            "That describes the test, not what a result means. Start from {target.among}.",
        ),
    }

    @property
    def key(self) -> Number:
        return self.update.posterior

    @property
    def _is_standard(self) -> bool:
        """Whether this is the PPV or the NPV: the chance that the result is right."""
        return self.counts.is_two_by_two and self.counts.asked == self.update.about

    @property
    def name(self) -> str:
        if self._is_standard:
            return f"{self.counts.results[self.counts.asked]} predictive value"
        return "post-test probability"

    @property
    def reverse(self) -> str:
        """What the same cell is called as a share of its column."""
        if self._is_standard:
            return "the specificity" if self.update.about else "the sensitivity"
        return "the chance of that result for them"

    @property
    def among(self) -> str:
        words = Words(self.update)
        return f"the {words.noun} {words.who} {words.match}"

    @property
    def counted(self) -> str:
        return Words(self.update).belong(self.update.about)

    def asked(self, words: Words) -> str:
        return f"the {self.name}" + ("" if self._is_standard else f" {words.of_hypothesis}")

    def whole(self) -> list[Place]:
        return [(self.counts.asked, self.update.about), (self.counts.asked, 1 - self.update.about)]

    def confusions(self) -> Iterator[MistakeValue]:
        counts, about, other = self.counts, self.update.about, 1 - self.update.about
        yield "inverse", self.row[about], counts.groups[about]
        yield "joint", self.row[about], counts.total
        yield "prior_only", counts.groups[about], counts.total
        if self._is_standard:
            yield "false_alarm_complement", counts.rows[other][other], counts.groups[other]
            yield "predictive_values_swapped", counts.rows[other][other], sum(counts.rows[other])

    def pictures(self) -> tuple[Picture, ...]:
        return Picture.TABLE, Picture.TREE, Picture.BOX, Picture.ICONS

    def headcount(self) -> Headcount:
        """The study's own counts, where working from its rounded rates would only come near."""
        groups, hits = self.counts.groups, self.row
        misses = [size - each for size, each in zip(groups, hits, strict=True)]
        [total] = _whole([sum(hits)])
        return Headcount(self.counts.total, _whole(groups), _whole(hits), total, lambda: _whole(misses))


def _whole(counts: Iterable[int]) -> list[Figure]:
    return [Figures().count(Fraction(each)) for each in counts]


class Prevalence(TableShare):
    """The prior: one column out of everyone."""

    advice: ClassVar[Mapping[str, tuple[str, str]]] = _ADVICE | {
        "joint": (
            "count only the true positives",
            "The {w.members} {w.who} test negative count too. Add the false negatives.",
        ),
    }
    name = "prevalence"
    fewest_observations = 0

    @property
    def key(self) -> Number:
        return Fraction(*self.terms)

    @property
    def counted(self) -> str:
        return Words(self.update).belong(0)

    def part(self) -> list[Place]:
        return [(result, 0) for result in range(len(self.counts.rows))]

    def confusions(self) -> Iterator[MistakeValue]:
        if self.counts.is_two_by_two:
            yield "positives_as_prevalence", sum(self.counts.rows[0]), self.counts.total
            yield "joint", self.counts.rows[0][0], self.counts.total


class Accuracy(TableShare):
    """The chance of a right result: the table's diagonal out of everyone."""

    advice: ClassVar[Mapping[str, tuple[str, str]]] = _ADVICE | {
        "joint": ("count only the true positives", "A true negative is a right result too. Add those."),
        "priors_equal": (
            "average the sensitivity and the specificity",
            "The two groups differ in size. Count the right results in both, and divide by everyone.",
        ),
    }
    name = "accuracy"
    counted = "get the right result"
    fewest_observations = 0

    @property
    def key(self) -> Number:
        return Fraction(*self.terms)

    def part(self) -> list[Place]:
        return [(0, 0), (1, 1)]

    def confusions(self) -> Iterator[MistakeValue]:
        (found, _), (_, cleared) = self.counts.rows
        sick, healthy = self.counts.groups
        yield "priors_equal", found * healthy + cleared * sick, 2 * sick * healthy
        yield "joint", found, self.counts.total
