"""Small banks for tests. The keys of the one problem start on line 5."""

from pathlib import Path
from textwrap import dedent, indent

from bayes_engine.bank import check_bank, load_bank

LECTURES = Path(__file__).parents[2] / "cases" / "lectures.yaml"

CLINIC = """
    values:
      prevalence: 0.5% to 5% by 0.5%
      sensitivity: 80% to 99%
      false_positive: 2% to 15%
    text: |
      {prevalence} of patients are ill. A test finds {sensitivity} of them,
      and flags {false_positive} of the rest.
"""


def bank(*pieces, kind="formula"):
    keys = "".join(dedent(piece).strip("\n") + "\n" for piece in pieces)
    return f"title: Tests\nproblems:\n  - id: one\n    kind: {kind}\n{indent(keys, '    ')}"


def problem(*pieces, kind="formula"):
    return load_bank(bank(*pieces, kind=kind).encode(), "tests.yaml").problems["one"]


def report(*pieces, kind="formula"):
    return check_bank(bank(*pieces, kind=kind).encode(), "tests.yaml")


def faults(source):
    """Each fault's line and message."""
    source = source.encode() if isinstance(source, str) else source
    return [(fault.line, fault.message) for fault in check_bank(source, "tests.yaml").faults]


def assert_one_fault(source, line, *words):
    found = faults(source)
    assert [each for each, _ in found] == [line], found
    assert all(word in found[0][1] for word in words), found
