"""Discarding a round, once staff have seen whose participation that takes away."""

from dataclasses import dataclass
from zlib import crc32

from bayesbot.course.core.context import Context, staff_only
from bayesbot.course.homework.scores import students_of
from bayesbot.course.rounds.boards import Board, board, round_row
from bayesbot.store import queries
from bayesbot.store.queries import deletions
from bayesbot.store.rows import RoundRow
from bayesbot.store.states import Phase


@dataclass(frozen=True)
class Losses:
    """The students who would lose a round's participation. `fingerprint` stands for exactly those."""

    names: tuple[str, ...]
    fingerprint: int
    revealed: bool


@staff_only
def discard(context: Context, number: int, shown: int | None = None) -> Board | Losses:
    """Cancel a round if `shown` is the fingerprint of its losses as they are now. Otherwise give those."""
    revealed = round_row(context, number).phase == Phase.REVEALED
    students = students_of(context)
    voters = sorted({vote.student for vote in queries.votes(context.tx, number)} & students.keys())
    fingerprint = crc32(" ".join(map(str, voters)).encode())
    if shown == fingerprint:
        return cancel(context, number)
    names = sorted((students[each].name for each in voters), key=str.casefold)
    return Losses(tuple(names), fingerprint, revealed)


@staff_only
def cancel(context: Context, number: int) -> Board:
    gone = board(context, number)
    deletions.delete_activity(context.tx, number)
    context.tx.delete(RoundRow, id=number)
    context.revise()
    return gone
