import math
from dataclasses import replace
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from bayes_engine.diagrams.charts import Bar, BarChart, Mark, Spread, chart_alt_text, draw_chart, sketch_chart
from bayes_engine.diagrams.charts.binning import binned_votes, bins_for
from bayes_engine.diagrams.drawing import style
from bayes_engine.diagrams.drawing.canvas import Line, Rectangle
from bayes_engine.notation.units import Unit
from tests.engine.diagrams.layout import assert_legible, texts
from tests.engine.diagrams.samples import CHARTS, FIRST, MARKS, WORDS

VALUES = {
    Unit.PROBABILITY: st.floats(0, 1),
    Unit.ODDS: st.floats(min_value=0),
    Unit.RATIO: st.floats(min_value=0),
    Unit.COUNT: st.integers(0, 100) | st.floats(min_value=0),
    Unit.NUMBER: st.floats(allow_nan=False),
}
LABELS = st.sampled_from(WORDS) | st.text(max_size=30)


@st.composite
def spreads(draw):
    unit = draw(st.sampled_from(list(VALUES)))
    votes = draw(st.lists(st.lists(VALUES[unit], max_size=30).map(tuple), min_size=1, max_size=2))
    values = draw(st.lists(VALUES[unit], max_size=12))
    marks = tuple(Mark(value, draw(LABELS), index == 0) for index, value in enumerate(values))
    return Spread(unit, tuple(votes), marks)


def bars(chart):
    shapes = sketch_chart(chart).shapes
    return [s.area for s in shapes if isinstance(s, Rectangle) and s.fill in (style.BLUE, style.ORANGE)]


def ticks(chart):
    return {
        label.text: label.area.centre for label in sketch_chart(chart).labels if label.type == style.SMALL
    }


@pytest.mark.parametrize("name", CHARTS)
def test_samples_are_legible_pngs(name):
    assert_legible(sketch_chart(CHARTS[name]))
    assert Image.open(BytesIO(draw_chart(CHARTS[name]))).mode == "P"
    assert 20 < len(chart_alt_text(CHARTS[name])) <= 1024


@settings(derandomize=True, deadline=None, max_examples=150)
@given(spreads())
def test_any_spread_is_legible_and_loses_no_answer(spread):
    assert_legible(sketch_chart(spread))
    assert len(chart_alt_text(spread)) <= 1024
    for vote in spread.votes:
        assert [answer for each in bins_for(spread).sort(vote) for answer in each] == sorted(vote)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(LABELS, st.lists(st.builds(Bar, LABELS, st.floats(0, 1e9), LABELS), max_size=40))
def test_any_bar_chart_is_legible(title, rows):
    chart = BarChart(title, tuple(rows))
    assert_legible(sketch_chart(chart))
    assert len(chart_alt_text(chart)) <= 1024


@pytest.mark.parametrize("name", ["hidden", "choice"])
def test_nothing_is_singled_out_before_the_reveal(name):
    colours = Image.open(BytesIO(draw_chart(CHARTS[name]))).convert("RGB").getcolors()
    assert all(red - blue < 30 for _, (red, _, blue) in colours)
    assert "✓" not in "".join(texts(sketch_chart(CHARTS[name])))
    assert "correct" not in chart_alt_text(CHARTS[name])


def test_the_reveal_marks_the_key_and_the_mistakes_that_were_made():
    spread = Spread(Unit.PROBABILITY, ((0.09, 0.094, 0.9, 0.9),), MARKS)
    for text in ("\n".join(texts(sketch_chart(spread))), chart_alt_text(spread)):
        assert "correct: 9.39%" in text
        assert "confusing the two directions: 90%" in text
        assert "ignoring the evidence" not in text


def test_answers_just_either_side_of_the_key_share_its_bar():
    spread = Spread(Unit.PROBABILITY, ((0.091, 0.094, 0.096, 0.01, 0.9),), MARKS[:1])
    assert "3" in texts(sketch_chart(spread))


def test_the_keys_bar_counts_the_right_answers():
    spread = Spread(Unit.PROBABILITY, ((0.074, 0.08, 0.95),), (Mark(0.074, "", True),), right=((0.074,),))
    assert "2" not in texts(sketch_chart(spread))
    assert len({round(area.height) for area in bars(spread)}) == 1 and len(bars(spread)) == 3


@settings(derandomize=True, deadline=None, max_examples=100)
@given(spreads().filter(lambda spread: spread.marks), st.randoms())
def test_the_keys_bar_holds_exactly_the_right_answers(spread, rng):
    key = spread.marks[0].value
    votes = tuple((*vote, key, key, key * 0.999) for vote in spread.votes)
    right = tuple(tuple(sorted(each for each in vote if rng.random() < 0.5)) for vote in votes)
    spread = replace(spread, votes=votes, right=right)
    bins = bins_for(spread)
    for binned, vote, marked in zip(binned_votes(spread, bins), votes, right, strict=True):
        assert tuple(binned[bins.index(key)]) == marked
        assert sorted(answer for each in binned for answer in each) == sorted(vote)
    assert_legible(sketch_chart(spread))


def test_a_mistake_next_to_the_key_points_at_its_own_bar():
    marks = (Mark(0.0739, "", True), Mark(0.0798, "giving odds"))
    spread = Spread(Unit.PROBABILITY, ((0.074, 0.08, 0.95),), marks, right=((0.074,),))
    lines = [each for each in sketch_chart(spread).shapes if isinstance(each, Line)]
    (x,) = {each.points[-1][0] for each in lines if each.colour == style.GREY}
    assert bars(spread)[1].left < x < bars(spread)[1].right


def test_the_axis_reaches_a_key_that_nobody_came_near():
    spread = Spread(Unit.PROBABILITY, ((0.9,) * 50,), (Mark(0.0001, "correct", is_key=True),))
    assert "lower" not in ticks(spread)
    assert "0.01%" in ticks(spread)


@pytest.mark.parametrize("others", [(), (0.9,) * 200, (0, 1, 1e-300)])
def test_small_probabilities_are_told_apart(others):
    bins = bins_for(Spread(Unit.PROBABILITY, ((0.002,) * 50 + (0.015,) * 50 + others,)))
    assert bins.index(0.015) - bins.index(0.002) >= 5


@pytest.mark.parametrize("unit", [Unit.ODDS, Unit.RATIO, Unit.COUNT, Unit.NUMBER])
@pytest.mark.parametrize("outlier", [1e6, 1e300, math.inf])
@pytest.mark.parametrize("copies", [2, 500])
def test_an_outlier_does_not_flatten_the_rest(unit, outlier, copies):
    spread = Spread(unit, ((40, 60, 80) * copies + (outlier,),))
    assert len(bars(spread)) == 4
    assert "higher" in ticks(spread)


@pytest.mark.parametrize(
    ("unit", "value", "tick"),
    [
        (Unit.PROBABILITY, 0.01, "1%"),
        (Unit.PROBABILITY, 0.8, "80%"),
        (Unit.PROBABILITY, 0.999, "99.9%"),
        (Unit.ODDS, 0.2, "1:5"),
        (Unit.ODDS, 20, "20:1"),
        (Unit.RATIO, 0.5, "0.5"),
        (Unit.COUNT, 2000, "2,000"),
        (Unit.NUMBER, -10, "−10"),
    ],
)
def test_a_bar_stands_over_its_value(unit, value, tick):
    spread = Spread(unit, ((value,) * 3,))
    (bar,) = bars(spread)
    assert bar.left - 1 <= ticks(spread)[tick] <= bar.right + 1


def test_two_votes_share_an_axis_and_are_drawn_as_shares():
    spread = Spread(Unit.PROBABILITY, (FIRST, FIRST * 3))
    shapes = [(area.left, round(area.height, 6)) for area in bars(spread)]
    assert shapes[: len(shapes) // 2] == shapes[len(shapes) // 2 :]
    assert {"First vote: 240 answers", "Second vote: 720 answers"} <= set(texts(sketch_chart(spread)))


def test_a_choice_counts_each_option_in_each_vote():
    chart = CHARTS["choice revealed"]
    assert {"✓ A: The prior", "2 (33%)", "4 (80%)", "D"} <= set(texts(sketch_chart(chart)))
    assert "A: The prior (correct): 2 (33%), then 4 (80%)." in chart_alt_text(chart)
    assert "D: 後驗" in chart_alt_text(chart)


def test_bars_are_in_proportion_and_stop_at_the_maximum():
    rows = tuple(Bar(str(value), value) for value in (1, 0.25, 0, 7))
    full, quarter, beyond = bars(BarChart("Success", rows, maximum=1))
    assert (quarter.width * 4, beyond.width) == pytest.approx((full.width, full.width))


def test_bars_past_the_limit_are_counted_not_drawn():
    chart = BarChart("Mistakes", tuple(Bar(f"problem {n}", 1) for n in range(1000)))
    assert len(bars(chart)) == 30
    assert "970 more not shown." in texts(sketch_chart(chart))
    assert chart_alt_text(chart).endswith("970 more not shown.")
