"""What is kept from earlier draws changes neither a variant nor the work that it is charged."""

from fractions import Fraction as F
from random import Random

import pytest

from bayes_engine import Solution, Unit
from bayes_engine.bank.draw.budget import Budget
from bayes_engine.bank.draw.values.cache import DrawCache
from bayes_engine.bank.draw.values.scope import Scope
from bayes_engine.formula import Formula
from bayes_engine.plugins import KINDS, Kind
from bayes_engine.plugins.signatures import read_signature
from tests.engine.bank.writing import problem

# Each value reaches the key by another way: a row, a formula in a list, a text, or a chain of formulas.
TANGLED = """
    values:
      a: 1 to 3
      t: [{b: 2, c: = a + b}, {b: [5, 7], c: = b * b}]
      d: [= 2 * c, 11]
      e: = d + 1
      word: ['x{a}', y]
      f: = if(word = "x2", 100, 0)
      wide: 1 to 1000
    require: [e != 7]
    given: {answer: e + f + 1000 * wide, unit: number}
    text: "{a} {b} {d} {word} {wide}"
"""


def test_every_key_follows_from_its_own_story():
    tangled = problem(TANGLED)
    for question in map(tangled.draw, range(300)):
        a, b, d, word, wide = question.text.split()
        assert int(d) in (11, 2 * (int(a) + 2 if b == "2" else int(b) ** 2)) and d != "6"
        assert word in (f"x{a}", "y")
        assert question.final.answer.key == int(d) + 1 + 100 * (word == "x2") + 1000 * int(wide)


def test_the_work_charged_is_the_same_with_the_cache_and_without():
    generator, cache, random = problem(TANGLED).generator, DrawCache(), Random(1)
    for _ in range(200):
        picks, plain, cached = generator.choose(random.random), Budget(), Budget()
        generator.attempt(Scope(plain, picks))
        generator.attempt(Scope(cached, picks, cache))
        assert cached.work == plain.work > 0


def test_a_formula_over_few_values_is_worked_out_once_for_each(monkeypatch):
    drawn = problem(
        "values: {a: 1 to 4, b: = a * a, n: 1 to 9999}\ngiven: {answer: b + n, unit: number}\ntext: '{b} {n}'"
    )
    texts, work_out = [], Formula.__call__
    monkeypatch.setattr(
        Formula, "__call__", lambda self, values: texts.append(self.text) or work_out(self, values)
    )
    squares = {int(drawn.draw(seed).text.split()[0]) for seed in range(100)}
    assert squares == {1, 4, 9, 16}
    assert texts.count("= a * a") <= 2 * 4  # The cache is shared, and may have emptied once.


def test_a_plugin_may_change_the_list_that_it_is_given(monkeypatch):
    def last(*, numbers: list[F], plus: F) -> Solution:
        return Solution(numbers.pop() + plus, Unit.NUMBER)

    monkeypatch.setattr(KINDS, "load", lambda name: Kind(name, "tests", last, read_signature(last), False))
    drawn = problem("values: {plus: 1 to 999}\ngiven: {numbers: [1, 2, 3]}\ntext: '{plus}'")
    for question in map(drawn.draw, range(5)):
        assert question.final.answer.key == 3 + int(question.text)


@pytest.mark.parametrize(("keys", "is_varied"), [(13, False), (19, False), (20, True), (5000, True)])
def test_variety_goes_by_the_number_of_keys(keys, is_varied):
    values = f"values: {{n: 1 to {keys}, other: 1 to 50}}"
    assert problem(values, "given: {answer: n, unit: count}\ntext: '{n} {other}'").varied is is_varied
