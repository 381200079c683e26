"""A question is worth what its bank said when it was set."""

import pytest

from bayes_engine.bank.draw.variants.generator import Generator
from bayesbot.course.core import settings
from bayesbot.course.core.bank_cache import BankCache, NotPrepared
from bayesbot.course.errors import Refusal
from bayesbot.course.homework import adjustments, regrading
from bayesbot.course.homework import staff as assignments
from bayesbot.course.homework import student as homework
from bayesbot.course.homework.regrading import Remedy, Request
from bayesbot.course.homework.staff import Terms
from bayesbot.course.records import reports

BANK = """\
title: Sums
problems:
  - id: two
    kind: formula
    values: {{a: 100 to 900}}
    text: Take {{a}}.
    parts:
      - {{text: Double it., points: {0}, given: {{answer: 2 * a, unit: number}}}}
      - {{text: {asks}, points: {1}, given: {{answer: 3 * a, unit: number}}}}
  - id: one
    kind: formula
    values: {{a: 100 to 900}}
    given: {{answer: 5 * a, unit: number}}
    text: Take {{a}}. Multiply it by five.
"""


def times(factor):
    return lambda text: str(factor * int(text.split()[1].rstrip(".")))


@pytest.fixture
def number(school):
    school.publish(BANK.format(1, 3, asks="Triple it."), "sums")
    return school.set_homework("sums/two, sums/one")


def test_parts_earn_their_own_points_and_are_reported(staff, ana, ben, number):
    assert staff(assignments.posting, number).lines[0].startswith("2 questions worth 5 points")
    ana.answer(ana.answer(ana(homework.resume, "HW"), times(2)), times(3))
    ben.answer(ben.answer(ben(homework.resume, "HW"), times(2)), "1")
    assert [str(each.score().marks[0]) for each in (ana, ben)] == ["correct: 4 of 4", "partly solved: 1 of 4"]
    overview, questions, *_ = staff(reports.of_assignment, "HW").sections
    assert overview.lines == ["2 students started. Their mean is 2.5 of 5."]
    assert questions.lines[:3] == [
        "1. sums/two (4 points): 1 of 2 solved, 1 at once",
        "↳ part 1: 2 of 2 solved, 2 at once",
        "↳ part 2: 1 of 2 solved, 1 at once",
    ]


def test_an_override_is_in_the_questions_own_points(staff, ana, number):
    with pytest.raises(Refusal, match="0 to 4 points"):
        staff(adjustments.override, "HW", ana.id, "Ana", 4.5, "effort", 1)
    staff(adjustments.override, "HW", ana.id, "Ana", 3, "effort", 1)
    assert (str(ana.score()), str(ana.score().marks[0])) == ("3 of 5", "set by staff: 3 of 4. Reason: effort")


def test_a_regrade_keeps_the_points_and_their_split(school, staff, ana, number):
    ana.answer(ana(homework.resume, "HW"), times(2))
    school.publish(BANK.format(6, 2, asks="Triple it.").replace("3 * a", "4 * a"), "sums")
    plan = staff(regrading.plan, Request(number, Remedy.RECOMPUTE, 0, True))
    assert plan.kept_points == ["Question 1 stays worth 4, though its bank now says 8."]
    staff(regrading.apply, plan, plan.fingerprint)
    assert str(ana.score()) == "1 of 5"
    ana.answer(ana(homework.resume, "HW"), times(4))
    assert str(ana.score()) == "4 of 5"


def test_the_bot_sets_homework_without_a_draw_on_the_writer(school, monkeypatch):
    school.resources.bank_cache = BankCache(defer_parsing=True)
    attempt, draws = Generator.attempt, []
    monkeypatch.setattr(Generator, "attempt", lambda *args: draws.append(1) or attempt(*args))
    school.staff(settings.set_up, "UTC")
    posting = None
    while posting is None:
        draws.clear()
        try:
            problems = "base-rates 10, odds 5, probability-rules 5, reading-problems 5"
            posting = school.staff(assignments.create, problems, Terms("HW", "friday"), event=77)
            assert not draws
        except NotPrepared as needed:
            assert not draws
            for job in needed.jobs:
                job()
    assert posting.lines[0].startswith("25 questions")
