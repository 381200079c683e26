"""Small pieces of English: lists, repeats, capitals and shortened labels."""

import re

# The nouns that take "who". Any other takes "that", which is never wrong.
_PEOPLE = re.compile(
    r"people|(?:wo)?men|children|(?:adult|candidate|claimant|donor|patient|pupil|resident|student|suspect|voter)s"
)


def listed(items: list[str]) -> str:
    """Join as prose: "a, b and c"."""
    return " and ".join(filter(None, (", ".join(items[:-1]), items[-1])))


def how_often(times: int) -> str:
    return {1: "", 2: " twice"}.get(times, f" {times} times")


def shorten(text: str, limit: int) -> str:
    """Cut from the middle, since labels that start alike tend to differ at the end."""
    if len(text) <= limit:
        return text
    kept = limit // 3
    head, tail = text[: limit - kept - 1], text[len(text) - kept :]
    if head.count(" ") > 2 and " " in tail:
        head, tail = head[: head.rindex(" ")], tail[tail.index(" ") :]
    return f"{head}…{tail}"


def relative_pronoun(noun: str) -> str:
    return "who" if _PEOPLE.fullmatch(noun) else "that"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
