"""The rows under a header, less those that an LMS or a spreadsheet adds."""

import re
from collections.abc import Iterator

from bayesbot.course.errors import Refusal
from bayesbot.course.formats.canvas_columns import CanvasColumn, read_canvas_columns
from bayesbot.course.formats.identifiers import CANVAS_COLUMNS, EMAIL, ID_NUMBER, USERNAME
from bayesbot.course.formats.roster_reader.cells import (
    NAME_THE_COLUMNS,
    SUMMARY,
    cell_at,
    heading_of,
    read_email,
)
from bayesbot.course.formats.roster_reader.header import Header
from bayesbot.course.formats.table_reader import TableRow
from bayesbot.store.documents import Person


def canvas_assignments(header: Header, rows: list[TableRow]) -> list[CanvasColumn] | None:
    """None unless this is a Canvas gradebook with its row of points."""
    points = next((row for row in rows[:3] if "pointspossible" in map(heading_of, row.cells)), None)
    return read_canvas_columns(header.row, points) if points and _is_canvas(header, rows) else None


def people_under(header: Header, rows: list[TableRow]) -> Iterator[tuple[int, Person]]:
    """Each student, with their line."""
    is_canvas = _is_canvas(header, rows)
    _require_names(header)
    for row in rows:
        if row.cells == header.row.cells or _is_summary(row, header, is_last=row is rows[-1]):
            continue
        if "".join(row.cells[len(header.row.cells) :]).strip():
            raise Refusal(
                f"Line {row.line} has more cells than the header. Put a name with a comma in quotes."
            )
        cells = {role: cell_at(row, place) for role, place in header.places.items()}
        name = " ".join(filter(None, (cell_at(row, place) for place in header.names)))
        email = read_email(cells.get(EMAIL, ""), row.line)
        if (is_canvas and _is_canvas_extra(name, cells)) or _is_preview_user(name, cells):
            continue
        columns = _canvas_ids(cells, row.line) if is_canvas else _other_ids(cells, row.line)
        yield row.line, Person(name or email, email, columns)


def _is_summary(row: TableRow, header: Header, is_last: bool) -> bool:
    """Whether the row holds dates, points or totals. Its label may be in any column that says who."""
    places = {0, *header.names, *header.places.values()}
    who = [cell.strip() for place, cell in enumerate(row.cells) if place in places]
    if any("@" in cell for cell in who):
        return False
    words = [heading_of(cell) for cell in who if any(map(str.isalpha, cell))]
    return all(map(SUMMARY.fullmatch, words)) and (bool(words) or (is_last and not any(who)))


def _is_preview_user(name: str, cells: dict[str, str]) -> bool:
    """Blackboard lists the account with which the instructor sees the course as a student."""
    return "_previewuser" in f"{name} {cells.get(USERNAME, '')}".casefold()


def _require_names(header: Header) -> None:
    """Refuse a header whose names are under a heading that is not known."""
    if not header.names and sum(bool(cell.strip()) for cell in header.row.cells) > len(header.places):
        raise Refusal(
            f"Line {header.row.line}: I can't tell which column holds the names. {NAME_THE_COLUMNS}"
        )


def _is_canvas(header: Header, rows: list[TableRow]) -> bool:
    """Whether "ID" is Canvas's own. Any other id sent back there would credit the wrong student."""
    signs = {"sisuserid", "sisloginid", "currentscore", "finalscore", "pointspossible"}
    cells = (cell for row in (header.row, *rows[:3]) for cell in row.cells)
    return "ID" in header.places and any(heading_of(cell) in signs for cell in cells)


def _is_canvas_extra(name: str, cells: dict[str, str]) -> bool:
    """Whether this is the posting row, the points row or the test account."""
    if not cells["ID"]:
        return heading_of(name) in ("", "pointspossible")
    return heading_of(name) in ("studenttest", "teststudent") and not cells.get("SIS User ID")


def _canvas_ids(cells: dict[str, str], line: int) -> dict[str, str]:
    if not re.fullmatch("[0-9]+", cells["ID"]):
        raise Refusal(f"Line {line}: “{cells['ID']}” is not a Canvas ID. Export the gradebook again.")
    _require_whole(cells.get("SIS User ID", ""), line)
    titles = {"name": "Student", "last": "LastName", "first": "FirstName"} | {c: c for c in CANVAS_COLUMNS}
    return {title: cells[role] for role, title in titles.items() if role in cells}


def _other_ids(cells: dict[str, str], line: int) -> dict[str, str]:
    number = (
        cells.get(ID_NUMBER) or cells.get("SIS User ID") or ("" if ID_NUMBER in cells else cells.get("ID"))
    )
    # Brightspace puts # before both.
    columns = {ID_NUMBER: (number or "").lstrip("#"), USERNAME: cells.get(USERNAME, "").lstrip("#")}
    _require_whole(columns[ID_NUMBER], line)
    return {title: cell for title, cell in columns.items() if re.search(r"\w", cell)}


def _require_whole(number: str, line: int) -> None:
    if re.fullmatch(r"\d([.,]\d+)?e\+\d+|\d+[.,]0+|\d{1,3}(,\d{3})+", number, re.IGNORECASE):
        raise Refusal(
            f"Line {line}: a spreadsheet has rewritten the id “{number}”. Format that column as text."
        )
