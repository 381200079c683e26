"""Read the sheet that an .xlsx workbook opens at."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

import openpyxl

from bayesbot.course.errors import Refusal

# A small file can unpack to a huge one, and one far-off cell stands for all the empty ones before it.
MAX_UNPACKED = 20_000_000
MAX_CELLS = 1_000_000
MAX_TEXT = 10_000_000
_LONGEST_NAME = 31
_TOO_LARGE = "This workbook is too large. Copy the names, emails and ids into a new one."


def read_sheet(source: bytes) -> tuple[list[list[str]], str]:
    """Every row from the first, with each cell as text; and the sheet's name, if another has rows too."""
    rows, cells, text = [], 0, 0
    try:
        with warnings.catch_warnings(action="ignore"):
            workbook = _opened(source)
            for row in _rows(workbook.active):
                cells, text = cells + len(row) + 1, text + sum(map(len, row))
                if cells > MAX_CELLS or text > MAX_TEXT:
                    raise Refusal(_TOO_LARGE)
                rows.append(row)
            others = (each for each in workbook.worksheets if each is not workbook.active)
            has_others = any(each.sheet_state == "visible" and _has_rows(each) for each in others)
            return rows, workbook.active.title[:_LONGEST_NAME] if has_others else ""
    except Refusal:
        raise
    except Exception as error:
        # A damaged file can raise nearly anything from the ZIP and XML parsers.
        raise Refusal(
            "I cannot read this as an .xlsx workbook. Save it from your spreadsheet as .xlsx or “CSV UTF-8”."
        ) from error


def _opened(source: bytes) -> Any:
    if sum(each.file_size for each in zipfile.ZipFile(io.BytesIO(source)).infolist()) > MAX_UNPACKED:
        raise Refusal(_TOO_LARGE)
    return openpyxl.load_workbook(io.BytesIO(source), read_only=True, data_only=True, keep_links=False)


def _has_rows(sheet: Any) -> bool:
    return next(_rows(sheet), None) is not None


def _rows(sheet: Any) -> Iterator[list[str]]:
    # Some programs state a wrong size, which would cut the list short.
    sheet.reset_dimensions()
    for row in sheet.iter_rows():
        yield ["" if cell.value is None else _text(cell.value, cell.number_format) for cell in row]


def _text(value: object, number_format: str) -> str:
    """A student number is often stored as a number, and shown with leading zeros."""
    if isinstance(value, int | float) and value == int(value):
        if abs(value) >= 10**15:
            # A spreadsheet keeps only 15 digits, and the class list refuses an id in this form.
            return f"{value:e}"
        return str(int(value)).zfill(len(number_format) if re.fullmatch("0+", number_format) else 0)
    return str(value)
