"""A regrade gives what the corrected bank would have given."""

import pytest

from bayesbot.course.errors import Refusal
from bayesbot.course.homework import adjustments
from bayesbot.course.homework import student as homework
from bayesbot.course.homework.regrading import Remedy
from bayesbot.course.questions import asking
from bayesbot.course.records import reports
from tests import clinic
from tests.course.regrades import plan, regrade
from tests.course.test_reports import section

REWORDED = clinic.BANK.replace("How likely is illness after", "What is the chance of illness after")
# The text says 7%, and the key is worked out from 70%.
MISTYPED = clinic.BANK.replace("false_positive: 7%", "false_positive: 70%").replace(
    "A scan is positive for {sensitivity} of them and {false_positive}",
    "A scan is positive for {sensitivity} of them and 7%",
)
ROWS = """\
title: Clinic
problems:
  - id: number
    kind: formula
    values: {t: [{ill: flu, p: 70%}]}
    given: {answer: p}
    text: 7% have {ill}. How likely is it?
  - id: truth
    kind: choice
    values: {t: [{who: Ann, up: no}, {who: Bo, up: no}]}
    given: {options: [{text: Up, correct: up}, {text: Down, correct: not up}]}
    text: "{who} tests positive. Which way does the chance go?"
"""


@pytest.mark.parametrize(
    ("faulty", "corrected", "problem", "answer"),
    [
        (MISTYPED, MISTYPED.replace("70%", "7%"), "fixed", "9.4%"),
        (ROWS, ROWS.replace("70%", "7%"), "number", "7%"),
        (ROWS, ROWS.replace("up: no", "up: yes"), "truth", "Up"),
    ],
    ids=["a constant", "a number in a row", "a yes or no in a row"],
)
def test_a_corrected_value_is_used(school, staff, ana, faulty, corrected, problem, answer):
    school.publish(faulty)
    school.set_homework(f"clinic/{problem}")
    ana.answer(ana(homework.resume, "HW"), answer)
    school.publish(corrected)
    assert plan(staff).changes == ["Ana: 0 of 1 → 1 of 1"]
    regrade(staff)
    assert str(ana.score()) == "1 of 1"
    assert section(staff(reports.of_assignment, "HW"), "Questions")[0].endswith("1 of 1 solved, 1 at once")
    assert section(staff(reports.of_class), "Hardest problems")[0].endswith("1 of 1")


@pytest.mark.parametrize("problem", ["screen", "fixed"])
def test_tries_spent_on_bad_wording_come_back(school, staff, ana, ben, problem):
    school.publish()
    school.set_homework(f"clinic/{problem}", tries=2)
    old = ana(homework.resume, "HW")
    ana.answer(old, "99%")
    ana.answer(old, "98%")
    ben.answer(ben(homework.resume, "HW"), clinic.right)
    school.publish(REWORDED)
    assert "2 had other wording; 1 not solved will be asked afresh" in regrade(staff).text
    fresh = ana(homework.resume, "HW")
    assert "What is the chance" in fresh.text and "2 tries left." in fresh.status
    ana.answer(fresh, clinic.right)
    assert (ana.score().earned, ben.score().earned) == (1, 1)


def test_a_question_that_was_replaced_already_is_not_promised_afresh(school, staff, ana):
    school.publish()
    school.set_homework()
    ana(homework.resume, "HW")
    school.publish(REWORDED)
    regrade(staff)
    ana(homework.resume, "HW")
    school.publish(REWORDED.replace("are ill", "are unwell"))
    assert "; 1 not solved will be asked afresh" in plan(staff).summary


@pytest.mark.parametrize("steps", [(True,), (False, True)], ids=["at once", "after a kind regrade"])
def test_whoever_is_lowered_on_a_reworded_question_gets_it_afresh(school, staff, ben, steps):
    school.publish(clinic.WRONG_BANK)
    school.set_homework(tries=1)
    ben.answer(ben(homework.resume, "HW"), clinic.by_wrong_key)
    school.publish(REWORDED)
    told = [regrade(staff, lower=lower).text for lower in steps]
    assert "1 not solved will be asked afresh" in told[-1]
    assert ben.score().earned == 0
    assert "1 try left." in ben(homework.resume, "HW").status


def test_nobody_who_was_shown_other_numbers_is_lowered(school, staff, ana):
    school.publish(clinic.BANK.replace("false_positive: 7%", "false_positive: 70%"))
    school.set_homework("clinic/fixed")
    ana.answer(ana(homework.resume, "HW"), clinic.right)
    school.publish()
    regrade(staff, lower=True)
    assert ana.score().earned == 1


def test_an_answer_that_was_free_stays_free(school, staff, ana):
    school.publish(MISTYPED)
    school.set_homework("clinic/fixed", tries=2)
    # The faulty key is 1.026%, so this is a near miss.
    assert "2 tries left." in ana.answer(ana(homework.resume, "HW"), "1.1%").status
    school.publish(MISTYPED.replace("70%", "7%"))
    regrade(staff)
    assert "2 tries left." in ana(homework.resume, "HW").status


def test_a_regrade_gives_no_credit_for_a_key_that_had_been_shown(school, staff, ana, ben):
    school.publish(MISTYPED)
    number = school.set_homework("clinic/fixed")
    card = ana(homework.resume, "HW")
    school.publish(MISTYPED.replace("70%", "7%"))
    school.at("2027-03-07 12:00")
    shown = ben(asking.solution, ben(homework.open_question, number, 0).question).worked.answer
    staff(adjustments.extend, "HW", 5)
    ana.answer(card, shown)
    regrade(staff)
    assert ana.score().earned == 0
    stand_in = ana(homework.resume, "HW")
    assert "A test" in stand_in.text and "3 tries left." in stand_in.status


def test_a_drop_explains_the_total(school, staff, ana):
    school.publish()
    school.set_homework("clinic/screen 3")
    ana.answer(ana(homework.resume, "HW"), clinic.right)
    why = "Dropping question 1 would lower this score, so it still counts: 1 of 3 is 33%, which is 0.67 of 2."
    preview = plan(staff, Remedy.DROP, 1)
    assert preview.changes == [f"Ana: 1 of 3 (33%) → 0.67 of 2 (33%). {why}"]
    assert "the total is now out of 2" in preview.summary
    regrade(staff, Remedy.DROP, 1)
    assert ana.score().note == why


def test_no_remedy_lowers_a_score_unless_that_is_allowed(school, staff, ana):
    school.publish()
    school.set_homework("clinic/screen 2")
    ana.answer(ana(homework.resume, "HW"), clinic.right)
    staff(adjustments.override, "HW", ana.id, "Ana", 0, "copied", 2)
    regrade(staff, Remedy.DROP, 2)
    with pytest.raises(Refusal, match="lower 1 score"):
        plan(staff, Remedy.CREDIT, 2)
    assert plan(staff, Remedy.CREDIT, 2, lower=True).changes == ["Ana: 1 of 1 (100%) → 1 of 2 (50%)."]
