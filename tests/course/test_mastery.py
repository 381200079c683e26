import re
from fractions import Fraction
from random import Random
from statistics import fmean, median

import pytest

from bayes_problems import SYLLABUS
from bayesbot.course.errors import Refusal
from bayesbot.course.practice import progress, quiz
from bayesbot.course.questions import asking
from bayesbot.course.records.exports import progress_rows
from bayesbot.store.rows import StudentRow
from tests import clinic
from tests.course import simulated_students as students
from tests.course.school import COURSE
from tests.course.simulated_students import GUESSERS, HINT, LEAVE, SKIP, Simulation, right_with

DAY = 86400


def practise(ana, answer, times):
    card = ana(quiz.start, "clinic", times)
    for _ in range(times):
        ana.answer(card, answer)
        card = ana(quiz.advance, card.question)


def state(ana):
    return ana(progress.progress).topics[-1].state


def skill(school):
    return school.stored(StudentRow, student=101)[0].mastery.skills["clinic"]


@pytest.mark.parametrize(
    ("problem", "typed", "posterior"),
    [
        ("fixed", "9.4%", Fraction(3 * 90, 3 * 90 + 7 * 50)),
        ("fixed", "33%", Fraction(3 * 10, 3 * 10 + 7 * 50)),
        # With four options, a quarter of those who cannot work it out are right too.
        ("pick", "prior", Fraction(3 * 925, 3 * 925 + 7 * 625)),
    ],
)
def test_one_answer_is_one_bayes_update(school, ana, problem, typed, posterior):
    school.publish(clinic.only(problem))
    practise(ana, typed, 1)
    assert skill(school).known == pytest.approx(posterior + (1 - posterior) * 0.02)


def test_mastery_is_won_falls_due_at_growing_intervals_and_is_lost(school, ana):
    school.publish(clinic.only("screen"))
    practise(ana, clinic.right, 4)
    assert (state(ana), skill(school).first_mastered_at) == ("learning", None)
    practise(ana, clinic.right, 1)
    won = school.now
    for days in (1, 2.5, 6.25):
        school.now += days * DAY - 1
        assert state(ana) == "mastered"
        school.now += 1
        assert state(ana) == "due for review"
        practise(ana, clinic.right, 1)
    practise(ana, clinic.inverse, 2)
    assert (state(ana), skill(school).first_mastered_at) == ("learning", won)


@pytest.mark.parametrize("seed", range(6))
def test_the_advice_is_exact(school, ana, seed):
    school.publish(clinic.only("screen"))
    for answer in [*Random(seed).choices([clinic.right, clinic.inverse], k=seed), clinic.inverse]:
        practise(ana, answer, 1)
    needed = int(re.search(r"(\d+) right answers? in a row", ana(progress.progress).advice)[1])
    # A day apart, so that none is a repeat.
    for _ in range(needed):
        assert state(ana) == "learning"
        school.now += DAY
        practise(ana, clinic.right, 1)
    assert state(ana) == "mastered"


def test_a_repeated_answer_counts_once_a_day(school, ana):
    school.publish(clinic.only("fixed"))
    practise(ana, "9.4%", 1)
    once = skill(school).known
    practise(ana, "9.4%", 10)
    assert skill(school).known == once
    school.now += DAY
    practise(ana, "9.4%", 1)
    assert skill(school).known > once


def test_the_same_own_estimates_count_once(school, ana):
    school.publish(clinic.only("own"))
    for _ in range(10):
        card = ana(quiz.start, "clinic")
        for typed in ("20%", "90%", "10%", "18/26"):
            card = ana.answer(card, typed)
    assert skill(school).known < 0.42


@pytest.mark.parametrize("rule", [asking.give_hint, asking.guide, asking.solution, quiz.advance])
def test_help_or_a_skip_counts_as_one_wrong_answer(school, ana, ben, rule):
    school.publish(clinic.only("screen"))
    practise(ben, clinic.complement, 1)
    card = ana(quiz.start, "clinic")
    for each in (rule, rule, asking.give_hint):
        ana(each, card.question)
    ana.answer(card, clinic.right)
    assert skill(school) == school.stored(StudentRow, student=ben.id)[0].mastery.skills["clinic"]


@pytest.mark.parametrize("leave", ["end", "another length", "another topic"])
def test_a_question_that_is_left_costs_nothing_and_comes_back(school, ana, leave):
    school.publish()
    card = ana(quiz.start, "clinic")
    if leave == "end":
        ana(quiz.finish, card.question)
    elif leave == "another topic":
        ana(quiz.start, "odds")
    assert ana(quiz.start, "clinic", 7).text == card.text
    assert state(ana) == "not started"


def test_a_mistake_is_a_habit_only_once_chance_is_unlikely_and_then_fades(school, ana):
    school.publish(clinic.only("screen"))
    practise(ana, clinic.inverse, 2)
    assert ana(progress.progress).habits == []
    practise(ana, clinic.inverse, 1)
    assert ana(progress.progress).habits == ["reversing the condition"]
    practise(ana, clinic.right, 2)
    assert ana(progress.progress).habits == []


def test_the_export_has_a_row_for_each_topic_begun(school, staff, ana, ben):
    school.publish(clinic.only("screen"))
    ben.name = "=1+1"
    practise(ana, clinic.right, 6)
    practise(ben, clinic.inverse, 3)
    ben(asking.give_hint, ben(quiz.start, "odds").question)
    school.member(103)(quiz.start, "odds")
    heading, *cells = staff(progress_rows)
    rows = [dict(zip(heading, map(str, each), strict=True)) for each in cells]
    columns = ["student", "topic", "state", "habits", "name", "questions", "right_at_once"]
    assert [[row[each] for each in columns] for row in rows] == [
        ["'101", "clinic", "mastered", "", "Ana", "6", "6"],
        ["'102", "odds", "learning", "", "'=1+1", "1", "0"],
        ["'102", "clinic", "learning", "inverse", "'=1+1", "3", "0"],
    ]
    assert [row["first_mastered"] for row in rows] == ["2027-03-01T14:00:00Z", "", ""]
    with pytest.raises(Refusal):
        ana(progress_rows)


@pytest.fixture
def simulation(database):
    with database.writing([COURSE]) as tx:
        yield Simulation(tx, seed=1)


TOPICS = ("medical-tests", "evidence-and-belief", "forecasting")


def test_few_who_are_right_half_the_time_master_a_topic(simulation):
    times = [simulation.until_mastered(topic, right_with(0.5), 20) for topic in TOPICS * 20]
    # The target of 10%, with room for the error of so small a sample.
    assert fmean(each <= 20 for each in times) <= 0.15


def test_those_who_are_nearly_always_right_master_it_soon(simulation):
    assert median(simulation.until_mastered(topic, right_with(0.9), 9) for topic in TOPICS * 30) <= 8


@pytest.mark.parametrize("topic", SYLLABUS)
def test_every_built_in_topic_can_be_mastered(simulation, topic):
    assert simulation.until_mastered(topic, students.key, 8) <= 8


@pytest.mark.parametrize("way", [SKIP, LEAVE, HINT])
def test_avoiding_hard_problems_does_not_master_a_topic(simulation, way):
    times = [
        simulation.until_mastered(each, students.knows_half_the_problems(way), 20) for each in TOPICS * 3
    ]
    assert sum(each <= 20 for each in times) <= 1


def test_guessers_are_seldom_told_of_a_habit(simulation):
    times = [simulation.until_habit("medical-tests", each, 40) for each in [*GUESSERS.values()] * 5]
    assert fmean(each <= 40 for each in times) <= 0.05


@pytest.mark.parametrize("mistake", ["inverse", "prior_ignored", "prior_only"])
def test_a_constant_slip_is_named_soon(simulation, mistake):
    for topic in ("medical-tests", "base-rates") * 3:
        assert simulation.until_habit(topic, students.always_makes(mistake), 12, mistake) <= 4
