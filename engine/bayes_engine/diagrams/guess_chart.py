"""A run of guesses plotted against the true values."""

from collections.abc import Sequence

from bayes_engine.diagrams.drawing import style
from bayes_engine.diagrams.drawing.canvas import Align, Area, Canvas, Line, Point, Stamps, Symbol
from bayes_engine.diagrams.drawing.style import LEFT, RIGHT
from bayes_engine.model.guesses import Guess
from bayes_engine.notation import write_probability

_TICKS = (0, 0.25, 0.5, 0.75, 1)
_HEIGHT = 440


def describe(guesses: Sequence[Guess]) -> list[str]:
    """The chart as text, a line for each guess."""
    return [
        f"Guessed {write_probability(each.guessed)}, true value {write_probability(each.truth)}"
        for each in guesses
    ]


def sketch(guesses: Sequence[Guess]) -> Canvas:
    canvas = Canvas("Your guesses against the truth")
    canvas.paragraph("Dots above the diagonal were too high, and dots below it too low.")
    canvas.paragraph("Your guess", style.SMALL_STRONG, gap=12)
    plot = Area(LEFT + 80, canvas.y + 24, RIGHT - 32, canvas.y + 24 + _HEIGHT)

    def at(truth: float, guessed: float) -> Point:
        return plot.left + truth * plot.width, plot.bottom - guessed * plot.height

    for tick in _TICKS:
        x, y = at(tick, tick)
        canvas.add(
            Line((at(tick, 0), at(tick, 1)), style.RULE, 1), Line((at(0, tick), at(1, tick)), style.RULE, 1)
        )
        canvas.text(f"{tick:.0%}", plot.left - 16, y - style.SMALL.height / 2, style.SMALL, Align.RIGHT)
        canvas.y = canvas.text(f"{tick:.0%}", x, plot.bottom + 16, style.SMALL, Align.CENTRE).bottom
    canvas.add(Line((at(0, 0), at(1, 1)), style.BLUE, 3))
    for each in guesses:
        canvas.add(Line((at(each.truth, each.truth), at(each.truth, each.guessed)), style.ORANGE_FILL))
    canvas.add(Stamps([at(each.truth, each.guessed) for each in guesses], Symbol.CIRCLE, 18, style.ORANGE))
    canvas.y = canvas.text("True value", plot.centre, canvas.y + 4, style.SMALL_STRONG, Align.CENTRE).bottom
    return canvas


def draw(guesses: Sequence[Guess]) -> bytes:
    """The chart as a PNG."""
    return sketch(guesses).png()
