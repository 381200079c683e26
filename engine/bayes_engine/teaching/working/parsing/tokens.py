"""Split typed working into numbers, signs and words, each with its place in the text."""

import re
from dataclasses import dataclass
from itertools import product
from typing import Literal, NamedTuple, get_args

from bayes_engine.errors import EngineError
from bayes_engine.notation import AMBIGUOUS_COMMA, AMBIGUOUS_POINT, MAX_DIGITS, read_numeral
from bayes_engine.notation.characters import plain_characters
from bayes_engine.teaching.working.effort import spend

# A sign is an operator or a bracket. "gives" or an arrow leads to what follows, and may or may not mean "=".
# A stop ends a line or a clause.
TokenType = Literal["number", "sign", "equals", "leads_to", "stop", "word"]


@dataclass(slots=True)
class Token:
    type: TokenType
    text: str
    start: int
    end: int
    value: float = 0
    # What one in a number's last digit is worth.
    step: float = 0


class Habits(NamedTuple):
    """One way to settle what the text leaves open."""

    # 1,250 is a decimal, and 1.250 is thousands.
    decimal_comma: bool
    # In "120 (12%)", the bracket is a remark and not a factor.
    remarks: bool
    # In "20*0.1 = 2 / 80*0.5 = 40", the slash ends a line.
    slash_ends_line: bool


# A sign that no formula has, so that the arithmetic around it is left unread.
_UNREAD = "?"
_UNUSUAL = re.compile(r"[⁺⁻]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+|[^ -~\n]")
_NUMERAL = (
    r"(?:[1-9]\d{0,2}(?:(?:\.\d{3})+,\d+|(?:\.\d{3}){2,}(?!\d)|(?: \d{3})+(?![.,]?\d))"
    r"|\d+\.\d+|\d+(?:[.,']\d+)*|(?:(?<![\w)%])|(?<=x))\.\d+)(?:e-?\d+)?"
)
_PATTERNS = {
    "skip": r"^[ ]*(?:\(?\d[.)]|[-*•>#]+)[ ]+(?![-+*/x=] )|\*\*(?![ ]?[\d(])|(?<![\d)% ])\*\*|^\*\*"
    r"|\\(?:[dt]?frac|left|right|text|boxed)\b|\\[()\[\],;]"
    r"|\(?(?:to )?\d ?(?:[sd]\.?[fp]\b|decimal|sig)[a-z. ]*\)?",
    # Functions, and the unknowns of algebra.
    "unknown": r"\b(?:log\d*|ln|logit|exp|choose)\b|(?<=[\d)])!(?= ?[-+*/(=)])"
    r"|\b(?:c|ncr|comb|combin|binom|fact|factorial)(?= ?[({]\d)"
    r"|(?<=\d)[a-wyz](?![a-z])|(?<=[\d)])x(?= ?[-+=)])|(?<=\d )[xp](?= ?=)",
    "fraction_bar": r"\} ?\{",
    "label": r"\b(?:per|out of|of|in|among|for|imagine) \d[\d,]*00(?=: )"
    r"|\b(?:p|pr|prob|odds|o|lr) ?[(\[](?=[^()\n]*[a-wyz|]|[-+, ]+[)\]])[^()\[\]\n]*[)\]]"
    r"|[(\[](?![^()\n]*[a-z] ?\+ ?[a-z])[^\d()\[\]\n*/]*[)\]]"
    r"|\b(?:step|test|round|sign|clue|part|line|update|result|after) \d\b(?![.,]?\d| ?[-+*/%^]| x )"
    r"|\d+(?:st|nd|rd|th)\b|\d+-(?!in\b|to\b)[a-z]{2,}|[-+]ves?\b|[a-z]+[-+]+(?= ?[=:])",
    "number": rf"(?P<numeral>{_NUMERAL})(?P<percent> ?(?:\\?%|per ?cent\b))?",
    "leads_to": r"[-=]+>|[→⇒⟹∴]|\b(?:is|are|gives|makes|so|get|leaves)\b",
    "equals": r"[=≈≃≅~]+|\bequals\b|\\approx",
    "sign": r"\*\*|\\(?:times|cdot|div)|[-+*/^:()\[\]{}·√]|x(?![a-z])"
    r"|\b(?:times|multiplied by|divided by|over|plus|minus|sqrt"
    r"|out of|of|in|to|squared|cubed)\b",
    "stop": r"\n|[,;.!?]|\b(?:and|then|therefore|thus|hence|because|but|or|vs)\b",
    "word": r"[^\W\d](?:[\w']|-(?=[a-z]{2}))*",
}
_ANY_PATTERN = "|".join(f"(?P<{name}>{each})" for name, each in _PATTERNS.items())
# Only an indented line's bullet starts with a space, so the other spaces are passed over at once.
_TOKEN = re.compile(rf"(?:^|(?! ))(?:{_ANY_PATTERN})", re.MULTILINE)
_TYPES: dict[str | None, TokenType] = {"label": "word", **{each: each for each in get_args(TokenType)}}
_SPELLINGS = {
    **dict.fromkeys("[{", "("),
    **dict.fromkeys("]}", ")"),
    **dict.fromkeys(["·", "multiplied by", "\\times", "\\cdot"], "*"),
    "\\div": "/",
    "**": "^",
    "divided by": "/",
    "plus": "+",
    "minus": "-",
    "√": "sqrt",
}
_DIGIT = re.compile(r"\d")
_DECIMAL_COMMA = re.compile(r"(?<![\d.])0,\d|\d,\d\d?(?!\d)")
_DECIMAL_POINT = re.compile(r"(?<![\d,])0\.\d|\d\.\d\d?(?!\d)")
_DOUBTFUL_MARK = re.compile(r"(?<![\d.,])[1-9]\d{0,2}[.,]\d{3}(?!\d)")
_SLASH_AFTER_RESULT = re.compile(r"(= ?[\d.,]+%?) / (?=[\d.,]+%? ?(?:[*x/]|of))")
_REMARK = re.compile(r" \((?<=[\d%a-z] \()(?:[a-z=≈~ ]*)[\d.,]+ ?%?[a-z ]*\)")


class TypedText:
    """Typed working in plain characters. Labels of the story that hold digits count as words."""

    def __init__(self, typed: str, labels: list[str]) -> None:
        self.plain, self._starts, self._ends = _in_plain_characters(typed)
        for label in labels:
            if _DIGIT.search(label) and re.search(r"[a-z]", label := label.lower()):
                self.plain = re.sub(rf"(?<![\d.]){re.escape(label)}(?!\d)", "w" * len(label), self.plain)

    def habits(self) -> list[Habits]:
        """The ways to read it that could differ, the likeliest first."""
        points = _DECIMAL_POINT.search(self.plain)
        commas = not points and bool(_DECIMAL_COMMA.search(self.plain))
        options = product(
            [commas, not commas] if not points and _DOUBTFUL_MARK.search(self.plain) else [commas],
            [False, True] if _REMARK.search(self.plain) else [False],
            [False, True] if _SLASH_AFTER_RESULT.search(self.plain) else [False],
        )
        return [Habits(*each) for each in options]

    def tokens(self, habits: Habits) -> list[Token]:
        text = _REMARK.sub(lambda found: " " * len(found[0]), self.plain) if habits.remarks else self.plain
        text = _SLASH_AFTER_RESULT.sub(r"\1 ; ", text) if habits.slash_ends_line else text
        tokens = []
        for found in _TOKEN.finditer(text):
            name, start, end = found.lastgroup, self._starts[found.start()], self._ends[found.end() - 1]
            if name == "number":
                tokens.append(_number(found, start, end, habits.decimal_comma))
            elif name in _TYPES:
                tokens.append(Token(_TYPES[name], _SPELLINGS.get(found[0], found[0]), start, end))
            elif name == "fraction_bar":
                tokens += [Token("sign", sign, start, end) for sign in ")/("]
            elif name == "unknown":
                tokens.append(Token("sign", _UNREAD, start, end))
        spend(2 * len(tokens))
        return tokens


def _in_plain_characters(typed: str) -> tuple[str, list[int], list[int]]:
    """The text, and where in the typed text each of its characters starts and ends."""
    pieces, done = [], 0
    starts: list[int] = []
    ends: list[int] = []
    for found in _UNUSUAL.finditer(typed):
        plain = " " if found[0].isspace() else plain_characters(found[0]).lower()
        plain = f"({plain})" if "/" in plain[1:] else plain
        pieces += [typed[done : found.start()].lower(), plain]
        starts += [*range(done, found.start()), *[found.start()] * len(plain)]
        ends += [*range(done + 1, found.start() + 1), *[found.end()] * len(plain)]
        done = found.end()
    starts += range(done, len(typed))
    ends += range(done + 1, len(typed) + 1)
    return "".join(pieces) + typed[done:].lower(), starts, ends


def _number(found: re.Match[str], start: int, end: int, decimal_comma: bool) -> Token:
    numeral = found["numeral"]
    if decimal_comma and AMBIGUOUS_COMMA.fullmatch(numeral) and not numeral.endswith("000"):
        numeral = numeral.replace(",", ".")
    elif decimal_comma and AMBIGUOUS_POINT.fullmatch(numeral):
        numeral = numeral.replace(".", "")
    if not (read := _value_and_step(numeral)):
        return Token("sign", _UNREAD, start, end)
    if found["percent"]:
        return Token("number", f"{numeral}%", start, end, read[0] / 100, read[1] / 100)
    return Token("number", numeral, start, end, *read)


def _value_and_step(numeral: str) -> tuple[float, float] | None:
    whole, _, decimals = numeral.partition(".")
    if (whole + decimals).isdigit() and len(numeral) <= MAX_DIGITS:
        return float(numeral), 1 / 10 ** len(decimals)
    try:
        read = read_numeral(numeral)
        return read and (float(read[0]), float(read[1]))
    except (EngineError, OverflowError):
        return None
