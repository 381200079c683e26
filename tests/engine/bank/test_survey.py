"""Judging a problem takes bounded work, and what is remembered changes no question."""

from fractions import Fraction

import pytest

from bayes_engine.bank import BankError
from bayes_engine.bank.draw.budget import Budget
from bayes_engine.bank.draw.values.cache import DrawCache
from bayes_engine.bank.draw.values.scope import Scope
from bayes_engine.plugins import Kind
from tests.engine.bank.writing import problem, report

FINE_GRID = """
    values: {heads: HEADS, tosses: 5000 to 9000}
    given:
      name: p
      grid: {from: 0, to: 1, by: 1/1999}
      data: [{binomial: heads, trials: tosses}]
      ask: mean
    text: "{heads} heads in {tosses} tosses."
"""
WIDE = FINE_GRID.replace("HEADS", "100 to 4000")
SQUARES = "values: {n: 2 to 9, m: 2 to 9}\ngiven: {answer: n * n + m, unit: number}\ntext: Find {n}² + {m}."


@pytest.fixture
def solved(monkeypatch):
    """The arguments of each call of a kind."""
    calls, solve = [], Kind.solve
    monkeypatch.setattr(Kind, "solve", lambda kind, given: calls.append(given) or solve(kind, given))
    return calls


def test_a_few_variants_do_not_show_that_a_costly_problem_is_varied(solved):
    assert not problem(WIDE, kind="parameter").varied
    assert 2 <= len(solved) <= 5
    assert any("same for every student" in each.message for each in report(WIDE, kind="parameter").advice)


def test_a_problem_of_middling_cost_is_varied_only_if_it_has_many_keys():
    coarser = FINE_GRID.replace("1/1999", "1/200")
    assert problem(coarser.replace("HEADS", "100 to 4000"), kind="parameter").varied
    for heads in range(100, 110):
        three_keys = coarser.replace("HEADS", f"[{heads}, 2000, 4000]").replace(
            "trials: tosses", "trials: 6000"
        )
        assert not problem(three_keys, kind="parameter").varied


def test_a_costly_problem_with_one_key_is_not_varied():
    fixed = WIDE.replace("binomial: heads, trials: tosses", "binomial: 900, trials: 6000")
    assert not problem(fixed, kind="parameter").varied


def test_the_parts_of_a_question_share_a_limit():
    parts = "parts:\n" + "  - text: What is the mean?\n" * 4
    [fault] = report(WIDE, parts, kind="parameter").faults
    assert "25,000 operations" in fault.message


def test_a_redraw_does_not_solve_every_item_of_a_costly_list(solved):
    question = problem(FINE_GRID.replace("HEADS", "[7, 8]"), kind="parameter").draw(0)
    mended = problem(FINE_GRID.replace("HEADS", str(list(range(100, 190)))), kind="parameter")
    solved.clear()
    with pytest.raises(BankError, match="More than one row or item"):
        mended.redraw(question)
    assert len(solved) <= 6


def test_remembered_variants_have_their_own_keys(solved):
    squares = problem(SQUARES)
    for question in map(squares.draw, range(300)):
        assert question.final.answer.key == int(question.values["n"]) ** 2 + int(question.values["m"])
    assert len(solved) <= 2 * 64


def test_a_remembered_variant_is_charged_the_same_work():
    generator, cache, budgets = problem(SQUARES).generator, DrawCache(), [Budget(), Budget(), Budget()]
    variants = [cache.result(generator.attempt, (1, 2), Scope(budget, (1, 2))) for budget in budgets[:2]]
    generator.attempt(Scope(budgets[2], (1, 2)))
    assert [each.keys for each in variants] == [(Fraction(13),)] * 2
    assert budgets[0].work == budgets[1].work == budgets[2].work > 0


def test_a_full_cache_forgets(solved):
    generator, cache = problem(SQUARES).generator, DrawCache(1)
    for picks in (0, 0), (0, 0), (0, 1), (0, 0):
        cache.result(generator.attempt, picks, Scope(None, picks))
    assert len(solved) == 3
