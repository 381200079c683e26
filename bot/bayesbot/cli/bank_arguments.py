"""BANK on the command line: a file, a folder or a built-in topic."""

from pathlib import Path
from typing import Annotated

import typer

from bayes_problems import FOLDER, SYLLABUS
from bayesbot.course.errors import Refusal

Banks = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[BANK]...",
        help="A file, a folder or a built-in topic. Default: the built-in banks.",
        show_default=False,
    ),
]


def find_banks(arguments: list[str] | None) -> list[Path]:
    """The files that the arguments name, each once."""
    if not arguments:
        return [_built_in(topic) for topic in SYLLABUS]
    return list(dict.fromkeys(path for argument in arguments for path in _files(argument)))


def read_source(path: Path) -> bytes:
    """The file's bytes, or just enough of them to show that it is too large."""
    from bayes_engine.bank import MAX_BYTES

    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from None


def _built_in(topic: str) -> Path:
    return FOLDER / f"{topic}.yaml"


def _files(argument: str) -> list[Path]:
    from bayes_engine.bank import bank_files
    from bayes_engine.bank.faults import suggest

    path = Path(argument)
    try:
        if path.exists() and not path.is_dir():
            return [path]
        if path.is_dir() and (files := bank_files(path)):
            return files
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from None
    if argument.lower() in SYLLABUS:
        return [_built_in(argument.lower())]
    if path.is_dir():
        raise Refusal(f"The folder {argument} has no .yaml or .yml files.")
    mend = suggest(argument, SYLLABUS, f"The built-in topics are: {', '.join(SYLLABUS)}.")
    raise Refusal(f"There is no file, folder or built-in topic named {argument}. {mend}")
