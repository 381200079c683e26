"""Phrases in a story's own words that stay grammatical whatever its labels are."""

from bayes_engine.teaching.wording.hypotheses import (
    ALTERNATIVE,
    EVIDENCE,
    HYPOTHESIS,
    LONGEST_LABEL,
    LONGEST_PHRASE,
    STAND_INS,
    THAT,
)
from bayes_engine.teaching.wording.prose import capitalised, how_often, listed, relative_pronoun, shorten
from bayes_engine.teaching.wording.words import LONGEST_LIST, Words

__all__ = [
    "ALTERNATIVE",
    "EVIDENCE",
    "HYPOTHESIS",
    "LONGEST_LABEL",
    "LONGEST_LIST",
    "LONGEST_PHRASE",
    "STAND_INS",
    "THAT",
    "Words",
    "capitalised",
    "how_often",
    "listed",
    "relative_pronoun",
    "shorten",
]
