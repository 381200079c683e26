import json
import weakref
from fractions import Fraction as F
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bayes_engine import Ask, EngineError, Hypothesis, Observation, Update, solve
from bayes_engine.answers import Outcome
from bayes_engine.kinds.bayes import Evidence, bayes
from bayes_engine.model.population import is_countable, population_for
from bayes_engine.model.solving import coarse_answers, whole_people_earn_credit
from tests.engine.stories import SHAPES, four_signs, question_of, screening, story

PUBLISHED = json.loads((Path(__file__).parents[1] / "cases" / "published.json").read_text())


@pytest.mark.parametrize("case", PUBLISHED, ids=lambda case: case["id"])
def test_published_problems(case):
    solution = bayes(
        hypotheses={name: F(prior) for name, prior in case["priors"].items()},
        evidence=[Evidence("sign", {name: F(x) for name, x in each.items()}) for each in case["evidence"]],
        **({"ask": Ask.EVIDENCE} if case["ask"] == "evidence" else {"about": case["ask"]}),
    )
    assert solution.key == F(case["exact"])
    assert question_of(solution).final.answer.grade(case["published"]).outcome is Outcome.CORRECT


def test_the_syllabus_figures():
    assert screening("0.001", "0.7", "0.05").key == F(14, 1013)
    assert screening("0.001", "0.7", "0.05", ask=Ask.EVIDENCE).key == F("0.05065")
    assert SHAPES["study"].key == F(99, 1094)
    assert SHAPES["screening"].key == F(45, 479)
    assert SHAPES["wet"].key == F("0.48")
    assert story({"rain": ".4", "dry": ".6"}, ("wet", ".9 0"), ask=Ask.EVIDENCE).key == F("0.36")
    box = {"H": "1/4", "not H": "3/4"}
    assert story(box, ("E", "3/4 1/4")).key == F(1, 2)
    assert story(box, ("E", "2/3 1/3"), ask=Ask.ODDS).key == F(2, 3)
    assert SHAPES["box"].key == F(1, 6)
    assert four_signs(ask=Ask.LIKELIHOOD_RATIO).key == F(780, 2527)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.data())
def test_keys_match_a_count_of_individuals(data):
    """Each individual is a hypothesis and one roll of a four-sided die for each observation."""
    sizes = data.draw(st.lists(st.integers(1, 4), min_size=2, max_size=4))
    sign = st.tuples(st.tuples(*[st.integers(1, 3)] * len(sizes)), st.booleans(), st.integers(1, 2))
    signs = data.draw(st.lists(sign, min_size=1, max_size=2))
    about = data.draw(st.integers(0, len(sizes) - 1))
    trials = [(faces, seen) for faces, seen, times in signs for _ in range(times)]
    groups = [group for group, size in enumerate(sizes) for _ in range(size)]
    everyone = list(product(groups, product(range(4), repeat=len(trials))))
    left = [
        group
        for group, rolls in everyone
        if all((roll < faces[group]) == seen for roll, (faces, seen) in zip(rolls, trials, strict=True))
    ]
    hits, members = left.count(about), sum(group == about for group, _ in everyone)
    expected = {
        Ask.POSTERIOR: F(hits, len(left)),
        Ask.ODDS: F(hits, len(left) - hits),
        Ask.EVIDENCE: F(len(left), len(everyone)),
        Ask.JOINT: F(hits, len(everyone)),
        Ask.LIKELIHOOD_RATIO: F(hits, members) / F(len(left) - hits, len(everyone) - members),
    }
    hypotheses = tuple(Hypothesis(str(i), F(size, sum(sizes))) for i, size in enumerate(sizes))
    observations = tuple(Observation("x", tuple(F(n, 4) for n in faces), *rest) for faces, *rest in signs)
    assert {ask: solve(Update(hypotheses, observations, about, ask)).key for ask in expected} == expected


EVEN = {"A": ".5", "B": ".5"}


@pytest.mark.parametrize(
    ("priors", "sign", "given", "message"),
    [
        ({"A": ".5", "B": ".4"}, ("x", ".1 .2"), {}, "add up to 0.9, not 1"),
        ({"A": "1.5", "B": "-.5"}, ("x", ".1 .2"), {}, "prior of “A”"),
        ({"A": "1"}, ("x", ".1"), {}, "2 to 12 hypotheses"),
        (EVEN, ("x", "1.1 .2"), {}, "likelihood of “x”"),
        (EVEN, ("x", "0 0"), {}, "impossible under every hypothesis"),
        (EVEN, ("x", ".5 0"), {"ask": Ask.ODDS}, "infinite"),
        (EVEN, ("x", ".5 0"), {"ask": Ask.LIKELIHOOD_RATIO}, "infinite"),
        (EVEN, ("x", ".5 .4", True, -1), {}, "at least 1"),
        (EVEN, ("x", ".5 .4", True, 10**9), {}, "At most 100 observations"),
        (EVEN, ("x", ".5 1e-9", True, 100), {}, "too small to work with"),
        (EVEN, ("x", ".5 .4"), {"population": 0}, "population"),
    ],
)
def test_updates_that_make_no_sense_are_refused(priors, sign, given, message):
    with pytest.raises(EngineError, match=message):
        story(priors, sign, **given)


@pytest.mark.parametrize(
    ("shape", "size"),
    [
        ("wet", 100),
        ("plants", 1_000),
        ("screening", 100_000),
        ("box", 300),
        ("dice", 1_800),
        ("named population", 1_000),
        ("very rare", 10_000_000),
        ("twice", 10_000),
    ],
)
def test_the_population_is_round(shape, size):
    assert population_for(SHAPES[shape].update) == size


def test_some_updates_cannot_be_counted_out():
    assert is_countable(SHAPES["very rare"].update)
    assert not is_countable(SHAPES["many repeats"].update)
    assert not is_countable(SHAPES["split"].update)


def test_coarse_answers_round_each_count_either_way():
    assert set(coarse_answers(screening().update)) == {F(7, 76), F(7, 77), F(8, 77), F(8, 78)}
    assert set(coarse_answers(screening("0.001", "0.7", "0.05").update)) == {0, F(1, 50), F(1, 51)}
    assert coarse_answers(SHAPES["plants"].update) == ()


def test_whole_people_must_earn_credit_in_a_named_population():
    assert whole_people_earn_credit(screening(population=1000).update, None)
    assert not whole_people_earn_credit(screening(population=1000).update, F(1, 100))
    assert not whole_people_earn_credit(screening("0.001", "0.7", "0.05", population=1000).update, None)
    assert not whole_people_earn_credit(screening("0.001", "0.7", "0.001", population=10).update, None)
    assert whole_people_earn_credit(screening("0.001", "0.7", "0.05").update, None)


def test_a_solved_update_is_freed_without_the_garbage_collector():
    halves = Hypothesis("this", F(1, 2)), Hypothesis("that", F(1, 2))
    solution = solve(Update(halves, (Observation("sign", (F(1, 3), F(1, 4))),)))
    update = weakref.ref(solution.update)
    del solution
    assert update() is None
