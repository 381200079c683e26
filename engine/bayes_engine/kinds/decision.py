"""A choice between actions whose payoffs depend on which hypothesis is true."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from bayes_engine.answers.reading import Unreadable, read_answer
from bayes_engine.arguments import Probability
from bayes_engine.errors import EngineError
from bayes_engine.kinds.bayes import Evidence, TableAsk, build_update, in_order, position, solve_with_weights
from bayes_engine.model.bayes import Ask, Observation
from bayes_engine.model.solution import Solution
from bayes_engine.notation.units import Unit
from bayes_engine.teaching.asks.decisions import DECISION_TARGETS
from bayes_engine.teaching.asks.decisions.stakes import PossibleAction, Stakes

MAX_ACTIONS = 8
MAX_RESULTS = 6
LARGEST_PAYOFF = 10**12
_OF_A_TEST = (Ask.VALUE_WITH_TEST, Ask.TEST_WORTH, Ask.WHETHER_TO_TEST)
_OF_AN_ACTION = (Ask.EXPECTED_VALUE, Ask.EXPECTED_VALUES)

DecisionAsk = Literal[
    Ask.BEST_ACTION,
    Ask.EXPECTED_VALUE,
    Ask.EXPECTED_VALUES,
    Ask.THRESHOLD,
    Ask.VALUE_WITH_TEST,
    Ask.TEST_WORTH,
    Ask.WHETHER_TO_TEST,
    Ask.PERFECT_INFORMATION,
    TableAsk,
]


def decision(
    *,
    hypotheses: dict[str, Probability] | None = None,
    weights: dict[str, Fraction] | None = None,
    payoffs: dict[str, dict[str, Fraction]] | None = None,
    losses: dict[str, dict[str, Fraction]] | None = None,
    evidence: list[Evidence] | None = None,
    test: dict[str, dict[str, Probability]] | None = None,
    result: str | None = None,
    test_cost: Fraction = Fraction(0),
    test_options: list[str] | None = None,
    ask: DecisionAsk = Ask.BEST_ACTION,
    action: str | None = None,
    about: str | None = None,
    currency: str = "",
    scale: Literal["thousand", "million", "billion"] | None = None,
    noun: str = "cases",
    phrases: dict[str, str] | None = None,
) -> Solution:
    """Weigh actions under the posterior. Whatever `bayes` can ask may be asked too.

    `test` gives each result's chance under each hypothesis. It has been taken if `result` names one.
    """
    outcomes = _outcomes(payoffs, losses)
    names = list(hypotheses or weights or next(iter(outcomes.values())))
    if set(outcomes) == set(names) != set(next(iter(outcomes.values()))):
        raise EngineError("The table is the wrong way round. Name each action, and under it the hypotheses.")
    results = _results(test, names) if test else []
    seen = [*(evidence or []), *([] if result is None else [_seen(result, results, names)])]
    if ask in _OF_A_TEST and (not test or result is not None):
        raise EngineError(
            f"`ask: {ask}` is about a test that is still to be taken. Give `test`, and no `result`."
        )
    if test_cost and (not test or test_cost < 0):
        raise EngineError(
            "`test_cost` is what the `test` costs. Give a test, and a cost that is not negative."
        )
    if ask is Ask.THRESHOLD:
        # It depends on the payoffs alone, and its picture should not answer another part.
        hypotheses, weights, seen = None, None, []
        if len(names) != 2:
            raise EngineError("A threshold needs exactly two hypotheses.")
    said = {
        label: phrase
        for label, phrase in (phrases or {}).items()
        if not _is_unseen(label, test, evidence, seen)
    }
    update = build_update(hypotheses, weights, names, seen, about, ask, noun, None, said)
    if ask not in DECISION_TARGETS:
        return solve_with_weights(update, weights)
    _check_currency(currency, scale)
    stakes = Stakes(
        tuple(_action(name, values, names) for name, values in outcomes.items()),
        are_losses=losses is not None,
        action=None if action is None else position(action, list(outcomes), "`action`", "the actions"),
        results=tuple(results) if ask in _OF_A_TEST else (),
        cost=test_cost if ask in _OF_A_TEST or (result is not None and ask in _OF_AN_ACTION) else Fraction(0),
        currency=currency,
        scale=scale or "",
        options=_options(test_options) if test_options and ask is Ask.WHETHER_TO_TEST else (),
    )
    return solve_with_weights(replace(update, parameters=stakes), weights)


def _outcomes(
    payoffs: dict[str, dict[str, Fraction]] | None, losses: dict[str, dict[str, Fraction]] | None
) -> dict[str, dict[str, Fraction]]:
    if (payoffs is None) == (losses is None):
        raise EngineError("Give either `payoffs` or `losses`: for each action, one under each hypothesis.")
    outcomes = payoffs or losses or {}
    if not 2 <= len(outcomes) <= MAX_ACTIONS:
        raise EngineError(f"Give 2 to {MAX_ACTIONS} actions, not {len(outcomes)}.")
    return outcomes


def _action(name: str, values: dict[str, Fraction], names: list[str]) -> PossibleAction:
    outcomes = in_order(values, names, f"The action “{name}”", "value")
    if max(map(abs, outcomes)) > LARGEST_PAYOFF:
        raise EngineError(f"A value of “{name}” passes {LARGEST_PAYOFF:,}. Count in a larger `scale`.")
    return PossibleAction(name, outcomes)


def _options(written: list[str]) -> tuple[str, ...]:
    if len(written) != 2:
        raise EngineError("`test_options` lists two: the words for taking the test, then for going without.")
    return tuple(written)


def _results(test: dict[str, dict[str, Fraction]], names: list[str]) -> list[Observation]:
    """Every result. If only one is given, the other is its absence."""
    if len(test) > MAX_RESULTS:
        raise EngineError(f"A test may have at most {MAX_RESULTS} results, not {len(test)}.")
    results = [
        Observation(name, in_order(each, names, f"The result “{name}”")) for name, each in test.items()
    ]
    if len(results) == 1:
        return [*results, Observation(results[0].absence, results[0].flipped.chances)]
    for name, *chances in zip(names, *(each.likelihoods for each in results), strict=True):
        if (total := sum(chances)) != 1:
            raise EngineError(
                f"Under “{name}”, the chances of the test's results add up to {float(total):.10g}, not 1."
            )
    return results


def _seen(name: str, results: list[Observation], names: list[str]) -> Evidence:
    if not results:
        raise EngineError("`result` names a result of the `test`. Give that too.")
    result = results[position(name, [each.name for each in results], "`result`", "the test's results")]
    return Evidence(
        result.name, {each: Fraction(chance) for each, chance in zip(names, result.likelihoods, strict=True)}
    )


def _is_unseen(
    label: str,
    test: dict[str, dict[str, Fraction]] | None,
    evidence: list[Evidence] | None,
    seen: list[Evidence],
) -> bool:
    """Whether a phrase is for a sign that this part leaves out. Parts share their phrases."""
    unseen = {*(test or ()), *(sign.name for sign in evidence or ())} - {sign.name for sign in seen}
    return label.casefold().removeprefix("not ") in {name.casefold() for name in unseen}


# Reading it takes longer than all the rest of a decision, and it is the same in every draw.
@lru_cache(maxsize=64)
def _check_currency(currency: str, scale: str | None) -> None:
    if scale and not currency:
        raise EngineError("`scale` says how money is counted. Give a `currency` too.")
    try:
        is_read = not currency or read_answer(f"{currency} 5", Unit.NUMBER).value == 5
    except Unreadable:
        is_read = False
    if not is_read:
        raise EngineError(
            f"Students could not type “{currency}” with an answer. Use a sign such as $ or €, or none."
        )
