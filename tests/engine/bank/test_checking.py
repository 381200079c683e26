"""The faults that show only once a problem is drawn, and the sound problems that resemble them."""

import pytest

from bayes_engine.bank import STARTER, check_bank
from tests.engine.bank.writing import CLINIC, LECTURES, assert_one_fault, bank, faults, report

TEST = "diagnostic_test"
WIDE = "values: {a: 1 to 900, b: 7 to 800}\ntext: '{a} {b}'"


def number(formula):
    return f"given: {{answer: '{formula}', unit: number}}"


@pytest.mark.parametrize("source", [LECTURES.read_bytes(), STARTER.encode()], ids=["lectures", "starter"])
def test_sound_banks_pass(source):
    calls = []
    checked = check_bank(source, "sound.yaml", lambda *call: calls.append(call))
    total = len(checked.bank.problems)
    assert (checked.faults, calls) == ([], [(done + 1, total) for done in range(total)])


def test_variants_are_counted():
    variants = check_bank(LECTURES.read_bytes(), "l.yaml").variants
    assert [variants[name] for name in ("screening", "to-probability", "confirms")] == ["1", "64", "16"]
    assert report(WIDE, number("a * b + 1000")).variants == {"one": "about 710,000"}


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        ("a > 900", ["None of", "'a > 900'"]),
        ("a < 3", ["Only", "'a < 3'"]),
        ("answer < 0", ["None of", "'answer < 0'"]),
        ("a + b", ["condition"]),
    ],
)
def test_conditions_that_cannot_be_relied_on(condition, words):
    assert_one_fault(bank(WIDE, number("a * b"), f"require:\n  - b > 10\n  - {condition}"), 10, *words)


@pytest.mark.parametrize(
    ("formula", "drawn"),
    [
        ("1 / (a + b - 1700)", "a = 900, b = 800"),
        ("1 / (b - a - 799)", "a = 1, b = 800"),
        ("1 / (a - b)", "a = "),
    ],
)
def test_division_by_zero_at_a_corner_or_a_coincidence(formula, drawn):
    assert_one_fault(bank(WIDE, number(formula)), 7, "divides by zero", drawn)


def test_every_step_of_a_short_range_is_tried():
    story = "values: {a: 1 to 100, b: 200 to 900}\ntext: '{a} {b}'"
    assert_one_fault(bank(story, number("b / (a - 37)")), 7, "a = 37")


@pytest.mark.parametrize(
    "story",
    [
        "values: {a: 1 to 9, b: 1 to 9}\nrequire: a != b\ngiven: {answer: 1 / (a - b), unit: number}",
        "values: {a: 1 to 9, b: 1 to 9, c: = 1 / (a - b), d: 1 to 2}\nrequire: a != b and d > 0\n"
        "given: {answer: c, unit: number}",
        "values: {a: 1 to 9, b: 1 to 9}\nrequire: 0 < answer < 1\ngiven: {answer: (a - b) / 7}",
    ],
)
def test_a_condition_guards_the_formulas(story):
    assert report(story, "text: '{a} {b}'").faults == []


def test_every_probability_out_of_range_is_reported():
    story = CLINIC.replace("80% to 99%", "80 to 99").replace("2% to 15%", "2% to 101%")
    found = faults(bank(story, kind=TEST))
    assert [line for line, _ in found] == [7, 8]
    assert "% meant?" in found[0][1]
    assert "1.01" in found[1][1]


def test_priors_that_do_not_add_up():
    story = """
        values: {p: 30%}
        text: "{p}"
        given:
          evidence: [{name: wet, likelihoods: {rain: 90%, dry: 20%}}]
          hypotheses: {rain: p, dry: 60%}
    """
    [(_, message)] = faults(bank(story, kind="bayes"))
    assert "add up to 0.9" in message


@pytest.mark.parametrize(("formula", "placeholder"), [("p / 3", "{x}"), ("sqrt(p)", "{x:fraction}")])
def test_a_value_shown_inexactly(formula, placeholder):
    story = f"values: {{p: 10%, x: = {formula}}}\ngiven: {{answer: x / 2}}\ntext: Half of {placeholder}?"
    assert_one_fault(bank(story), 7, "cannot be shown exactly", "round(")


def test_a_drawn_number_that_the_student_never_sees():
    story = CLINIC.replace("{false_positive}", "some")
    assert_one_fault(bank(story, "hint: It is {false_positive}.", kind=TEST), 8, "'false_positive'", "never")
    assert report(story, "picture: box", kind=TEST).faults == []


def test_a_percent_that_is_left_in_its_row():
    rows = "values:\n  row: [{ill: flu, p: 20%, q: 40%}, {ill: mumps, p: 10%, q: 30%}]"
    assert_one_fault(bank(rows, "given: {answer: p * q}\ntext: '{ill} {q}'"), 6, "'p'")


def test_an_answer_too_large_to_type():
    assert_one_fault(bank("given: {answer: 1e400, unit: odds}\ntext: Odds?"), 3, "extreme")


def test_a_number_that_is_only_seen_rounded():
    story = "values:\n  p: 10.0% to 60.0%\n  near: = round(p, 2)\ngiven: {answer: p / 3}\ntext: About {near}."
    assert_one_fault(bank(story), 6, "'p'")


@pytest.mark.parametrize(
    "story",
    [
        "values: {p: 10% to 90%, rest: = 1 - p}\ngiven: {answer: p / 3}\ntext: '{rest}'",
        "values: {p: 10% to 90%, n: 1 to 50}\ngiven: {answer: n * p / (3 * n)}\ntext: '{p}'",
        "values: {a: 1 to 30, b: 1 to 30, sum: = a + b}\ngiven: {answer: 1 / (a + b)}\ntext: '{sum}'",
        "values: {row: [{die: red, n: 6}, {die: blue, n: 10}]}\ngiven: {answer: 1 / n}\ntext: '{die}'",
        "values: {row: [{c: fair, p: 50%}, {c: trick, p: 100%}]}\ngiven: {answer: p / 3}\ntext: '{c}'",
        "values: {row: [{w: a fifth, p: 20%}, {w: a tenth, p: 10%}]}\ngiven: {answer: p / 3}\ntext: '{w}'",
        "values: {row: [{w: A, p: 20%}, {w: B, p: 9%}]}\ngiven: {answer: p / 3}\ntext: A 20%, B 9%. {w}?",
    ],
)
def test_a_number_that_the_student_can_tell_or_does_not_need(story):
    assert report(story).faults == []


def test_a_choice_with_no_right_option_or_two():
    story = """
        values: {p: 1 to 9}
        text: "{p}"
        given: {options: [{text: Low, correct: 1 < p <= 5}, {text: High, correct: p >= 5}]}
    """
    messages = " ".join(message for _, message in faults(bank(story, kind="choice")))
    assert "No option is correct" in messages
    assert "each correct" in messages
    assert "p = 1" in messages
    assert "p = 5" in messages


def test_options_that_always_read_alike():
    story = "text: Half?\ngiven: {options: [{text: 50%, correct: yes}, {text: 1/2}]}"
    assert_one_fault(bank(story, kind="choice"), 6, "read alike")


@pytest.mark.parametrize(
    ("example", "words"),
    [
        ("{values: {prevalence: 1%, sensitivity: 90%, false_positive: 5%}, answer: 90%}", ["'90%'", "15.4%"]),
        ("{values: {prevalence: 1%, sensitivity: 90%}, answer: 15.4%}", ["lacks", "false_positive"]),
        ("{values: {prevalance: 1%}, answer: 15.4%}", ["Did you mean 'prevalence'"]),
        ("{values: {prevalence: 7, sensitivity: 90%, false_positive: 5%}, answer: 1%}", ["Was 7% meant?"]),
        ("{values: {prevalence: 1%}}", ["no 'answer'"]),
    ],
)
def test_failed_examples(example, words):
    sound = "{values: {prevalence: 50%, sensitivity: 60%, false_positive: 20%}, answer: 3/4}"
    assert_one_fault(bank(CLINIC, f"examples:\n  - {sound}\n  - {example}", kind=TEST), 14, *words)


def test_an_example_picks_its_row():
    story = """
        values: {row: [{die: small, n: 4}, {die: big, n: 20}]}
        given: {answer: 1 / n}
        text: A {die} die has {n} sides.
        examples: [{values: {die: big}, answer: 5%}, {values: {n: 4}, answer: 25%}]
    """
    assert report(story).faults == []


def test_typing_back_a_number():
    story = "values: {p: 20% to 60%, q: 99.0% to 99.9%}\ngiven: {answer: p * q}\ntext: '{q} of {p}?'"
    assert_one_fault(bank(story), 7, "{p}", "answer_in_text")
    assert report(story, "answer_in_text: yes").faults == []


def test_a_conversion_is_not_typing_back():
    story = "values: {o: 1:2 to 1:9}\ngiven: {answer: o}\ntext: The odds are {o}."
    assert_one_fault(bank(story), 7, "{o}")
    assert report(story, "forms: [percent, fraction]").faults == []


def test_a_population_too_small_for_its_rates():
    story = CLINIC.replace("0.5% to 5% by 0.5%", "0.01%").replace("80% to 99%", "90%")
    assert_one_fault(bank("given: {population: 100}", story, kind=TEST), 5, "whole people")


@pytest.mark.parametrize(
    ("kind", "story", "word"),
    [
        ("formula", "picture: tree\ngiven: {answer: 1/2}", "no Bayes update"),
        ("weak_evidence", "picture: box\nvalues: {considerations: 6, unanimous: 2:1, in_favour: 4}", "'box'"),
        ("choice", "forms: odds\ngiven: {options: [{text: A, correct: yes}, {text: B}]}", "no use"),
        ("own_numbers", "require: answer > 0\ngiven: {hypothesis: H, evidence: E}", "depends on the student"),
    ],
)
def test_settings_that_do_not_suit_the_kind(kind, story, word):
    assert_one_fault(bank(story, "text: Well?", kind=kind), 5, word)


@pytest.mark.parametrize(
    ("given", "condition"),
    [
        ("{answer: a - b}", "answer > 8%"),
        ("{answer: a / b}", "answer < 1"),
        ("{answer: a / b - 1, unit: odds}", "answer > 0"),
        ("{answer: a / b, unit: odds, steps: [{text: Gap, answer: a - b}]}", "answer > 1:1"),
        ("{answer: 'a : b', unit: odds, steps: [{text: Gap, answer: a - b}]}", "answer > 1"),
        ("{answer: 'a : b', steps: [{text: Gap, answer: a - b}]}", "answer > 50%"),
    ],
)
def test_a_draw_that_a_condition_on_the_answer_rejects_is_no_fault(given, condition):
    values = "values: {a: 11% to 91% by 10%, b: 17% to 87% by 10%}\ntext: '{a} {b}'"
    assert report(values, f"given: {given}\nrequire: ['{condition}']").faults == []
