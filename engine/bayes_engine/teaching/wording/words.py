"""The phrases for an update's evidence, and for the chances that link it to the hypotheses."""

from bayes_engine.model.bayes import Observation
from bayes_engine.teaching.wording.hypotheses import EVIDENCE, HypothesisWords
from bayes_engine.teaching.wording.prose import capitalised, how_often, listed

LONGEST_LIST = 140

# Results that can stand before the word "result". Any other is the name of a band.
_ADJECTIVES = ("positive", "negative", "correct", "wrong")
_ALL_THE_EVIDENCE = "show all of the evidence"


class Words(HypothesisWords):
    """Every phrase that a sentence about one update may need."""

    def _is_result(self, observation: Observation) -> bool:
        return bool(self.update.condition) and not observation.is_ratio and observation.name != EVIDENCE

    def _is_plain_result(self, observation: Observation) -> bool:
        return self._is_result(observation) and observation.outcome in _ADJECTIVES

    def sign(self, observation: Observation) -> str:
        """One occurrence, as a noun phrase: "a positive result", "a result of “high”", "“faulty”"."""
        if self._is_plain_result(observation):
            return f"a {observation.outcome} result"
        if self._is_result(observation):
            return f"a result of {self.quote(observation.outcome)}"
        if observation.seen or observation.opposite:
            return self.quote(observation.outcome)
        return f"the {'opposite' if observation.is_negative else 'absence'} of {self.quote(observation.name)}"

    def sign_tag(self, observation: Observation) -> str:
        """Heads a line about one sign."""
        return (
            capitalised(self.sign(observation))
            if self._is_result(observation)
            else self.heading(observation.outcome)
        )

    def shows(self, observation: Observation) -> str:
        """One occurrence, following "how many": "test positive", "are faulty", "show “faulty”"."""
        if phrase := self._usable(observation.outcome_phrase):
            return phrase
        if self._is_plain_result(observation):
            return f"test {observation.outcome}"
        return f"{'have' if self._is_result(observation) else 'show'} {self.sign(observation)}"

    def of_sign(self, observation: Observation) -> str:
        """Follows "the chance": "that bulbs are faulty", "of “faulty”"."""
        phrase = self._usable(observation.outcome_phrase)
        return f"that {self.noun} {phrase}" if phrase else f"of {self.sign(observation)}"

    def ratio_question(self, observation: Observation) -> str:
        """Asks for one sign's likelihood ratio."""
        if self._usable(observation.outcome_phrase) and self._phrase(self.update.about):
            return (
                f"How many times as likely is it that {self.noun} {self.shows(observation)} when they "
                f"{self.belong(self.update.about)} as when they {self.others_belong}?"
            )
        return f"How many times as likely is {self.sign(observation)} {self.if_true} as {self.if_false}?"

    @property
    def _is_clinical(self) -> bool:
        """Medicine has its own words for the prior and the posterior where it works with ratios."""
        return bool(self.update.condition) and (self.update.states_ratios or not self.update.observations)

    @property
    def prior(self) -> str:
        """Stands before "odds" or "probability"."""
        return "pre-test" if self._is_clinical else "prior"

    @property
    def posterior(self) -> str:
        return "post-test" if self._is_clinical else "posterior"

    @property
    def after_test(self) -> str:
        """The word "post-test" and a space where medicine would say it, and otherwise nothing."""
        return "post-test " if self._is_clinical else ""

    @property
    def evidence(self) -> str:
        """Everything observed, as a singular noun phrase."""
        first, *rest = self.update.observations
        if rest:
            return "this run of results" if self._is_result(first) else "this evidence"
        if first.times == 1:
            return self.sign(first)
        outcome = first.outcome if self._is_plain_result(first) else self.quote(first.outcome)
        return f"a run of {first.times} {outcome} results"

    @property
    def match(self) -> str:
        """Everything observed, following "how many": "test positive twice", "show “faulty”"."""
        signs = self.update.observations
        is_phrased = any(self._usable(sign.outcome_phrase) for sign in signs)
        if not is_phrased and all(map(self._is_plain_result, signs)):
            phrase = "test " + " and then ".join(sign.outcome + how_often(sign.times) for sign in signs)
        elif is_phrased or self.update.condition:
            phrase = listed([self.shows(sign) + how_often(sign.times) for sign in signs])
        else:
            phrase = "show " + listed([self.sign(sign) + how_often(sign.times) for sign in signs])
        return phrase if len(phrase) <= LONGEST_LIST else _ALL_THE_EVIDENCE

    @property
    def has_evidence_phrase(self) -> bool:
        signs = self.update.observations
        return all(self._usable(sign.outcome_phrase) for sign in signs) and self.match != _ALL_THE_EVIDENCE

    @property
    def _has_both_phrases(self) -> bool:
        return bool(self._phrase(self.update.about)) and self.has_evidence_phrase

    @property
    def of_evidence(self) -> str:
        """Follows "the chance": "that bulbs are faulty", "of “faulty”"."""
        return f"that {self.noun} {self.match}" if self.has_evidence_phrase else f"of {self.evidence}"

    @property
    def of_evidence_if_true(self) -> str:
        """Follows "the chance": "that bulbs fail when they are old", "of “fails” under “old”"."""
        if self._has_both_phrases:
            return f"{self.of_evidence} when they {self.belong(self.update.about)}"
        return f"of {self.evidence} {self.if_true}"

    @property
    def of_evidence_if_false(self) -> str:
        if self._has_both_phrases:
            return f"{self.of_evidence} when they {self.others_belong}"
        return f"of {self.evidence} {self.if_false}"

    @property
    def of_hypothesis_given_evidence(self) -> str:
        given = f"that they {self.match}" if self._has_both_phrases else self.evidence
        return f"{self.of_hypothesis}, given {given}"

    @property
    def of_both(self) -> str:
        if self._has_both_phrases:
            return f"{self.of_hypothesis} and also {self.match}"
        return f"of {self.hypothesis} and {self.evidence} together"

    @property
    def asked(self) -> str:
        """What the question asks for, as a noun phrase."""
        return self.update.target.asked(self)

    @property
    def verb(self) -> str:
        """Agrees with `asked`."""
        return self.update.target.verb
