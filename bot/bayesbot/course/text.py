"""Small pieces of the sentences that a course writes. They are plain text; a front end escapes them."""

import re
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from hashlib import blake2s
from multiprocessing import current_process

from bayes_engine.text import closest

# A time, member or role travels in a sentence between private-use characters, for the front end to show.
# Users can type those characters too, so each reference is signed.
_REFERENCE = re.compile("\ue000([tmr])([0-9]{1,20})x[0-9a-f]{16}\ue001")
# The characters that a terminal would obey.
CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
MOST_NAMED = 15


def _reference(kind: str, number: int) -> str:
    """Never store one: it is signed with a key that workers share, but that changes at each start."""
    signature = blake2s(f"{kind}{number}".encode(), key=current_process().authkey, digest_size=8)
    return f"\ue000{kind}{number}x{signature.hexdigest()}\ue001"


def moment(at: float) -> str:
    return _reference("t", int(at))


def member(user: int) -> str:
    return _reference("m", user)


def role(number: int) -> str:
    return _reference("r", number)


def show_references(text: str, show: Callable[[str, int], str]) -> str:
    """Replace each true reference by `show(kind, number)`, where the kind is t, m or r."""

    def replace(found: re.Match[str]) -> str:
        kind, number = found[1], int(found[2])
        return show(kind, number) if found[0] == _reference(kind, number) else found[0]

    return _REFERENCE.sub(replace, text)


def spelled_out(text: str) -> str:
    """For a file or a terminal, where nothing can show a reference."""

    def spell(kind: str, number: int) -> str:
        if kind == "t":
            return f"{datetime.fromtimestamp(number, UTC):%Y-%m-%d %H:%M} UTC"
        return f"{'role' if kind == 'r' else 'member'} {number}"

    return show_references(text, spell)


def points(value: float) -> str:
    return f"{round(value, 2):g}"


def some(names: Iterable[str], most: int = MOST_NAMED) -> str:
    """A list that stays short however long the class is."""
    every = list(names)
    rest = f" and {len(every) - most:,} more" if len(every) > most else ""
    return ", ".join(every[:most]) + rest


def suggestion(typed: str, known: Iterable[str]) -> str:
    meant = closest(typed, known)
    return f" Did you mean {meant}?" if meant else ""


def storable(text: str) -> str:
    """Text without the two things that a database cannot hold: NUL and half a surrogate pair."""
    return text.replace("\0", "").encode(errors="replace").decode()
