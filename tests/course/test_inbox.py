import json

import pytest

from bayesbot.course import banks, rounds
from bayesbot.course.errors import Refusal
from bayesbot.course.homework import staff as assignments
from bayesbot.course.homework import student as homework
from bayesbot.course.practice import quiz
from bayesbot.course.questions import asking
from bayesbot.course.records import inbox, privacy
from tests import clinic


def test_every_report_is_kept_and_shows_staff_the_very_variant(school, staff, ana):
    school.publish(clinic.only("screen"))
    card = ana(quiz.start, "clinic")
    ana.answer(card, "12 in 13")
    for text in ("first", "I think it is wrong", "first"):
        ana(inbox.report, card.question, text)
    first = staff(inbox.inbox)
    notice = staff(inbox.inbox, 0, first.id)
    assert (first.total, first.text, notice.text) == (2, "first", "I think it is wrong")
    assert notice.transcript.answer_key.question.text == card.text
    assert "12 in 13" in notice.transcript.lines[1]
    assert staff(inbox.inbox, 0, notice.id) is None


def test_reports_are_bounded_but_a_request_to_be_erased_always_gets_through(staff, ana):
    card = ana(quiz.start, "odds")
    for number in range(10):
        ana(inbox.report, card.question, str(number))
    for rule, *arguments in [
        (inbox.require_reportable, card.question),
        (inbox.report, card.question, "more"),
    ]:
        with pytest.raises(Refusal, match="10 of your reports"):
            ana(rule, *arguments)
    ana(privacy.request_erasure)
    ana(privacy.request_erasure)
    assert staff(inbox.inbox).total == 11


def test_nobody_is_asked_to_type_a_report_on_a_question_that_is_gone(ana):
    with pytest.raises(Refusal, match="no longer exists"):
        ana(inbox.require_reportable, 12345)


@pytest.mark.parametrize("problem", ["screen", "pick", "own"])
def test_a_report_outlives_erased_practice(school, staff, ana, problem):
    school.publish(clinic.only(problem))
    card = ana(quiz.start, "clinic")
    ana(asking.answer, card.question, card.prompt.place, "12 in 13")
    ana(inbox.report, card.question, "Odd")
    assert "Staff keep your reports" in ana(privacy.erase_practice)
    notice = staff(inbox.inbox)
    assert (notice.text, notice.transcript.answer_key.question.text) == ("Odd", card.text)
    assert "12 in 13" not in str(notice.transcript.lines)
    assert json.loads(ana(privacy.download))["notes_to_staff"][0]["deleted_question"] == card.text
    staff(privacy.erase_student, ana.id)
    assert staff(inbox.inbox) is None


def test_reports_outlive_a_discarded_round_and_a_deleted_assignment(school, staff, ana, ben):
    school.publish()
    work, board = school.set_homework(), staff(rounds.start, 5, "clinic", "fixed")
    card = ana(homework.resume, "HW")
    ana(inbox.report, card.question, "On homework")
    ben(inbox.report, board.round, "On a round, before voting")
    staff(rounds.cancel, board.round)
    staff(assignments.delete, work)
    notices = [staff(inbox.inbox, index) for index in range(2)]
    assert [(each.student, each.text, each.transcript.answer_key.question.text) for each in notices] == [
        (ana.id, "On homework", card.text),
        (ben.id, "On a round, before voting", board.text),
    ]


def test_the_inbox_labels_guided_steps_and_numbers_the_version(school, staff, ana, ben):
    school.publish(clinic.only("pick"))
    school.publish(clinic.only("fixed"))
    card = ana(quiz.start, "clinic")
    ana.answer(card, "50%")
    step = ana(asking.guide, card.question)
    ana.answer(step, "123")
    ana(inbox.report, card.question, "Odd")
    school.now += 60
    school.publish(clinic.only("fixed"))
    staff(banks.remove, "clinic")
    source, answer, guided = staff(inbox.inbox).transcript.lines
    assert "from version 2 of clinic," in source and "step" not in answer
    assert f"guided step 1 (“{step.prompt.text.partition(': ')[2]}”): typed “123”" in guided
    ben(inbox.report, ben(quiz.start, "odds").question, "Odd")
    assert "from the built-in odds," in staff(inbox.inbox, 1).transcript.lines[0]
