"""An update told by counting out a population."""

from collections.abc import Callable
from fractions import Fraction
from math import floor

from bayes_engine.bayes import Ask, Number
from bayes_engine.explanations.working import Telling, Working, added
from bayes_engine.figures import Figure
from bayes_engine.grading import is_correct
from bayes_engine.population import population_for
from bayes_engine.solving import UNITS

# Where the story names no population, whole counts are used only if they cost less than this.
UNNOTICED = Fraction(1, 100)


def tell(working: Working) -> Telling:
    """In whole numbers where those give a right answer, and otherwise with decimals."""
    update = working.update
    size = population_for(update)
    groups, matches = _count_out(working, size, _whole)
    exact = [size * hypothesis.prior for hypothesis in update.hypotheses] + [size * j for j in update.joints]
    faithful = all(-1 < shown.value - count < 1 for shown, count in zip(groups + matches, exact, strict=True))
    nobody_lost = all(
        any(matches[index].value for index in side) == any(update.joints[index] for index in side)
        for side in ([update.about], update.rivals)
    )
    if faithful and nobody_lost and added(groups)[1] == size:
        telling = _telling(working, size, groups, matches)
        if is_correct(
            telling.value, update.answer, UNITS[update.ask], None if update.population else UNNOTICED
        ):
            return telling
    return _telling(working, size, *_count_out(working, size, working.figures.count))


def _whole(count: Number) -> Figure:
    nearest = floor(count + Fraction(1, 2))
    return Figure(f"{nearest:,}", Fraction(nearest), nearest == count)


def _count_out(
    working: Working, size: int, show: Callable[[Number], Figure]
) -> tuple[list[Figure], list[Figure]]:
    """The size of each group, and how many of it match the evidence."""
    groups = [show(size * working.prior(index).value) for index in working.indexes]
    return groups, [show(group.value * working.likelihood(index).value) for index, group in enumerate(groups)]


def _telling(working: Working, size: int, groups: list[Figure], matches: list[Figure]) -> Telling:
    update, words = working.update, working.words
    lines = [f"Imagine {size:,} {words.noun}."]
    for index, group in enumerate(groups):
        lines.append(working.bullet(index, f"{working.prior(index)} of {size:,} {group.result}"))
    lines += ["", f"How many {words.match}?"]
    for index, (group, count) in enumerate(zip(groups, matches, strict=True)):
        lines.append(working.bullet(index, f"{working.likelihood(index)} of {group} {count.result}"))
    hits = matches[update.about]
    if update.ask is Ask.ODDS:
        terms, others = added([matches[index] for index in update.rivals])
        lines += ["", "The evidence rules out all the rest. Set one side against the other:"]
        return Telling(lines, f"{hits} : {f'({terms})' if '+' in terms else terms}", hits.value / others)
    terms, value = added(matches)
    total = working.figures.count(value)
    lines += [f"In all: {terms} {total.result}", ""]
    if update.ask is Ask.EVIDENCE:
        lines.append(f"Their share of all the {words.noun}:")
        return Telling(lines, f"{total} ÷ {size:,}", total.value / size)
    lines.append(
        f"The evidence rules out all the rest. Of these, the share {words.who} {words.belong(update.about)}:"
    )
    return Telling(lines, f"{hits} ÷ {total}", hits.value / total.value)
