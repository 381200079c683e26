"""Advice on listed values and rows that no student is ever given."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from random import Random

from bayes_engine.bank.check.sampling import Finding, Sampling
from bayes_engine.bank.draw.budget import OverworkError
from bayes_engine.bank.draw.values.conditions import Rejection
from bayes_engine.bank.draw.values.scope import Picks
from bayes_engine.bank.draw.values.sources import Constant, Range, Row, Source
from bayes_engine.bank.draw.variants.generator import Variant
from bayes_engine.bank.faults import quote

_MOST_ITEMS = 8
_TRIES = 200
# A range is expected to lose the odd step, such as 50%.
_WORTH_TELLING = 1 / 3


def check_undrawn(sampling: Sampling) -> Iterator[Finding]:
    yield from _lost_items(sampling)
    if sampling.is_complete:
        yield from _lost_steps(sampling)


def _lost_steps(sampling: Sampling) -> Iterator[Finding]:
    """Only those lost to a mistake: to trim a range is what `require` is for."""
    for position, source in enumerate(sampling.problem.generator.sources):
        drawn = {variant.picks[position] for variant in sampling.askable}
        lost = {picks[position]: variant for picks, variant in sampling.kept if picks[position] not in drawn}
        if isinstance(source, Range) and len(lost) >= _WORTH_TELLING * source.count:
            steps = [source.steps.at(index).stored() for index in sorted(lost)[:_MOST_ITEMS]]
            fact = f"{quote(source.names[0])} is never drawn as {', '.join(steps)}."
            cause = f"At {steps[0]}, {_clash(lost[min(lost)])}."
            yield source.line, f"{fact} {cause} To keep a value, write a list."


def _clash(variant: Variant) -> str:
    mistake = next(each for part in variant.parts for each in part.clashes)
    return f"the mistake {quote(mistake)} would be graded correct"


def _lost_items(sampling: Sampling) -> Iterator[Finding]:
    generator = sampling.problem.generator
    listing = [(position, source) for position, source in enumerate(generator.sources) if source.items()]
    drawn = {
        id(item)
        for position, source in listing
        for pick in {variant.picks[position] for variant in sampling.askable}
        for item in source.items_in(pick)
    }
    if drawn.issuperset(id(item) for _, source in listing for item in source.items()):
        return
    lost: dict[int, tuple[int, Source, list[Picks]]] = {}
    for picks in sampling.outcomes:
        for position, source in listing:
            # A row that is never drawn stands for the lists inside it.
            for item in [each for each in source.items_in(picks[position]) if id(each) not in drawn][:1]:
                lost.setdefault(id(item), (position, item, []))[2].append(picks)
    with suppress(OverworkError):
        sampling.budget.allow(_MOST_ITEMS * sampling.most_work * 10)
        for position, item, tried in list(lost.values())[:_MOST_ITEMS]:
            if reasons := _reasons(sampling, position, tried):
                [(reason, count)] = reasons.most_common(1)
                verdict = "is never drawn" if sampling.is_complete else f"was not drawn in {_TRIES} tries"
                how_often = "Each time" if count == reasons.total() else "Most often"
                yield item.line, f"{_name(item)} {verdict}. {how_often}, {reason}"


def _reasons(sampling: Sampling, position: int, tried: list[Picks]) -> Counter[str]:
    """Why the draws with this item are thrown away. Empty if one is kept after all."""
    reasons: Counter[str] = Counter()
    outcomes = map(sampling.outcomes.get, tried) if sampling.is_complete else _more(sampling, position, tried)
    for outcome in outcomes:
        if isinstance(outcome, Rejection):
            reasons[outcome.reason] += 1
        elif outcome and sampling.survey.is_askable(outcome):
            return Counter()
        elif outcome:
            reasons[f"{_clash(outcome)}. Change the other values."] += 1
    return reasons


def _more(sampling: Sampling, position: int, tried: list[Picks]) -> Iterator[Variant | Rejection | None]:
    """Fresh draws that have the item: a sample may have missed the few that are kept."""
    random = Random(0)
    for number in range(_TRIES):
        picks = list(sampling.problem.generator.choose(random.random))
        picks[position] = tried[number % len(tried)][position]
        yield sampling.attempt(tuple(picks))


def _name(item: Source) -> str:
    if isinstance(item, Constant):
        return f"The value {quote(item.styled.stored())} of {quote(item.names[0])}"
    return "This row" if isinstance(item, Row) else f"An item of {quote(item.names[0])}"
