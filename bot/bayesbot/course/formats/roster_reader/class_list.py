"""From a file to its students, each of them once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bayesbot.course.errors import Refusal
from bayesbot.course.formats.canvas_columns import CanvasColumn
from bayesbot.course.formats.identifiers import EMAIL, ID_NUMBER, identifiers
from bayesbot.course.formats.roster_reader.cells import DELIMITERS, NAME_THE_COLUMNS
from bayesbot.course.formats.roster_reader.header import find_header
from bayesbot.course.formats.roster_reader.with_header import canvas_assignments, people_under
from bayesbot.course.formats.roster_reader.without_header import people_in
from bayesbot.course.formats.table_reader import read_table, split_rows
from bayesbot.store.documents import Person

_LINES_TO_HEADER = 50


@dataclass(frozen=True)
class ClassList:
    """`canvas_columns` is None unless the list is a Canvas gradebook with its row of points."""

    people: list[Person]
    canvas_columns: list[CanvasColumn] | None = None


def read_roster(
    source: bytes, *, name_columns: Sequence[str] = (), email_column: str = "", id_column: str = ""
) -> ClassList:
    """The students in a CSV or .xlsx file. Name the columns if their headings are not the usual ones."""
    lines, sheet = read_table(source)
    chosen = {role: title for role, title in ((EMAIL, email_column), (ID_NUMBER, id_column)) if title}
    tops = {mark: split_rows(lines[:_LINES_TO_HEADER], mark, strict=False) for mark in DELIMITERS}
    headers = {mark: found for mark, top in tops.items() if (found := find_header(top, name_columns, chosen))}
    if not headers and sheet:
        # Read as plain names, a sheet of notes would drop the whole class.
        raise Refusal(
            f"This workbook opens at the sheet “{sheet}”, where I find no header. Save it with the class "
            f"list's sheet selected. {NAME_THE_COLUMNS}"
        )
    if not headers and (name_columns or chosen):
        titles = " and ".join(f"“{title}”" for title in (*name_columns, *chosen.values()))
        raise Refusal(f"No header in the first {_LINES_TO_HEADER} lines has {titles}. Check the spelling.")
    if not headers:
        return ClassList(_distinct(people_in(lines, after=0)))
    mark = max(headers, key=lambda mark: (headers[mark].known, len(headers[mark].row.cells)))
    header = headers[mark]
    if len(header.row.cells) == 1 and any("@" in line for line in lines):
        # A lone "Students" above names and emails is only a title.
        return ClassList(_distinct(people_in(lines, after=header.row.line)))
    rows = [row for row in split_rows(lines, mark) if row.line > header.row.line]
    assignments = canvas_assignments(header, rows)
    return ClassList(_distinct(people_under(header, rows)), assignments)


def _distinct(people: Iterator[tuple[int, Person]]) -> list[Person]:
    roster = []
    seen: dict[str, int] = {}
    for line, person in people:
        if not any(letter.isalpha() for letter in person.name + person.email):
            raise Refusal(f"Line {line} has no name or email. Fill it in, or delete the line.")
        for identifier in identifiers(person):
            if (earlier := seen.setdefault(identifier, line)) != line:
                kind, _, value = identifier.partition(":")
                shared = "Canvas ID" if kind == "canvas" else kind
                mend = "Delete one" + (
                    ", or add emails to tell them apart" if kind == "name" else " or correct it"
                )
                raise Refusal(f"Lines {earlier} and {line} have the same {shared}, “{value}”. {mend}.")
        roster.append(person)
    if not roster:
        raise Refusal("This file lists no students.")
    return roster
