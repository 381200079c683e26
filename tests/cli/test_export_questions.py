import os
import re
import subprocess
import sys

import pytest

from bayesbot.store.rows import ExposureRow
from tests.cli.running import run
from tests.course.school import School
from tests.exports.exporting import SHAPES_FILE
from tests.exports.reading import pdf_pages, read_moodle


def export(capsys, file, *arguments, file_format="moodle"):
    return run(capsys, "export", "questions", *arguments, "--format", file_format, "--output", file)


@pytest.mark.parametrize("name", ["pdf", "moodle", "canvas"])
def test_the_same_seed_gives_the_same_bytes_in_any_process(tmp_path, name):
    made = []
    for number, seed in enumerate(("7", "7", "8")):
        (folder := tmp_path / f"run{number}").mkdir()
        command = "export", "questions", SHAPES_FILE, "--format", name, "--seed", seed, "--versions", "2"
        elsewhere = os.environ | {"PYTHONHASHSEED": str(number), "TZ": f"UTC-{number}"}
        subprocess.run(
            [sys.executable, "-m", "bayesbot", *command, "--output", folder / "out"],
            env=elsewhere,
            check=True,
        )
        made.append([each.read_bytes() for each in sorted(folder.iterdir())])
    assert made[0] == made[1] != made[2] and len(made[0]) == (2 if name == "pdf" else 1)


def test_the_seed_is_new_each_time_and_is_printed(capsys, tmp_path):
    files = [tmp_path / name for name in "abc"]
    first, _ = (export(capsys, file, "base-rates", "--versions", 2) for file in files[:2])
    export(capsys, files[2], "base-rates", "--versions", 2, "--seed", re.search(r"seed (\d+)", first.err)[1])
    assert files[2].read_bytes() == files[0].read_bytes() != files[1].read_bytes()


def test_problems_come_in_the_order_named_and_those_left_out_are_named(capsys, tmp_path):
    wanted = "--problem", "urns", "--problem", "own", "--problem", "parts"
    done = export(capsys, tmp_path / "q.xml", SHAPES_FILE, *wanted)
    assert (done.code, done.out) == (0, "") and "Left out exports/own" in done.err and "\x1b" not in done.err
    assert [each.rpartition("/")[2] for each in read_moodle((tmp_path / "q.xml").read_bytes())] == [
        "urns",
        "parts",
    ]


def test_paper_comes_with_a_marking_file(capsys, tmp_path):
    done = export(capsys, tmp_path / "exam.pdf", SHAPES_FILE, "--title", "Midterm", file_format="pdf")
    assert "exam-marking.pdf" in done.err
    assert "Midterm: marking" in pdf_pages((tmp_path / "exam-marking.pdf").read_bytes())[0]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ([SHAPES_FILE, "--problem", "own"], "nothing to export"),
        ([SHAPES_FILE, "--problem", "urn"], "urns"),
        (["odds", "--assignment", "HW"], "not both"),
        (["odds", "--course", "7"], "--assignment"),
        (["odds", "--versions", "0"], "--versions"),
    ],
)
def test_a_refusal_writes_nothing(capsys, tmp_path, arguments, said):
    done = export(capsys, tmp_path / "q.xml", *arguments)
    assert done.code and said in done.err and not (tmp_path / "q.xml").exists()


def test_without_the_extra_it_says_how_to_get_it(capsys, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    done = export(capsys, tmp_path / "exam.pdf", "odds", file_format="pdf")
    assert done.code == 1 and "with [pdf]" in done.err
    assert export(capsys, tmp_path / "q.xml", "odds", "--versions", 1).code == 0


def test_a_terminal_shows_progress(tmp_path):
    command = "export", "questions", "odds", "--format", "moodle", "--output", tmp_path / "q.xml"
    terminal = os.environ | {"FORCE_COLOR": "1", "TERM": "xterm"}
    done = subprocess.run([sys.executable, "-m", "bayesbot", *command], env=terminal, capture_output=True)
    assert b"Drawing questions" in done.stderr and b"Writing the file" in done.stderr


def test_an_assignment(capsys, tmp_path, database):
    school = School(database)
    school.publish()
    school.set_homework("clinic/screen", title="Week 1")
    assert export(capsys, tmp_path / "q.xml", "--assignment", "week 1").code == 0
    assert list(read_moodle((tmp_path / "q.xml").read_bytes())) == ["$course$/top/Week 1/1 clinic//screen"]
    assert len(school.stored(ExposureRow, how="export")) == 20
