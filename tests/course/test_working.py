"""Working that is sent with an answer, in practice, homework and rounds."""

import json

import pytest

from bayes_engine.answers import Outcome
from bayesbot.course import rounds
from bayesbot.course.errors import Refusal
from bayesbot.course.homework import student as homework
from bayesbot.course.practice import quiz
from bayesbot.course.questions import asking
from bayesbot.course.records import exports, privacy, transcripts
from bayesbot.course.records.reports.common_mistakes import common_mistakes
from bayesbot.store.rows import AttemptRow, ExposureRow, PartRow
from tests import clinic
from tests.course.school import COURSE

# 0.58 for 0.85 gives 0.0696 / 0.2456 = 28.3%.
MISCOPIED = "0.58*0.12/(0.58*0.12+0.2*0.88)"


@pytest.fixture
def practice(school, ana):
    school.publish(clinic.FLU)
    return ana(quiz.start, "clinic", 1)


@pytest.fixture
def graded(school, ana):
    school.publish(clinic.FLU)
    return ana(homework.resume, school.set_homework("clinic/flu"))


def test_an_unexplained_answer_can_be_sent_again_with_working(school, ana, practice):
    assert "Send it again with your working" in str(ana.answer(practice, "53%").feedback)
    # By coincidence, 28.3% is near the chance of the evidence.
    assert "Possible slip" in str(ana.answer(practice, "28.3%").feedback)
    assert school.stored(ExposureRow) == []
    told = str(ana.answer(practice, "28.3%", working=MISCOPIED).feedback)
    assert "0.58" in told and "0.85" in told and "used no try" in told and "Possible slip" not in told
    assert "before" in ana.answer(practice, "28.3%", working=MISCOPIED).status[0]
    assert (len(school.stored(AttemptRow)), school.stored(PartRow)[0].tries) == (3, 2)
    assert [each.key for each in school.stored(ExposureRow)] == ["36.7%"]


def test_where_no_repair_fits_the_steps_are_offered(ana, practice):
    told = str(ana.answer(practice, "0.63", working="0.3*0.7+0.42").feedback)
    assert "no small repair" in told and "step by step" in told and "Possible slip" not in told


def test_a_right_value_keeps_its_credit(ana, graded):
    told = ana.answer(graded, "37%", working="0.85*0.12/(0.85*0.12+0.2*0.87)").feedback
    assert (told.outcome, ana.score().earned) == (Outcome.CORRECT, 1) and "0.87" in str(told)


def test_homework_reads_working_only_with_a_try_and_keeps_the_number_back(school, ana, graded):
    ana.answer(graded, "28.3%")
    again = ana.answer(graded, "28.3%", working=MISCOPIED)
    assert "0.58" not in str(again.feedback) and "only with an answer that uses a try" in again.status[1]
    card = ana.answer(graded, "28.34%", working=MISCOPIED)
    assert "0.58" in str(card.feedback) and "85" not in str(card.feedback) and "1 try left." in card.status
    assert school.stored(ExposureRow) == []


def test_an_unexplained_near_miss_uses_a_try_in_homework(ana, graded):
    card = ana.answer(graded, "34.5%")
    assert (card.feedback.outcome, card.status[0]) == (Outcome.WRONG, "2 tries left.")


def test_staff_and_the_student_can_read_it_back(school, ana, graded):
    ana.answer(graded, "28.3%", working=f"so\n{MISCOPIED}")
    lines = school.staff(transcripts.student_work, "HW", ana.id).transcript.lines
    assert MISCOPIED in lines[2] and lines[3].startswith("- Slip (number)")
    with school.database.reading() as tx:
        row = dict(zip(*exports.attempt_rows(tx, COURSE), strict=True))
    assert (row["working"], row["slip"]) == (f"so\n{MISCOPIED}", "number") and "0.58" in row["slip_at"]
    [stored] = json.loads(ana(privacy.download))["questions"][0]["attempts"]
    assert (stored["working"], stored["slip"]["at"]) == (f"so\n{MISCOPIED}", "0.58")
    assert list(map(str, school.staff(common_mistakes, [ana.id]))) == [
        "a wrong number in the working: 1 student, 1 answer"
    ]


@pytest.mark.parametrize("typed", ["28.3%", "what?"])
def test_a_round_says_nothing_before_the_reveal(school, ana, typed):
    school.publish(clinic.FLU)
    number = school.staff(rounds.start, 5, "clinic").round
    assert "0.58" not in str(ana(asking.answer, number, "", typed, MISCOPIED).feedback)
    assert json.loads(ana(privacy.download))["questions"][0]["attempts"][0]["slip"] is None
    school.staff(rounds.make_move, number, rounds.Move.REVEAL)
    assert "0.58" in str(ana(asking.show, number).feedback)


def test_working_is_bounded_and_may_hold_any_text(school, ana, practice):
    with pytest.raises(Refusal, match="1,000 characters"):
        ana.answer(practice, "28.3%", working="1+" * 501)
    ana.answer(practice, "28.3%", working=f"\ud800\0 {MISCOPIED}")
    assert len(school.stored(AttemptRow)) == 1
