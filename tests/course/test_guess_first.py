from fractions import Fraction

import pytest

from bayes_problems import SYLLABUS
from bayesbot.course import banks
from bayesbot.course.errors import Refusal
from bayesbot.course.homework import student as homework
from bayesbot.course.practice import guessing, quiz
from bayesbot.course.questions import asking
from bayesbot.course.questions.cards import Action, Card
from bayesbot.course.records import privacy, reports
from bayesbot.store.rows import AttemptRow, ExposureRow, QuestionRow, StudentRow
from bayesbot.store.states import Mode
from tests import clinic

# 48 variants, whose keys lie far apart.
SMALL = clinic.only("screen").replace("2% to 9%", "2% to 49%").replace("80% to 95%", "90%")
SMALL = SMALL.replace("11% to 19%", "11%")


def only_topic(school, text):
    school.publish(text)
    for topic in SYLLABUS:
        school.staff(banks.set_hidden, topic, True)


def play(member, guess, count):
    step = member(guessing.start, count)
    while isinstance(step, Card):
        member.answer(step, guess)
        step = member(guessing.advance, step.question)
    return step


@pytest.mark.parametrize("typed", ["0%", "100%", "90", "1 in 2"])
def test_one_guess_brings_the_true_value_and_puts_it_on_record(school, ana, typed):
    only_topic(school, clinic.only("screen"))
    card = ana(guessing.start)
    assert card.actions == [Action.ANSWER, Action.NEXT, Action.END_RUN, Action.REPORT]
    assert ana(asking.solution, card.question).worked is None
    assert not ana(asking.give_hint, card.question).hint and school.stored(ExposureRow) == []
    told, truth = ana.answer(card, typed), Fraction(clinic.right(card.text))
    shown = told.feedback.headline.removeprefix("The true value is ")
    assert float(shown.rstrip("%")) == pytest.approx(100 * truth, abs=0.05)
    gap = {"0%": 0, "100%": 100, "90": 90, "1 in 2": 50}[typed] - 100 * truth
    assert f"about {round(abs(gap))} points too {'high' if gap > 0 else 'low'}" in told.feedback.lines[0]
    assert [each.key for each in school.stored(ExposureRow)] == [shown]
    ana.answer(card, clinic.right)
    assert len(school.stored(AttemptRow)) == 1
    assert ana(asking.solution, card.question).worked.answer == shown


@pytest.mark.parametrize("typed", ["1", "no idea", "150%"])
def test_an_unclear_guess_is_asked_again(school, ana, typed):
    told = ana.answer(ana(guessing.start), typed)
    assert told.prompt and told.feedback.headline == "I could not read that"
    assert school.stored(ExposureRow) == []


def test_guesses_leave_the_quiz_mastery_and_the_class_figures_alone(school, staff, ana):
    only_topic(school, clinic.only("screen"))
    asked = ana(quiz.start, "clinic")
    ana.answer(asked, "99%")
    before = school.stored(StudentRow), staff(reports.of_class)
    for guess in (clinic.right, clinic.inverse):
        assert len(play(ana, guess, 3).guesses) == 3
    assert (school.stored(StudentRow), staff(reports.of_class)) == before
    assert ana(quiz.start).question == asked.question


def test_next_pressed_twice_skips_nothing_and_a_run_can_end_early(ana, ben):
    first = ana(guessing.start, 3)
    second = ana(guessing.advance, first.question)
    assert ana(guessing.advance, first.question).question == second.question
    assert ana(guessing.finish, second.question).lines == ("You made no guess in this run.",)
    with pytest.raises(Refusal, match="someone else's"):
        ben(guessing.finish, second.question)
    with pytest.raises(Refusal, match="not from a run"):
        ana(guessing.advance, ana(quiz.start).question)


def test_a_guess_never_has_the_numbers_of_the_students_homework(school, ana):
    only_topic(school, SMALL)
    work = ana(homework.open_question, school.set_homework(), 0)
    for _ in range(6):
        play(ana, "50%", 25)
    keys = [each.key for each in school.stored(QuestionRow, mode=Mode.GUESS)]
    assert len(keys) == 150 and clinic.right(work.text) not in keys


def test_problems_with_one_answer_or_for_homework_only_are_never_asked(school, ana):
    only_topic(school, clinic.only("fixed"))
    school.publish(clinic.only("screen"), "secret", homework_only=True)
    with pytest.raises(Refusal, match="no problem to guess at"):
        ana(guessing.start)


def test_a_guess_is_set_aside_if_its_problem_comes_to_have_one_answer_at_stake(school, ana):
    only_topic(school, clinic.only("screen"))
    card = ana(guessing.start)
    school.publish(clinic.only("fixed").replace("id: fixed", "id: screen"))
    school.set_homework()
    told = ana.answer(card, "5%")
    assert told.feedback is None and "set aside" in " ".join(told.status)


def test_a_bias_is_told_from_all_of_a_students_runs(school, ana, ben):
    def without_base_rate(text):
        _, hit, alarm = clinic.rates(text)
        return str(hit / (hit + alarm))

    only_topic(school, clinic.only("screen"))
    assert "From your 5 guesses so far, I cannot say" in play(ana, without_base_rate, 5).lines[1]
    assert "I cannot say" in play(ben, clinic.right, 20).lines[1]
    (finding,) = play(ana, without_base_rate, 15).lines[1:]
    assert "your 20 guesses so far, you underweight the base rate: you give it little or none" in finding


def test_guesses_are_in_a_students_data_and_are_erased_with_practice(school, ana):
    play(ana, "one in seven", 2)
    assert "2 questions to guess at" in " ".join(ana(privacy.holdings))
    assert ana(privacy.download).count(b"one in seven") == 2
    assert "2 questions" in ana(privacy.erase_practice)
    assert [school.stored(each) for each in (QuestionRow, AttemptRow, ExposureRow)] == [[], [], []]
