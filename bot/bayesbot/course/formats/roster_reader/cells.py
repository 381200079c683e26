"""What class lists with and without a header have in common."""

import re

from bayesbot.course.errors import Refusal
from bayesbot.course.formats.identifiers import ADDRESS
from bayesbot.course.formats.table_reader import TableRow, tidy

MAX_CELL = 300
DELIMITERS = "\t;,"
# What an LMS or a spreadsheet puts among the names, in a row that is not a student's.
SUMMARY = re.compile(
    r"(class|grand|overall)?(dates?|points(possible)?|totals?|sum|count|averages?|avg|mean|median)"
    r"(ofstudents|students|score)?\d*(students)?"
)
NAME_THE_COLUMNS = "Start the list with a header such as “Name,Email”, or say which columns hold what."


def heading_of(cell: str) -> str:
    """In lower case, without spaces or punctuation."""
    return re.sub(r"[\W_]", "", tidy(cell).casefold())


def cell_at(row: TableRow, place: int) -> str:
    text = row.cells[place] if place < len(row.cells) else ""
    if len(text) > MAX_CELL:
        raise Refusal(f"Line {row.line}: a name, email or id can have at most {MAX_CELL} characters.")
    return tidy(text)


def read_email(cell: str, line: int) -> str:
    if cell.casefold() in ("", "-", "n/a", "na", "none"):
        return ""
    if found := ADDRESS.fullmatch(cell.strip("<>")):
        return found[1]
    raise Refusal(f"Line {line}: “{cell}” is not an email address. Correct it, or leave the cell empty.")
