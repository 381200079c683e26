"""What can be wrong with the tables and code in a text."""

import re

from bayes_engine.bank.limits import MAX_COLUMNS, MAX_LAID_OUT, MAX_ROWS
from bayes_engine.model.blocks import RULE, cells, is_closed, runs
from bayes_engine.model.narrow_text import narrow_text
from bayes_engine.text import counted

_JOINED_RULE = re.compile(r"\| *:?-{3,}:? *\|")


def layout_fault(text: str) -> str | None:
    if "|" not in text and "```" not in text and "~~~" not in text:
        return None
    for layout, lines in runs(text):
        if layout == "table" and (fault := _table_fault(lines)):
            return fault
        if layout == "code" and not is_closed(lines):
            return "A code block is never closed. End it with the same fence, on a line of its own."
        if layout == "paragraph" and any(map(_JOINED_RULE.search, lines)):
            return "A table's rows have run together. Write | after the colon, and a row on each line below."
    if (length := len(narrow_text(text))) > MAX_LAID_OUT:
        cause = f"Laid out for a phone, this has {length:,} characters; the limit is {MAX_LAID_OUT:,}."
        return f"{cause} Shorten the table's headings, or drop some of its cells."
    return None


def _table_fault(lines: list[str]) -> str | None:
    header, rule, *rows = lines
    columns = len(cells(header))
    if not RULE.fullmatch(rule):
        return "A table needs a line such as |---|---| under its headings. Add one."
    if not rows:
        return "A table has headings but no rows. Put them straight below, with no blank line."
    if columns > MAX_COLUMNS or len(rows) > MAX_ROWS:
        size = f"{counted(columns, 'column')} and {counted(len(rows), 'row')}"
        return f"A table has {size}; the limits are {MAX_COLUMNS} and {MAX_ROWS}. Make it smaller."
    for number, row in enumerate(rows, 1):
        if (count := len(cells(row))) != columns:
            cause = f"Row {number} of a table has {counted(count, 'cell')}, but its headings have {columns}."
            return f"{cause} Make them agree, and write a bar inside a cell as \\|."
    return None
