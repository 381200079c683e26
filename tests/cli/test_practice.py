import csv
import io
import subprocess
import sys

import pytest

from tests import clinic


@pytest.fixture
def bayesbot(tmp_path, monkeypatch):
    for problem in ("fixed", "pick", "own"):
        (tmp_path / f"{problem}.yaml").write_text(clinic.only(problem))
    monkeypatch.setenv("BAYESBOT_BANKS", str(tmp_path))

    def run(*arguments, typed="", status=0):
        command = [sys.executable, "-m", "bayesbot", *arguments]
        done = subprocess.run(
            command, input=typed, capture_output=True, encoding="utf-8", cwd=tmp_path, check=False
        )
        assert (done.returncode, "Traceback" in done.stderr) == (status, False), done.stderr
        return done.stdout + done.stderr

    return run


def test_a_piped_quiz_is_graded_stored_and_exported(bayesbot):
    played = bayesbot("practice", "fixed", "--count", "2", typed="=1+1\n90%\n7/77\nhint\nsolution\n")
    for expected in (
        "I could not read that",
        "This is what you get if",
        "Correct",
        "Hint:",
        "You got 1 of 2 right",
    ):
        assert expected in played
    rows = list(csv.DictReader(io.StringIO(bayesbot("export", "attempts").lstrip("\ufeff"))))
    assert [(row["typed"], row["verdict"]) for row in rows] == [
        ("'=1+1", "unreadable"),
        ("'90%", "wrong"),
        ("'7/77", "correct"),
    ]
    assert rows[0]["key"] == "'45/479"
    assert "learning" in bayesbot("progress")


def test_steps_tellings_and_a_saved_picture(bayesbot, tmp_path):
    played = bayesbot("practice", "fixed", typed="steps\n1\n1\n1\n50%\nodds\nsave box\nsave box\n")
    assert "It went wrong at step 1" in played and "The prior odds" in played
    assert (tmp_path / "box-2.png").read_bytes().startswith(b"\x89PNG")


def test_choices_and_own_numbers(bayesbot):
    assert "It comes first." in bayesbot("practice", "pick", "--count", "1", typed="prior\n")
    assert "Correct" in bayesbot("practice", "own", "--count", "1", typed="solution\n20%\n90%\n10%\n18/26\n")


def test_a_seed_gives_the_same_quiz_whatever_came_before(bayesbot):
    first, second = (
        bayesbot("practice", "--seed", "4", "--count", "3", typed="next\n" * 3) for _ in range(2)
    )
    assert first == second and "question 3 of 3" in first


def test_typed_text_cannot_drive_the_terminal(bayesbot):
    played = bayesbot("practice", "fixed", typed="\x1b[2J[bold]hello\n")
    assert "\x1b" not in played and "[bold]hello" in played


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["practice", "medcal-tests"], "Did you mean medical-tests?"),
        (["practice", "--count", "0"], "1 to 100"),
        (["export", "grades"], "no course yet"),
        (["backup"], "no database"),
        (["roster", "import", "missing.csv"], "Cannot read missing.csv"),
        (["serve"], "DISCORD_TOKEN="),
    ],
)
def test_errors_name_their_cause(bayesbot, arguments, cause):
    assert cause in bayesbot(*arguments, status=1)


def test_a_dry_run_needs_no_course_and_stores_nothing(bayesbot, tmp_path):
    (tmp_path / "class.csv").write_text(
        "\ufeffMy class\n\nNAME;Email\nAna Né;ana@example.edu\n", encoding="utf-8"
    )
    assert "Ana Né <ana@example.edu>" in bayesbot("roster", "import", "class.csv", "--dry-run")
    assert not (tmp_path / "bayesbot.db").exists()


def test_the_database_can_be_named_in_a_dot_env_file_and_copied(bayesbot, tmp_path, monkeypatch):
    bayesbot("practice", "fixed", typed="12 in 13\n")
    bayesbot("copy", "moved.db")
    monkeypatch.delenv("BAYESBOT_DATABASE")
    (tmp_path / ".env").write_bytes(b'\xef\xbb\xbfBAYESBOT_DATABASE="moved.db"\r\n')
    assert "12 in 13" in bayesbot("export", "attempts", "--course", "terminal")


def test_the_host_erases_a_course_after_confirming(bayesbot):
    bayesbot("practice", "fixed", typed="12 in 13\n")
    bayesbot("erase", "--course", "terminal", typed="n\n", status=1)
    assert "12 in 13" in bayesbot("export", "attempts")
    bayesbot("erase", "--course", "terminal", typed="y\n")
    assert "12 in 13" not in bayesbot("export", "attempts")


def test_a_terminal_without_unicode_still_gets_the_quiz(bayesbot, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    assert "You got 1 of 1 right" in bayesbot("practice", "fixed", "--count", "1", typed="9.4%\n")
    assert "9.39%" in bayesbot("preview", "fixed.yaml")


def test_piped_words_about_the_last_solution_are_obeyed(bayesbot, tmp_path):
    typed = "9.4%\nodds\nsave\nsave pie\nsave box\ndescribe box\n"
    played = bayesbot("practice", "fixed", "--count", "1", typed=typed)
    assert (
        "The prior odds" in played and "The pictures here are: tree, box" in played and "Bayes box." in played
    )
    assert {each.name for each in tmp_path.glob("*.png")} == {"tree-1.png", "box-1.png"}


def test_a_piped_save_is_of_the_solution_though_the_next_question_has_a_picture(bayesbot, tmp_path):
    (tmp_path / "drawn.yaml").write_text(
        clinic.only("fixed").replace("    values:", "    picture: tree\n    values:")
    )
    bayesbot("practice", "drawn", "--count", "2", typed="9.4%\nsave\n\nsave\n9.4%\nsave\n")
    solved, unsolved, solved_again = ((tmp_path / f"tree-{n}.png").read_bytes() for n in (1, 2, 3))
    assert solved == solved_again != unsolved


def test_a_piped_run_of_guesses(bayesbot, tmp_path):
    played = bayesbot("guess", "--count", "2", "--chart", "run.png", typed="solution\nhint\n0%\n100%\n")
    assert "needs your guess first" in played and "no hints" in played
    assert played.count("The true value is") == 2 and "Guessed 100%, true value" in played
    assert (tmp_path / "run.png").read_bytes().startswith(b"\x89PNG")
    assert "learning" not in bayesbot("progress")


def test_work_with_help_shows_in_progress_and_its_export(bayesbot, tmp_path):
    bayesbot("practice", "fixed", "--count", "1", typed="hint\n9.4%\n")
    assert "learning, 1 solved with help" in bayesbot("progress")
    assert bayesbot("export", "progress", "--course", "terminal", "--output", "progress.csv") == ""
    (row,) = csv.DictReader(io.StringIO((tmp_path / "progress.csv").read_text(encoding="utf-8-sig")))
    assert (row["topic"], row["state"], row["solved_with_help"]) == ("fixed", "learning", "1")
    assert "Cannot write" in bayesbot("export", "progress", "--output", "no/such.csv", status=1)


def test_piped_working_is_read_with_the_next_answer(bayesbot, tmp_path):
    (tmp_path / "flu.yaml").write_text(clinic.FLU)
    typed = "53%\nworking 0.58*0.12 = 0.0696\nworking: 0.0696/(0.0696+0.2*0.88)\n28.3%\n36.7%\n"
    played = bayesbot("practice", "flu", "--count", "1", typed=typed)
    assert played.index("with your working") < played.index("which is 0.85") < played.index("Correct")


def test_a_piped_question_in_parts(bayesbot, tmp_path):
    (tmp_path / "ward.yaml").write_text(clinic.IN_PARTS)
    played = bayesbot(
        "practice", "ward", "--count", "1", typed="32%\nsolution\ngive up\n25%\nA, B, C\ngive up\n"
    )
    expected = (
        *("Healthy  the rest", "Part 1 of 3 · 1 point", "could give away a later part"),
        *("right, given your earlier answer", "  C. ", "You chose", "Solution to part 1: 26%", "to part 3: "),
    )
    places = [played.index(each) for each in expected]
    assert places == sorted(places)


def test_a_hint_does_not_repeat_the_last_reply_and_help_is_no_answer(bayesbot):
    played = bayesbot("practice", "fixed", "--count", "1", typed="dunno\nhint\nhelp\n")
    assert played.count("I could not read that") == 1 and "Hint:" in played
    assert "Type your answer and press Enter" in played


@pytest.mark.parametrize("option", ["Save the money", "skip", "Working from home"])
def test_an_option_that_reads_like_a_command_is_an_answer(bayesbot, tmp_path, option):
    (tmp_path / "pick.yaml").write_text(clinic.only("pick").replace("text: prior", f"text: {option}"))
    assert "You got 1 of 1 right" in bayesbot("practice", "pick", "--count", "1", typed=f"{option}\n")


def test_the_end_of_input_does_not_pick_an_option_called_quit(bayesbot, tmp_path):
    (tmp_path / "pick.yaml").write_text(clinic.only("pick").replace("text: prior", "text: quit"))
    assert "Correct" not in bayesbot("practice", "pick", "--count", "1")
