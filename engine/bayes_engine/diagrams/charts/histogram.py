"""The spread of a live round's typed answers, a panel for each vote."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bayes_engine.diagrams.charts.binning import Bins, binned_votes, bins_for
from bayes_engine.diagrams.charts.data import Mark, Spread
from bayes_engine.diagrams.drawing import style
from bayes_engine.diagrams.drawing.canvas import (
    Align,
    Area,
    Canvas,
    Line,
    Rectangle,
    Stamps,
    Symbol,
    place,
    spread_apart,
)
from bayes_engine.diagrams.drawing.lettering import drawable, tidy, wrap
from bayes_engine.diagrams.drawing.scales import Axis, Scale
from bayes_engine.diagrams.drawing.style import LEFT, RIGHT
from bayes_engine.notation import write
from bayes_engine.notation.units import Unit
from bayes_engine.teaching.wording import shorten

_MOST_MISTAKES = 5
_PEAKS_DESCRIBED = 4
_PIN = 32
# The room at the side of the axis for the answers that lie beyond it.
_GUTTER = 76
_SCALE_NOTES = {
    Scale.CHANCE: "The scale is stretched near 0% and 100%.",
    Scale.ODDS: "Log scale.",
    Scale.RATIO: "Log scale.",
    Scale.LINEAR: "",
}


@dataclass(frozen=True)
class _Pin:
    sign: str
    mark: Mark
    # The bin that holds its answers.
    index: int

    @property
    def colour(self) -> style.Colour:
        return style.ORANGE if self.mark.is_key else style.GREY


@dataclass(frozen=True)
class _Plot:
    """Where the bins lie across the picture."""

    bins: Bins
    axis: Axis

    def x(self, pin: _Pin) -> float:
        value, index = pin.mark.value, pin.index
        if 0 < index <= self.bins.count and index == self.bins.index(value):
            return self.axis.x(self.bins.scale.position(value))
        return sum(self.edges(index)) / 2

    def edges(self, index: int) -> tuple[float, float]:
        width = (self.axis.right - self.axis.left) / self.bins.count
        if 0 < index <= self.bins.count:
            return self.axis.left + width * (index - 1), self.axis.left + width * index
        centre = RIGHT - 28 if index else LEFT + 28
        return centre - min(width, 28) / 2, centre + min(width, 28) / 2


def describe(spread: Spread, limit: int) -> str:
    bins = bins_for(spread)
    sentences = ["Histogram of the class's answers."]
    votes = binned_votes(spread, bins)
    for heading, vote in zip(spread.headings, votes, strict=False):
        peaks = sorted(filter(None, vote), key=len, reverse=True)[:_PEAKS_DESCRIBED]
        told = [f"{len(peak):,} near {_write(peak[len(peak) // 2], spread.unit)}" for peak in peaks]
        sentences.append(f"{heading}, with {', '.join(told)}." if told else f"{heading}.")
    counts = [list(map(len, vote)) for vote in votes]
    for pin in _pins(spread, bins, counts):
        sentences.append(f"{_legend(pin.mark, shorten(tidy(pin.mark.label), limit), spread.unit)}.")
    return " ".join(sentences)


def sketch(spread: Spread) -> Canvas:
    canvas = Canvas("How the class answered")
    bins = bins_for(spread)
    counts = [list(map(len, vote)) for vote in binned_votes(spread, bins)]
    pins = _pins(spread, bins, counts)
    used = {pin.index for pin in pins}
    used |= {index for row in counts for index, count in enumerate(row) if count}
    beyond = {index: text for index, text in ((0, "lower"), (bins.count + 1, "higher")) if index in used}
    left, right = LEFT + _GUTTER * (0 in beyond), RIGHT - _GUTTER * (bins.count + 1 in beyond)
    plot = _Plot(bins, Axis(bins.scale, bins.low, bins.high, left, right))
    # Bars show shares of their vote, so that two votes of different sizes can be compared.
    tallest = max((max(row) / sum(row) for row in counts if any(row)), default=1)
    for heading, row in zip(spread.headings, counts, strict=False):
        canvas.paragraph(heading, style.BODY, gap=8 if len(counts) > 1 else 0)
        top = _draw_pins(canvas, plot, pins)
        canvas.y = top + (170 if len(counts) > 1 else 260)
        _draw_panel(canvas, plot, Area(left, top, right, canvas.y), row, tallest * sum(row), pins)
        _draw_axis(canvas, plot, beyond, whole=spread.unit is Unit.COUNT)
    canvas.paragraph(_SCALE_NOTES[bins.scale], gap=2)
    canvas.y += 6 * bool(pins)
    for pin in pins:
        _draw_legend_row(canvas, pin, spread.unit)
    return canvas


def _write(value: float, unit: Unit) -> str:
    return write(value, unit) if math.isfinite(value) else "infinity"


def _legend(mark: Mark, label: str, unit: Unit) -> str:
    value = _write(mark.value, unit)
    label = label or ("correct" if mark.is_key else "a mistake")
    return label if value in label else f"{label}: {value}"


def _pins(spread: Spread, bins: Bins, counts: Sequence[Sequence[int]]) -> list[_Pin]:
    """The key, and then, numbered from the left, the mistakes that have most answers near them."""
    keys = [_Pin("✓", mark, bins.index(mark.value)) for mark in spread.marks if mark.is_key]

    def bin_of(mark: Mark) -> int:
        if keys and spread.right:
            return bins.index_of_miss(mark.value, keys[0].mark.value)
        return bins.index(mark.value)

    def support(mark: Mark) -> tuple[int, int]:
        index = bin_of(mark)
        near = sum(sum(row[max(index - 1, 0) : index + 2]) for row in counts)
        return sum(row[index] for row in counts), near

    mistakes = [mark for mark in spread.marks if not mark.is_key and any(support(mark))]
    common = sorted(mistakes, key=support, reverse=True)[:_MOST_MISTAKES]
    common.sort(key=lambda mark: mark.value)
    return keys + [_Pin(str(number), mark, bin_of(mark)) for number, mark in enumerate(common, 1)]


def _draw_pins(canvas: Canvas, plot: _Plot, pins: Sequence[_Pin]) -> float:
    """Draw the pins' heads in a row, nudged apart where they crowd, and return where their stems start."""
    if not pins:
        return canvas.y + 4
    pins = sorted(pins, key=lambda pin: pin.mark.value)
    y, bottom = canvas.y + 4 + _PIN / 2, canvas.y + 14 + _PIN
    targets = [plot.x(pin) for pin in pins]
    for pin, target, x in zip(pins, targets, spread_apart(targets, [_PIN + 3] * len(pins)), strict=True):
        canvas.add(Line(((x, y + _PIN / 2 - 2), (target, bottom)), pin.colour))
        _draw_pin(canvas, pin, x, y)
    return bottom


def _draw_pin(canvas: Canvas, pin: _Pin, x: float, y: float) -> None:
    canvas.add(Stamps([(x, y)], Symbol.CIRCLE, _PIN, pin.colour))
    type_ = replace(style.SMALL_STRONG, colour=style.PAPER)
    canvas.text(pin.sign, x, y - type_.height / 2, type_, Align.CENTRE)


def _draw_panel(
    canvas: Canvas, plot: _Plot, panel: Area, counts: Sequence[int], full: float, pins: Sequence[_Pin]
) -> None:
    """Draw one vote's bars over the pins' stems, with counts above the key and the peaks where they fit."""
    for pin in pins:
        x = plot.x(pin)
        canvas.add(Line(((x, panel.top), (x, panel.bottom)), pin.colour, 3 if pin.mark.is_key else 1.5))
    keyed = {pin.index for pin in pins if pin.mark.is_key}
    bars = {}
    for index, count in enumerate(counts):
        if count:
            left, right = plot.edges(index)
            height = max(3, (panel.height - style.SMALL.height - 6) * count / full)
            bars[index] = Area(left + 1, panel.bottom - height, right - 1, panel.bottom)
            canvas.add(Rectangle(bars[index], style.ORANGE if index in keyed else style.BLUE))
    for index in sorted(bars, key=lambda index: (index not in keyed, -counts[index])):
        top = bars[index].top - style.SMALL.height - 1
        label = place(f"{counts[index]:,}", bars[index].centre, top, style.SMALL_STRONG, Align.CENTRE)
        is_peak = counts[index] >= max(counts[max(index - 1, 0) : index + 2]) and counts[index] > full / 12
        if (
            (is_peak or index in keyed)
            and canvas.has_room(label.area, gap=8)
            and not any(map(label.area.overlaps, bars.values()))
        ):
            canvas.add(Rectangle(label.area._replace(top=top + 3), style.PAPER))
            canvas.labels.append(label)


def _draw_axis(canvas: Canvas, plot: _Plot, beyond: dict[int, str], *, whole: bool) -> None:
    y = canvas.y
    canvas.add(Line(((plot.axis.left, y), (plot.axis.right, y)), style.INK))
    for index, text in beyond.items():
        x = sum(plot.edges(index)) / 2
        canvas.add(Line(((x - 24, y), (x + 24, y)), style.INK))
        canvas.text(text, x, y + 8, style.SMALL, Align.CENTRE)
    for x in map(plot.axis.x, plot.axis.label(canvas, y + 8, whole=whole)):
        canvas.add(Line(((x, y), (x, y + 8)), style.INK))
    canvas.y = y + 8 + style.SMALL.height


def _draw_legend_row(canvas: Canvas, pin: _Pin, unit: Unit) -> None:
    x, top = LEFT + _PIN + 10, canvas.y + 5
    type_ = style.STRONG if pin.mark.is_key else style.BODY
    _draw_pin(canvas, pin, LEFT + _PIN / 2, top + type_.height / 2)
    text = _legend(pin.mark, shorten(drawable(pin.mark.label), 80), unit)
    canvas.y = canvas.lines(wrap(text, type_, RIGHT - x), x, top, type_)
