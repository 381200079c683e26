import re
from dataclasses import replace
from fractions import Fraction as F
from math import ceil, floor

import pytest
from hypothesis import given, settings

from bayes_engine import Odds, Option, Unit
from bayes_engine.answers import Outcome
from bayes_engine.formula import compile_formula
from bayes_engine.kinds.choice import choice
from bayes_engine.kinds.formula import WrittenStep, formula
from bayes_engine.kinds.own_numbers import own_numbers
from bayes_engine.kinds.weak_evidence import weak_evidence
from bayes_engine.model.question import Role
from bayes_engine.model.serialization import dump_steps, load_steps
from bayes_engine.teaching.feedback import review_steps
from bayes_engine.teaching.steps import guided_steps, has_steps, hint
from tests.engine.stories import SHAPES, part_of, question_of, screening, solutions


def walk(steps, answers):
    earlier, verdicts = [], []
    for step, typed in zip(steps, answers, strict=True):
        verdicts.append(step.answer.grade(typed, earlier))
        earlier.append(verdicts[-1].value)
    return verdicts


def hint_for(solution, **fields):
    question = question_of(solution, **fields)
    return hint(question, question.final)


def follow(step, earlier):
    return compile_formula(step.answer.formula)({f"a{n}": each for n, each in enumerate(earlier, start=1)})


def check_steps(solution):
    steps = guided_steps(part_of(solution))
    assert 2 <= len(steps) <= 10 and has_steps(part_of(solution))
    assert {(step.role, step.update) for step in steps} == {(Role.STEP, None)}
    assert load_steps(dump_steps(steps)) == steps
    assert (steps[-1].answer.key, steps[-1].answer.unit, steps[-1].answer.mistakes) == (
        solution.key,
        solution.unit,
        solution.mistakes,
    )
    for step in steps:
        if step.answer.formula:
            assert follow(step, [each.answer.key for each in steps]) == pytest.approx(
                step.answer.key, rel=1e-9, abs=0
            )
    assert {verdict.outcome for verdict in walk(steps, [step.answer.shown_key() for step in steps])} == {
        Outcome.CORRECT
    }


@pytest.mark.parametrize("shape", SHAPES)
def test_steps_follow_from_each_other_and_reach_the_key(shape):
    check_steps(SHAPES[shape])


@settings(derandomize=True, deadline=None, max_examples=150)
@given(solutions())
def test_so_they_do_for_any_update(solution):
    check_steps(solution)
    assert hint_for(solution)


def test_the_steps_in_counts():
    steps = guided_steps(part_of(SHAPES["named population"]))
    assert [step.answer.key for step in steps] == [8, F("7.2"), F("69.44"), F(45, 479)]
    assert steps[0].prompt == "Imagine 1,000 people. How many of them have a tumour?"
    assert {number for step in steps for number in re.findall(r"\d[\d,]*\d|\d", step.prompt)} == {"1,000"}


def test_the_steps_ratio_by_ratio():
    steps = guided_steps(part_of(screening(".1", ".8", ".2", results=["positive"] * 2 + ["negative"])))
    assert [step.answer.key for step in steps] == [F(1, 9), 4, F(1, 4), 4, F(4, 9), F(4, 13)]


@pytest.mark.parametrize("rates", [(".0025", ".9", ".07"), (".013", ".81", ".033"), ("1/3", ".77", ".013")])
@pytest.mark.parametrize("population", [None, 1000])
@pytest.mark.parametrize("rounding", range(8))
def test_whole_people_are_never_marked_wrong_later(rates, population, rounding):
    part = part_of(screening(*rates, population=population))
    steps = guided_steps(replace(part, answer=replace(part.answer, tolerance=F(1, 100))))
    first, second, third = ((floor, ceil)[rounding >> bit & 1] for bit in range(3))
    size = steps[0].answer.key / F(rates[0])
    ill = first(steps[0].answer.key)
    hits, alarms = second(ill * F(rates[1])), third((size - ill) * F(rates[2]))
    verdicts = walk(steps, [str(ill), str(hits), str(alarms), f"{hits}/{hits + alarms}"])
    assert {verdict.outcome for verdict in verdicts} == {Outcome.CORRECT}


def test_steps_that_follow_from_a_slip_are_recognised():
    verdicts = walk(guided_steps(part_of(SHAPES["named population"])), ["80", "72", "64", "72/136"])
    assert verdicts[0].outcome is Outcome.WRONG
    assert all(verdict.follows for verdict in verdicts[1:])


def test_steps_that_were_all_accepted_earn_the_credit_and_say_why_the_end_differs():
    # One consideration is worth 6^(1/7) = 1.2917, and five net give odds of 3.596: 78.2%.
    part = part_of(weak_evidence(considerations=7, unanimous=Odds(F(6)), in_favour=6))
    steps = guided_steps(replace(part, answer=replace(part.answer, tolerance=F(1, 1000))))
    review = review_steps(part, steps, walk(steps, ["1.3", "5", "3.713", "3.7129:1", "78.8%"]))
    assert review.outcome is Outcome.CORRECT
    assert re.fullmatch(r"(?s)Correct at every step.* 78\.8%\..* rounding.* 78\.2\d*%\.", str(review))


@pytest.mark.parametrize(
    ("typed", "credited", "opening"),
    [
        ("8 7.2 69.44 9.39%", True, "Correct at every step"),
        ("80 72 64 72/136", False, "It went wrong at step 1"),
        ("80 7.2 69.44 9.39%", True, "Right answer, but look again at step 1"),
        ("8 7.2 200 50%", False, "It went wrong at step 3"),
    ],
)
def test_the_review_of_steps(typed, credited, opening):
    steps = guided_steps(part_of(SHAPES["named population"]))
    review = review_steps(part_of(SHAPES["named population"]), steps, walk(steps, typed.split()))
    assert (review.outcome is Outcome.CORRECT, review.headline) == (credited, opening)
    assert review.lines[-1] in ("The answer is 9.39%.", "Step 4 should be 9.39%, not 50%.")


def test_an_authors_steps_always_end_at_the_key():
    total = WrittenStep("How many outcomes?", F(5), "count")
    short = guided_steps(part_of(formula(answer=F(2, 5), steps=[total])))
    assert [(step.answer.key, step.answer.unit) for step in short] == [
        (5, Unit.COUNT),
        (F(2, 5), Unit.PROBABILITY),
    ]
    whole = formula(answer=F(2, 5), steps=[total, WrittenStep("And so?", F(2, 5), from_="2 / a1")])
    assert [step.prompt for step in guided_steps(part_of(whole))] == ["How many outcomes?", "And so?"]


@pytest.mark.parametrize(
    "solution",
    [
        formula(answer=F(2, 5)),
        formula(answer=F(2, 5), steps=[WrittenStep("What is it?", F(2, 5))]),
        choice(options=[Option("Up", True), Option("Down")]),
        own_numbers(hypothesis="it rains", evidence="clouds"),
    ],
)
def test_a_single_step_has_no_guide_but_has_a_hint(solution):
    assert guided_steps(part_of(solution)) == ()
    assert hint_for(solution)
    assert hint_for(solution, hint="Think.") == "Think."


@pytest.mark.parametrize("shape", SHAPES)
def test_a_hint_has_no_rates_in_it(shape):
    assert not re.search(r"%|\d[/:]\d", hint_for(SHAPES[shape]))
