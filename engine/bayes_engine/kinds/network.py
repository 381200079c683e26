"""Yes/no events that depend on each other."""

from typing import Literal

from bayes_engine.arguments import Probability
from bayes_engine.errors import EngineError
from bayes_engine.kinds.written_network import EventNames, WrittenTable, read_rows
from bayes_engine.model.bayes import ONE
from bayes_engine.model.network.events import Fact, Facts, Network, NetworkEvent, events_of, together
from bayes_engine.model.network.query import NetworkQuery
from bayes_engine.model.network.table import filled_table
from bayes_engine.model.solution import Solution
from bayes_engine.model.solving import solve
from bayes_engine.teaching.wording import LONGEST_PHRASE


def network(
    *,
    chances: dict[str, Probability],
    about: str | None = None,
    seen: list[str] | None = None,
    ask: Literal["posterior", "odds", "evidence", "joint"] = "posterior",
    noun: str = "cases",
    opposites: dict[str, str] | None = None,
    phrases: dict[str, str] | None = None,
) -> Solution:
    """Find the chance of an event in a network, given any others.

    `chances` has a row such as "rain" or "wet if rain and no sprinkler" for each case of an event's causes.
    """
    names, tables = read_rows(tuple(chances), tuple((opposites or {}).items()))
    said = _phrases(names, phrases or {})
    events = Network(tuple(_event(place, each, chances, names, said) for place, each in enumerate(tables)))
    facts = names.facts(seen or (), "`seen`")
    if not events.chance(facts):
        raise EngineError("What is `seen` has a chance of 0 in this network, so nothing follows from it.")
    if ask == "evidence":
        if not facts:
            raise EngineError("`ask: evidence` needs `seen`: the events whose chance is asked.")
        asked, facts = facts, ()
    else:
        asked = _about(names, about, facts)
        if ask == "joint":
            asked, facts = together(asked, facts), ()
    return solve(filled_table(NetworkQuery(events, asked, facts, ask == "odds", noun)))


def _event(
    place: int, table: WrittenTable, chances: dict[str, Probability], names: EventNames, said: dict[Fact, str]
) -> NetworkEvent:
    yes, no = (place, True), (place, False)
    rates = tuple(chances[row] if happens else ONE - chances[row] for row, happens in table.rows)
    return NetworkEvent(
        names.label(yes), names.label(no), rates, table.causes, said.get(yes, ""), said.get(no, "")
    )


def _about(names: EventNames, about: str | None, seen: Facts) -> Facts:
    if about is None:
        raise EngineError(f"Say under `about` which event is asked about: {', '.join(names.names)}.")
    asked = names.facts([about], "`about`")
    if len(asked) > 1:
        raise EngineError("`about` takes one event. For several together, use `seen` and `ask: evidence`.")
    if events_of(asked) <= events_of(seen):
        raise EngineError(f"“{names.names[asked[0][0]]}” is under both `about` and `seen`. Keep one.")
    return asked


def _phrases(names: EventNames, phrases: dict[str, str]) -> dict[Fact, str]:
    for label, phrase in phrases.items():
        if len(phrase) > LONGEST_PHRASE:
            raise EngineError(f"The phrase for “{label}” may have at most {LONGEST_PHRASE} characters.")
    return {names.fact(label, "`phrases`"): phrase for label, phrase in phrases.items()}
