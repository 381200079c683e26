"""The Bayes table that a question about a network fills."""

from fractions import Fraction

from bayes_engine.model.bayes import ONE, Ask, Hypothesis, Observation, Update
from bayes_engine.model.network.events import Facts, Network
from bayes_engine.model.network.query import NetworkQuery
from bayes_engine.teaching.wording import LONGEST_LABEL, listed, relative_pronoun

_OTHERWISE = "anything else"
_NOT_ALL = "miss at least one of the conditions"
_NO_EVIDENCE = Observation("any outcome", (Fraction(1), Fraction(1)))


def filled_table(query: NetworkQuery) -> Update:
    network, plan = query.network, query.plan
    hypotheses = [
        Hypothesis(_name(network, case), network.chance(*plan.prior(case)), _phrase(network, case))
        for case in plan.cases
    ]
    if not plan.signs:
        hypotheses.append(Hypothesis(_OTHERWISE, 1 - hypotheses[0].prior))
    observations = tuple(_observation(query, sign) for sign in plan.signs) or (_NO_EVIDENCE,)
    return Update(tuple(hypotheses), observations, ask=plan.ask, noun=_noun(query), parameters=query)


def _observation(query: NetworkQuery, sign: Facts) -> Observation:
    network, plan = query.network, query.plan
    chances = tuple(network.chance(*plan.likelihood(sign, case)) for case in plan.cases)
    if len(sign) > 1:
        phrase = _phrase(network, sign)
        return Observation(
            _name(network, sign),
            chances,
            opposite=_OTHERWISE,
            phrase=phrase,
            opposite_phrase=phrase and _NOT_ALL,
        )
    [(place, happens)] = sign
    # The working of a joint finds its chance in only the one case, so an absence is not derived in both.
    seen = happens or plan.ask is Ask.JOINT
    yes, no = (place, happens == seen), (place, happens != seen)
    rates = chances if seen else tuple(ONE - chance for chance in chances)
    return Observation(
        network.label(yes), rates, seen, 1, network.label(no), network.phrase(yes), network.phrase(no)
    )


def _name(network: Network, facts: Facts) -> str:
    return listed([network.label(fact) for fact in facts])


def _phrase(network: Network, facts: Facts) -> str:
    phrases = [network.phrase(fact) for fact in facts]
    return listed(phrases) if all(phrases) else ""


def _noun(query: NetworkQuery) -> str:
    """The table counts only the cases that fit what is already known."""
    if not query.plan.known:
        return query.noun
    if phrase := _phrase(query.network, query.plan.known):
        noun = f"{query.noun} {relative_pronoun(query.noun)} {phrase}"
    else:
        noun = f"“{_name(query.network, query.plan.known)}” {query.noun}"
    return noun if len(noun) <= LONGEST_LABEL else f"matching {query.noun}"
