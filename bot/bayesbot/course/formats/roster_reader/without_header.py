"""A list with no header: names, emails, or both."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bayesbot.course.errors import Refusal
from bayesbot.course.formats.roster_reader.cells import (
    DELIMITERS,
    NAME_THE_COLUMNS,
    SUMMARY,
    cell_at,
    heading_of,
    read_email,
)
from bayesbot.course.formats.table_reader import TableRow, split_rows
from bayesbot.store.documents import Person

# A column with this few different values holds sections or subjects, not names.
_MOST_GROUPS = 12


class _Entry(NamedTuple):
    """One line. `parts` are the cells of the name."""

    line: int
    parts: list[str]
    email: str


def people_in(lines: list[str], after: int) -> Iterator[tuple[int, Person]]:
    """One student a line: a name, an email, or both in either order."""
    # Mail programs write "Doe, Jo" <jo@example.edu>, which is not CSV until the address is inside the quotes.
    lines = [re.sub(r'" ?(<[^<>"]+>)', r' \1"', line) for line in lines]
    mark = max(DELIMITERS, key=lambda mark: sum(mark in line for line in lines))
    rows = [
        row for row in split_rows(lines, mark) if row.line > after and not row.cells[0].startswith("sep=")
    ]
    if rows and SUMMARY.fullmatch(heading_of("".join(rows[-1].cells))):
        rows.pop()
    has_emails = any("@" in cell for row in rows for cell in row.cells)
    entries = [_entry(row, has_emails) for row in rows]
    _require_halves([entry for entry in entries if len(entry.parts) == 2])
    for line, parts, email in entries:
        is_last_name_first = ", ".join(parts) in lines[line - 1]
        name = (", " if is_last_name_first else " ").join(parts)
        yield line, Person(name or email, email)


def _entry(row: TableRow, has_emails: bool) -> _Entry:
    text = "\n".join(cell_at(row, place) for place in range(len(row.cells)))
    emails = [word for word in re.split(r"[\s<>()]", text) if "@" in word]
    if len(emails) > 1:
        raise Refusal(f"Line {row.line} has several emails. Put each student on a line of their own.")
    if has_emails and not emails:
        raise Refusal(f"Line {row.line} has no email, unlike the rest. Is it a title? {NAME_THE_COLUMNS}")
    address = emails[0] if emails else ""
    sides = re.split(rf"[<(]?{re.escape(address)}[>)]?", text, maxsplit=1) if address else [text, ""]
    before, after = ([part for cell in side.split("\n") if (part := cell.strip(' "-;,'))] for side in sides)
    parts = before + after
    if (before and after) or len(parts) > 2 or any(re.search(r"[\d:=]", part) for part in parts):
        raise Refusal(f"Line {row.line} holds more than a name and an email. {NAME_THE_COLUMNS}")
    return _Entry(row.line, parts, read_email(address, row.line))


def _require_halves(entries: list[_Entry]) -> None:
    """Refuse two columns of text unless they look like first and last names: short, and varied."""
    for column in zip(*(entry.parts for entry in entries), strict=True):
        has_whole_names = 2 * sum(" " in cell for cell in column) >= len(column)
        has_groups = len(set(column)) <= min(len(column) / 2, _MOST_GROUPS)
        if has_whole_names or has_groups:
            line, (first, second), _ = entries[0]
            cause = f"I can't tell whether “{first}” and “{second}” are one name."
            raise Refusal(f"Line {line}: {cause} {NAME_THE_COLUMNS}")
