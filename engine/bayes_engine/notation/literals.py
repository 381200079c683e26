"""Read and write single numbers exactly, in their author's style: 9.4%, 7/77, 1 in 11, 1:10."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from bayes_engine.errors import EngineError
from bayes_engine.model.bayes import Number
from bayes_engine.notation.characters import plain_characters
from bayes_engine.notation.digits import decimal_places, write_scaled
from bayes_engine.notation.units import Form

MAX_DIGITS = 100
MAX_EXPONENT = 2500
_TOO_LONG = 10**MAX_DIGITS

# "1,250" is 1250 in one country and 1.25 in the next.
AMBIGUOUS_COMMA = re.compile(r"[1-9]\d{0,2},\d{3}")
AMBIGUOUS_POINT = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_DECIMAL = re.compile(r"(\d+)(?:[.,](\d*))?|[.,](\d+)")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?P<mark>[,' ])(?:\d{2,3}(?P=mark))*\d{3}(?:\.\d+)?")
_GROUPED_WITH_DECIMAL_COMMA = re.compile(r"[1-9]\d{0,2}(?:(?:[.' ]\d{3})+,\d+|(?:\.\d{3}){2,})")
_NUMERAL = r"[.,]?\d(?:[.,' ]?\d)*(?:e[-+]?\d+)?"
_LITERAL = re.compile(
    rf"(?P<sign>[-+]?)(?P<before>% ?)?(?:(?P<whole>\d{{1,9}}) (?=\d\d?/\d))?(?P<top>{_NUMERAL})"
    rf"(?:(?P<joiner> ?[/:] ?| in | out of )(?P<bottom>{_NUMERAL}))?(?P<after> ?%)?",
    re.IGNORECASE | re.ASCII,
)


@dataclass(frozen=True)
class Written:
    """A number and the style in which somebody wrote it. Odds a:b have the value a/b."""

    value: Fraction
    form: Form
    text: str = ""
    # What one in the last digit is worth: 1/1000 for 0.5%, and 1/8 for 3/8.
    step: Fraction = Fraction(1)
    # What stands between the two terms of a fraction or of odds.
    joiner: str = ""
    # Set where the writer chose to count out of this many: the 1,000 of "30 in 1,000".
    out_of: Fraction | None = None
    grouped: bool = False
    decimal_comma: bool = False


_PLAIN_STYLES = {form: Written(Fraction(0), form) for form in Form}


def read_numeral(text: str) -> tuple[Fraction, Fraction] | None:
    """The value of unsigned digits and of their last place. A comma before three digits marks thousands."""
    digits, _, exponent = text.lower().partition("e")
    if _GROUPED.fullmatch(digits):
        digits = re.sub("[,' ]", "", digits)
    elif _GROUPED_WITH_DECIMAL_COMMA.fullmatch(digits):
        digits = re.sub("[.' ]", "", digits)
    if not (found := _DECIMAL.fullmatch(digits)):
        return None
    whole, decimals = found[1] or "", found[2] or found[3] or ""
    if len(whole + decimals) > MAX_DIGITS:
        raise EngineError(f"A number may have at most {MAX_DIGITS} digits.")
    if len(exponent) > MAX_DIGITS or abs(int(exponent or 0)) > MAX_EXPONENT:
        raise EngineError(f"That number is too large or too small: exponents go up to {MAX_EXPONENT}.")
    power = int(exponent or 0) - len(decimals)
    up, down = (10**power, 1) if power >= 0 else (1, 10**-power)
    return Fraction(int(whole + decimals) * up, down), Fraction(up, down)


def read_number(text: str) -> Written | None:
    """One literal as the author of a bank writes it, or None if the text is anything else."""
    return _read_literal(plain_characters(text))


@lru_cache(maxsize=4096)
def _read_literal(text: str) -> Written | None:
    found = _LITERAL.fullmatch(text)
    if not found or (found["before"] and found["after"]):
        return None
    top, bottom = read_numeral(found["top"]), read_numeral(found["bottom"] or "1")
    joiner, percent = (found["joiner"] or "").lower(), bool(found["before"] or found["after"])
    if not top or not bottom or (percent and joiner.strip() not in ("", "/")):
        return None
    if not bottom[0]:
        raise EngineError(f"{text} has no value: its second number is 0.")
    if percent and AMBIGUOUS_COMMA.fullmatch(found["top"]):
        point, none = text.replace(",", "."), text.replace(",", "")
        raise EngineError(f"{text} could be {point} or {none}. Write the one that you mean.")
    scale = bottom[0] * (100 if percent else 1)
    value = (int(found["whole"] or 0) * bottom[0] + top[0]) / scale
    numerals = [found["top"], found["bottom"] or ""]
    grouped = any("," in each and _GROUPED.fullmatch(each) for each in numerals)
    chosen_total = top[0] != 1 and (joiner.strip() != "/" or value.denominator != scale)
    return Written(
        value=-value if found["sign"] == "-" else value,
        form=Form.PERCENT if percent else _form_of(joiner),
        text=text,
        step=top[1] / scale,
        joiner="" if percent else joiner,
        out_of=bottom[0] if joiner and chosen_total else None,
        grouped=grouped,
        decimal_comma="," in text and not grouped,
    )


def _form_of(joiner: str) -> Form:
    if not joiner:
        return Form.DECIMAL
    return Form.ODDS if ":" in joiner else Form.FRACTION


def write_exact(value: Number, like: Written | Form) -> str | None:
    """The value in that form or style, or None where it cannot be shown exactly. For odds, give the ratio."""
    style = like if isinstance(like, Written) else _PLAIN_STYLES[like]
    if isinstance(value, float):
        return None
    top, bottom = ratio = value.as_integer_ratio()
    if max(abs(top), bottom) >= _TOO_LONG:
        return None
    if style.text and ratio == style.value.as_integer_ratio():
        return style.text
    if style.form is Form.DECIMAL:
        return _exact_decimal(top, bottom, style.grouped, style.decimal_comma)
    if style.form is Form.PERCENT:
        digits = _exact_decimal(100 * top, bottom, False, style.decimal_comma)
        return digits and f"{digits}%"
    return _exact_pair(value, style)


def _exact_pair(value: Fraction, style: Written) -> str | None:
    if style.form is Form.ODDS and value < 0:
        return None
    joiner = style.joiner or (":" if style.form is Form.ODDS else "/")
    top, bottom = value.as_integer_ratio()
    if style.form is Form.FRACTION and style.out_of and style.out_of % bottom == 0:
        top, bottom = int(value * style.out_of), int(style.out_of)
    if bottom == 1 and joiner.strip() == "/":
        return write_scaled(top, 0, style.grouped)
    return write_scaled(top, 0, style.grouped) + joiner + write_scaled(bottom, 0, style.grouped)


def _exact_decimal(top: int, bottom: int, grouped: bool, decimal_comma: bool) -> str | None:
    places = decimal_places(bottom)
    if places is None:
        return None
    text = write_scaled(top * 10**places // bottom, places, grouped)
    if len(text) > MAX_DIGITS:
        return None
    with_comma = text.replace(".", ",")
    return with_comma if decimal_comma and not AMBIGUOUS_COMMA.fullmatch(with_comma.lstrip("−")) else text
