"""The first guided steps, which the things that can be asked have in common."""

from fractions import Fraction
from typing import NamedTuple

from bayes_engine.model.bayes import Number, Update
from bayes_engine.model.population import population_for
from bayes_engine.model.solution import Step
from bayes_engine.notation.units import Unit
from bayes_engine.teaching.explanations.narration import Way
from bayes_engine.teaching.wording import Words

# With more hypotheses or signs than this, one step takes them together.
MOST_TAKEN_SINGLY = 6


class Sides(NamedTuple):
    """Steps that find both sides of the evidence, and each side as a formula over their answers."""

    steps: list[Step]
    hits: str
    others: str
    # What the sides are out of: the population, or 1 for probabilities.
    everyone: int = 1


def both_sides(words: Words, way: Way) -> Sides:
    if way is not Way.COUNTS:
        return _in_probabilities(words)
    return _in_counts(words) if len(words.update.hypotheses) == 2 else _group_by_group(words)


def literal(value: Number) -> str:
    """A number inside a follow-through formula: exact, unless that would be long."""
    exact = Fraction(value)
    is_short = exact.denominator < 10**12 and abs(exact.numerator) < 10**24
    return f"({exact})" if is_short else f"({float(value)!r})"


def _count_step(words: Words, size: int, belong: str, share: Number, formula: str = "") -> Step:
    prompt = (
        f"Out of {size:,} {words.noun}, take only those {words.who} {belong}. How many of them {words.match}?"
    )
    return Step(prompt, Unit.COUNT, size * share, formula)


def own_side_in_counts(words: Words, size: int) -> list[Step]:
    """The size of the hypothesis's group, then how many of it show the evidence."""
    update = words.update
    prompt = f"Imagine {size:,} {words.noun}. How many of them {words.belong(update.about)}?"
    formula = f"a1 * {literal(update.likelihoods[update.about])}"
    return [
        Step(prompt, Unit.COUNT, size * update.prior),
        _count_step(words, size, words.belong(update.about), update.joints[update.about], formula),
    ]


def _in_counts(words: Words) -> Sides:
    update = words.update
    size, rival = population_for(update), update.rivals[0]
    formula = f"({size} - a1) * {literal(update.likelihoods[rival])}"
    others = _count_step(words, size, words.others_belong, update.joints[rival], formula)
    return Sides([*own_side_in_counts(words, size), others], "a2", "a3", size)


def _group_by_group(words: Words) -> Sides:
    update = words.update
    size = population_for(update)
    groups = [(words.belong(update.about), update.joints[update.about])]
    if len(update.hypotheses) <= MOST_TAKEN_SINGLY:
        groups += [(words.belong(index), update.joints[index]) for index in update.rivals]
    else:
        groups.append((words.others_belong, update.sides[1]))
    steps = [_count_step(words, size, group, share) for group, share in groups]
    return Sides(steps, "a1", " + ".join(f"a{n}" for n in range(2, len(groups) + 1)), size)


def likelihoods(words: Words) -> list[Step]:
    """The chance of all the evidence under the hypothesis, then under its rivals."""
    update = words.update
    sides = (
        (words.of_evidence_if_true, update.likelihoods[update.about]),
        (words.of_evidence_if_false, update.pooled(update.likelihoods)),
    )
    return [Step(f"What is the probability {side}?", key=key) for side, key in sides]


def own_side_in_probabilities(words: Words) -> list[Step]:
    """The hypothesis's likelihood, then that times its prior."""
    update = words.update
    prompt = f"What share of all {words.noun} {words.belong(update.about)} and {words.match}?"
    joint = Step(prompt, key=update.joints[update.about], formula=f"a1 * {literal(update.prior)}")
    return [likelihoods(words)[0], joint]


def _in_probabilities(words: Words) -> Sides:
    prompt = f"What share of all {words.noun} {words.others_belong} and {words.match}?"
    return Sides([*own_side_in_probabilities(words), Step(prompt, key=words.update.sides[1])], "a2", "a3")


def goes_by_ratios(update: Update, way: Way) -> bool:
    """Whether the steps can take each sign's likelihood ratio in turn."""
    return way is Way.ODDS and len(update.hypotheses) == 2 and all(update.joints)


def to_posterior_odds(words: Words) -> list[Step]:
    update = words.update
    prompt = f"Before the evidence, what are the odds {words.of_hypothesis}, for : against?"
    steps = [Step(prompt, Unit.ODDS, update.prior / (1 - update.prior)), *ratios(words, first=2)]
    prompt = (
        f"Apply the likelihood ratio to the {words.prior} odds. What are the new odds {words.of_hypothesis}?"
    )
    own, rivals = update.sides
    ratio = f"a{len(steps)}" if len(steps) > 1 else literal(update.likelihood_ratio)
    return [*steps, Step(prompt, Unit.ODDS, own / rivals, f"a1 * {ratio}")]


def ratios(words: Words, first: int) -> list[Step]:
    """Each sign's likelihood ratio, then their product. `first` is the number of the first of these steps."""
    update = words.update
    signs = update.observations if len(update.observations) <= MOST_TAKEN_SINGLY else ()
    steps: list[Step] = []
    factors = []
    for sign in signs:
        ratio = sign.chances[update.about] / update.pooled(sign.chances)
        # A ratio that the story states for this very hypothesis needs no step.
        is_stated = sign.is_ratio and not update.about
        factors.append(f"{literal(ratio) if is_stated else f'a{first + len(steps)}'} ^ {sign.times}")
        if not is_stated:
            prompt = f"{words.ratio_question(sign)} This is the likelihood ratio, and it may be below 1."
            steps.append(Step(prompt, Unit.RATIO, ratio))
    if update.is_single:
        return steps
    together = (
        words.evidence
        if len(signs) == 1 and not words.has_evidence_phrase
        else "all the observations together"
    )
    product = " * ".join(factors) if steps else ""
    prompt = f"What is the likelihood ratio of {together}?"
    return [*steps, Step(prompt, Unit.RATIO, update.likelihood_ratio, product)]
