"""A line chart of a share over time."""

from bayes_engine.diagrams.charts.data import Trend
from bayes_engine.diagrams.drawing import style
from bayes_engine.diagrams.drawing.canvas import Align, Canvas, Line, Stamps, Symbol
from bayes_engine.diagrams.drawing.lettering import clip, drawable, tidy, width_of
from bayes_engine.diagrams.drawing.style import LEFT, RIGHT
from bayes_engine.teaching.wording import shorten

_HEIGHT = 280
_LONGEST_TITLE = 120
_WIDEST_LABEL = 110
_DOT = 13
_LABEL_GAP = 7


def describe(trend: Trend, limit: int) -> str:
    rows = [f"{shorten(tidy(each.label), limit)}: {each.caption}." for each in trend.periods]
    return " ".join([f"Line chart: {shorten(tidy(trend.title), _LONGEST_TITLE)}.", *rows])


def sketch(trend: Trend) -> Canvas:
    canvas = Canvas(shorten(drawable(trend.title), _LONGEST_TITLE))
    # There is room above for the figure over a point at 100%.
    top = canvas.y + style.SMALL_STRONG.height + 20
    bottom, left = top + _HEIGHT, LEFT + width_of("100%", style.SMALL) + 8
    for share in (0, 0.25, 0.5, 0.75, 1):
        y = bottom - share * _HEIGHT
        canvas.add(Line(((left, y), (RIGHT, y)), style.RULE, 1))
        canvas.text(f"{share:.0%}", left - 8, y - style.SMALL.height / 2, style.SMALL, Align.RIGHT)
    first, last, steps = left + 40, RIGHT - 40, len(trend.periods) - 1
    across = [first + (last - first) * (index / steps if steps else 0.5) for index in range(steps + 1)]
    points = [
        (x, bottom - each.share * _HEIGHT)
        for x, each in zip(across, trend.periods, strict=True)
        if each.total
    ]
    if len(points) > 1:
        canvas.add(Line(points, style.BLUE, 3))
    canvas.add(Stamps(points, Symbol.CIRCLE, _DOT, style.BLUE))
    # The latest matters most, so labels are placed from there back, wherever there is room.
    for x, each in reversed(list(zip(across, trend.periods, strict=True))):
        name = clip(drawable(each.label), style.SMALL, _WIDEST_LABEL)
        canvas.text_if_room(name, x, bottom + 16, style.SMALL, gap=_LABEL_GAP)
    shares = [each.share for each in trend.periods if each.total]
    for index in (-1, 0) if points else ():
        x, y = points[index]
        above = y - style.SMALL_STRONG.height - 10
        canvas.text_if_room(f"{shares[index]:.0%}", x, above, style.SMALL_STRONG, gap=_LABEL_GAP)
    canvas.y = bottom + 16 + style.SMALL.height
    return canvas
