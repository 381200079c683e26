"""Fit a long working into a message, and say what is left out."""

from itertools import groupby

_GAP = ["", "(For lack of room, some of the working is left out here.)", ""]


def abridged(lines: list[str], limit: int) -> list[str]:
    """Cut the longest lists to their first item. If that is not enough, leave out the middle."""
    runs = [list(run) for _, run in groupby(lines, _is_item)]
    for run in sorted((run for run in runs if len(run) > 2 and _is_item(run[0])), key=_length, reverse=True):
        if sum(map(_length, runs)) <= limit:
            break
        run[:] = min(run, [run[0], f"… and likewise for {len(run) - 1} more."], key=_length)
    lines = [line for run in runs for line in run]
    return lines if _length(lines) <= limit else _without_middle(lines, limit - _length(_GAP))


def _without_middle(lines: list[str], limit: int) -> list[str]:
    head = _opening(lines, limit // 3)
    # A line that introduces what is left out goes with it.
    while head and head[-1].endswith(":"):
        head.pop()
    tail = _opening(lines[::-1], limit - _length(head))[::-1]
    return [*head, *_GAP, *tail]


def _opening(lines: list[str], limit: int) -> list[str]:
    """The lines that fit, in whole paragraphs unless that wastes over half of the room."""
    kept = list(lines)
    while kept and _length(kept) > limit:
        kept.pop()
    ends = (end for end in reversed(range(len(kept))) if not kept[end] and 2 * _length(kept[:end]) >= limit)
    return kept[: next(ends, len(kept))]


def _is_item(line: str) -> bool:
    return line.startswith("• ")


def _length(lines: list[str]) -> int:
    return sum(len(line) + 1 for line in lines)
