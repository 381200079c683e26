"""Finding a class list's header, and which column holds what."""

from collections.abc import Sequence
from dataclasses import dataclass

from bayesbot.course.formats.identifiers import CANVAS_COLUMNS, EMAIL, ID_NUMBER, USERNAME
from bayesbot.course.formats.roster_reader.cells import heading_of
from bayesbot.course.formats.table_reader import TableRow

# The spellings of each heading, in lower case without punctuation. Of two in one file, the earlier wins.
_HEADINGS = {
    "name": "student name fullname studentname studentfullname students names displayname participant",
    "first": "firstname givenname givennames forename first studentfirstname",
    "last": "lastname surname familyname last studentlastname",
    EMAIL: "emailaddress email studentemail studentemailaddress emails emailaddresses mail",
    ID_NUMBER: "idnumber studentid studentnumber studentidnumber studentno orgdefinedid",
    USERNAME: "username",
} | {column: column.replace(" ", "").lower() for column in CANVAS_COLUMNS}


@dataclass(frozen=True)
class Header:
    """`names` are the columns that make up a name; `places` has the column of each known heading."""

    row: TableRow
    names: list[int]
    places: dict[str, int]

    @property
    def known(self) -> int:
        return len({*self.names, *self.places.values()})


def find_header(rows: list[TableRow], name_columns: Sequence[str], chosen: dict[str, str]) -> Header | None:
    """The first row with the most known headings: a title such as "Students" has fewer."""
    found = (header for row in rows if (header := _as_header(row, name_columns, chosen)))
    # One known word beside an address is a student's row; among several, the @ is in an assignment's title.
    headers = [each for each in found if each.known > 1 or "@" not in "".join(each.row.cells)]
    return max(headers, key=lambda header: header.known, default=None)


def _as_header(row: TableRow, name_columns: Sequence[str], chosen: dict[str, str]) -> Header | None:
    headings = [heading_of(cell) for cell in row.cells]
    if any(heading_of(title) not in headings for title in (*name_columns, *chosen.values())):
        return None
    places = {
        role: headings.index(spelling)
        for role, spellings in _HEADINGS.items()
        for spelling in reversed(spellings.split())
        if spelling in headings
    } | {role: headings.index(heading_of(title)) for role, title in chosen.items()}
    if name_columns:
        names = [headings.index(heading_of(title)) for title in name_columns]
    elif ("first" in places) != ("last" in places) and "name" in places:
        # Beside a "Surname" or a "First name", a "Name" is the other half.
        names = [places.get(role, places["name"]) for role in ("first", "last")]
    else:
        names = [places[role] for role in ("first", "last") if role in places]
        names = names or [places[role] for role in ("name",) if role in places]
    return Header(row, names, places) if names or EMAIL in places else None
