"""Yes/no events that depend on each other: their exact chances, and which of them bear on which."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import product
from math import lcm
from typing import NamedTuple

from bayes_engine.stored import StoredFraction

# An event's place in its network, and whether it happens.
Fact = tuple[int, bool]
# In the order of the network.
Facts = tuple[Fact, ...]


def together(*groups: Iterable[Fact]) -> Facts:
    return tuple(sorted(fact for group in groups for fact in group))


def events_of(facts: Iterable[Fact]) -> frozenset[int]:
    return frozenset(event for event, _ in facts)


def cases_of(events: Iterable[int]) -> list[Facts]:
    """Every way that these events can turn out, from all yes to all no."""
    return list(product(*(((event, True), (event, False)) for event in events)))


class Conditional(NamedTuple):
    """The probability of some facts, given others."""

    of: Facts
    given: Facts = ()

    @property
    def positive(self) -> "Conditional":
        """For one event that does not happen, the chance that it does. Otherwise itself."""
        return Conditional(((self.of[0][0], True),), self.given) if len(self.of) == 1 else self


@dataclass(frozen=True)
class NetworkEvent:
    name: str
    # What it is called when it does not happen.
    opposite: str
    # Its probability in each of `cases_of(causes)`.
    chances: tuple[StoredFraction, ...]
    # The places of the events that it depends on directly.
    causes: tuple[int, ...] = ()
    # Verb phrases that follow the plural noun: "have rain", "stay dry".
    phrase: str = ""
    opposite_phrase: str = ""


@dataclass(frozen=True)
class Network:
    """Each event comes after its causes."""

    events: tuple[NetworkEvent, ...]

    def label(self, fact: Fact) -> str:
        event = self.events[fact[0]]
        return event.name if fact[1] else event.opposite

    def phrase(self, fact: Fact) -> str:
        event = self.events[fact[0]]
        return event.phrase if fact[1] else event.opposite_phrase

    def chance(self, of: Facts, given: Facts = ()) -> Fraction:
        """By enumeration. It is 0 if what is given is impossible."""
        return Fraction(self._weight((*of, *given)), self._weight(given) or 1)

    def _weight(self, facts: Facts) -> int:
        events, cases = _cases_with(facts)
        return sum(map(self._weights[events].__getitem__, cases))

    @cached_property
    def _weights(self) -> list[list[int]]:
        """For each n, the chance of every case of the first n events, times one common denominator.

        Whole numbers are many times faster than Fractions. A case's bits are 1 where an event fails.
        """
        weights = [1]
        for place, event in enumerate(self.events):
            chances = [chance.as_integer_ratio() for chance in event.chances]
            scale = lcm(*[bottom for _, bottom in chances])
            hits = [top * (scale // bottom) for top, bottom in chances]
            rows = zip(weights, _rows(place, event.causes), strict=True)
            weights = [weight * part for weight, row in rows for part in (hits[row], scale - hits[row])]
        levels = [weights]
        while len(weights) > 1:
            weights = [yes + no for yes, no in zip(weights[::2], weights[1::2], strict=True)]
            levels.append(weights)
        return levels[::-1]

    @cached_property
    def _causes(self) -> tuple[tuple[int, ...], ...]:
        return tuple(event.causes for event in self.events)

    def leads_to(self, cause: int, effect: int) -> bool:
        """Whether arrows lead from one to the other."""
        return cause != effect and cause in _with_ancestors(self._causes, frozenset({effect}))

    def are_linked(self, these: Facts, those: Facts, known: Facts) -> bool:
        """Whether the arrows let these events tell anything about those, once others are known."""
        return _are_linked(self._causes, events_of(these), events_of(those), events_of(known))

    def simplified(self, chance: Conditional) -> Conditional:
        """The same probability, without the given facts that make no difference to it."""
        return _simplified(self._causes, chance)

    def is_stated(self, chance: Conditional) -> bool:
        """Whether a simplified probability is a row of an event's table, or one minus that."""
        return len(chance.of) == 1 and events_of(chance.given) == set(self.events[chance.of[0][0]].causes)

    def effects_among(self, facts: Facts, causes: Facts) -> Facts:
        """Those of the facts to which arrows lead from any of the causes."""
        return tuple(fact for fact in facts if any(self.leads_to(cause, fact[0]) for cause, _ in causes))


# The arrows are the same in every draw of a problem, so what follows from them alone is cached.
@lru_cache(maxsize=256)
def _rows(place: int, causes: tuple[int, ...]) -> list[int]:
    """For each case of the events before this place, the row of its table that applies."""
    shifts = [place - 1 - cause for cause in reversed(causes)]
    return [sum((case >> shift & 1) << bit for bit, shift in enumerate(shifts)) for case in range(2**place)]


@lru_cache(maxsize=4096)
def _cases_with(facts: Facts) -> tuple[int, list[int]]:
    """How many events it takes to reach all these facts, and the cases of those in which they hold."""
    events = max(facts)[0] + 1 if facts else 0
    mask = sum(1 << events - 1 - event for event, _ in facts)
    wanted = sum(1 << events - 1 - event for event, happens in facts if not happens)
    return events, [case for case in range(2**events) if case & mask == wanted]


@lru_cache(maxsize=4096)
def _simplified(causes: tuple[tuple[int, ...], ...], chance: Conditional) -> Conditional:
    given = chance.given
    for fact in chance.given:
        others = tuple(each for each in given if each != fact)
        if not _are_linked(causes, events_of(chance.of), events_of([fact]), events_of(others)):
            given = others
    return Conditional(chance.of, given)


@lru_cache(maxsize=4096)
def _with_ancestors(causes: tuple[tuple[int, ...], ...], events: frozenset[int]) -> frozenset[int]:
    found = set(events)
    for event in reversed(range(len(causes))):
        if event in found:
            found.update(causes[event])
    return frozenset(found)


@lru_cache(maxsize=4096)
def _are_linked(
    causes: tuple[tuple[int, ...], ...], these: frozenset[int], those: frozenset[int], known: frozenset[int]
) -> bool:
    """D-connection: whether a chain of tables, each sharing an unknown event with the next, joins them."""
    tables = [{event, *causes[event]} - known for event in _with_ancestors(causes, these | those | known)]
    reached = set(these)
    while joining := [table for table in tables if table & reached and not table <= reached]:
        reached.update(*joining)
    return bool(reached & those)
