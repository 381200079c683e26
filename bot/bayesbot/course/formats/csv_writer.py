"""CSV that a spreadsheet opens as it was meant."""

import codecs
import csv
import io
import re
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import IO

from bayesbot.course.text import CONTROL

_FORMULA = r"[\t\r\n]|\s*[=+\-@＝＋－＠]"
_MONTH = (
    r"jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|oct(ober)?|(sept?|nov|dec)(ember)?"
)
_VALUE = rf"\W*\d|\s*(({_MONTH})\W*\d|(true|false)\s*$|#(n/a|\w+[!?]|div/0!))"
_is_formula = re.compile(_FORMULA).match
# A leading apostrophe is marked too, so that dropping one always gives the original back.
_is_converted = re.compile(f"'|{_FORMULA}|{_VALUE}", re.IGNORECASE).match


def _marked(value: str, needs_mark: Callable[[str], object]) -> str:
    # A terminal that showed the file would obey control characters.
    value = CONTROL.sub("\N{REPLACEMENT CHARACTER}", value)
    return f"'{value}" if needs_mark(value) else value


def as_text(value: str) -> str:
    """The value, behind an apostrophe if a spreadsheet might take it for a formula, number or date."""
    return _marked(value, _is_converted)


def without_formula(value: str) -> str:
    """The value, behind an apostrophe only if a spreadsheet would run it: for files that programs read."""
    return _marked(value, _is_formula)


def write_csv(rows: Iterable[Sequence[object]], stream: IO[bytes]) -> None:
    """Write rows as they come, in UTF-8 with a BOM. Pass users' words through `as_text` first."""
    stream.write(codecs.BOM_UTF8)
    remaining = iter(rows)
    while batch := list(islice(remaining, 200)):
        csv.writer(text := io.StringIO()).writerows(batch)
        stream.write(text.getvalue().encode())
