"""Run `bayesbot` in this process, as its entry point does."""

import sys
from typing import NamedTuple
from unittest.mock import patch

import pytest

from bayesbot.cli import main


class Run(NamedTuple):
    code: int
    out: str
    err: str


def run(capsys, *arguments):
    with patch.object(sys, "argv", ["bayesbot", *map(str, arguments)]), pytest.raises(SystemExit) as stopped:
        main()
    return Run(stopped.value.code, *capsys.readouterr())
