"""Milliseconds to draw each kind of picture."""

import random
import statistics
import time
from collections.abc import Callable
from fractions import Fraction
from functools import partial

from bayes_engine import diagrams
from bayes_engine.bank import load_bank
from bayes_engine.diagrams.charts import Bar, BarChart, Mark, Spread, draw_chart
from bayes_engine.diagrams.drawing.painting import text_mask
from bayes_engine.model.bayes import Hypothesis, Observation, Update
from bayes_engine.model.question import Picture
from bayes_engine.notation.units import Unit
from benchmarks import large_problems

RUNS = 30


def update_with(hypotheses: int, signs: int) -> Update:
    """An update in which the first hypothesis is rare, and each sign is likeliest under it."""
    rare = Fraction(1, 125)
    priors = [rare] + [(1 - rare) / (hypotheses - 1)] * (hypotheses - 1)
    likelihoods = (Fraction(9, 10), *(Fraction(7 * n, 100) for n in range(1, hypotheses)))
    return Update(
        tuple(Hypothesis(f"hypothesis {n}", prior) for n, prior in enumerate(priors, 1)),
        tuple(Observation(f"sign {n}", likelihoods) for n in range(1, signs + 1)),
    )


def drawings() -> dict[str, Callable[[], bytes]]:
    updates = {"": update_with(2, 1), ", 9 hypotheses": update_with(9, 1), ", 6 signs": update_with(2, 6)}
    for name, problem in large_problems.SIZES.items():
        drawn = load_bank(large_problems.bank(problem), "timed.yaml").problems["timed"].draw(1)
        updates[f", {name}"] = drawn.final.update
    rng = random.Random(0)
    votes = tuple(tuple(rng.betavariate(1, 3) for _ in range(5000)) for _ in range(2))
    marks = (Mark(0.094, "correct", is_key=True), Mark(0.9, "ignoring the base rate"))
    choices = tuple(tuple(rng.choices(range(8), k=5000)) for _ in range(2))
    charts: dict[str, BarChart | Spread] = {
        "10 bars": BarChart("Success", tuple(Bar(f"medical-tests/problem-{n}", n) for n in range(10))),
        "30 bars": BarChart("Success", tuple(Bar(f"medical-tests/problem-{n}", n) for n in range(30))),
        "spread, 1,000 answers": Spread(Unit.PROBABILITY, (votes[0][:1000],)),
        "spread, 2 × 5,000 answers": Spread(Unit.PROBABILITY, votes, marks),
        "choice, 2 × 5,000 answers": Spread(Unit.CHOICE, choices, options=tuple("abcdefgh")),
    }
    pictures = {
        f"{picture}{detail}": partial(diagrams.draw, update, picture, solved=True)
        for picture in Picture
        for detail, update in updates.items()
        if diagrams.suits(update, picture)
    }
    return {**pictures, **{name: partial(draw_chart, chart) for name, chart in charts.items()}}


def milliseconds(draw: Callable[[], bytes]) -> float:
    """With no label ready from an earlier picture, which is the slowest case."""
    text_mask.cache_clear()
    start = time.process_time()
    draw()
    return (time.process_time() - start) * 1000


def main() -> None:
    print(f"{'Picture':<48}{'first ms':>10}{'median ms':>11}{'kB':>5}")
    for name, draw in drawings().items():
        first, *rest = (milliseconds(draw) for _ in range(RUNS))
        print(f"{name:<48}{first:>10.1f}{statistics.median(rest):>11.1f}{len(draw()) / 1000:>5.0f}")
