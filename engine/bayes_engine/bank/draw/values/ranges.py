"""Ranges such as 0.5% to 5% by 0.5%."""

import re
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache
from math import lcm

from bayes_engine.bank.draw.values.scope import Styled, read_literal
from bayes_engine.bank.faults import quote
from bayes_engine.bank.limits import MAX_RANGE
from bayes_engine.errors import EngineError
from bayes_engine.notation import Written, read_number, write_exact, write_key
from bayes_engine.notation.units import Form

_RANGE = re.compile(r"(?:from )?(.+?) to (.+?)(?: (?:by|in steps of) (.+))?", re.IGNORECASE)
_PAIR = re.compile(r"(.+?)( ?: ?| in | out of )(.+)", re.IGNORECASE)
_LONGEST = 400
_REMEMBERED = 200


@dataclass(slots=True)
class Steps:
    """Evenly spaced numbers. With `around`, they are one term of a pair such as 1 in 200."""

    low: Fraction
    size: Fraction
    count: int
    style: Written
    around: tuple[str, str] | None = None
    _made: dict[int, Styled] = field(default_factory=dict)

    def at(self, index: int) -> Styled:
        if styled := self._made.get(index):
            return styled
        styled = self.styled(self.low + index * self.size)
        if len(self._made) < _REMEMBERED:
            self._made[index] = styled
        return styled

    def styled(self, value: Fraction) -> Styled:
        """The number, written as its steps are."""
        text = write_exact(value, self.style) or write_key(value)
        return read_literal(text.join(self.around)) if self.around else Styled(value, text, self.style)

    def has(self, styled: Styled) -> bool:
        """Whether the value is one of the steps, however it is spelt."""
        if self.around:
            before, after = self.around
            term = read_literal(styled.stored().removeprefix(before).removesuffix(after))
            return replace(self, around=None).has(term)
        return isinstance(styled.value, Fraction) and self.index(styled.value) is not None

    def index(self, value: Fraction) -> int | None:
        """Which step this is, if any."""
        top, bottom = value.as_integer_ratio()
        (low, low_bottom), (size, size_bottom) = self.low.as_integer_ratio(), self.size.as_integer_ratio()
        # (value - low) ÷ size, in whole numbers: `check` asks this of every value and range.
        index, rest = divmod((top * low_bottom - low * bottom) * size_bottom, bottom * low_bottom * size)
        return index if not rest and 0 <= index < self.count and not self.around else None


def split_range(text: str) -> tuple[str, ...]:
    """The two ends and any step of whatever is worded like a range."""
    found = _RANGE.fullmatch(" ".join(text.split())) if len(text) <= _LONGEST else None
    return tuple(filter(None, found.groups())) if found else ()


@lru_cache(maxsize=1024)
def read_range(text: str) -> Steps | None:
    """The range, or None if the text does not run from one number to another."""
    if not (pieces := split_range(text)):
        return None
    low, high, *rest = map(read_number, pieces)
    step = rest[0] if rest else None
    if not low or not high:
        return None
    if rest and not step:
        raise EngineError(f"The step {quote(pieces[2])} is not a number. Write it as in '1 to 9 by 2'.")
    if low.joiner.strip() not in ("", "/") and not (step and step.form is Form.FRACTION):
        return _range_of_pairs(text, low, high, step)
    forms = {each.form for each in (low, high, step) if each and each.value}
    if Form.ODDS in forms or (Form.PERCENT in forms and len(forms) > 1):
        mend = "Write all of its numbers alike, as in '1% to 5% by 0.5%'."
        raise EngineError(f"The range {quote(text)} mixes forms, so it could be misread. {mend}")
    return _steps(text, low, high, step)


def _steps(text: str, low: Written, high: Written, step: Written | None) -> Steps:
    size, span = step.value if step else _last_digit(low, high), high.value - low.value
    if span.numerator < 0:
        as_odds = f", or for odds, {low.text}:{high.text}" if low.form is Form.DECIMAL else ""
        mend = f"Write '{high.text} to {low.text}'{as_odds}."
        raise EngineError(f"The range {quote(text)} runs downwards. {mend}")
    count = span // size + 1 if size.numerator > 0 else 0
    if count < (2 if span else 1):
        raise EngineError(
            f"The step of {quote(text)} leads nowhere. Give one above 0 that fits in the range."
        )
    if count > MAX_RANGE:
        raise EngineError(f"This range passes the limit of {MAX_RANGE:,} steps. Give a larger 'by'.")
    return Steps(low.value, size, count, _style(low, high, step or high))


def _last_digit(low: Written, high: Written) -> Fraction:
    if Form.FRACTION in (low.form, high.form):
        return Fraction(1, lcm(low.step.denominator, high.step.denominator))
    return min(low.step, high.step)


def _style(low: Written, high: Written, step: Written) -> Written:
    """One style for every step, with any separator that the author used in any of the three."""
    first = next((each for each in (low, high, step) if each.form is not Form.DECIMAL), low)
    grouped = low.grouped or high.grouped
    decimal_comma = low.decimal_comma or high.decimal_comma or step.decimal_comma
    shared_total = 1 / low.step if low.form is Form.FRACTION and low.step == high.step else None
    if (first.grouped, first.decimal_comma, first.out_of) == (grouped, decimal_comma, shared_total):
        return first
    return replace(first, grouped=grouped, decimal_comma=decimal_comma, out_of=shared_total)


def _range_of_pairs(text: str, low: Written, high: Written, step: Written | None) -> Steps:
    """1 in 100 to 1 in 500, or 2:1 to 9:1: one term moves and the other stays."""
    first, last = _PAIR.fullmatch(low.text), _PAIR.fullmatch(high.text)
    if first and last and low.form is high.form and (first[1] == last[1] or first[3] == last[3]):
        term = 3 if first[1] == last[1] else 1
        start, end = read_number(first[term]), read_number(last[term])
        if start and end and (not step or step.form is Form.DECIMAL):
            start, end = sorted((start, end), key=lambda each: each.value)
            around = low.text[: first.start(term)], low.text[first.end(term) :]
            return replace(_steps(text, start, end, step), around=around)
    mend = "Let one term move, as in '2:1 to 9:1' or '1 in 100 to 1 in 500 by 50', or write a list."
    raise EngineError(f"The steps of {quote(text)} are not clear. {mend}")
