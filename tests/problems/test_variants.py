"""What a student is shown holds together in 200 variants of every built-in problem."""

import re
from dataclasses import replace
from decimal import ROUND_HALF_UP, Context
from fractions import Fraction
from functools import cache
from inspect import signature
from random import Random

import pytest

from bayes_engine.answers import Outcome
from bayes_engine.bank.draw.values.scope import Scope
from bayes_engine.bank.draw.values.sources import Known
from bayes_engine.formula import compile_formula
from bayes_engine.model.estimates import with_estimates
from bayes_engine.notation import read_number, write, write_key
from bayes_engine.notation.units import Unit
from bayes_engine.teaching.steps import guided_steps
from tests.engine.networks.oracle import stored_answer
from tests.problems.built_in import PROBLEMS, name_of, questions
from tests.problems.census import count_answer, count_study, split_ratio
from tests.problems.oracles import FROM_THE_STORY, decision_answer, parameter_answer


def each_problem(*kinds):
    return pytest.mark.parametrize("problem", [p for p in PROBLEMS if p.kind in kinds], ids=name_of)


each_numeric_problem = each_problem(
    "bayes", "diagnostic_test", "weak_evidence", "formula", "own_numbers", "network", "parameter", "decision"
)


@cache
def variants(problem_name):
    """The distinct questions that the seeds give, with any estimates made, and cut after each part."""
    problem = next(problem for problem in PROBLEMS if name_of(problem) == problem_name)
    drawn = (with_estimates(each, estimates(each.seed)) for each in questions(problem))
    ending_at_each_part = (
        replace(each, parts=each.parts[: index + 1]) for each in drawn for index in each.scored
    )
    return list({(each.text, each.final): each for each in ending_at_each_part}.values())


def estimates(seed):
    return [Fraction(percent, 100) for percent in Random(seed).choices(range(1, 100), k=3)]


def value(question, name):
    return read_number(question.values[name]).value


@each_numeric_problem
def test_the_shown_key_is_correct(problem):
    for question in variants(name_of(problem)):
        assert question.final.answer.grade(question.final.answer.shown_key()).outcome is Outcome.CORRECT, (
            question.values
        )


def spellings(mistake, answer):
    """What a student who makes the mistake might type."""
    if answer.choices:
        return {answer.shown_value(mistake)}
    if answer.fields and not mistake.value:
        return set()
    numbers = mistake.value if answer.fields else [mistake.value]
    ways = (write_key, lambda number: write(number, answer.unit), to_three_digits)
    return {", ".join(map(way, numbers)) for way in ways}


def to_three_digits(number):
    return f"{Context(3, ROUND_HALF_UP).divide(*number.as_integer_ratio()):f}"


@each_numeric_problem
def test_no_named_mistake_earns_credit(problem):
    for question in variants(name_of(problem)):
        answer = question.final.answer
        for typed in {each for mistake in answer.known_mistakes for each in spellings(mistake, answer)}:
            assert answer.grade(typed).outcome is not Outcome.CORRECT, (typed, question.values)


@each_numeric_problem
def test_guided_steps_reach_the_key(problem):
    for question in variants(name_of(problem)):
        steps = guided_steps(question.final)
        assert len(steps) > 1
        answers = []
        for step in steps:
            verdict = step.answer.grade(step.answer.shown_key(), answers)
            assert verdict.outcome is Outcome.CORRECT, (step, question.values)
            answers.append(verdict.value)
        assert question.final.answer.grade(steps[-1].answer.shown_key()).outcome is Outcome.CORRECT, (
            question.values
        )


@each_problem("formula")
def test_each_step_follows_from_the_earlier_keys(problem):
    for question in variants(name_of(problem)):
        keys = {f"a{number}": step.answer.key for number, step in enumerate(question.final.steps, start=1)}
        for step in question.final.steps:
            if step.answer.formula:
                assert compile_formula(step.answer.formula)(keys) == pytest.approx(step.answer.key), (
                    step,
                    question.values,
                )


@each_problem("bayes", "diagnostic_test", "weak_evidence", "formula", "network", "parameter", "decision")
def test_examples_agree_more_closely_than_grading_asks(problem):
    values = questions(problem)[0].values
    for index, part in enumerate(problem.generator.parts):
        for example in part.examples:
            solved = problem.generator.restore(Known(values | example.values), Scope())
            answer = solved.parts[index].solution.as_answer()
            if not answer.choices:
                texts = example.answer.split(", ") if answer.fields else [example.answer]
                keys = list(answer.keys) if answer.fields else [answer.key]
                assert keys == pytest.approx([read_number(each).value for each in texts], rel=1e-3)


@each_problem("formula")
def test_a_written_solution_shows_a_correct_figure(problem):
    for question in variants(name_of(problem)):
        figures = re.findall(r"\d[\d,]*(?:\.\d+)?(?:%| ?: ?\d+)?", question.final.solution)
        outcomes = (question.final.answer.grade(figure.rstrip(",")).outcome for figure in reversed(figures))
        assert Outcome.CORRECT in outcomes, question.final.solution


@each_problem("choice")
def test_only_the_right_option_earns_credit(problem):
    for question in variants(name_of(problem)):
        part = question.final
        credited = [
            each.text
            for each in part.answer.options
            if part.answer.grade(each.text).outcome is Outcome.CORRECT
        ]
        assert credited == [part.answer.shown_key()], question.values


@each_problem("choice")
def test_picking_the_longest_option_does_not_pay(problem):
    def longest_is_right(options):
        longest, runner_up, *_ = sorted(options, key=lambda option: -len(option.text))
        return longest.correct and len(longest.text) > len(runner_up.text)

    drawn = variants(name_of(problem))
    assert sum(longest_is_right(question.final.answer.options) for question in drawn) <= len(drawn) / 2


@each_problem("bayes", "diagnostic_test", "own_numbers")
def test_the_key_agrees_with_a_census(problem):
    for question in variants(name_of(problem)):
        update = question.final.update
        count = count_study if update.parameters else count_answer
        assert question.final.answer.key == count(update), question.values


def key_of(answer):
    """A number, a list of them, or the set of options that earn credit."""
    if answer.choices:
        return {each for each in answer.choices if answer.grade(each).outcome is Outcome.CORRECT}
    return pytest.approx(list(map(float, answer.keys)) if answer.fields else float(answer.key), rel=1e-9)


@each_problem("parameter")
def test_the_key_agrees_with_the_mass_functions(problem):
    for question in variants(name_of(problem)):
        assert parameter_answer(question.final.update) == key_of(question.final.answer), question.values


@each_problem("decision")
def test_the_key_agrees_with_a_search_of_every_plan(problem):
    for question in variants(name_of(problem)):
        update = question.final.update
        expected = decision_answer(update) if update.parameters else count_answer(update)
        assert expected == key_of(question.final.answer), question.values


@pytest.mark.parametrize("id", FROM_THE_STORY)
def test_a_written_key_agrees_with_the_story(id):
    [problem], solve = (each for each in PROBLEMS if each.id == id), FROM_THE_STORY[id]
    for question in questions(problem):
        expected = solve(*(float(value(question, name)) for name in signature(solve).parameters))
        assert expected == [key_of(part.answer) for part in question.parts], question.values


@each_problem("network")
def test_the_key_agrees_with_a_list_of_every_outcome(problem):
    for question in variants(name_of(problem)):
        assert question.final.answer.key == stored_answer(question.final.update.parameters), question.values


@each_problem("weak_evidence")
def test_the_key_agrees_with_a_search_for_each_consideration(problem):
    for question in variants(name_of(problem)):
        count, unanimous = value(question, "considerations"), value(question, "unanimous")
        if question.final.update is None:
            assert question.final.answer.key**count == pytest.approx(unanimous), question.values
            continue
        expected = split_ratio(count, unanimous, value(question, "in_favour"))
        if question.final.answer.unit is Unit.PROBABILITY:
            prior = value(question, "prior") if "prior" in question.values else 0.5
            expected = prior * expected / (prior * expected + 1 - prior)
        assert question.final.answer.key == pytest.approx(expected), question.values


@pytest.mark.parametrize("problem", PROBLEMS, ids=name_of)
def test_redrawing_under_the_same_problem_changes_nothing(problem):
    for question in questions(problem)[:8]:
        assert problem.redraw(question) == question
