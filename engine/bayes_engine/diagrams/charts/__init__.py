"""Charts for staff and for the class: a bar chart, a trend, and the spread of a live round's answers."""

from bayes_engine.diagrams.charts import bars, histogram, trend
from bayes_engine.diagrams.charts.data import Bar, BarChart, Mark, Period, Spread, Trend
from bayes_engine.diagrams.drawing.canvas import Canvas
from bayes_engine.diagrams.drawing.lettering import fit_alt_text
from bayes_engine.notation.units import Unit

__all__ = [
    "Bar",
    "BarChart",
    "Chart",
    "Mark",
    "Period",
    "Spread",
    "Trend",
    "chart_alt_text",
    "draw_chart",
    "sketch_chart",
]

Chart = BarChart | Spread | Trend


def sketch_chart(chart: Chart) -> Canvas:
    """The chart laid out, but not yet painted."""
    if isinstance(chart, BarChart):
        return bars.sketch(chart)
    if isinstance(chart, Trend):
        return trend.sketch(chart)
    return bars.sketch_choice(chart) if chart.unit is Unit.CHOICE else histogram.sketch(chart)


def draw_chart(chart: Chart) -> bytes:
    """The chart as a PNG."""
    return sketch_chart(chart).png()


def chart_alt_text(chart: Chart) -> str:
    """What the chart shows, in words."""
    if isinstance(chart, BarChart):
        return fit_alt_text(lambda limit: bars.describe(chart, limit))
    if isinstance(chart, Trend):
        return fit_alt_text(lambda limit: trend.describe(chart, limit))
    describe = bars.describe_choice if chart.unit is Unit.CHOICE else histogram.describe
    return fit_alt_text(lambda limit: describe(chart, limit))
