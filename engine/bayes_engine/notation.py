"""Read and write single numbers: 9.4%, 7/77, 1 in 11, 1:10."""

import math
import re
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from bayes_engine.bayes import Number
from bayes_engine.characters import plain_characters
from bayes_engine.errors import EngineError
from bayes_engine.question import Form, Unit

MAX_DIGITS = 100
MAX_EXPONENT = 2500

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
    style = like if isinstance(like, Written) else Written(Fraction(0), like)
    if isinstance(value, float) or max(abs(value.numerator), value.denominator) >= 10**MAX_DIGITS:
        return None
    if style.text and value == style.value:
        return style.text
    if style.form is Form.DECIMAL:
        return _exact_decimal(value, style.grouped, style.decimal_comma)
    if style.form is Form.PERCENT:
        digits = _exact_decimal(value * 100, False, style.decimal_comma)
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
        return _digits(top, 0, style.grouped)
    return _digits(top, 0, style.grouped) + joiner + _digits(bottom, 0, style.grouped)


def _exact_decimal(value: Fraction, grouped: bool, decimal_comma: bool) -> str | None:
    places = decimal_places(value.denominator)
    if places is None:
        return None
    text = _digits(value.numerator * 10**places // value.denominator, places, grouped)
    if len(text) > MAX_DIGITS:
        return None
    with_comma = text.replace(".", ",")
    return with_comma if decimal_comma and not AMBIGUOUS_COMMA.fullmatch(with_comma.lstrip("−")) else text


def _digits(scaled: int, places: int, grouped: bool = False) -> str:
    """The number scaled / 10^places, without trailing zeros."""
    whole, decimals = divmod(abs(scaled), 10**places)
    text = f"{whole:,}" if grouped else str(whole)
    if decimals:
        text += f".{decimals:0{places}}".rstrip("0")
    return f"−{text}" if scaled < 0 else text


def decimal_places(denominator: int) -> int | None:
    """How many decimals a fraction with this denominator has, or None if they never end."""
    twos = (denominator & -denominator).bit_length() - 1
    fives = round(math.log(denominator >> twos, 5))
    return max(twos, fives) if 5**fives == denominator >> twos else None


def magnitude(top: int, bottom: int) -> int:
    """The power of ten of the first digit of a positive fraction."""
    guess = round(math.log10(top) - math.log10(bottom))
    reaches = top >= bottom * 10**guess if guess >= 0 else top * 10**-guess >= bottom
    return guess if reaches else guess - 1


def round_half_up(value: Number, places: int = 0) -> Fraction:
    """The value to that many decimal places. Halves go away from zero, as at school."""
    top, bottom = value.as_integer_ratio()
    if places < 0:
        return Fraction(nearest(top, bottom * 10**-places) * 10**-places)
    return Fraction(nearest(top * 10**places, bottom), 10**places)


def nearest(top: int, bottom: int) -> int:
    """The whole number nearest to a fraction."""
    size = (2 * abs(top) + bottom) // (2 * bottom)
    return size if top >= 0 else -size


def write_decimal(value: Number, digits: int = 3, *, grouped: bool = False) -> str:
    """The value to that many significant digits, or one more if that is exact. Whole digits are kept."""
    top, bottom = value.as_integer_ratio()
    if not top:
        return "0"
    power = magnitude(abs(top), bottom)
    if not -9 <= power < (60 if grouped else 15):
        return f"{write_decimal(Fraction(top, bottom) / Fraction(10) ** power, digits)}e{power}"
    places = max(digits - 1 - power, 0)
    if top * 10 ** (places + 1) % bottom == 0:
        places += 1
    # Under a million, a lone comma could be taken for a decimal comma.
    return _digits(nearest(top * 10**places, bottom), places, grouped or power >= 6)


def write_probability(value: Number, form: Form = Form.PERCENT, digits: int = 3) -> str:
    """A percent or a decimal, with more digits near 1 so that what is left over still shows."""
    top, bottom = value.as_integer_ratio()
    scale, sign = (100, "%") if form is Form.PERCENT else (1, "")
    if 0 < (bottom - top) * 100 < bottom:
        nines = -magnitude(bottom - top, bottom) - 1
        if nines > 12:
            rest = write_probability(Fraction(bottom - top, bottom), form, digits)
            return f"{scale}{sign} − {rest}"
        digits += nines - 1
    return write_decimal(Fraction(top * scale, bottom), digits) + sign


def write_odds(ratio: Number, digits: int = 3) -> str:
    """Odds in small whole numbers where there are such, and otherwise against 1."""
    top, bottom = ratio.as_integer_ratio()
    if max(top, bottom) <= 100 or top <= 0:
        return f"{write_decimal(top)} : {write_decimal(bottom)}"
    if top >= bottom:
        return f"{write_decimal(ratio, digits)} : 1"
    return f"1 : {write_decimal(Fraction(bottom, top), digits)}"


def write_count(value: Number, digits: int = 3) -> str:
    """A count that cannot be misread: 9.992 is thousands in some countries, so it gets another digit."""
    text = write_decimal(value, digits, grouped=True)
    return f"{float(round_half_up(value, 4)):.4f}" if AMBIGUOUS_POINT.fullmatch(text) else text


def write(value: Number, unit: Unit) -> str:
    """The value for people, with enough digits to be graded correct."""
    if unit is Unit.PROBABILITY:
        return write_probability(value)
    if unit is Unit.ODDS:
        return write_odds(value)
    return write_count(value) if unit is Unit.COUNT else write_decimal(value)


def is_written_exactly(value: Number, unit: Unit) -> bool:
    """Whether `write` loses nothing."""
    if unit is not Unit.ODDS and decimal_places(value.as_integer_ratio()[1]) is None:
        return False
    written = read_number(write(value, unit))
    return written is not None and written.value == value


def write_key(value: Number) -> str:
    """The value for programs: a fraction in lowest terms, or a decimal where it is irrational or vast."""
    if isinstance(value, float):
        return repr(value)
    if max(abs(value.numerator), value.denominator).bit_length() > 10_000:
        return write_decimal(value, 17).replace("−", "-").replace(",", "")
    return str(value)
