import csv
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import pytest

from bayesbot.course.practice import quiz
from bayesbot.course.questions import asking
from bayesbot.course.records import roster
from bayesbot.store.documents import Person
from bayesbot.store.rows import RosterRow
from tests.cli.running import run
from tests.course.school import School

EXPORTS = [("export", "attempts"), ("export", "grades"), ("roster", "codes")]


@pytest.fixture
def school(database):
    school = School(database)
    school.publish()
    school.staff(roster.import_people, [Person("Zoë", "zoe@example.edu"), Person("Bo", "bo@example.edu")])
    ana = school.member(101, "Ana\x1b[2J")
    card = ana(quiz.start, "medical-tests")
    ana.answer(card, '\x1b]title;"a",\x07')
    ana.answer(ana(asking.guide, card.question), "12345")
    return school


@pytest.mark.parametrize("command", [*EXPORTS, ("erase", "--course", "1"), ("backup",)])
def test_a_mistyped_database_is_not_created(capsys, monkeypatch, tmp_path, command):
    monkeypatch.setenv("BAYESBOT_DATABASE", str(tmp_path / "typo" / "bot.db"))
    done = run(capsys, *command)
    assert (done.code, done.out) == (1, "") and "There is no database at" in done.err
    assert not (tmp_path / "typo").exists()


@pytest.mark.parametrize("command", EXPORTS)
def test_output_gets_what_the_terminal_would(school, capsys, tmp_path, command):
    shown = run(capsys, *command).out
    assert run(capsys, *command, "--output", tmp_path / "out.csv") == (0, "", "")
    assert (tmp_path / "out.csv").read_bytes() == shown.encode()
    assert "\x1b" not in shown and "\x07" not in shown
    assert "Cannot write" in run(capsys, *command, "--output", tmp_path / "no" / "out.csv").err


def test_output_never_overwrites_the_database(school, capsys, sqlite_only):
    assert "is a database" in run(capsys, "export", "attempts", "--output", school.database.file).err
    assert len(school.stored(RosterRow)) == 2


def test_attempts_say_which_part_and_step(school, capsys):
    rows = list(csv.DictReader(run(capsys, "export", "attempts").out.splitlines()))
    assert [(row["typed"], row["part"], row["step"]) for row in rows] == [
        ('�]title;"a",�', "1", ""),
        ("'12345", "1", "1"),
    ]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("command", EXPORTS)
def test_a_full_disk_gets_one_line(school, command):
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run(
            [sys.executable, "-m", "bayesbot", *command], stdout=full, stderr=subprocess.PIPE
        )
    assert (done.returncode, done.stderr) == (1, b"Cannot write the output: No space left on device.\n")


def test_a_dry_run_lists_adds_and_drops(school, capsys, tmp_path):
    (tmp_path / "class.csv").write_text("Name,Email\nBo,bo@example.edu\nCy,cy@example.edu\n")
    before = school.stored(RosterRow)
    lines = run(capsys, "roster", "import", tmp_path / "class.csv", "--dry-run").out.splitlines()
    assert lines[:2] == ["+ Cy <cy@example.edu>", "- Zoë <zoe@example.edu>"]
    assert "1 added, 1 dropped, 1 kept" in lines[2] and school.stored(RosterRow) == before


def test_a_dry_run_needs_no_database(capsys, tmp_path):
    (tmp_path / "class.csv").write_text("Bo\n")
    assert run(capsys, "roster", "import", tmp_path / "class.csv", "--dry-run").out.startswith("+ Bo\n")
    assert not (tmp_path / "bayesbot.db").exists()


def test_the_host_erases_an_entry(school, capsys):
    with patch("typer.confirm"):
        assert "is erased" in run(capsys, "roster", "erase", "bo@example.edu").out
    assert [row.person.name for row in school.stored(RosterRow)] == ["Zoë"]


def test_an_import_gives_codes_only_to_the_new(school, capsys, tmp_path):
    (tmp_path / "class.csv").write_text("Name,Email\nBo,bo@example.edu\nCy,cy@example.edu\n")
    added, *_, advice = run(capsys, "roster", "import", tmp_path / "class.csv").out.splitlines()
    code = school.stored(RosterRow)[-1].code
    assert added == f"+ Cy <cy@example.edu>  {code[:5]}-{code[5:]}" and advice.startswith("Send each")
    assert run(capsys, "roster", "import", tmp_path / "class.csv").out.endswith("0 dropped, 2 kept.\n")
