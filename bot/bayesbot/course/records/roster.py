"""The class list, and the codes by which students claim their places in it."""

import secrets
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field

from bayesbot.course.core.context import Context, staff_only
from bayesbot.course.errors import Refusal
from bayesbot.course.formats.csv_writer import as_text, without_formula
from bayesbot.course.formats.identifiers import address_of, identifiers, words_of
from bayesbot.course.formats.roster_reader import ClassList
from bayesbot.course.records import lms_columns
from bayesbot.course.records.roster_matching import match_people
from bayesbot.course.text import member, moment
from bayesbot.store.documents import Person
from bayesbot.store.rows import DraftRow, RosterRow

# No 0, O, 1, I or L. Ten of these are 49 bits.
_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_CODE_LENGTH = 10
LINK_TRIES = 5
LINK_PAUSE = 3600
# These do not say who somebody is.
_SHARED_COLUMNS = ("Section", "Root Account", "FirstName", "LastName")


@dataclass
class RosterChanges:
    """What a class list changes."""

    added: list[Person] = field(default_factory=list)
    dropped: list[Person] = field(default_factory=list)
    kept: int = 0

    @property
    def summary(self) -> str:
        return f"{len(self.added):,} added, {len(self.dropped):,} dropped, {self.kept:,} kept"


def rows(context: Context) -> list[RosterRow]:
    return context.tx.find(RosterRow, course=context.course_id)


def _new_code() -> str:
    """From one random number, since asking the system for each letter is most of a large import's time."""
    base = len(_ALPHABET)
    number = secrets.randbelow(base**_CODE_LENGTH)
    return "".join([_ALPHABET[number // base**place % base] for place in range(_CODE_LENGTH)])


def described(person: Person) -> str:
    return f"{person.name} <{address}>" if (address := address_of(person)) else person.name


def _pair(
    context: Context, people: Sequence[Person]
) -> tuple[list[RosterRow | None], list[RosterRow], RosterChanges]:
    """Each person's row if they have one, the rows of those who have left, and the changes."""
    stored = {row.number: row for row in rows(context)}
    matches = match_people({number: row.person for number, row in stored.items()}, people)
    own = [stored.pop(matches.get(place, 0), None) for place in range(len(people))]
    leavers = [row for row in stored.values() if not row.dropped]
    added = [person for person, row in zip(people, own, strict=True) if row is None or row.dropped]
    return own, leavers, RosterChanges(added, [row.person for row in leavers], len(people) - len(added))


@staff_only
def preview_import(context: Context, people: Sequence[Person]) -> RosterChanges:
    return _pair(context, people)[2]


@staff_only
def import_list(context: Context, class_list: ClassList) -> RosterChanges:
    if class_list.canvas_columns is not None:
        lms_columns.record_canvas(context, class_list.canvas_columns)
    return import_people(context, class_list.people)


@staff_only
def import_people(context: Context, people: Sequence[Person]) -> RosterChanges:
    """Make the roster match these people. One who is dropped is erased, unless they have linked."""
    tx = context.tx
    own, leavers, outcome = _pair(context, people)
    number = max((row.number for row in rows(context)), default=0)
    for person, row in zip(people, own, strict=True):
        if row is None:
            number += 1
            tx.add(RosterRow(course=context.course_id, number=number, person=person, code=_new_code()))
            continue
        merged = Person(person.name, person.email or row.person.email, row.person.columns | person.columns)
        with tx.change(row):
            row.person, row.dropped = merged, False
    for row in leavers:
        if row.student is None:
            _erase(context, row)
        else:
            with tx.change(row):
                row.dropped = True
    return outcome


def _erase(context: Context, row: RosterRow) -> None:
    context.tx.delete(RosterRow, course=row.course, number=row.number)
    context.tx.erased = True


def entry_key(row: RosterRow) -> int:
    """Names an entry in a button. Its number alone would not do, since that can pass to someone else."""
    return zlib.crc32(repr((row.number, row.person.name, row.person.email)).encode())


@staff_only
def find_entry(context: Context, typed: str) -> RosterRow:
    """The one entry with this email, id or whole name."""
    wanted = sorted(words_of(typed))

    def is_meant(person: Person) -> bool:
        marks = (mark.partition(":")[2] for mark in identifiers(person))
        ids = (cell for heading, cell in person.columns.items() if heading not in _SHARED_COLUMNS)
        return any(sorted(words_of(each)) == wanted for each in (person.name, *marks, *ids) if each)

    found = [row for row in rows(context) if is_meant(row.person)]
    if len(found) > 1:
        raise Refusal(f"That fits {len(found):,} entries of the class list. Give the email or id.")
    if not found:
        raise Refusal("Nobody on the class list has that email, id or whole name.")
    return found[0]


@staff_only
def erase_entry(context: Context, key: int) -> str:
    row = next((row for row in rows(context) if entry_key(row) == key), None)
    if row is None:
        raise Refusal("That entry has changed, or is erased already.")
    _erase(context, row)
    # A class list that waits to be confirmed may name them.
    context.tx.delete(DraftRow, course=context.course_id)
    work = f" The work of {member(row.student)} stays; /class erase-student erases it." if row.student else ""
    return f"The entry is erased. A class list that still has them would bring it back.{work}"


@staff_only
def unclaimed(context: Context) -> list[tuple[Person, str]]:
    return [
        (row.person, f"{row.code[:5]}-{row.code[5:]}")
        for row in rows(context)
        if row.code and not row.dropped
    ]


def with_codes(context: Context, people: Sequence[Person]) -> list[tuple[Person, str]]:
    """Each with their code, which is empty if they have used it."""
    codes = {mark: code for person, code in unclaimed(context) for mark in identifiers(person)}
    return [(person, codes.get(identifiers(person)[0], "")) for person in people]


def code_rows(context: Context) -> list[tuple[str, str, str]]:
    """The unclaimed codes, for a mail merge."""
    codes = [
        (as_text(person.name), without_formula(address_of(person)), code)
        for person, code in unclaimed(context)
    ]
    return [("name", "email", "code"), *codes]


def _free(context: Context, row: RosterRow) -> None:
    """Give an entry a new code, or erase it if it was kept only for its link."""
    if row.dropped:
        _erase(context, row)
    else:
        with context.tx.change(row):
            row.student, row.code = None, _new_code()


def link(context: Context, code: str) -> str:
    """A wrong code raises no Refusal, which would roll back the count of tries."""
    tx, caller = context.tx, context.caller
    if tx.get(RosterRow, course=context.course_id, student=caller.user, dropped=False):
        raise Refusal("You are linked already. If it is to the wrong place, ask staff for /class unlink.")
    student = context.student
    tries = student.link_tries if context.now < student.link_tried_at + LINK_PAUSE else 0
    if tries >= LINK_TRIES:
        raise Refusal(f"Too many wrong codes. Try again after {moment(student.link_tried_at + LINK_PAUSE)}.")
    cleaned = "".join(filter(str.isalnum, code)).upper()
    row = tx.get(RosterRow, course=context.course_id, code=cleaned, dropped=False)
    if row is None:
        with context.changing_student():
            student.link_tries, student.link_tried_at = tries + 1, context.now
        return "That code is wrong, or has been used. It looks like ABCDE-23456; your instructor has yours."
    for old in tx.find(RosterRow, course=context.course_id, student=caller.user):
        _free(context, old)
    with tx.change(row), context.changing_student():
        row.student, row.code = caller.user, None
        student.link_tries = 0
    return "You are linked to the class list. Your scores, past and future, will reach the gradebook."


@staff_only
def unlink(context: Context, student: int) -> str:
    row = context.tx.get(RosterRow, course=context.course_id, student=student)
    if row is None:
        raise Refusal("That member is not linked to the class list.")
    _free(context, row)
    entry = (
        "Their entry had left the class list, and is erased" if row.dropped else "The place has a new code"
    )
    return f"{member(student)} is unlinked and keeps their work. {entry}."
