"""Lay grades out for a spreadsheet, for Canvas or for Moodle."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain, count
from typing import Literal

from bayesbot.course.errors import Refusal
from bayesbot.course.formats.csv_writer import as_text, without_formula
from bayesbot.course.formats.identifiers import CANVAS_COLUMNS, EMAIL, ID_NUMBER, address_of
from bayesbot.store.documents import Person

# Excused; and, in the plain layout only, set for another section.
Score = float | Literal["EX", "N/A"] | None
Rows = list[list[str]]
# Moodle makes every new column out of 100. Canvas keeps a column's first maximum, so it gets one that
# no dropped question or further round can change.
LMS_SCALE = 100


@dataclass(frozen=True)
class Column:
    """One graded piece of work. If Canvas has a column for it, the last two fields describe that."""

    title: str
    possible: float
    canvas_id: str = ""
    canvas_scale: float = LMS_SCALE


@dataclass(frozen=True)
class StudentScores:
    """One student's scores. No `person` means not on the class list; no `user` means not linked."""

    person: Person | None
    user: int | None
    name: str
    scores: tuple[Score, ...]
    # Whether they linked, and were then left out of a newer class list.
    dropped: bool = False


class Layout(StrEnum):
    """What will read the file."""

    PLAIN = "plain"
    CANVAS = "canvas"
    MOODLE = "moodle"


def gradebook_rows(
    layout: Layout, columns: Sequence[Column], lines: Sequence[StudentScores]
) -> tuple[Rows, list[str]]:
    """The rows for `write_csv`, and a "name: reason" for each student who is left out."""
    lay_out = {Layout.PLAIN: _plain, Layout.CANVAS: _canvas, Layout.MOODLE: _moodle}[layout]
    return lay_out(columns, lines)


def _plain(columns: Sequence[Column], lines: Sequence[StudentScores]) -> tuple[Rows, list[str]]:
    has_roster = any(line.person for line in lines)
    identity = ["Discord ID", "Discord name", *(["Name", "Email"] if has_roster else [])]
    titles = (as_text(f"{column.title} (out of {_number(column.possible)})") for column in columns)
    rows = [_distinct([*identity, *titles])]
    for line in lines:
        person = line.person or Person("")
        who = [str(line.user or ""), line.name, person.name, address_of(person)][: len(identity)]
        rows.append([*map(as_text, who), *map(_number, line.scores)])
    return rows, []


def _canvas(columns: Sequence[Column], lines: Sequence[StudentScores]) -> tuple[Rows, list[str]]:
    people = [line.person for line in lines if line.person and line.person.columns.get("ID")]
    if not people:
        raise Refusal(
            "Canvas needs its own id for each student, and the class list has none. "
            "Export the gradebook from Canvas and import that file as the class list."
        )
    identity = _canvas_identity(people)
    kept, left_out = _sift(lines, lambda person, _: "" if person.columns.get("ID") else "has no Canvas ID")
    # A column that Canvas counts out of 0 is extra credit, and takes plain points.
    scales = [column.canvas_scale or column.possible for column in columns]
    rows = [
        _distinct([*identity, *map(_canvas_heading, columns)]),
        ["Points Possible", *[""] * (len(identity) - 1), *(_number(each.canvas_scale) for each in columns)],
    ]
    for person, scores in kept:
        cells = {"Student": person.name} | person.columns
        marks = map(_number, map(_rescaled, scores, columns, scales))
        rows.append([*(without_formula(cells.get(title, "")) for title in identity), *marks])
    return rows, left_out


def _rescaled(score: Score, column: Column, scale: float) -> Score:
    """Work whose questions were all dropped counts for nobody."""
    if score is None or isinstance(score, str):
        return score
    return score / column.possible * scale if column.possible else "EX"


def _canvas_identity(people: list[Person]) -> list[str]:
    """The class list's own columns, in a shape that Canvas takes: it finds them by position."""
    present = {"Section"}.union(*(person.columns for person in people))
    if present & {"SIS User ID", "Integration ID", "Root Account"}:
        present |= {"SIS User ID", "SIS Login ID"}
    names = (
        ["LastName", "FirstName"] if all("LastName" in person.columns for person in people) else ["Student"]
    )
    return names + [title for title in CANVAS_COLUMNS if title in present]


def _canvas_heading(column: Column) -> str:
    title = f"{column.title} ({column.canvas_id})" if column.canvas_id else lms_title(column.title)
    return without_formula(title)


def lms_title(title: str) -> str:
    """Canvas takes "Final Score" for its own total, and a closing "(2027)" for an assignment's id."""
    title = re.sub(r"(Current|Final|Override) (?=Score|Points|Grade)", r"\1-", " ".join(title.split()))
    title = re.sub(r"\((\d+)\)$", r"[\1]", title)
    is_reserved = title in ("Student", "LastName", "FirstName", "Notes", *CANVAS_COLUMNS)
    return f"{title} [assignment]" if is_reserved else title


def _moodle(columns: Sequence[Column], lines: Sequence[StudentScores]) -> tuple[Rows, list[str]]:
    people = [line.person for line in lines if line.person]
    counts = {
        title: sum(bool(_moodle_identity(person)[title]) for person in people) for title in (EMAIL, ID_NUMBER)
    }
    key = max(counts, key=lambda title: counts[title])
    if not counts[key]:
        raise Refusal(
            "Moodle needs an email address or ID number for each student, and the class list has neither. "
            "Export the grades from Moodle and import that file as the class list."
        )

    def fault(person: Person, scores: tuple[Score, ...]) -> str:
        if not _moodle_identity(person)[key]:
            return f"has no {'email address' if key == EMAIL else key}"
        return _out_of_range(columns, scores)

    kept, left_out = _sift(lines, fault)
    rows = [_distinct([key, *(without_formula(column.title) for column in columns)])]
    for person, scores in kept:
        percentages = (_rescaled(*pair, LMS_SCALE) for pair in zip(scores, columns, strict=True))
        marks = ("" if score == "EX" else _number(score) for score in percentages)
        rows.append([without_formula(_moodle_identity(person)[key]), *marks])
    return rows, left_out


def _moodle_identity(person: Person) -> dict[str, str]:
    return {EMAIL: address_of(person), ID_NUMBER: person.columns.get(ID_NUMBER, "")}


def _out_of_range(columns: Sequence[Column], scores: tuple[Score, ...]) -> str:
    """Why Moodle would abort the whole import over these scores, if it would."""
    for column, score in zip(columns, scores, strict=True):
        if isinstance(score, int | float) and not 0 <= round(score, 2) <= round(column.possible, 2):
            return (
                f"Moodle would refuse {_number(score)} out of {_number(column.possible)} for {column.title}"
            )
    return ""


def _sift(
    lines: Sequence[StudentScores], fault: Callable[[Person, tuple[Score, ...]], str]
) -> tuple[list[tuple[Person, tuple[Score, ...]]], list[str]]:
    """The students whom an LMS can take, and why it cannot take the others."""
    kept, left_out = [], []
    for line in lines:
        if line.person is None:
            cause = "is no longer on" if line.dropped else "is on Discord but not linked to"
            left_out.append(f"{line.name or line.user}: {cause} the class list")
        elif line.user is None:
            # A row of blanks would wipe out grades that were entered by hand.
            left_out.append(f"{line.person.name}: has not linked a Discord account")
        elif reason := fault(line.person, line.scores):
            left_out.append(f"{line.person.name}: {reason}")
        else:
            kept.append((line.person, line.scores))
    return kept, left_out


def _distinct(titles: Iterable[str]) -> list[str]:
    """The titles, with repeats numbered: an LMS would give them all the first one's scores."""
    taken: list[str] = []
    for title in titles:
        taken.append(unused_title(title, taken))
    return taken


def unused_title(title: str, taken: Collection[str]) -> str:
    folded = {each.casefold() for each in taken}
    names = chain([title], (f"{title} #{number}" for number in count(2)))
    return next(name for name in names if name.casefold() not in folded)


def _number(score: Score) -> str:
    if score is None or isinstance(score, str):
        return score or ""
    return f"{score:z.2f}".rstrip("0").rstrip(".")
