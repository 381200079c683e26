"""A problem's `values`, compiled to sources."""

import re
from fractions import Fraction
from functools import partial

from bayes_engine.bank.compile.compilation import Compilation
from bayes_engine.bank.draw.values.ranges import read_range, split_range
from bayes_engine.bank.draw.values.scope import Scope, Styled, read_literal
from bayes_engine.bank.draw.values.sources import Computed, Constant, OneOf, Range, Row, Source, Templated
from bayes_engine.bank.faults import LineError, at_line, quote
from bayes_engine.bank.limits import MAX_LISTED, MAX_NAME, MAX_TEXT, MAX_VALUES
from bayes_engine.bank.parse.nodes import Mapping, Node, Scalar, Sequence, entries, scalar
from bayes_engine.formula import Formula
from bayes_engine.formula.arithmetic import FUNCTIONS
from bayes_engine.notation import Written
from bayes_engine.notation.units import Form

_RESERVED = ("and", "or", "not")
_WORD = re.compile(r"(?<![\w.])[^\W\d]\w*")
_SIGN = re.compile(r"[-+*/^(<>=×÷−–]")
_PERCENT = Written(Fraction(0), Form.PERCENT)


def compile_values(node: Node, compilation: Compilation) -> list[Source]:
    for key, value in entries(node, "values"):
        with compilation.faults:
            before = len(compilation.mentions)
            source = _define(key, value, compilation, in_row=False)
            compilation.add_source(source, compilation.mentions[before:])
        if len(compilation.values) > MAX_VALUES:
            raise LineError(key.line, f"A problem passes the limit of {MAX_VALUES} values. Split it.")
    return compilation.sources


def _define(key: Scalar, node: Node, compilation: Compilation, *, in_row: bool) -> Source:
    name = key.text
    choices = node.items if isinstance(node, Sequence) else [node]
    if not in_row and isinstance(node, Sequence) and any(isinstance(each, Mapping) for each in choices):
        return _table(name, node, compilation)
    if name in compilation.values:
        raise LineError(key.line, f"The value {quote(name)} is defined twice. Rename one.")
    leaves: list[Source] = []
    try:
        _check_name(key)
        if isinstance(node, Mapping):
            mend = "Write one value, a [list], or rows that each start with '- '."
            raise LineError(node.line, f"The value {quote(name)} is a mapping. {mend}")
        if not choices:
            raise LineError(node.line, f"The list for {quote(name)} is empty. Give it something to draw.")
        leaves = [_leaf(name, scalar(choice, name), compilation) for choice in choices]
    finally:
        # Even a faulty value counts as defined, so that each use of it is not one more fault.
        compilation.values[name] = leaves
    return leaves[0] if len(leaves) == 1 else OneOf(node.line, leaves)


def _check_name(key: Scalar) -> None:
    if not key.text.isidentifier() or key.text.lower() in _RESERVED or len(key.text) > MAX_NAME:
        mend = f"Use up to {MAX_NAME} letters, digits and _, starting with a letter, as in false_positive."
        raise LineError(key.line, f"{quote(key.text)} cannot be a value's name. {mend}")


def _table(name: str, node: Sequence, compilation: Compilation) -> Source:
    before = compilation.values
    columns: dict[str, list[Source]] = {}
    rows: list[Source] = []
    for item in node.items:
        compilation.values = dict(before)
        with compilation.faults:
            rows.append(_row(name, item, rows[0].names if rows else None, compilation))
        for column in compilation.values.keys() - before.keys():
            columns.setdefault(column, []).extend(compilation.values[column])
    compilation.values = before | dict(sorted(columns.items()))
    return OneOf(node.line, rows or [Row(node.line, (), [])])


def _row(name: str, node: Node, columns: tuple[str, ...] | None, compilation: Compilation) -> Row:
    cells = entries(node, f"Each row of {name}")
    if not 1 <= len(cells) <= MAX_VALUES:
        raise LineError(node.line, f"A row has 1 to {MAX_VALUES} values. Mend this one.")
    if columns and (odd := {key.text for key, _ in cells} ^ set(columns)):
        names = ", ".join(map(quote, sorted(odd)[:5]))
        raise LineError(
            node.line, f"This row and the first differ in {names}. Give every row the same names."
        )
    sources = []
    for key, value in cells:
        with compilation.faults:
            sources.append(_define(key, value, compilation, in_row=True))
    return Row(node.line, tuple(key.text for key, _ in cells), sources)


def _leaf(name: str, node: Scalar, compilation: Compilation) -> Source:
    line, names = node.line, (name,)
    compilation.listed += 1
    if compilation.listed > MAX_LISTED:
        raise compilation.faults.stop(
            line, f"This problem's lists pass the limit of {MAX_LISTED:,} items. Use ranges."
        )
    if node.text.startswith("="):
        formula = compilation.formula(node)
        style = _PERCENT if "%" in node.text and not formula.names else None
        styled_result = partial(_styled_result, formula, line, style)
        return Computed(line, names, compilation.cached(styled_result, formula.names, formula.size))
    if steps := at_line(line, read_range, node.text):
        return Range(line, names, steps)
    styled = at_line(line, read_literal, node.text)
    if not isinstance(styled.value, str):
        return Constant(line, names, styled)
    _refuse_open_range(node, compilation)
    _refuse_formula(node, compilation)
    template = compilation.template(node, f"value {name}", MAX_TEXT)
    if template.placeholders:
        return Templated(line, names, template)
    return Constant(line, names, Styled(template.words[0], template.words[0]))


def _styled_result(formula: Formula, line: int, default: Written | None, scope: Scope) -> Styled:
    """The formula's value, in the style of the first number that it names."""
    styles = (style for name in formula.names if (style := scope.styled[name].style))
    return Styled(scope.work_out(formula, line), None, next(styles, default))


def _refuse_open_range(node: Scalar, compilation: Compilation) -> None:
    """Refuse '1 to total', though not 'wins to losses', which may be a label."""
    ends = split_range(node.text)
    named = [end for end in ends if end in compilation.values]
    if named and sum(end[0].isdigit() for end in ends) == len(ends) - len(named) > 0:
        mend = "Draw from the widest range, and compare the values under 'require'."
        raise LineError(node.line, f"The ends of the range {quote(node.text)} must be numbers. {mend}")


def _refuse_formula(node: Scalar, compilation: Compilation) -> None:
    words = set(_WORD.findall(node.text)) - FUNCTIONS.keys() - set(_RESERVED)
    if not words or not words <= compilation.values.keys() or not _SIGN.search(node.text) or "{" in node.text:
        return
    try:
        compilation.parse(node)
    except LineError:
        return
    mend = f"Start it with =, as in {quote(f'= {node.text}')}."
    raise LineError(node.line, f"{quote(node.text)} is text, but looks like a formula. {mend}")
