"""Random networks, against a list of all their outcomes."""

import re
from fractions import Fraction
from itertools import pairwise
from math import prod

import pytest

from bayes_engine import EngineError
from bayes_engine.answers import Outcome
from bayes_engine.diagrams import alt_text, sketch, suitable
from bayes_engine.diagrams.drawing.canvas import Line, Polygon, Rectangle
from bayes_engine.formula import compile_formula
from bayes_engine.kinds.network import network
from bayes_engine.model.question import Picture
from bayes_engine.model.serialization import dump, load
from bayes_engine.notation import read_number
from bayes_engine.teaching.explanations import explain, ways
from bayes_engine.teaching.mistakes import feedback
from bayes_engine.teaching.steps import guided_steps, has_steps, hint
from tests.engine.diagrams.layout import assert_legible
from tests.engine.networks.oracle import outcomes, random_case, total, written
from tests.engine.stories import question_of

ASKS = "posterior", "odds", "posterior", "evidence", "joint"


def solved(seed):
    _, rows, about, seen = random_case(seed)
    return network(
        chances=rows, about=written(*about), seen=[written(*each) for each in seen], ask=ASKS[seed % 5]
    )


def solvable(seeds):
    for seed in seeds:
        try:
            yield solved(seed)
        except EngineError:
            continue


@pytest.mark.parametrize("start", range(0, 300, 100))
def test_the_key_agrees_with_a_list_of_every_outcome(start):
    for seed in range(start, start + 100):
        tables, _, about, seen = random_case(seed)
        worlds, ask = list(outcomes(tables)), ASKS[seed % 5]
        evidence, joint = total(worlds, dict(seen)), total(worlds, dict([about, *seen]))
        if not evidence or (ask == "odds" and joint == evidence) or (ask == "evidence" and not seen):
            with pytest.raises(EngineError):
                solved(seed)
            continue
        divisor = {"posterior": evidence, "odds": evidence - joint}.get(ask, 1)
        assert solved(seed).key == (evidence if ask == "evidence" else joint) / divisor, seed


def test_each_step_follows_from_the_earlier_ones_and_the_last_is_the_key():
    followed = 0
    for solution in solvable(range(300)):
        steps, keys = guided_steps(question_of(solution).final), {}
        assert len(steps) <= 10
        for step in steps:
            if step.answer.formula:
                assert compile_formula(step.answer.formula)(keys) == pytest.approx(step.answer.key), step
                followed += 1
            assert step.answer.grade(step.answer.shown_key()).outcome is Outcome.CORRECT
            keys[f"a{len(keys) + 1}"] = step.answer.key
        assert not steps or steps[-1].answer.key == solution.key
    assert followed > 500


def test_each_sum_in_a_solution_can_be_checked_on_a_calculator():
    checked = 0
    for solution in solvable(range(200)):
        for way in ways(solution.update):
            text = explain(solution.update, way)
            for rows, how, result in re.findall(r":\n((?:• .*\n)+)(Sum|The first).* [=≈] (.*)", text):
                products = [row.rpartition(": ")[2].split(" × ") for row in rows.splitlines()]
                values = [prod(read_number(each).value for each in row) for row in products]
                value = sum(values) if how == "Sum" else values[0] / sum(values)
                assert value == pytest.approx(read_number(result).value, rel=2e-3), text
                checked += 1
    assert checked > 300


def test_a_stored_question_is_taught_alike():
    for solution in solvable(range(150)):
        question = question_of(solution)
        stored = load(dump(question))
        assert stored == question
        assert has_steps(stored.final) == bool(guided_steps(question.final))
        assert hint(stored, stored.final) == hint(question, question.final)
        assert all(feedback(stored.final, each.id).startswith("This is what") for each in solution.mistakes)


def test_pictures_are_legible_and_their_text_is_whole():
    for solution in solvable(range(60)):
        update = solution.update
        assert suitable(update)[0] is Picture.NETWORK
        for picture in suitable(update):
            assert_legible(sketch(update, picture, solved=True))
        events, canvas = update.parameters.network.events, sketch(update, Picture.NETWORK, solved=False)
        assert_legible(canvas)
        assert sum(isinstance(each, Polygon) for each in canvas.shapes) == sum(len(e.causes) for e in events)
        rates = re.findall(r"[\d.]+%|1/3", alt_text(update, Picture.NETWORK, solved=False))
        assert [read_number(each).value for each in rates] == [c for event in events for c in event.chances]


def test_no_arrow_crosses_a_box():
    for solution in solvable(range(100)):
        shapes = sketch(solution.update, Picture.NETWORK, solved=False).shapes
        boxes = [each.area for each in shapes if isinstance(each, Rectangle)]
        for (x, y), (x2, y2) in (
            pair for each in shapes if isinstance(each, Line) for pair in pairwise(each.points)
        ):
            for along in (Fraction(n, 8) for n in range(1, 8)):
                px, py = x + (x2 - x) * along, y + (y2 - y) * along
                assert not any(box.left < px < box.right and box.top < py < box.bottom for box in boxes)
