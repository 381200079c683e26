"""A question solved again under a corrected problem keeps what was drawn, and nothing else."""

from fractions import Fraction as F
from random import Random

import pytest

from bayes_engine import EngineError
from tests.engine.bank.writing import problem


def story(values, answer="p", text="Well?"):
    return problem(f"values: {{{values}}}\ngiven: {{answer: '{answer}', unit: number}}\ntext: '{text}'")


def asked(drawn, **values):
    return next(each for each in map(drawn.draw, range(200)) if values.items() <= each.values.items())


def key(drawn, question):
    return drawn.redraw(question).final.answer.key


def test_a_constant_comes_from_the_corrected_problem():
    question = asked(story("n: 1 to 9, p: 70%", "n * p", "7% of {n}"), n="3")
    assert key(story("n: 1 to 9, p: 7%, k: 2", "k * n * p", "Twice 7% of {n}"), question) == F("0.42")


@pytest.mark.parametrize(
    ("rows", "text", "expected"),
    [
        ("{ill: flu, p: 5, q: 2}, {ill: cold, p: 3, q: 4}", "{ill}", 7),
        ("{ill: cold, p: 1, q: 2}, {ill: flu, p: 3, q: 4}", "{ill}", 7),
        ("{ill: cold, p: 1, q: 2}, {ill: flu, p: 3, q: 4}", "Reworded: {ill}", 7),
        ("{ill: pox, p: 8, q: 8}, {ill: cold, p: 3, q: 4}, {ill: flu, p: 5, q: 6}", "{ill} {p}", 11),
        ("{ill: cold, p: 3, q: 4}, {ill: influenza, p: 1.0, q: 9}", "{ill}", 10),
        ("{ill: flu, p: 1 to 9, q: 5}, {ill: flu, p: 11 to 19, q: 7}", "{ill}", 6),
        ("{ill: cold, p: 3, q: 4}, {ill: flu, p: [8, 1], q: 5}", "{ill} {p}", 6),
    ],
    ids=["one cell", "swapped", "reworded", "added", "renamed and respelled", "ranges", "a list"],
)
def test_the_row_is_found_and_its_cells_are_corrected(rows, text, expected):
    question = asked(
        story("t: [{ill: flu, p: 1, q: 2}, {ill: cold, p: 3, q: 4}]", "p + q", "{ill}"), ill="flu"
    )
    assert key(story(f"t: [{rows}]", "p + q", text), question) == expected


def test_rows_that_fit_equally_are_refused_only_if_their_keys_differ():
    question = asked(story("t: [{ill: flu, p: 1}, {ill: cold, p: 3}]", text="{ill}"), ill="flu")
    assert key(story("t: [{ill: pox, p: 5}, {ill: cold, p: 5}]", text="{ill}"), question) == 5
    with pytest.raises(EngineError, match="More than one row or item for 'ill', 'p'"):
        key(story("t: [{ill: pox, p: 5}, {ill: cold, p: 3}]", text="{ill}"), question)


def test_a_yes_or_no_in_a_row_is_corrected():
    def rows(first, second):
        values = f"values: {{t: [{{who: Ann, up: {first}}}, {{who: Bo, up: {second}}}]}}"
        options = "given: {options: [{text: Up, correct: up}, {text: Down, correct: not up}]}"
        return problem(values, options, "text: '{who}?'", kind="choice")

    question = asked(rows("yes", "no"), who="Ann")
    assert rows("no", "yes").redraw(question).final.answer.written_key() == "Down"


def test_an_item_that_was_shown_stays_and_one_that_was_not_is_corrected():
    question = asked(story("p: [70%, 5%]", text="{p:fraction}"), p="70%")
    assert key(story("p: [7%, 5%]", text="{p:fraction}"), question) == F("0.7")
    question = asked(story("p: [70%, 50%], shown: = p / 10", text="{shown}"), p="70%")
    assert key(story("p: [5%, 7%], shown: = p", text="{shown}"), question) == F("0.07")
    with pytest.raises(EngineError, match="More than one row or item for 'p'"):
        key(story("p: [7%, 5%]"), asked(story("p: [70%, 5%]"), p="70%"))


def test_a_respelled_item_reads_as_it_was_asked():
    question = asked(story("p: [0.5, 0.25]", text="{p}"), p="0.5")
    assert story("p: [25%, 50%]", text="{p}").redraw(question).text == "0.5"


def test_a_formula_in_a_list_takes_the_corrected_constant():
    question = asked(story("c: 70, p: [= 2 * c, = 3 * c]", text="{p}"), p="210")
    assert key(story("c: 7, p: [= 2 * c, = 3 * c]", text="{p}"), question) == 21


@pytest.mark.parametrize("word", ["3", "no"])
def test_a_text_that_looks_like_a_number_or_a_truth_stays_text(word):
    values = f"values: {{a: {word}, label: ['{{a}}', other]}}"
    options = (
        f"""[{{text: Same, correct: 'label = "{word}"'}}, {{text: Not, correct: 'label != "{word}"'}}]"""
    )
    drawn = problem(values, f"given: {{options: {options}}}\ntext: '{{label}}'", kind="choice")
    assert drawn.redraw(asked(drawn, label=word)).final.answer.written_key() == "Same"


def table(constant, rows):
    cells = (f"{{name: {name}, a: {a}, b: {b}, m: [2, 3]}}" for name, (a, b) in rows.items())
    return story(f"c: {constant}, n: 1 to 50, t: [{', '.join(cells)}]", "c + n * a + m / b", "{name} {n} {m}")


@pytest.mark.parametrize("seed", range(60))
def test_random_corrections_give_the_key_of_the_corrected_numbers(seed):
    random = Random(seed)

    def edited(number):
        return random.choice([number, random.randint(1, 4)])

    constant = random.randint(1, 4)
    rows = {name: (random.randint(1, 4), random.randint(1, 4)) for name in ("ash", "elm", "fir", "oak")}
    question = table(constant, rows).draw(seed)
    constant = edited(constant)
    corrected = [(name, (edited(a), edited(b))) for name, (a, b) in rows.items()]
    corrected += [("yew", rows[question.values["name"]])] * random.randint(0, 1)
    random.shuffle(corrected)
    name, n, m = question.text.split()
    a, b = dict(corrected)[name]
    assert key(table(constant, dict(corrected)), question) == constant + int(n) * a + F(int(m), b)


@pytest.mark.parametrize(
    ("drawn", "value", "expected"),
    [
        ("'500 to 2,000 by 100'", "900", "13,500"),
        ("[7, '500 to 2,000 by 100']", "900", "13,500"),
        ("'0,5 to 3,5 by 0,5'", "1", "15"),
        ("'0,25 to 3,25 by 0,25'", "0,5", "7,5"),
        ("1/100 to 6/100", "1/100", "15/100"),
    ],
)
def test_a_computed_value_keeps_the_style_of_its_range(drawn, value, expected):
    for values in f"n: {drawn}, p: = 15 * n", f"t: [{{n: {drawn}, k: 15}}], p: = n * k":
        styled = story(values, text="{p}")
        assert styled.redraw(asked(styled, n=value)).text == expected


def test_a_whole_step_passes_on_its_decimal_comma():
    halved = story("n: '0,5 to 3,5 by 0,5', p: = n / 2", text="{p}")
    assert halved.redraw(asked(halved, n="3")).text == "1,5"


def test_a_value_that_has_left_its_range_keeps_its_style():
    question = asked(story("n: '500 to 2,000 by 100', p: = 10 * n", text="{p}"), n="900")
    assert story("n: '1,000 to 2,000 by 100', p: = 10 * n", text="{p}").redraw(question).text == "9,000"
