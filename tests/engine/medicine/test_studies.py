"""2×2 tables, bands, stated ratios and weights."""

from fractions import Fraction as F
from random import Random

import pytest

from bayes_engine import Ask, EngineError, Odds
from bayes_engine.diagrams import alt_text, sketch, suitable
from bayes_engine.kinds.bayes import Evidence, bayes
from bayes_engine.kinds.diagnostic_test import diagnostic_test
from bayes_engine.kinds.studies import ResultBand, Study, TwoByTwo
from bayes_engine.model.question import Picture
from bayes_engine.teaching.explanations import Way, worked_solution
from bayes_engine.teaching.steps import guided_steps
from tests.engine.bank.writing import problem, report
from tests.engine.diagrams.layout import assert_legible, texts
from tests.engine.medicine.checks import check_teaching, mistakes_of
from tests.engine.stories import part_of

TABLE = TwoByTwo(tp=71, fp=18, fn=13, tn=182)
BANDS = {"high": ResultBand(40, 5), "middle": ResultBand(21, 30), "low": ResultBand(9, 165)}
RATES = {"sensitivity": F(9, 10), "specificity": F(17, 20)}
SIGN = Evidence("x", {"A": F(3, 5), "B": F(1, 5)})


def share(people, counted, among=lambda person: True):
    group = list(filter(among, people))
    return F(sum(map(counted, group)), len(group))


def census(people):
    """Every measure, by going through (is sick, tests positive) one person at a time."""
    sick, well, positive, negative = (
        (lambda p: p[0]),
        (lambda p: not p[0]),
        (lambda p: p[1]),
        (lambda p: not p[1]),
    )
    return {
        "sensitivity": share(people, positive, sick),
        "specificity": share(people, negative, well),
        "ppv": share(people, sick, positive),
        "npv": share(people, well, negative),
        "lr_positive": share(people, positive, sick) / share(people, positive, well),
        "lr_negative": share(people, negative, sick) / share(people, negative, well),
        "prevalence": share(people, sick),
        "accuracy": share(people, lambda p: p[0] == p[1]),
    }


@pytest.mark.parametrize("seed", range(12))
def test_every_measure_matches_a_census(seed):
    random = Random(seed)
    tp, fp, fn, tn = (random.choice([1, 2, random.randint(1, 900)]) for _ in range(4))
    sick, well = [(True, True)] * tp + [(True, False)] * fn, [(False, True)] * fp + [(False, False)] * tn
    for ask, expected in census(sick + well).items():
        solution = diagnostic_test(table=TwoByTwo(tp, fp, fn, tn), ask=ask)
        assert solution.key == diagnostic_test(study=Study(tp + fn, tp, fp + tn, fp), ask=ask).key == expected
        check_teaching(solution)
    # A town in which the test works as it did in the study, but the condition is rarer.
    town = census(sick + well * 7)
    rates = {name: town[name] for name in RATES}
    for ask in "ppv", "npv", "lr_positive", "lr_negative", "accuracy":
        for source in rates, {"table": TwoByTwo(tp, fp, fn, tn)}:
            solution = diagnostic_test(prevalence=town["prevalence"], ask=ask, **source)
            assert solution.key == town[ask]
            check_teaching(solution)


@pytest.mark.parametrize("seed", range(8))
def test_bands_match_a_census(seed):
    random = Random(seed)
    names = [f"level {number}" for number in range(random.randint(2, 12))]
    bands = {
        name: ResultBand(random.randint(0, 60) + (not n), random.randint(1, 90))
        for n, name in enumerate(names)
    }
    people = [
        (is_sick, name)
        for name, each in bands.items()
        for is_sick in [True] * each.sick + [False] * each.healthy
    ]
    band = random.choice(names)
    in_band = [(is_sick, name == band) for is_sick, name in people]
    expected = census(in_band) if bands[band].sick else {"ppv": 0, "lr_positive": 0}
    for ask, measure in ("posterior", "ppv"), ("likelihood_ratio", "lr_positive"):
        solution = diagnostic_test(bands=bands, band=band.upper(), ask=ask)
        assert solution.key == expected[measure]
        check_teaching(solution)
    cutoff = names[: random.randint(1, len(names) - 1)]
    for ask, value in census([(is_sick, name in cutoff) for is_sick, name in people]).items():
        assert diagnostic_test(bands=bands, positive_bands=cutoff, ask=ask).key == value


@pytest.mark.parametrize("seed", range(12))
def test_stated_ratios_match_signs_that_have_them(seed):
    random = Random(seed)
    prior = F(random.randint(1, 99), 100)
    ratios = {
        f"sign {n}": F(random.choice([2, 13, 50, 100, 150, 820]), 100) for n in range(random.randint(1, 8))
    }
    sick, well = prior, 1 - prior
    for ratio in ratios.values():
        sick, well = sick * ratio / 10, well / 10
    expected = {"posterior": sick / (sick + well), "odds": sick / well, "prior_odds": prior / (1 - prior)}
    evidence = [Evidence(name, ratio=ratio) for name, ratio in ratios.items()]
    for ask, key in expected.items():
        for solution in (
            diagnostic_test(prevalence=prior, likelihood_ratios=ratios, ask=ask),
            bayes(hypotheses={"A": prior, "B": 1 - prior}, evidence=evidence, ask=Ask(ask)),
        ):
            assert solution.key == key
            assert suitable(solution.update) == (Picture.LADDER,)
            check_teaching(solution)
    healthy = diagnostic_test(prevalence=prior, likelihood_ratios=ratios, about="healthy")
    assert healthy.key == well / (sick + well)
    check_teaching(healthy)
    check_teaching(bayes(evidence=evidence, ask=Ask.LIKELIHOOD_RATIO))


@pytest.mark.parametrize(
    ("ask", "expected"),
    [
        (
            "sensitivity",
            {"predictive_value_for_rate": F(71, 89), "rates_swapped": F(182, 200), "joint": F(71, 284)},
        ),
        ("specificity", {"predictive_value_for_rate": F(182, 195), "complement": F(18, 200)}),
        ("ppv", {"inverse": F(71, 84), "predictive_values_swapped": F(182, 195), "prior_only": F(84, 284)}),
        ("npv", {"inverse": F(182, 200), "predictive_values_swapped": F(71, 89)}),
        ("lr_positive", {"specificity_swapped": F(71, 84) / F(91, 100), "sample_as_population": F(71, 18)}),
        (
            "lr_negative",
            {"likelihood_ratios_swapped": F(71, 84) / F(9, 100), "absent_inverted": F(9, 100) / F(71, 84)},
        ),
        ("prevalence", {"positives_as_prevalence": F(89, 284)}),
        ("accuracy", {"priors_equal": (F(71, 84) + F(91, 100)) / 2}),
    ],
)
def test_the_classic_confusions_are_named(ask, expected):
    assert mistakes_of(diagnostic_test(table=TABLE, ask=ask)).items() >= expected.items()


@pytest.mark.parametrize("prevalence", [None, F(84, 284)])
@pytest.mark.parametrize("ask", ["posterior", "odds", "joint", "evidence"])
def test_a_study_that_is_its_own_population_counts_whole_people(ask, prevalence):
    solution = diagnostic_test(table=TABLE, prevalence=prevalence, ask=ask)
    text = worked_solution(part_of(solution), Way.COUNTS)
    assert "base rate" not in text and "average" not in text
    assert {"284", "84", "200", "71", "18"} <= set(texts(sketch(solution.update, Picture.TREE, solved=True)))


def test_a_drawn_prevalence_never_matches_the_study_by_chance():
    keys = """
        values: {prevalence: 10% to 50% by 40%}
        text: "{prevalence}"
        given: {table: {tp: 9, fp: 2, fn: 1, tn: 8}}
    """
    assert {problem(keys, kind="diagnostic_test").draw(seed).text for seed in range(12)} == {"10%"}


def test_values_named_like_the_new_arguments_change_nothing():
    keys = """
        values: {prevalence: 10%, sensitivity: 90%, false_positive: 10%, table: 3, band: brass, bands: 2}
        text: "{prevalence} {sensitivity} {false_positive} {table} {band} {bands}"
    """
    assert problem(keys, kind="diagnostic_test").draw(0).final.answer.key == F(1, 2)


def test_a_question_shows_only_the_counts():
    update = diagnostic_test(table=TABLE, ask="ppv", condition="flu").update
    assert texts(sketch(update, Picture.TABLE, solved=False)) == [
        *("2×2 table", "Result", "flu", "no flu"),
        *("positive", "71", "18", "negative", "13", "182"),
    ]
    assert alt_text(update, Picture.TABLE, solved=True).endswith("(71 out of 89): 79.8%.")


def test_long_and_undrawable_bands_stay_legible():
    bands = {"非常に高い": ResultBand(10**9, 5), "very " * 40: ResultBand(3, 10**9)}
    update = diagnostic_test(bands=bands, band="非常に高い", condition="an illness " * 9).update
    canvas = sketch(update, Picture.TABLE, solved=True)
    assert_legible(canvas)
    assert "band 1" in texts(canvas)


def test_a_stated_ratio_is_applied_and_not_asked_for():
    solution = diagnostic_test(prevalence=F(3, 10), likelihood_ratios={"a scan": F("8.2")})
    assert [step.answer.key for step in guided_steps(part_of(solution))] == [F(3, 7), F(123, 35), F(123, 158)]
    assert "× 8.2 gives 3.51 : 1 (77.8%)" in texts(sketch(solution.update, Picture.LADDER, solved=True))
    assert mistakes_of(solution)["probability_as_prior_odds"] == F(246, 346)


def test_findings_combine_with_a_test():
    solution = diagnostic_test(prevalence=F(1, 4), likelihood_ratios={"a rash": Odds(F(2))}, **RATES)
    assert solution.key == F(4, 5)  # Odds of 1:3, × 2 × 6.
    check_teaching(solution)


def test_a_ratio_needs_no_prior_and_shows_none():
    for solution, key in (
        (diagnostic_test(ask="lr_positive", **RATES), 6),
        (bayes(evidence=[SIGN], ask=Ask.LIKELIHOOD_RATIO), 3),
    ):
        assert solution.key == key
        assert suitable(solution.update) == (Picture.LADDER,)
        shown = worked_solution(part_of(solution)) + alt_text(solution.update, Picture.LADDER, solved=True)
        assert "50%" not in shown and "1 : 1" not in shown
        check_teaching(solution)


def test_weights_are_shared_out():
    solution = bayes(weights={"A": F(30), "B": F(10)}, evidence=[SIGN])
    assert solution.key == F(18, 20)
    assert "• A: 30 ÷ 40 = 75%" in solution.text


def test_priors_that_do_not_add_up_are_still_a_fault():
    keys = (
        "text: x\ngiven: {hypotheses: {A: 30%, B: 60%}, evidence: [{name: x, likelihoods: {A: 5%, B: 9%}}]}"
    )
    [fault] = report(keys, kind="bayes").faults
    assert "add up to 0.9, not 1" in fault.message


EVEN = {"A": F(1, 2), "B": F(1, 2)}
RATIO = Evidence("x", ratio=F(2))


@pytest.mark.parametrize(
    ("kind", "given", "message"),
    [
        (diagnostic_test, RATES, "needs 'prevalence'"),
        (diagnostic_test, {"ask": "sensitivity", **RATES}, "worked out from counts"),
        (diagnostic_test, {"ask": "ppv", "table": TABLE, "results": ["negative"]}, "measure of one test"),
        (diagnostic_test, {"ask": "ppv", "table": TABLE, "times": 2}, "measure of one test"),
        (
            diagnostic_test,
            {"ask": "prevalence", "table": TABLE, "prevalence": F(1, 9)},
            "read from the study",
        ),
        (diagnostic_test, {"table": TABLE, "bands": BANDS}, "only one of"),
        (diagnostic_test, {"table": TwoByTwo(1, -1, 1, 3)}, "negative"),
        (diagnostic_test, {"table": TwoByTwo(0, 1, 0, 3)}, "at least one person"),
        (diagnostic_test, {"table": TwoByTwo(4, 0, 1, 3), "ask": "lr_positive"}, "infinite"),
        (diagnostic_test, {"bands": BANDS}, "which `band`"),
        (diagnostic_test, {"bands": BANDS, "band": "top"}, "the bands are: high, middle, low"),
        (diagnostic_test, {"bands": BANDS, "ask": "sensitivity"}, "needs a cutoff"),
        (diagnostic_test, {"bands": BANDS, "positive_bands": list(BANDS)}, "but not all"),
        (diagnostic_test, {"prevalence": F(1), "likelihood_ratios": {"x": F(2)}}, "prior of 0 or 1"),
        (diagnostic_test, {"prevalence": F(1, 2), "likelihood_ratios": {"x": F(0)}}, "above 0"),
        (bayes, {"evidence": [SIGN]}, "Give each hypothesis a prior"),
        (bayes, {"hypotheses": EVEN, "weights": EVEN, "evidence": [SIGN]}, "not both"),
        (bayes, {"weights": {"A": F(2), "B": F(-1)}, "evidence": [SIGN]}, "negative"),
        (bayes, {"weights": {}, "evidence": [SIGN]}, "above 0"),
        (bayes, {"hypotheses": EVEN, "evidence": [Evidence("x")]}, "either `likelihoods` or a `ratio`"),
        (
            bayes,
            {"hypotheses": EVEN, "evidence": [Evidence("x", seen=False, ratio=F(2))]},
            "ratio of its own",
        ),
        (bayes, {"weights": EVEN | {"C": F(1)}, "evidence": [RATIO]}, "compares two hypotheses"),
        (bayes, {"hypotheses": EVEN, "evidence": [RATIO], "ask": Ask.EVIDENCE}, "ratio alone"),
        *(
            (bayes, {"hypotheses": EVEN, "evidence": [SIGN], "ask": ask}, "Use the kind")
            for ask in (Ask.SENSITIVITY, Ask.RESULT_RATIO, Ask.THRESHOLD, Ask.TEST_WORTH)
        ),
    ],
)
def test_what_makes_no_sense_is_refused(kind, given, message):
    with pytest.raises(EngineError, match=message):
        kind(**given)
