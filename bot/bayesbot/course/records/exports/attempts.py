"""Every attempt, as rows for a spreadsheet."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from bayes_engine.answers import Slip
from bayes_engine.model import serialization
from bayesbot.course.formats.csv_writer import as_text
from bayesbot.course.records.exports.timestamps import timestamp
from bayesbot.store.codecs import document
from bayesbot.store.queries import summaries
from bayesbot.store.transaction import Transaction

ATTEMPT_COLUMNS = (
    "course student time mode topic problem question track typed read_as verdict mistakes key part step "
    "working slip slip_at"
)


@lru_cache(maxsize=256)
def _keys_in(stored: str) -> list[str]:
    return [part.answer.written_key() or "" for part in serialization.load(stored).parts]


def attempt_rows(tx: Transaction, course: int | None) -> Iterator[Sequence[object]]:
    """Keys included, so for staff and the host only. Parts and steps are numbered from 1."""
    # Cells repeat, so each is escaped once.
    cell = lru_cache(maxsize=1 << 17)(lambda value: as_text(str(value)))
    read_slip = document(Slip).read
    yield ATTEMPT_COLUMNS.split()
    for rows in summaries.attempt_log(tx, course):
        for row in rows:
            where, who, at, mode, topic, name, asked, track, typed, read, verdict, slips, key, part, step = (
                row[:-3]
            )
            working, stored_slip, question = row[-3:]
            slip = stored_slip and read_slip(stored_slip)
            yield (
                cell(where),
                cell(who),
                timestamp(at),
                mode,
                cell(topic),
                cell(name),
                f"'{asked}",
                track,
                cell(typed),
                cell(read),
                verdict,
                cell(slips),
                cell(_keys_in(question)[part] if question else key),
                f"{part + 1}",
                "" if step is None else f"{step + 1}",
                working and cell(working),
                slip.kind.value if slip else "",
                cell(slip.at) if slip else "",
            )
