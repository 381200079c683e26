"""A problem's `values`, compiled to sources."""

import re

from bayes_engine.bank.context import Context
from bayes_engine.bank.faults import LineError, quote
from bayes_engine.bank.limits import MAX_NAME, MAX_TEXT, MAX_VALUES
from bayes_engine.bank.nodes import Mapping, Node, Scalar, Sequence, entries, prose, scalar
from bayes_engine.bank.ranges import read_range, split_range
from bayes_engine.bank.scope import Styled, read_literal
from bayes_engine.bank.sources import Computed, Constant, OneOf, Phrase, Row, Source
from bayes_engine.formula import FormulaError, compile_formula

_RESERVED = ("and", "or", "not")
_NUMERAL = re.compile(r"(?<![\w.])\d+(?:\.\d+)?%?")
_ARITHMETIC = re.compile(r"[-+*/^(<>=×÷−]")


def compile_values(node: Node, context: Context) -> list[Source]:
    sources = []
    for key, value in entries(node, "values"):
        with context.faults:
            sources.append(_define(key, value, context, in_row=False))
        if len(context.values) > MAX_VALUES:
            raise LineError(key.line, f"A problem passes the limit of {MAX_VALUES} values. Split it.")
    return sources


def _define(key: Scalar, node: Node, context: Context, *, in_row: bool) -> Source:
    name = key.text
    choices = node.items if isinstance(node, Sequence) else [node]
    if not in_row and isinstance(node, Sequence) and any(isinstance(each, Mapping) for each in choices):
        return _table(name, node, context)
    if name in context.values:
        raise LineError(key.line, f"The value {quote(name)} is defined twice. Rename one.")
    leaves: list[Source] = []
    try:
        _check_name(key)
        if isinstance(node, Mapping):
            mend = "Write one value, a [list], or rows that each start with '- '."
            raise LineError(node.line, f"The value {quote(name)} is a mapping. {mend}")
        if not choices:
            raise LineError(node.line, f"The list for {quote(name)} is empty. Give it something to draw.")
        leaves = [_leaf(name, scalar(choice, name), context) for choice in choices]
    finally:
        # Even a faulty value counts as defined, so that each use of it is not one more fault.
        context.values[name] = leaves
    return leaves[0] if len(leaves) == 1 else OneOf(node.line, leaves)


def _check_name(key: Scalar) -> None:
    if not key.text.isidentifier() or key.text.lower() in _RESERVED or len(key.text) > MAX_NAME:
        mend = f"Use up to {MAX_NAME} letters, digits and _, starting with a letter, as in false_positive."
        raise LineError(key.line, f"{quote(key.text)} cannot be a value's name. {mend}")


def _table(name: str, node: Sequence, context: Context) -> Source:
    before = context.values
    columns: dict[str, list[Source]] = {}
    rows: list[Source] = []
    for item in node.items:
        context.values = dict(before)
        with context.faults:
            rows.append(_row(name, item, rows[0].names if rows else None, context))
        for column in context.values.keys() - before.keys():
            columns.setdefault(column, []).extend(context.values[column])
    context.values = before | dict(sorted(columns.items()))
    return OneOf(node.line, rows or [Row(node.line, [])])


def _row(name: str, node: Node, columns: tuple[str, ...] | None, context: Context) -> Row:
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
        with context.faults:
            sources.append(_define(key, value, context, in_row=True))
    row = Row(node.line, sources)
    row.names = tuple(key.text for key, _ in cells)
    return row


def _leaf(name: str, node: Scalar, context: Context) -> Source:
    if node.text.startswith("="):
        formula = context.formula(node)
        first = _NUMERAL.search(node.text)
        style = read_literal(first[0], node.line).style if first and not formula.names else None
        return Computed(node.line, (name,), formula, style if style and "%" in style.text else None)
    if found := read_range(name, node):
        return found
    styled = read_literal(node.text, node.line)
    if not isinstance(styled.value, str):
        return Constant(node.line, (name,), styled)
    _check_is_text(prose(node, name), context)
    template = context.template(node, f"value {name}", MAX_TEXT)
    if template.slots:
        return Phrase(node.line, (name,), template)
    return Constant(node.line, (name,), Styled(template.words[0], template.words[0]))


def _check_is_text(node: Scalar, context: Context) -> None:
    """Refuse text that was meant as a formula or a range."""
    if (ends := split_range(node.text)) and any(end in context.values for end in ends):
        if all(end in context.values or read_literal(end, node.line).style for end in ends if end):
            mend = "Draw from the widest range, and compare the values under 'require'."
            raise LineError(node.line, f"The ends of the range {quote(node.text)} must be numbers. {mend}")
    if not _ARITHMETIC.search(node.text) or "{" in node.text:
        return
    try:
        formula = compile_formula(node.text)
    except FormulaError:
        return
    if formula.names and all(name in context.values for name in formula.names):
        mend = f"Start it with =, as in {quote(f'= {node.text}')}."
        raise LineError(node.line, f"{quote(node.text)} is text, but looks like a formula. {mend}")
