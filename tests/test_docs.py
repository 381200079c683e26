"""The commands and links in the manual exist, and every command is in it."""

import re
from pathlib import Path

import pytest
import typer.main

from bayesbot.cli import app
from bayesbot.discord import commands

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SLASH = {leaf.qualified_name: leaf for top in commands.ALL for leaf in getattr(top, "commands", [top])}


def code_in(page):
    text = page.read_text(encoding="utf-8")
    blocks = re.findall(r"```(?:sh|text)\n(.*?)```", text, re.DOTALL)
    return [*re.findall(r"`([^`\n]+)`", text), *(line for block in blocks for line in block.splitlines())]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_commands_and_options_exist(page):
    for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8")):
        assert (page.parent / target).exists(), target
    for code in code_in(page):
        if found := re.match(r"/([a-z]+)( [a-z-]+(?= |$))?(?= |$)", code):
            if found[0] not in {top.name for top in commands.ALL} | {f"/{top.name}" for top in commands.ALL}:
                assert found[0][1:] in SLASH, code
            if leaf := SLASH.get(found[0][1:]):
                assert set(re.findall(r" ([a-z_]+):", code)) <= {each.name for each in leaf.parameters}, code
        elif found := re.search(r"(?:^|bin/)bayesbot ([a-z][^#>|&]*)", code):
            command, words = typer.main.get_command(app), found[1].split()
            while words and hasattr(command, "commands"):
                command = command.commands[words.pop(0)]
            known = {name for each in command.params for name in (*each.opts, *each.secondary_opts)}
            assert set(re.findall(r"--[a-z-]+", found[1])) <= known, code


def test_every_command_is_documented():
    manual = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
    names = [f"/{name}" for name in SLASH] + [
        f"bayesbot {name}" for name in typer.main.get_command(app).commands
    ]
    assert [name for name in names if name not in manual] == []
