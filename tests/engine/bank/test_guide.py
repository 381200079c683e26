"""Every YAML example in the docs is a bank, or some problems of one, that passes `check`."""

import re
from pathlib import Path
from textwrap import dedent

import pytest

from bayes_engine.bank import check_bank, limits

ROOT = Path(__file__).parents[3]
# The plugin guide's example needs its plugin, and is run by the tests of plugins.
PAGES = [page for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))] if page.name != "plugins.md"]
EXAMPLES = {
    f"{page.name}-{number}": dedent(block)
    for page in PAGES
    for number, block in enumerate(re.findall(r"```ya?ml\n(.*?) *```", page.read_text("utf-8"), re.DOTALL), 1)
}


@pytest.mark.parametrize("name", EXAMPLES)
def test_example(name):
    example = EXAMPLES[name]
    source = f"title: Example\nproblems:\n{example}" if example.startswith("- ") else example
    assert [str(fault) for fault in check_bank(source.encode(), "example.yaml").faults] == []


def test_the_guide_states_every_limit():
    table = (ROOT / "docs" / "writing-banks.md").read_text("utf-8").partition("## Limits")[2]
    stated = set(re.findall(r"\d+(?:,\d{3})*", table))
    unstated = [name for name in dir(limits) if name.isupper() and f"{getattr(limits, name):,}" not in stated]
    assert unstated == []
