"""The terminal's output, in which users' text stays text."""

import re
from typing import NoReturn

from rich.console import Console

out = Console(markup=False, emoji=False, highlight=False)
err = Console(markup=False, emoji=False, highlight=False, stderr=True, soft_wrap=True)

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def clean(text: str) -> str:
    """Drop the characters that a terminal would obey."""
    return _CONTROL.sub("", text)


def fail(message: str) -> NoReturn:
    err.print(clean(message))
    raise SystemExit(1)
