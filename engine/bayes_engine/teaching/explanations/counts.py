"""An update told by counting out a population."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from bayes_engine.model.bayes import Number
from bayes_engine.model.population import population_for
from bayes_engine.notation.figures import Figure
from bayes_engine.teaching.explanations.narration import Narration, Telling, added

AVERAGES = "The counts below are averages, so they need not be whole."


@dataclass(frozen=True)
class Headcount:
    """A population counted out. The solution and its pictures both show these figures, so they agree."""

    size: int
    # For each hypothesis: its group, and those of them that show the evidence.
    groups: list[Figure]
    matches: list[Figure]
    # All that show the evidence.
    total: Figure
    count_misses: Callable[[], list[Figure]]

    @cached_property
    def misses(self) -> list[Figure]:
        """Those of each group that do not show the evidence. Only pictures need them."""
        return self.count_misses()

    def row(self, index: int) -> tuple[Figure, Figure, Figure]:
        return self.groups[index], self.matches[index], self.misses[index]

    @property
    def sum_line(self) -> str:
        return f"In all: {added(self.matches)[0]} {self.total.result}"


def count_out(narration: Narration) -> Headcount:
    """Each figure is worked from those shown before it."""
    update, size = narration.update, population_for(narration.update)
    priors, rates = [hypothesis.prior for hypothesis in update.hypotheses], narration.likelihoods
    groups = [
        _count(narration, shown.value * size, prior * size)
        for shown, prior in zip(narration.priors, priors, strict=True)
    ]
    matches = [
        _count(narration, group.value * rate.value, joint * size)
        for group, rate, joint in zip(groups, rates, update.joints, strict=True)
    ]

    def count_misses() -> list[Figure]:
        return [
            _count(narration, group.value * (1 - rate.value), (prior - joint) * size)
            for group, rate, prior, joint in zip(groups, rates, priors, update.joints, strict=True)
        ]

    return Headcount(size, groups, matches, narration.total_figures.count(added(matches)[1]), count_misses)


def _count(narration: Narration, worked: Number, truth: Number) -> Figure:
    """A whole number of people stays whole although a rate was rounded."""
    if worked != truth and truth == round(worked):
        return replace(narration.figures.count(truth), exact=False)
    return narration.figures.count(worked)


def tell(narration: Narration, finish: Callable[[Narration, Headcount], Telling]) -> Telling:
    """Split the population, then each group. `finish` goes on from those counts to what is asked."""
    update, words, count = narration.update, narration.words, count_out(narration)
    is_whole = all(each.value.denominator == 1 for each in count.groups + count.matches)
    lines = [f"Imagine {count.size:,} {words.noun}." + ("" if is_whole else f" {AVERAGES}")]
    for index, (group, prior) in enumerate(zip(count.groups, narration.priors, strict=True)):
        # A prior such as 4/49 was worked out from the story's own counts.
        is_awkward = not prior.exact or ("/" in prior.text and not narration.figures.fractions)
        was_counted = (
            update.population and is_awkward and (count.size * update.hypotheses[index].prior) == group.value
        )
        working = group.text if was_counted else f"{prior} of {count.size:,} {group.result}"
        lines.append(narration.bullet(index, working))
    lines += ["", f"How many {words.match}?"]
    for index, (group, rate) in enumerate(zip(count.groups, narration.likelihoods, strict=True)):
        product = f"{rate} of {group}" if update.is_single else f"{group} × {rate}"
        lines.append(narration.bullet(index, f"{product} {count.matches[index].result}"))
    end = finish(narration, count)
    return Telling(lines + end.lines, end.calculation, end.value)
