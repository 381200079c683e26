"""A network's events and probabilities in the story's own words."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from bayes_engine.model.network.events import Conditional, Facts
from bayes_engine.model.network.query import NetworkQuery
from bayes_engine.teaching.wording import LONGEST_LIST, Words, listed, relative_pronoun


@dataclass(frozen=True)
class NetworkWords:
    query: NetworkQuery
    words: Words

    def labels(self, facts: Facts) -> str:
        """Bare, as in a formula: "rain, no wind"."""
        return ", ".join(self.words.clip(self.query.network.label(fact)) for fact in facts)

    def symbol(self, chance: Conditional) -> str:
        return f"P({' | '.join(self.labels(facts) for facts in chance if facts)})"

    def quoted(self, facts: Facts) -> str:
        return listed([self.words.quote(self.query.network.label(fact)) for fact in facts])

    def known(self, facts: Facts) -> str:
        """Follows "knowing": "that the days have rain", "“rain”"."""
        phrase = self._phrase(facts)
        return f"that the {self._noun} {phrase}" if phrase else self.quoted(facts)

    def names(self, events: Iterable[int]) -> str:
        """Such as "whether days have rain and whether they are windy", "“rain” and “wind”"."""
        facts = tuple((event, True) for event in sorted(events))
        if not self._phrase(facts):
            return self.quoted(facts)
        first, *rest = (self._phrase((fact,)) for fact in facts)
        return listed([f"whether {self._noun} {first}", *(f"whether they {each}" for each in rest)])

    def about(self, events: Collection[int]) -> str:
        """Follows "told": "whether days have rain", "about “rain”"."""
        return ("" if self.are_phrased(events) else "about ") + self.names(events)

    def are_phrased(self, events: Iterable[int]) -> bool:
        return bool(self._phrase(tuple((event, True) for event in events)))

    @property
    def _noun(self) -> str:
        return self.words.clip(self.query.noun)

    def _phrase(self, facts: Facts) -> str:
        """Empty unless each fact has a phrase, and there is room for them."""
        phrases = [" ".join(self.query.network.phrase(fact).split()) for fact in facts]
        fits = sum(map(len, phrases)) <= LONGEST_LIST and not self.words.is_tight
        return listed(phrases) if all(phrases) and fits else ""

    def of(self, chance: Conditional) -> str:
        """Follows "the probability": "that days are wet, given that they have rain"."""
        phrase = self._phrase(chance.of)
        text = f"that {self._noun} {phrase}" if phrase else f"of {self.quoted(chance.of)}"
        if not chance.given:
            return text
        given = phrase and self._phrase(chance.given)
        return f"{text}, given {f'that they {given}' if given else self.quoted(chance.given)}"

    def those_with(self, facts: Facts) -> str:
        """Follows "the": "days that have rain", "“rain” days"."""
        noun, phrase = self._noun, self._phrase(facts)
        return f"{noun} {relative_pronoun(noun)} {phrase}" if phrase else f"{self.quoted(facts)} {noun}"
