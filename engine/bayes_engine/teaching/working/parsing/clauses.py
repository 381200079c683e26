"""Pick the runs of arithmetic out of the words around them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from bayes_engine.teaching.working.parsing.tokens import Token, TokenType

# Words that are operators only between two numbers. "÷" divides as loosely as a colon, but makes no odds.
_BETWEEN_NUMBERS = {"x": "*", "times": "*", "of": "*", "to": ":", "in": "÷", "out of": "÷", "over": "÷"}
_COLONS = frozenset(":÷")
_BREAKS = frozenset([",", "\n", "then", "and"])
_POWERS = {"squared": 2, "cubed": 3}
_FILLERS = frozenset(["the", "those", "these", "all", "every", "other", "remaining", "a", "total"])
_HEDGES = frozenset(["about", "approx", "approximately", "roughly", "around", "nearly", "just", "only"])
_END = Token("stop", "", 0, 0)


@dataclass(slots=True)
class Clause:
    """A number or a run of arithmetic, with how it is joined to the one before."""

    joint: TokenType
    # The words just before it, as in "false alarms = 176".
    label: str
    tokens: list[Token]

    @property
    def has_loose_colon(self) -> bool:
        """As in 1:3 × 4, where the colon may join only its neighbours, or all that is on either side."""
        return len(self.tokens) > 3 and not _COLONS.isdisjoint([each.text for each in self.tokens])


def split_clauses(tokens: list[Token]) -> Iterator[Clause]:
    """The clauses in order. A word is kept only where it stands for a number, as in "tp / total"."""
    clause = Clause("stop", "", [])
    words: list[Token] = []
    for token in *_with_signs_for_words(_without_wrapping(tokens)), _END:
        if token.type == "word":
            if token.text not in _HEDGES:
                words.append(token)
            continue
        last = clause.tokens[-1] if clause.tokens else None
        after_value = last is not None and _ends_value(last)
        heads = words and token.text == ":" and (not after_value or words[-1].end == token.start)
        if heads or token.type not in ("number", "sign"):
            if words and last and not after_value:
                clause.tokens.append(_as_name(words))
            if last:
                yield clause
            clause = _next_clause(clause, token, words)
        elif after_value and _starts_value(token):
            if words or not _multiplies(last, token):
                yield clause
                clause = Clause("stop", _label(words), [token])
            else:
                clause.tokens += Token("sign", "*", token.start, token.start), token
        elif last or token.text not in (":", "-") or (token.text == "-" and not words):
            if words and not after_value and not _starts_value(token):
                clause.tokens.append(_as_name(words))
            clause.tokens.append(token)
        words = []


def _next_clause(previous: Clause, joint: Token, words: list[Token]) -> Clause:
    if joint.type == "stop":
        return Clause("stop", "", [])
    if joint.type == "sign":
        return Clause("stop", _label(words), [])
    if not previous.tokens:
        return Clause("stop" if words else previous.joint, previous.label or _label(words), [])
    # In "0.102 well = 0.176" the word may head a new line, so this "=" promises nothing.
    return Clause("leads_to", _label(words), []) if words else Clause(joint.type, "", [])


def _label(words: list[Token]) -> str:
    return " ".join([each.text for each in words])


def _as_name(words: list[Token]) -> Token:
    return Token("word", _label(words), words[0].start, words[-1].end)


def _starts_value(token: Token) -> bool:
    return token.type == "number" or token.text in ("(", "sqrt")


def _ends_value(token: Token) -> bool:
    return token.type == "number" or token.text == ")"


def _multiplies(left: Token | None, right: Token) -> bool:
    return right.type == "sign" or (left is not None and left.text == ")" and left.end == right.start)


def _without_wrapping(tokens: list[Token]) -> list[Token]:
    """A line goes on from the last if a sign joins them, and so does "= 5.31, times 1/4"."""
    kept: list[Token] = []
    for token, following in pairwise([*tokens, _END]):
        if not (token.text in _BREAKS and kept and _goes_on(kept[-1], token, following)):
            kept.append(token)
    return kept


def _goes_on(last: Token, gap: Token, following: Token) -> bool:
    if gap.text == "\n" and (
        "equals" in (last.type, following.type)
        or last.text in ("+", "*", "/", "(")
        or following.text in ("+", "/", ")")
    ):
        return True
    return following.text in ("times", "*", "/", "+") and _ends_value(last)


def _with_signs_for_words(tokens: list[Token]) -> Iterator[Token]:
    for index, token in enumerate(tokens):
        if token.text in _POWERS:
            yield replace(token, text="^")
            yield replace(token, type="number", value=_POWERS[token.text], step=1)
        elif token.text in _BETWEEN_NUMBERS:
            sign = _sign_for(token.text, tokens[max(index - 4, 0) : index], tokens[index + 1 : index + 5])
            yield Token("sign" if sign else "word", sign or token.text, token.start, token.end)
        else:
            yield token


def _sign_for(word: str, before: list[Token], after: list[Token]) -> str:
    """The operator that a word such as "of" stands for here, if any."""
    if word in ("x", "times", "out of"):
        before = [each for each in before if each.type != "word"]
        after = [each for each in after if each.type != "word"]
    # "1 of 11" is a fraction, but "1 of those 400" gives a rate of 1.
    smallest_count = 2 if after and after[0].text in _FILLERS else 1
    after = [each for each in after if each.text not in _FILLERS]
    if not (before and after and _ends_value(before[-1]) and _starts_value(after[0])):
        return ""
    is_fraction = len(before) > 2 and before[-2].text in ("/", "in")
    is_count = before[-1].value >= smallest_count and not before[-1].text.endswith("%") and not is_fraction
    return "÷" if word == "of" and is_count else _BETWEEN_NUMBERS[word]
