"""Reading ranges such as 0.5% to 5% by 0.5%."""

import re
from dataclasses import replace
from fractions import Fraction
from math import lcm

from bayes_engine.bank.faults import LineError, quote
from bayes_engine.bank.limits import MAX_RANGE
from bayes_engine.bank.nodes import Scalar
from bayes_engine.bank.scope import read_literal
from bayes_engine.bank.sources import Range
from bayes_engine.notation import Written
from bayes_engine.question import Form

_RANGE = re.compile(
    r"(?:from )?(?P<low>.+?) to (?P<high>.+?)(?: (?:by|in steps of) (?P<step>.+))?", re.IGNORECASE
)
_PAIR = re.compile(r"(.+?)( ?: ?| in | out of )(.+)", re.IGNORECASE)
_LONGEST = 400


def split_range(text: str) -> tuple[str, str, str | None] | None:
    """The two ends and the step of anything that is worded like a range."""
    found = _RANGE.fullmatch(" ".join(text.split())) if len(text) <= _LONGEST else None
    return (found["low"], found["high"], found["step"]) if found else None


def read_range(name: str, node: Scalar) -> Range | None:
    """The range, or None if the text does not run from one number to another."""
    if not (texts := split_range(node.text)):
        return None
    low, high, step = (read_literal(text, node.line).style if text else None for text in texts)
    if not low or not high:
        return None
    if texts[2] and not step:
        raise LineError(
            node.line, f"The step {quote(texts[2])} is not a number. Write it as in '1 to 9 by 2'."
        )
    if _PAIR.fullmatch(low.text) and not (step and step.form is Form.FRACTION):
        return _range_of_pairs(name, node, low, high, step)
    _check_forms(node, [each for each in (low, high, step) if each])
    if low.value > high.value:
        mend = f"Write '{high.text} to {low.text}', or for odds, {low.text}:{high.text}."
        raise LineError(node.line, f"The range {quote(node.text)} runs downwards. {mend}")
    return _steps(name, node, low, high, step)


def _check_forms(node: Scalar, numbers: list[Written]) -> None:
    forms = {each.form for each in numbers if each.value}
    if Form.ODDS in forms or (Form.PERCENT in forms and len(forms) > 1):
        mend = "Write all of its numbers alike, as in '1% to 5% by 0.5%'."
        raise LineError(
            node.line, f"The range {quote(node.text)} mixes forms, so it could be misread. {mend}"
        )


def _steps(name: str, node: Scalar, low: Written, high: Written, step: Written | None) -> Range:
    size = step.value if step else _last_digit(low, high)
    span = high.value - low.value
    if size <= 0 or 0 < span < size:
        mend = "Give a step above 0 that fits between its ends."
        raise LineError(node.line, f"The step of {quote(node.text)} leads nowhere. {mend}")
    count = span // size + 1
    if count > MAX_RANGE:
        raise LineError(node.line, f"This range passes the limit of {MAX_RANGE:,} steps. Give a larger 'by'.")
    return Range(node.line, (name,), low.value, size, count, _style(low, high, step or high))


def _last_digit(low: Written, high: Written) -> Fraction:
    if Form.FRACTION in (low.form, high.form):
        return Fraction(1, lcm(low.step.denominator, high.step.denominator))
    return min(low.step, high.step) if low.value else min(high.step, low.step if low.form is high.form else 1)


def _style(low: Written, high: Written, step: Written) -> Written:
    """One style for every step, with any separator that the author used in any of the three."""
    first = next((each for each in (low, high, step) if each.form is not Form.DECIMAL), low)
    grouped, decimal_comma = (
        low.grouped or high.grouped,
        low.decimal_comma or high.decimal_comma or step.decimal_comma,
    )
    shared_total = 1 / low.step if low.form is Form.FRACTION and low.step == high.step else None
    if (first.grouped, first.decimal_comma, first.out_of) == (grouped, decimal_comma, shared_total):
        return first
    return replace(first, grouped=grouped, decimal_comma=decimal_comma, out_of=shared_total)


def _range_of_pairs(name: str, node: Scalar, low: Written, high: Written, step: Written | None) -> Range:
    """1 in 100 to 1 in 500, or 2:1 to 9:1: one term moves and the other stays."""
    first, last = _PAIR.fullmatch(low.text), _PAIR.fullmatch(high.text)
    if first and last and low.form is high.form and (first[1] == last[1] or first[3] == last[3]):
        term = 3 if first[1] == last[1] else 1
        start, end = (read_literal(pair[term], node.line).style for pair in (first, last))
        if start and end and (not step or step.form is Form.DECIMAL):
            start, end = sorted((start, end), key=lambda each: each.value)
            around = low.text[: first.start(term)], low.text[first.end(term) :]
            return replace(_steps(name, node, start, end, step), around=around)
    mend = "Let one term move, as in '2:1 to 9:1' or '1 in 100 to 1 in 500 by 50', or write a list."
    raise LineError(node.line, f"The steps of {quote(node.text)} are not clear. {mend}")
