"""An update told by counting out a population."""

from collections.abc import Callable
from fractions import Fraction
from math import floor

from bayes_engine.bayes import Ask, Number, Update
from bayes_engine.explanations.working import Telling, Working, added
from bayes_engine.figures import Figure
from bayes_engine.grading import Outcome, grade
from bayes_engine.notation import write
from bayes_engine.population import population_for
from bayes_engine.question import Part
from bayes_engine.solving import UNITS

# Where the story names no population, whole counts are used only if they cost less than this.
UNNOTICED = Fraction(1, 100)


def tell(working: Working) -> Telling:
    """In whole numbers where those give a right answer, and otherwise with decimals."""
    size = population_for(working.update)
    groups, matches = _count_out(working, size, _whole)
    if _is_faithful(working.update, size, groups, matches):
        telling = _telling(working, size, groups, matches)
        if _earns_credit(working.update, telling.value):
            return telling
    return _telling(working, size, *_count_out(working, size, working.figures.count))


def _is_faithful(update: Update, size: int, groups: list[Figure], matches: list[Figure]) -> bool:
    """Whether the groups add up, each count would earn credit, and neither side has vanished."""
    shares = [hypothesis.prior for hypothesis in update.hypotheses] + list(update.joints)
    return (
        added(groups)[1] == size
        and all(
            -1 < shown.value - size * share < 1 for shown, share in zip(groups + matches, shares, strict=True)
        )
        and all(
            any(matches[index].value for index in side) == any(update.joints[index] for index in side)
            for side in ([update.about], update.rivals)
        )
    )


def _earns_credit(update: Update, value: Number) -> bool:
    unit = UNITS[update.ask]
    answer = Part(unit=unit, key=update.answer, tolerance=None if update.population else UNNOTICED)
    return grade(answer, write(value, unit)).outcome is Outcome.CORRECT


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
    total = working.total_figures.count(value)
    lines += [f"In all: {terms} {total.result}", ""]
    if update.ask is Ask.EVIDENCE:
        lines.append(f"Their share of all the {words.noun}:")
        return Telling(lines, f"{total} ÷ {size:,}", total.value / size)
    lines.append(
        f"The evidence rules out all the rest. Of these, the share {words.who} {words.belong(update.about)}:"
    )
    return Telling(lines, f"{hits} ÷ {total}", hits.value / total.value)
