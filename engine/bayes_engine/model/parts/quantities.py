"""The quantities on the way through a Bayes update, and the update worked with a student's own."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from operator import mul
from typing import Literal, NamedTuple

from bayes_engine.model.bayes import Number, Update, sum_of

# How many times each observation has been taken in. The prior has none, and the posterior all.
Stage = tuple[int, ...]

# Nobody works a larger table by hand, one quantity at a time.
_MOST_CELLS = 72
_MOST_REPEATS = 6


class Term(NamedTuple):
    """One quantity. A chance or ratio is of one observation, or with None of them all."""

    name: Literal["belief", "chance", "ratio", "joint", "evidence"]
    hypothesis: int = 0
    observation: int | None = None
    stage: Stage = ()


Terms = Mapping[Term, Number]


def terms_of(update: Update) -> dict[Term, Number]:
    """Every quantity with its true value. Empty for a table too large to work by hand."""
    columns = sum(min(each.times, _MOST_REPEATS) for each in update.observations)
    if len(update.hypotheses) * columns > _MOST_CELLS:
        return {}
    terms = worked(update, {})
    for stage in _earlier_stages(update):
        terms |= {Term("belief", i, stage=stage): each for i, each in enumerate(_beliefs(update, stage))}
    for place, observation in enumerate(update.observations):
        terms |= {Term("chance", i, place): each for i, each in enumerate(observation.chances)}
        if len(update.hypotheses) == 2 and (other := observation.chances[1 - update.about]):
            terms[Term("ratio", update.about, place)] = observation.chances[update.about] / other
    return terms


def final_stage(update: Update) -> Stage:
    return tuple(observation.times for observation in update.observations)


def worked(update: Update, own: Terms) -> dict[Term, Number]:
    """The results, with these values in place of the true ones. May raise ArithmeticError."""
    final, indexes = final_stage(update), range(len(update.hypotheses))
    stage = max((term.stage for term in own), key=sum, default=())
    beliefs = _own_beliefs(update, stage, own) if stage else [each.prior for each in update.hypotheses]
    if stage == final:
        return {Term("belief", i, stage=final): beliefs[i] for i in indexes}
    likelihoods = _own_likelihoods(update, stage or (0,) * len(final), own)
    joints = [own.get(Term("joint", i), beliefs[i] * likelihoods[i]) for i in indexes]
    evidence = own.get(Term("evidence"), sum_of(joints))
    results = {Term("belief", i, stage=final): joints[i] / evidence for i in indexes}
    if any(stage):
        return results
    with suppress(ZeroDivisionError):
        results[Term("ratio", update.about)] = likelihoods[update.about] / update.pooled(likelihoods)
    # A ratio does not say how large either of its chances is.
    if not any(term.name == "ratio" for term in own):
        results[Term("evidence")] = evidence
        results |= {Term("joint", i): joints[i] for i in indexes}
        results |= {Term("chance", i): likelihoods[i] for i in indexes}
    return results


def _earlier_stages(update: Update) -> list[Stage]:
    """The prior, the belief after each observation in turn but the last, and that after each one alone."""
    final = final_stage(update)
    stages = [nothing := (0,) * len(final)]
    for place, times in enumerate(final):
        for taken in range(1, times + 1) if times <= _MOST_REPEATS else (times,):
            stages.append((*final[:place], taken, *nothing[place + 1 :]))
        stages.append((*nothing[:place], times, *nothing[place + 1 :]))
    return [each for each in dict.fromkeys(stages) if each != final]


def _beliefs(update: Update, stage: Stage) -> list[Number]:
    joints: list[Number] = [each.prior for each in update.hypotheses]
    if not any(stage):
        return joints
    for observation, times in zip(update.observations, stage, strict=True):
        joints = _times(joints, observation.chances, times)
    total = sum_of(joints)
    return [joint / total for joint in joints]


def _times(products: Sequence[Number], chances: Sequence[Number], times: int) -> list[Number]:
    """Each hypothesis's product so far, after an observation is taken in that many times."""
    powers = chances if times == 1 else [each**times for each in chances]
    return list(map(mul, products, powers))


def _own_beliefs(update: Update, stage: Stage, own: Terms) -> Sequence[Number]:
    """The hypotheses that the student gave no belief in share what is left, in their true proportions."""
    true = _beliefs(update, stage)
    given = {term.hypothesis: value for term, value in own.items() if term.stage == stage}
    rest = sum(each for i, each in enumerate(true) if i not in given)
    scale = (1 - sum(given.values())) / rest if rest else Fraction(0)
    return [given.get(i, each * scale) for i, each in enumerate(true)]


def _own_likelihoods(update: Update, stage: Stage, own: Terms) -> list[Number]:
    """Of the observations that come after this stage."""
    about = update.about
    products: list[Number] = [Fraction(1)] * len(update.hypotheses)
    for place, (observation, taken) in enumerate(zip(update.observations, stage, strict=True)):
        chances = [own.get(Term("chance", i, place), each) for i, each in enumerate(observation.chances)]
        if ratio := own.get(Term("ratio", about, place)):
            chances[about] = ratio * chances[1 - about]
        products = _times(products, chances, observation.times - taken)
    if any(stage):
        return products
    products = [own.get(Term("chance", i), each) for i, each in enumerate(products)]
    if ratio := own.get(Term("ratio", about)):
        products[about] = ratio * update.pooled(products)
    return products
