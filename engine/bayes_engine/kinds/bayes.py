"""Any hypotheses, and any observations that are independent given each of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal, TypeVar

from bayes_engine.arguments import Probability
from bayes_engine.errors import EngineError
from bayes_engine.formula import Odds
from bayes_engine.model.bayes import Ask, Hypothesis, Number, Observation, Update, absence_of
from bayes_engine.model.solution import Solution
from bayes_engine.model.solving import solve
from bayes_engine.notation.figures import Figures
from bayes_engine.teaching.asks import TARGETS
from bayes_engine.teaching.asks.whole_table.prediction import NextSign
from bayes_engine.teaching.wording import ALTERNATIVE, HYPOTHESIS, LONGEST_PHRASE, Words

_T = TypeVar("_T")

# What can be asked of plain hypotheses.
TableAsk = Literal[
    Ask.POSTERIOR,
    Ask.ODDS,
    Ask.PRIOR_ODDS,
    Ask.LIKELIHOOD,
    Ask.LIKELIHOOD_RATIO,
    Ask.EVIDENCE,
    Ask.JOINT,
    Ask.DISTRIBUTION,
    Ask.PREDICTION,
    Ask.PREDICTION_ODDS,
]


@dataclass(frozen=True)
class Evidence:
    """A sign and its probability under each hypothesis. `opposite` names its absence.

    Between two hypotheses it may have only a `ratio`: its likelihood ratio, for the first against the second.
    """

    name: str
    likelihoods: dict[str, Probability] | None = None
    seen: bool = True
    times: int = 1
    opposite: str = ""
    ratio: Fraction | Odds | None = None


def bayes(
    *,
    hypotheses: dict[str, Probability] | None = None,
    weights: dict[str, Fraction] | None = None,
    evidence: list[Evidence],
    about: str | None = None,
    ask: TableAsk = Ask.POSTERIOR,
    noun: str = "cases",
    population: int | None = None,
    phrases: dict[str, str] | None = None,
    next_: Evidence | None = None,
) -> Solution:
    """Update the priors of exclusive, exhaustive hypotheses on the evidence.

    `phrases` maps the name of a hypothesis, a sign or an opposite to a verb phrase that can follow `noun`.
    `next` is the sign that a prediction is about, if it differs from the one seen.
    """
    named = hypotheses or next((sign.likelihoods for sign in evidence if sign.likelihoods), {})
    update = build_update(hypotheses, weights, list(named), evidence, about, ask, noun, population, phrases)
    if next_:
        names = [each.name for each in update.hypotheses]
        update = replace(update, parameters=NextSign(_observation(next_, names, {})))
    return solve_with_weights(update, weights)


def build_update(
    hypotheses: dict[str, Fraction] | None,
    weights: dict[str, Fraction] | None,
    names: list[str],
    evidence: list[Evidence],
    about: str | None,
    ask: Ask,
    noun: str,
    population: int | None,
    phrases: dict[str, str] | None,
) -> Update:
    """The table that these arguments describe. `names` are the hypotheses if no priors are given."""
    priors = hypotheses if weights is None else _shares(weights, hypotheses)
    has_prior = priors is not None
    if priors is None:
        priors = _even(names, ask)
    names = list(priors)
    said = _phrases_by_name(phrases, names, evidence) if phrases else {}
    # A drawn count may be zero: five tosses, none of them tails.
    observed = [] if ask is Ask.PRIOR_ODDS else [sign for sign in evidence if sign.times]
    signs = [_observation(sign, names, said) for sign in observed]
    ratios_only = any(sign.is_ratio for sign in signs)
    if ratios_only:
        check_odds(priors[names[0]])
    return Update(
        tuple(Hypothesis(name, prior, said.get(name, "")) for name, prior in priors.items()),
        tuple(signs),
        about=0 if about is None else position(about, names, "`about`"),
        ask=ask,
        noun=noun,
        population=population,
        ratios_only=ratios_only,
        has_prior=has_prior,
    )


def solve_with_weights(update: Update, weights: dict[str, Fraction] | None) -> Solution:
    """The solution, which opens by turning any weights into priors if it uses those."""
    solution = solve(update)
    if weights is None or (len(weights) == 2 and not update.target.needs_prior):
        return solution
    figures, words = Figures(), Words(update)
    total = figures.number(sum(weights.values()))
    lines = [f"Each prior is a share of the total, {total}:"]
    for index, weight in enumerate(map(figures.number, weights.values())):
        share = figures.percent(weight.value / total.value)
        lines.append(f"• {words.tag(index)}: {weight.bracketed} ÷ {total.bracketed} {share.result}")
    return replace(solution, text="\n".join(lines))


def _shares(weights: dict[str, Fraction], hypotheses: dict[str, Fraction] | None) -> dict[str, Fraction]:
    if hypotheses is not None:
        raise EngineError("Give the priors under `hypotheses` or under `weights`, not both.")
    total = sum(weights.values())
    if not total or min(weights.values()) < 0:
        raise EngineError("No weight may be negative, and at least one must be above 0.")
    return {name: weight / total for name, weight in weights.items()}


def _even(names: list[str], ask: Ask) -> dict[str, Fraction]:
    """Stand-ins for the priors that a question does not need. Several rivals are pooled by theirs."""
    if TARGETS[ask].needs_prior or len(names) not in (0, 2):
        raise EngineError("Give each hypothesis a prior under `hypotheses`, or a count under `weights`.")
    return dict.fromkeys(names or (HYPOTHESIS, ALTERNATIVE), Fraction(1, 2))


def check_odds(prior: Fraction) -> None:
    if prior in (0, 1):
        raise EngineError("No likelihood ratio moves a prior of 0 or 1. Give one between them.")


def _phrases_by_name(
    phrases: dict[str, str], hypotheses: list[str], evidence: list[Evidence]
) -> dict[str, str]:
    outcomes = [name for sign in evidence for name in (sign.name, absence_of(sign.name, sign.opposite))]
    names = list(dict.fromkeys(hypotheses + outcomes))
    said = {}
    for label, phrase in phrases.items():
        name = names[position(label, names, "`phrases`", "the hypotheses and signs")]
        if name in hypotheses and name in outcomes:
            raise EngineError(f"“{name}” is both a hypothesis and a sign. Rename one to give it a phrase.")
        if len(phrase) > LONGEST_PHRASE:
            raise EngineError(f"The phrase for “{name}” may have at most {LONGEST_PHRASE} characters.")
        said[name] = phrase
    return said


def _observation(sign: Evidence, names: list[str], said: dict[str, str]) -> Observation:
    is_ratio = sign.ratio is not None
    opposite = "" if is_ratio else sign.opposite
    return Observation(
        sign.name,
        _likelihoods(sign, names),
        sign.seen,
        sign.times,
        opposite,
        said.get(sign.name, ""),
        said.get(absence_of(sign.name, opposite), "") if said else "",
        is_ratio,
    )


def _likelihoods(sign: Evidence, names: list[str]) -> tuple[Number, ...]:
    where = f"The evidence “{sign.name}”"
    if sign.likelihoods is not None and sign.ratio is None:
        return in_order(sign.likelihoods, names, where)
    if sign.likelihoods is not None or sign.ratio is None:
        raise EngineError(f"{where} needs either `likelihoods` or a `ratio`.")
    if len(names) != 2:
        raise EngineError(f"{where} has a `ratio`, which compares two hypotheses. Give `likelihoods`.")
    if not sign.seen:
        raise EngineError(f"{where} is not seen, and absence has a ratio of its own. Name that, and give it.")
    return likelihoods_in_ratio(sign.name, sign.ratio)


def likelihoods_in_ratio(name: str, given: Fraction | Odds) -> tuple[Number, Number]:
    """Two likelihoods with this ratio. They mean nothing apart."""
    ratio = given.ratio if isinstance(given, Odds) else given
    if ratio <= 0:
        raise EngineError(f"The likelihood ratio of “{name}” must be above 0.")
    return ratio / (1 + ratio), 1 / (1 + ratio)


def in_order(
    values: Mapping[str, _T], names: list[str], where: str, what: str = "likelihood"
) -> tuple[_T, ...]:
    """The value for each hypothesis, from a mapping that names them in any order or letter case."""
    if list(values) == names:
        return tuple(values.values())
    given = {position(name, names, where): value for name, value in values.items()}
    if len(given) < len(values):
        raise EngineError(f"{where} gives two {what}s for one hypothesis.")
    for index, name in enumerate(names):
        if index not in given:
            raise EngineError(f"{where} has no {what} for “{name}”. Give one for each hypothesis.")
    return tuple(given[index] for index in range(len(names)))


def position(name: str, names: Sequence[str], where: str, what: str = "the hypotheses") -> int:
    if name in names:
        return names.index(name)
    alike = [index for index, each in enumerate(names) if each.casefold() == name.casefold()]
    if len(alike) != 1:
        raise EngineError(f"{where} names “{name}”, but {what} are: {', '.join(names)}.")
    return alike[0]
