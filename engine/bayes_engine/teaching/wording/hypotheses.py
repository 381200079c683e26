"""The phrases that name an update's hypotheses."""

from dataclasses import dataclass

from bayes_engine.model.bayes import Update
from bayes_engine.teaching.wording.prose import capitalised, relative_pronoun, shorten

LONGEST_LABEL = 48
LONGEST_PHRASE = 60

# Labels for a story that gives none. They read as they stand, so they are never quoted.
HYPOTHESIS, ALTERNATIVE, EVIDENCE = STAND_INS = "the hypothesis", "the alternative", "the evidence"
# A hypothesis's phrase that starts so is a clause, for a single event that cannot be counted.
THAT = "that "


@dataclass(frozen=True)
class HypothesisWords:
    """The author's phrases where there are any, and a test's own words.

    Otherwise there are only labels. They may be any part of speech, so a sentence quotes them.
    """

    update: Update
    longest_label: int = LONGEST_LABEL

    def clip(self, label: str) -> str:
        return shorten(" ".join(label.split()), self.longest_label)

    def quote(self, label: str) -> str:
        return label if label in STAND_INS else f"“{self.clip(label)}”"

    @property
    def is_tight(self) -> bool:
        """Whether labels are being cut short to fit a message."""
        return self.longest_label < LONGEST_LABEL

    def _usable(self, phrase: str) -> str:
        """A phrase cannot be cut short, so it is left out where it is too long or space is tight."""
        phrase = " ".join(phrase.split())
        return phrase if len(phrase) <= LONGEST_PHRASE and not self.is_tight else ""

    def _phrase(self, index: int) -> str:
        return "" if self._clause(index) else self._usable(self.update.hypotheses[index].phrase)

    def _clause(self, index: int) -> str:
        phrase = self.update.hypotheses[index].phrase
        return self._usable(phrase.removeprefix(THAT)) if phrase.startswith(THAT) else ""

    @property
    def noun(self) -> str:
        return self.clip(self.update.noun)

    @property
    def who(self) -> str:
        return relative_pronoun(self.update.noun)

    def name(self, index: int) -> str:
        """The bare label of a hypothesis."""
        return self.clip(self.update.hypotheses[index].name)

    def tag(self, index: int) -> str:
        """Heads a line about one hypothesis: "With flu", "spam"."""
        if self.update.condition:
            return f"{'Without' if index else 'With'} {self.clip(self.update.condition)}"
        return self.heading(self.update.hypotheses[index].name)

    def heading(self, label: str) -> str:
        """A label stands alone before its colon, unless it could be read as part of the working."""
        if label in STAND_INS:
            return capitalised(label)
        return self.quote(label) if "=" in label or ":" in label else self.clip(label)

    def belong(self, index: int) -> str:
        """Follows "how many": "have flu", "are spam", "fall under “spam”"."""
        if phrase := self._phrase(index):
            return phrase
        if self.update.condition:
            return f"{'do not have' if index else 'have'} {self.clip(self.update.condition)}"
        return f"fall under {self.claim(index)}"

    def group(self, index: int) -> str:
        """Follows "the": "people with flu", "emails that are spam"."""
        if self.update.condition and not self._phrase(index):
            return f"{self.noun} {'without' if index else 'with'} {self.clip(self.update.condition)}"
        return f"{self.noun} {self.who} {self.belong(index)}"

    def claim(self, index: int) -> str:
        """A noun phrase: "having flu", "the claim that Osk wins", "“spam”"."""
        if clause := self._clause(index):
            return f"the claim that {clause}"
        if self.update.condition:
            return f"{'not having' if index else 'having'} {self.clip(self.update.condition)}"
        return self.quote(self.update.hypotheses[index].name)

    def mention(self, index: int) -> str:
        """Follows "leave out": "the emails that are spam", "“spam”"."""
        return f"the {self.group(index)}" if self._phrase(index) else self.claim(index)

    def supposing(self, index: int) -> str:
        """Follows "how likely is this": "for people with flu", "if Osk wins", "under “spam”"."""
        if clause := self._clause(index):
            return f"if {clause}"
        is_worded = self.update.condition or self._phrase(index)
        return f"for {self.group(index)}" if is_worded else f"under {self.claim(index)}"

    @property
    def hypothesis(self) -> str:
        return self.claim(self.update.about)

    def of(self, index: int) -> str:
        """Follows "the chance" or "the odds": "that emails are spam", "of “spam”"."""
        if clause := self._clause(index):
            return f"that {clause}"
        phrase = self._phrase(index)
        return f"that {self.noun} {phrase}" if phrase else f"of {self.claim(index)}"

    @property
    def of_hypothesis(self) -> str:
        return self.of(self.update.about)

    @property
    def members(self) -> str:
        return self.group(self.update.about)

    @property
    def others(self) -> str:
        rivals = self.update.rivals
        return self.group(rivals[0]) if len(rivals) == 1 else f"{self.noun} in the other groups"

    @property
    def others_belong(self) -> str:
        rivals = self.update.rivals
        return self.belong(rivals[0]) if len(rivals) == 1 else "are in one of the other groups"

    @property
    def if_true(self) -> str:
        return self.supposing(self.update.about)

    @property
    def if_false(self) -> str:
        rivals = self.update.rivals
        if len(rivals) == 1:
            return self.supposing(rivals[0])
        is_phrased = self._phrase(self.update.about)
        return f"for all the other {self.noun}" if is_phrased else "under the other hypotheses together"
