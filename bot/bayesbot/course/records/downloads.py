"""The files that staff can fetch in Discord."""

import io
import zipfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import takewhile

from bayesbot.course.core.context import Context, staff_only
from bayesbot.course.core.settings import require_roster_in_discord
from bayesbot.course.errors import Refusal
from bayesbot.course.formats.csv_writer import write_csv
from bayesbot.course.formats.gradebook import Layout
from bayesbot.course.records import exports, lms_columns, roster
from bayesbot.course.records.exports import Export


@dataclass(frozen=True)
class Download:
    """`prepare` stores anything that must be on record before the file is made."""

    label: str
    advice: str
    make: Callable[[Context], Export]
    needs_class_list: bool = False
    prepare: Callable[[Context], None] | None = None


def _codes(context: Context) -> Export:
    rows = roster.code_rows(context)
    if len(rows) == 1:
        raise Refusal("Nobody on the class list is waiting for a code. See /class roster.")
    return Export(rows)


DOWNLOADS = {
    "canvas": Download(
        "For Canvas",
        "In Canvas, open Grades, choose Import and upload this file. If you have changed an assignment's "
        "points there, first upload Canvas's gradebook in /class roster and download this again.",
        partial(exports.grades, layout=Layout.CANVAS),
        needs_class_list=True,
        prepare=lms_columns.record_export,
    ),
    "moodle": Download(
        "For Moodle",
        "In Moodle, open Grades, choose Import and upload this file. Scores are out of 100.",
        partial(exports.grades, layout=Layout.MOODLE),
        needs_class_list=True,
        prepare=lms_columns.record_export,
    ),
    "codes": Download(
        "Link codes",
        "The codes that nobody has used yet. Send each student only their own, to use with /link.",
        _codes,
        needs_class_list=True,
    ),
    "progress": Download(
        "Progress",
        "Each student's mastery and repeated mistakes, topic by topic, by Discord name.",
        lambda context: Export(exports.progress_rows(context)),
    ),
    "attempts": Download(
        "Every answer",
        "Every answer, by Discord id. It holds the keys, so keep it from students.",
        lambda context: Export(exports.attempt_rows(context.tx, context.course_id)),
    ),
}


@dataclass(frozen=True)
class FetchedFile:
    name: str
    content: bytes
    notes: Sequence[str]


def _allowed(context: Context, name: str) -> Download:
    if name not in DOWNLOADS:
        raise Refusal("That button is out of date. Use /class grades again.")
    if DOWNLOADS[name].needs_class_list:
        require_roster_in_discord(context)
    return DOWNLOADS[name]


@staff_only
def prepare(context: Context, name: str) -> None:
    if store := _allowed(context, name).prepare:
        store(context)


@staff_only
def fetch(context: Context, name: str, most_bytes: int) -> FetchedFile:
    """Slow, and only reads. It is zipped as it is made, to bound memory, and unzipped if it fits."""
    rows, notes = _allowed(context, name).make(context)
    packed, file = io.BytesIO(), f"{name}.csv"
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        with archive.open(file, "w") as stream:
            write_csv(takewhile(lambda _: packed.tell() <= most_bytes, rows), stream)
        is_whole = packed.tell() <= most_bytes
        if is_whole and archive.getinfo(file).file_size <= most_bytes:
            return FetchedFile(file, archive.read(file), notes)
    if packed.tell() > most_bytes:
        raise Refusal("That file is too large for Discord, even zipped. The host can run: bayesbot export")
    return FetchedFile(f"{name}.zip", packed.getvalue(), notes)
