"""The parameter kind as an author writes it, and prediction from plain hypotheses."""

from dataclasses import replace
from fractions import Fraction as F

import pytest

from bayes_engine import Ask, EngineError, Observation, Outcome, solve
from bayes_engine.diagrams import sketch, suitable
from bayes_engine.model.parameter.table import Parameter
from bayes_engine.model.question import Picture
from bayes_engine.model.serialization import dump, load
from bayes_engine.teaching.asks.whole_table.prediction import NextSign
from bayes_engine.teaching.explanations import worked_solution
from bayes_engine.teaching.mistakes import feedback
from bayes_engine.teaching.steps import guided_steps, has_steps, hint
from tests.engine.bank.writing import problem, report
from tests.engine.diagrams.layout import texts
from tests.engine.parameter.checks import assert_teachable
from tests.engine.stories import question_of

COIN = "grid: {from: 0, to: 1, by: 0.01}"
FINE = "grid: {from: 0.0005, to: 1, by: 0.0005}"
URNS = """
    given:
      hypotheses: {first: 1/4, second: 3/4}
      evidence: {name: red, likelihoods: {first: 0.8, second: 0.2}, times: 2}
      ask: %s
    text: Two reds are drawn.
"""


def written(given):
    return f"given: {{name: h, {given}}}\ntext: Find it."


def part(given):
    drawn = load(dump(problem(written(given), kind="parameter").draw(0))).final
    assert_teachable(drawn)
    return drawn


def credited(answer, typed):
    return [each for each in typed.split(" # ") if answer.grade(each).outcome is Outcome.CORRECT]


@pytest.mark.parametrize(
    ("given", "typed", "right"),
    [
        ("candidates: [0.4, 0.6, 0.9], data: {binomial: 1, trials: 2}, ask: mode", "0.4 # 60% # 0.9", 2),
        ("grid: {from: 0.005, to: 0.995, by: 0.01}, data: {binomial: 500, trials: 1000}, ask: mode",
         "0.495 # 0.505 # 0.515 # 0.485", 2),
        ("candidates: [1, 2, 3], weights: [2, 1, 2], data: [], ask: mode", "1 # 3 # 2", 2),
        ("grid: {from: 1, to: 2000}, data: [], ask: median", "1000 # 1001 # 1000.5 # 999 # 1002", 3),
        ("grid: {from: 1, to: 100}, data: [], ask: interval", "5 to 95 # 6 to 95 # [6, 96] # 4 to 95", 3),
        ("candidates: [1/6, 1/3, 1/2], data: {binomial: 1, trials: 3}, ask: mode", "1/3 # 0.33 # 0.3", 2),
        (f"{COIN}, data: {{binomial: 140, trials: 250}}, ask: mode", "0.56 # 56% # 0.55 # 0.57", 2),
        ("grid: {from: -3, to: 3, by: 0.1}, data: {formula: exp(-(x - h)^2), x: [-1, 1]}, ask: mean",
         "0 # 1", 1),
    ],
)  # fmt: skip
def test_every_tie_is_right_and_no_neighbour_is(given, typed, right):
    assert credited(part(given).answer, typed) == typed.split(" # ")[:right]


def test_a_tie_is_told():
    assert "any of these is right: 1,000 to 1,001" in worked_solution(
        part("grid: {from: 1, to: 2000}, data: [], ask: median")
    )


@pytest.mark.parametrize(
    ("given", "key"),
    [
        # A flat prior gives Laplace's rule, (k + 1) / (n + 2), and a rate has the mean (k + 1) / exposure.
        (f"{FINE}, data: {{binomial: 5600, trials: 10000}}, next: {{binomial: 1}}", 5601 / 10002),
        (f"{FINE}, data: {{geometric: [3, 9, 8]}}, ask: mean", 4 / 22),
        ("grid: {from: 1, to: 2000}, data: {poisson: [900, 950, 1000]}, ask: mean", 2851 / 3),
        ("grid: {from: 0.01, to: 20, by: 0.01}, data: {poisson: 9, exposure: 4}, ask: mean", 10 / 4),
        # Likelihoods near 1e-1000, which no float can hold.
        ("candidates: [0.1, 0.9], data: {binomial: 2501, trials: 5000}, ask: odds, about: 0.9", 81),
    ],
)
def test_long_tables_agree_with_the_closed_forms(given, key):
    assert not report(written(given), kind="parameter").faults
    assert part(given).answer.key == pytest.approx(key, rel=1e-6)


@pytest.mark.parametrize(
    ("given", "typed", "mistake"),
    [
        ("next: {binomial: 1}", "0.35", "predicted_from_prior"),
        ("next: {binomial: 1}", "0.8", "likeliest_only"),
        ("about: 0.8", "0.25", "prior_only"),
        ("about: 0.8", "16/17", "prior_ignored"),
        ("about: 0.8", "0.16", "joint"),
        ("about: 0.8", "0.64", "inverse"),
        ("ask: mean", "0.8", "mode_given"),
        ("ask: distribution", "0.16, 0.03", "not_normalised"),
    ],
)
def test_named_mistakes(given, typed, mistake):
    answer = part(
        f"candidates: [0.8, 0.2], weights: [1, 3], data: {{binomial: 2, trials: 2}}, {given}"
    ).answer
    assert mistake in answer.grade(typed).mistakes


def test_plain_hypotheses_have_a_distribution_and_a_prediction():
    asks = "distribution", "prediction", "prediction_odds"
    whole, again, odds = (problem(URNS % ask, kind="bayes").draw(0).final for ask in asks)
    assert whole.answer.keys == (F(16, 19), F(3, 19))
    assert (again.answer.key, odds.answer.key) == (F(67, 95), F(67, 28))
    assert again.answer.grade("35%").mistakes == ("predicted_from_prior",)
    assert again.answer.grade("80%").mistakes == ("likeliest_only",)
    striped = NextSign(Observation("striped", (F(1, 10), F(1, 2))))
    other = load(dump(question_of(solve(replace(again.update, parameters=striped))))).final
    assert other.answer.key == F(31, 190)
    for each in whole, again, odds, other:
        assert_teachable(each)


def test_a_bank_may_name_the_next_sign_of_plain_hypotheses():
    striped = "prediction\n      next: {name: striped, likelihoods: {second: 0.5, first: 0.1}%s}"
    once, absent, twice = (
        problem(URNS % (striped % more), kind="bayes").draw(0).final
        for more in ("", ", seen: no", ", times: 2")
    )
    # After two reds the urns stand at 16 : 3, and before them at 1 : 3.
    assert [each.answer.key for each in (once, absent, twice)] == [F(31, 190), F(159, 190), F(91, 1900)]
    assert once.answer.grade("40%").mistakes == ("predicted_from_prior",)
    assert "striped" in worked_solution(once)
    for each in once, absent, twice:
        assert_teachable(each)


def test_plain_hypotheses_have_no_mean():
    update = problem(URNS % "posterior", kind="bayes").draw(0).final.update
    for ask in Ask.MEAN, Ask.MODE, Ask.INTERVAL, Ask.RANGE, Ask.CHANCE_OF_DATA, Ask.BAYES_FACTOR:
        with pytest.raises(EngineError, match="kind: parameter"):
            solve(replace(update, ask=ask))


def test_a_question_pictures_only_the_prior():
    update = part(f"{COIN}, data: {{binomial: 140, trials: 250}}, ask: mode").update
    assert suitable(update) == (Picture.DISTRIBUTIONS,)
    asked, solved = (texts(sketch(update, Picture.DISTRIBUTIONS, solved=each)) for each in (False, True))
    assert {"Likelihood", "Posterior", "0.56"} <= set(solved) - set(asked)


def test_drawn_data_give_varied_questions():
    drawn = f"""
        values: {{heads: 60 to 190}}
        given: {{name: h, {FINE}, data: {{binomial: heads, trials: 250}}, ask: mode}}
        text: What is the mode after {{heads}} heads?
    """
    coin = problem(drawn, kind="parameter")
    for question in map(coin.draw, range(5)):
        assert question.final.answer.key == F(int(question.values["heads"]), 250)
    assert problem(drawn.replace("0.0005", "0.001"), kind="parameter").varied


def test_the_work_of_a_table_is_charged_even_if_it_ends_in_a_fault():
    def faults(given):
        drawn = f"values: {{k: 1 to 99}}\ngiven: {{name: h, {FINE}, {given}}}\ntext: After {{k}}?"
        return " ".join(each.message for each in report(drawn, kind="parameter").faults)

    data = "data: {binomial: k, trials: 100}"
    assert "operations" in faults(f"{data}, prior: h * (1 - h) + 1, next: {{binomial: 1}}")
    assert "operations" in faults(f"{data}, ask: interval, level: 0")


def test_a_stored_question_is_graded_and_hinted_at_without_its_table(monkeypatch):
    question = problem(
        written(f"{FINE}, data: {{binomial: 3, trials: 4}}, ask: mode"), kind="parameter"
    ).draw(0)
    stored = load(dump(question))
    monkeypatch.delattr(Parameter, "columns")
    assert stored.final.answer.grade("0.6668").mistakes == ("mean_given",)
    assert "posterior mode of h" in feedback(stored.final, "mean_given")
    assert has_steps(stored.final) and "spreadsheet" in hint(stored, stored.final)


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ("data: []", "either `candidates`"),
        ("grid: {from: 0, to: 2000}, data: []", "2 to 2,000 candidates, not 2001"),
        ("grid: {from: 0, to: 1, by: 0.3}, data: []", "exactly `to`"),
        ("candidates: [1, 1], data: []", "equal"),
        ("candidates: [1, 2], weights: [1], data: []", "each of the 2"),
        ("candidates: [1, 2], weights: [0, 0], data: []", "0 for every candidate"),
        ("candidates: [0, 1], prior: 1/h, data: []", "at h = 0: This divides by zero"),
        ("candidates: [0, 1], prior: h - 1, data: []", "negative"),
        ("candidates: [0, 1], prior: k * h, data: []", "write a value as {k}"),
        ("candidates: [1, 2], data: {binomial: 1}", "from 0 to 1"),
        ("candidates: [0, 1], data: {binomial: 5}", "`trials`"),
        ("candidates: [0, 1], data: {binomial: 5, trials: 10^9}", "at most 10,000"),
        ("candidates: [1, 2], data: {poisson: 5, trials: 9}", "does not go with"),
        ("candidates: [1, 2], data: {poisson: 5, uniform: 1}", "exactly one"),
        ("candidates: [1, 2], data: {uniform: 3}", "impossible"),
        ("candidates: [1, 2.5], data: {uniform: 1}", "whole number"),
        ("candidates: [1, 2], data: {hypergeometric: 1}", "`size` or `marked`"),
        ("candidates: [1, 2], data: {formula: x / h}", "give the observed values"),
        ("candidates: [1, 2], data: {formula: h}, ask: evidence", "above 1"),
        ("candidates: [1, 2], data: [], about: 3", "not one of the candidates"),
        ("candidates: [1, 2], data: [], above: 2", "some of the candidates"),
        ("candidates: [1, 2], data: [], ask: odds", "`about`"),
        ("candidates: [1, 2], data: [], ask: odds, about: 1, against: 1", "other side"),
        ("candidates: [1, 2], data: [], ask: prediction", "under `next`"),
        ("candidates: [1, 2], data: [], ask: interval, level: 100%", "`level`"),
        (f"{FINE}, prior: h^900, data: [], ask: mean", "too long"),
        ("grid: {from: 1, to: 2000}, data: {hypergeometric: 9, draws: 900, marked: 90}", "too long"),
    ],
)
def test_faults_name_their_cause(given, reason):
    (fault,) = report(written(given), kind="parameter").faults
    assert reason in fault.message


def test_one_candidate_left_over_from_a_long_table_is_shown():
    odds = part("grid: {from: 1, to: 300}, data: {uniform: 1}, ask: odds, at_most: 299")
    assert odds.answer.key == pytest.approx(300 * sum(1 / n for n in range(1, 300)))
    assert "For h = 300" in worked_solution(odds)


def test_a_step_that_happens_to_have_the_same_key_is_kept():
    steps = guided_steps(part(f"{COIN}, data: {{binomial: 3000, trials: 3000}}, ask: median"))
    assert "add up to" in steps[-2].prompt and len(steps) == 2


@pytest.mark.parametrize("candidates", ["candidates: [0.9, 0.25, 0.5]", COIN])
def test_the_likelihood_of_one_candidate(candidates):
    asked = part(f"{candidates}, data: {{binomial: 1, trials: 4}}, ask: likelihood, about: 0.25")
    assert asked.answer.key == pytest.approx(4 * 0.25 * 0.75**3)
    assert worked_solution(asked).endswith("So the chance of the data if h = 0.25 is 42.2%.")


def test_the_likelihood_of_a_plain_hypothesis():
    asked = problem(URNS % "likelihood", kind="bayes").draw(0).final
    assert_teachable(asked)
    assert asked.answer.key == F(16, 25) and "80% × 80% = 64%" in worked_solution(asked)
    assert [asked.answer.grade(each).mistakes for each in ("0.16", "0.19", "16/19")] == [
        ("joint",),
        ("evidence_only",),
        ("inverse",),
    ]


def test_a_grid_without_a_step_is_pointed_out():
    with pytest.raises(EngineError, match="smaller `by`"):
        part("grid: {from: 0, to: 1}, data: {binomial: 1, trials: 4}")


@pytest.mark.parametrize("ask", ["distribution", "median", "mode", "mean", "shortest_interval"])
def test_there_are_steps_even_where_the_data_were_all_but_certain(ask):
    given = "candidates: [0.999998, 0.999999], weights: [1, 99999], data: {binomial: 1, trials: 1}"
    assert guided_steps(part(f"{given}, ask: {ask}"))


UNEVEN = "candidates: [0.2, 0.5, 0.7], weights: [1, 2, 4], data: []"


@pytest.mark.parametrize(
    ("given", "line"),
    [
        (f"{UNEVEN}, about: 0.5", "For h = 0.5: 2/7 ≈ 28.6%"),
        (f"{UNEVEN}, above: 0.3", "The sum for h ≥ 0.5: 2/7 + 4/7 ≈ 85.7%"),
        # The weights 7 to 20 are 189 of 210.
        ("grid: {from: 0, to: 20}, prior: h, data: [], above: 6", "The sum for h ≥ 7: 0.9 = 90%"),
        ("candidates: [-2, 3], weights: [1, 3], data: [], ask: mean", "• −2 × 0.25 = −0.5"),
    ],
)
def test_the_working_from_a_prior_alone_says_what_it_finds(given, line):
    assert line in worked_solution(part(given)).splitlines()


def test_no_step_repeats_a_question_about_one_prior():
    assert not guided_steps(part(f"{UNEVEN}, about: 0.5"))
