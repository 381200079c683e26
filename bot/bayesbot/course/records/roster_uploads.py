"""The class list in Discord: the switch that lets names through, and an import that is shown first."""

import zlib
from dataclasses import dataclass

from bayesbot.course.core import drafts
from bayesbot.course.core.context import Context, staff_only
from bayesbot.course.core.settings import require_manager, require_roster_in_discord
from bayesbot.course.errors import Refusal
from bayesbot.course.formats.roster_reader import ClassList, read_roster
from bayesbot.course.records import roster
from bayesbot.course.records.roster import RosterChanges
from bayesbot.store.codecs import document

# Everyone else waits while a list is stored.
MOST_STUDENTS = 4000


@dataclass(frozen=True)
class RosterStatus:
    in_discord: bool
    students: int
    linked: int


@dataclass(frozen=True)
class PendingImport:
    """A class list that waits to be confirmed, with the fingerprint of the changes that were shown."""

    class_list: ClassList
    shown: int


@dataclass(frozen=True)
class ImportPreview:
    """`draft` is the text to keep for `confirm`."""

    changes: RosterChanges
    canvas_columns: int
    draft: str


_PENDING = document(PendingImport)


@staff_only
def status(context: Context) -> RosterStatus:
    places = [row for row in roster.rows(context) if not row.dropped]
    linked = sum(row.student is not None for row in places)
    return RosterStatus(context.course.row.roster_in_discord, len(places), linked)


def switch(context: Context, on: bool) -> RosterStatus:
    require_manager(context, f"switch this {'on' if on else 'off'}")
    with context.changing_course() as row:
        row.roster_in_discord = on
    return status(context)


def _fingerprint(changes: RosterChanges) -> int:
    return zlib.crc32(repr(changes).encode())


def preview(context: Context, source: bytes, names: list[str], email: str, number: str) -> ImportPreview:
    """Slow, and only reads. The last three arguments are headings, as `read_roster` takes them."""
    require_roster_in_discord(context)
    class_list = read_roster(source, name_columns=names, email_column=email, id_column=number)
    if len(class_list.people) > MOST_STUDENTS:
        raise Refusal(f"For over {MOST_STUDENTS:,} students, ask the host to run: bayesbot roster import")
    changes = roster.preview_import(context, class_list.people)
    draft = _PENDING.write(PendingImport(class_list, _fingerprint(changes)))
    return ImportPreview(changes, len(class_list.canvas_columns or ()), draft)


@staff_only
def discard(context: Context, draft: int) -> None:
    drafts.recall(context, draft)
    drafts.discard(context, draft)
    context.tx.erased = True


def confirm(context: Context, draft: int) -> RosterChanges:
    """It imports, and then refuses if the changes differ from those shown, which rolls them back."""
    require_roster_in_discord(context)
    pending = _PENDING.read(drafts.recall(context, draft))
    changes = roster.import_list(context, pending.class_list)
    if _fingerprint(changes) != pending.shown:
        raise Refusal("The class list has changed since I showed that, so I did nothing. Upload it again.")
    discard(context, draft)
    return changes
