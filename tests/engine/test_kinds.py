from fractions import Fraction as F

import pytest

from bayes_engine import EngineError, Odds, Option, Unit
from bayes_engine.bank.draw.variants.authored import WrittenMistake
from bayes_engine.kinds.bayes import Evidence, bayes
from bayes_engine.kinds.choice import choice
from bayes_engine.kinds.diagnostic_test import Study, diagnostic_test
from bayes_engine.kinds.formula import WrittenStep, formula
from bayes_engine.kinds.own_numbers import own_numbers
from bayes_engine.kinds.weak_evidence import weak_evidence
from tests.engine.stories import plants, screening, split, story, taught

HALF = F(1, 2)
EVEN = {"A": HALF, "B": HALF}


def test_likelihoods_are_matched_by_name_in_any_order_or_case():
    solution = bayes(hypotheses=EVEN, evidence=[Evidence("x", {"b": F(1, 10), "A": F(3, 10)})], about="b")
    assert solution.key == F(1, 4)


def test_a_sign_drawn_zero_times_is_not_observed():
    assert story(EVEN, ("heads", ".9 .3", True, 1), ("heads", ".9 .3", False, 0)).key == F(3, 4)


def test_specificity_is_the_complement_of_the_false_positive_rate():
    assert diagnostic_test(prevalence=F("0.008"), sensitivity=F("0.9"), specificity=F("0.93")).key == F(
        45, 479
    )


def test_results_and_their_repeats():
    # Of 1,000 people, 200 are ill: 20 of them and 720 of the others test negative.
    assert screening(".2", ".9", ".1", results=["negative"], about="healthy").key == F(720, 740)
    assert screening(".2", ".9", ".1", times=2).key == F(162, 170)
    assert screening(".2", ".9", ".1", results=["positive"] * 2).key == F(162, 170)
    assert screening(".2", ".9", ".1", results=["positive", "negative"], times=3).key == F(1, 5)


def test_the_syllabus_splits():
    assert split(6, ask="each").key == pytest.approx(1.122, abs=5e-4)
    assert split(5, ask="likelihood_ratio").key == pytest.approx(1.587, abs=5e-4)
    assert split(4, ask="likelihood_ratio").key == pytest.approx(1.260, abs=5e-4)
    assert split(5).key == pytest.approx(0.614, abs=5e-4)
    assert split(4).key == pytest.approx(0.558, abs=5e-4)
    assert split(4).update.posterior == pytest.approx(0.558, abs=5e-4)


def test_a_split_is_exact_where_it_is_rational():
    assert split(6).key == F(2, 3)
    assert split(0).key == F(1, 3)
    assert split(3, prior=F(1, 5)).key == F(1, 5)
    assert weak_evidence(considerations=3, unanimous=Odds(F(27, 8)), ask="each").key == F(3, 2)


def test_a_formula_takes_odds_in_the_unit_asked_for():
    assert formula(answer=Odds(F(1, 3))).key == F(1, 4)
    assert formula(answer=Odds(F(1, 3)), unit="odds").key == F(1, 3)
    assert formula(answer=F(-3), unit="number").key == -3


def test_an_authors_mistake_is_left_out_where_it_is_out_of_range():
    known = [WrittenMistake("high", F(3, 2), "Too high."), WrittenMistake("low", F(1, 9), "Too low.")]
    assert [mistake.id for mistake in taught(formula(answer=HALF), mistakes=known).mistakes] == ["low"]


def test_a_choice_keeps_its_options_and_solution():
    options = [Option("Up", True), Option("Down")]
    solution = taught(choice(options=options), "Because.")
    assert (solution.unit, solution.options, solution.text) == (Unit.CHOICE, tuple(options), "Because.")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: plants(about="Plant D"), "names “Plant D”, but the hypotheses are: Plant A"),
        (lambda: bayes(hypotheses=EVEN, evidence=[Evidence("x", {"A": HALF})]), "no likelihood for “B”"),
        (lambda: bayes(hypotheses=EVEN, evidence=[Evidence("x", {**EVEN, "a": HALF})]), "two likelihoods"),
        (lambda: bayes(hypotheses=EVEN, evidence=[]), "1 to 12 pieces of evidence"),
        (lambda: diagnostic_test(prevalence=HALF), "Give `sensitivity`"),
        (lambda: diagnostic_test(prevalence=HALF, sensitivity=HALF), "`false_positive` or `specificity`"),
        (lambda: screening(specificity=HALF), "must add up to 1"),
        (lambda: screening(study=Study(10, 5, 10, 1)), "`sensitivity` disagrees"),
        (lambda: screening(results=[]), "1 to 12 pieces of evidence"),
        (lambda: diagnostic_test(prevalence=HALF, study=Study(10, 11, 10, 1)), "from 0 to 10, not 11"),
        (lambda: diagnostic_test(prevalence=HALF, study=Study(10, 1, 0, 0)), "`healthy` must be at least 1"),
        (lambda: split(7), "from 0 to 6"),
        (lambda: split(None), "Give `in_favour`"),
        (lambda: split(5, prior=F(1)), "No evidence moves"),
        (lambda: weak_evidence(considerations=0, unanimous=Odds(F(2)), ask="each"), "from 1 to 100"),
        (lambda: weak_evidence(considerations=3, unanimous=Odds(HALF), ask="each"), "odds in favour"),
        (lambda: formula(answer=F(90)), "above 1"),
        (lambda: formula(answer=F(-1), unit="count"), "negative"),
        (lambda: formula(answer=Odds(HALF), unit="count"), "Odds are not a count"),
        (
            lambda: formula(answer=HALF, steps=[WrittenStep("?", HALF), WrittenStep("?", HALF, from_="a2")]),
            "names “a2”",
        ),
        (
            lambda: taught(formula(answer=HALF), mistakes=[WrittenMistake("x", HALF)] * 2),
            "Two mistakes have the id",
        ),
        (lambda: choice(options=[Option("Up"), Option("Down")]), "No option is correct"),
        (lambda: choice(options=[Option("Up", True), Option("Down", True)]), "“Up” and “Down” are each"),
        (lambda: choice(options=[Option("Up", True), Option(" up")]), "read alike"),
        (lambda: own_numbers(hypothesis=" ", evidence="silence"), "`hypothesis`"),
    ],
)
def test_values_that_make_no_sense_are_refused(call, message):
    with pytest.raises(EngineError, match=message):
        call()
