"""Split a saved spreadsheet into rows of tidy cells."""

import csv
import io
import re
import unicodedata
from itertools import islice
from typing import NamedTuple

from bayes_engine.text import decoded
from bayesbot.course.errors import Refusal

MAX_BYTES = 10_000_000
MAX_LINES = 50_000
_SAVE_AGAIN = "Save it from your spreadsheet as “CSV UTF-8”."
_ZIP, _OLD_WORKBOOK = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f\x7f]")


class SavedTable(NamedTuple):
    """`sheet` names the sheet that was read, if the file is a workbook with several in use."""

    lines: list[str]
    sheet: str


class TableRow(NamedTuple):
    """The cells of a row that is not empty, and the line on which it starts."""

    line: int
    cells: list[str]


def require_small(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal(
            f"A class list can be at most {MAX_BYTES // 1_000_000} MB. Delete the columns of grades."
        )


def _sheet_as_text(source: bytes) -> tuple[str, str]:
    # Slow to load, and seldom needed.
    from bayesbot.course.formats.workbook_reader import read_sheet

    rows, sheet = read_sheet(source)
    saved = io.StringIO()
    # A row stays on one line, so that a line's number is the row's.
    csv.writer(saved, delimiter="\t").writerows([" ".join(cell.split()) for cell in row] for row in rows)
    return saved.getvalue(), sheet


def _text_of(source: bytes) -> str:
    if source.startswith(_OLD_WORKBOOK):
        raise Refusal(f"This is an old .xls workbook, or one with a password. {_SAVE_AGAIN}")
    try:
        return decoded(source)
    except UnicodeDecodeError as error:
        line = len(error.object[: error.start + 1].splitlines())
        raise Refusal(f"Line {line}: the file's encoding is not UTF-8 or UTF-16. {_SAVE_AGAIN}") from None


def read_table(source: bytes) -> SavedTable:
    """The lines of a UTF-8 or UTF-16 text file, or the rows of an .xlsx workbook with tabs between cells."""
    require_small(len(source))
    text, sheet = _sheet_as_text(source) if source.startswith(_ZIP) else (_text_of(source), "")
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise Refusal(f"Line {line}: this is not plain text. {_SAVE_AGAIN}")
    lines = list(islice(io.StringIO(_INVISIBLE.sub("", text).rstrip("\x1a"), newline=None), MAX_LINES + 1))
    if len(lines) > MAX_LINES:
        raise Refusal(f"A class list can have at most {MAX_LINES:,} lines.")
    return SavedTable(lines, sheet)


def split_rows(lines: list[str], delimiter: str, *, strict: bool = True) -> list[TableRow]:
    """The rows that hold anything. Unless strict, stray quotation marks are let through."""
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    rows, line = [], 1
    try:
        for cells in reader:
            if "".join(cells).strip():
                rows.append(TableRow(line, cells))
            line = reader.line_num + 1
    except csv.Error:
        raise Refusal(
            f'Line {line}: a quotation mark (") is unclosed or out of place, or a cell is far too long.'
        ) from None
    return rows


def tidy(cell: str) -> str:
    """A cell without spare spaces, or the marks that kept it text in a spreadsheet."""
    text = " ".join(unicodedata.normalize("NFC", cell).split())
    marked = re.fullmatch(r"=\"(.*)\"|'([\d=+@-].*)", text)
    return (marked[1] or marked[2] or "") if marked else text
