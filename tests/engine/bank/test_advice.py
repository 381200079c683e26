"""A bank does what its author wrote, or `check` says why not."""

from fractions import Fraction as F

import pytest

from tests.engine.bank.writing import problem, report

KIND = "diagnostic_test"
RATES = "values:\n  prevalence: 2%\n  sensitivity: 90%\n  false_positive: 5%\n"
TOLD = "text: 2%, 90% and 5%."
# Where b is 100%, the mistake gives the key.
BOTH = "given: {answer: a * b, mistakes: [{id: added, value: a + b - 1}]}\ntext: '{a} and {b}.'"


def advice(*pieces, kind=KIND):
    found = report(*pieces, kind=kind)
    assert found.faults == []
    return [each.message for each in found.advice]


def test_a_result_is_taken_from_a_value():
    # Of 10,000 people, 20 sick and 9,310 healthy test negative.
    assert problem(f"{RATES}  results: negative", TOLD, kind=KIND).draw(0).final.answer.key == F(20, 9330)
    story = "text: 2%, 90% and 5%, in {results}."
    assert problem(f"{RATES}  results: the post", story, kind=KIND).draw(0).final.answer.key == F(180, 670)


def test_a_value_that_does_nothing_is_named():
    [message] = advice(f"{RATES}  result: negative", TOLD)
    assert "'result' has no effect" in message and "'results'" in message


@pytest.mark.parametrize("a", ["50%", "41% to 59% by 0.1%"])
def test_a_listed_value_is_drawn_without_the_mistake_that_it_would_credit(a):
    drawn = problem(f"values: {{a: {a}, b: [60%, 100%]}}", BOTH, kind="formula")
    found = {(each.values["b"], len(each.final.answer.known_mistakes)) for each in map(drawn.draw, range(40))}
    assert found == {("60%", 1), ("100%", 0)}


@pytest.mark.parametrize("a", ["50%", "41% to 59% by 0.1%"])
def test_a_listed_value_that_is_never_drawn_is_named_with_the_reason(a):
    found = advice(f"values: {{a: {a}, b: [5%, 60%]}}\nrequire: a < b", BOTH, kind="formula")
    [message] = [each for each in found if "drawn" in each]
    assert "'5%' of 'b'" in message and "'a < b' fails" in message


def test_fixed_values_that_the_story_contradicts():
    found = advice(RATES, "text: 3% are ill. It finds 96%, and flags 12%.")
    assert [each.split("'")[3] for each in found] == ["prevalence", "sensitivity", "false_positive"]
    given = "given: {prevalence: 2%, sensitivity: 90%, false_positive: 5%}"
    assert len(advice(given, "text: 3%, 90% and 5%.")) == 1


@pytest.mark.parametrize(
    "text", ["2%, 90% and 5%", "1 in 50, nine in ten, 0.05", "2 percent; it misses 10% and clears 95%"]
)
def test_other_ways_to_tell_a_fixed_value(text):
    assert advice(RATES, f"text: {text}.") == []


def test_one_percent_sign_is_shown():
    text = "text: '{prevalence}%, {sensitivity} percent, {false_positive}.'"
    assert problem(RATES, text, kind=KIND).draw(0).text == "2%, 90 percent, 5%."
    [message] = advice(RATES.replace("2%", "0.02"), text)
    assert "{prevalence:percent}" in message


@pytest.mark.parametrize(
    ("words", "name"),
    [
        (r"$P(\text{{rain}})$", "LaTeX"),
        ("$P(A)$", "LaTeX"),
        (r"\frac{1}{2}", "LaTeX"),
        ("<b>Go</b>", "HTML"),
        ("![a](a.png)", "image"),
    ],
)
def test_markup_that_is_not_shown(words, name):
    [message] = advice(RATES, f"{TOLD} {words}")
    assert name in message


def test_money_is_not_latex():
    assert advice(RATES, f"{TOLD} It costs $5, or US$8 (about $2 more).") == []


@pytest.mark.parametrize(
    ("key", "mend"),
    [
        ("marks", "'points'"),
        ("ask", "under 'given'"),
        ("lesson", "the bank"),
        ("pints", "'points'"),
        ("unity", "Use one of"),
    ],
)
def test_an_unknown_key_gets_a_mend_that_fits(key, mend):
    assert mend in report(RATES, TOLD, f"{key}: 2", kind=KIND).faults[0].message


def test_a_step_of_a_range_that_a_mistake_rules_out_is_named():
    [message] = advice("values: {a: 50%, b: 60% to 100% by 40%}", BOTH, kind="formula")
    assert "'b' is never drawn as 100%" in message and "would be graded correct" in message


@pytest.mark.parametrize(
    "text",
    ["2, 90 and 5 percent", "2, 5, or 90%", "2 to 5 per cent, and 90%", "2–5% and 90%", "2 vs. 5%; 90%"],
)
def test_numbers_can_share_one_percent_sign(text):
    assert advice(RATES, f"text: {text}.") == []


def test_a_count_does_not_borrow_a_later_percent_sign():
    [message] = advice(RATES, "text: On 2 wards, it finds 90 and flags 5 percent, or finds 90%.")
    assert "'prevalence'" in message


COIN = "given: {name: p, candidates: [0.2, 0.6], data: [{binomial: 1, trials: 1}], ask: mean, MORE}"


@pytest.mark.parametrize(
    ("kind", "given", "message"),
    [
        ("parameter", COIN, "takes one formula, not a list. A list of numbers goes under 'weights'."),
        ("weak_evidence", "given: {considerations: 5, unanimous: '32:1', MORE}", "list them under 'values'"),
        ("bayes", "given: {evidence: [{name: a, ratio: 2}], MORE}", "Priors go under 'hypotheses'."),
        ("diagnostic_test", "given: {sensitivity: 90%, MORE}", "Priors go under 'prevalence'."),
    ],
)
def test_a_list_of_priors_is_told_where_it_goes(kind, given, message):
    [fault] = report(given.replace("MORE", "prior: [0.3, 0.7]"), "text: Well?", kind=kind).faults
    assert message in fault.message


def test_a_number_named_prior_is_not_taken_for_the_formula():
    story = "values: {prior: [0.3, 0.7]}\ntext: It is 0.2 with chance {prior}, or else 0.6. A hit."
    [message] = advice(COIN.replace(", MORE", ""), story, kind="parameter")
    assert "'prior' has no effect" in message and "'weights'" in message
    weighted = problem(COIN.replace("MORE", "weights: [prior, 1 - prior]"), story, kind="parameter")
    # (0.3 × 0.04 + 0.7 × 0.36) ÷ (0.3 × 0.2 + 0.7 × 0.6), and the same with the weights swapped.
    assert {weighted.draw(seed).final.answer.key for seed in range(20)} == {F(11, 20), F(17, 40)}
