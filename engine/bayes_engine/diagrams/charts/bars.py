"""Horizontal bars: a class report, and the votes for a choice's options."""

from dataclasses import replace

from bayes_engine.diagrams.charts.data import Bar, BarChart, Spread
from bayes_engine.diagrams.drawing import style
from bayes_engine.diagrams.drawing.canvas import Align, Area, Canvas, Rectangle
from bayes_engine.diagrams.drawing.lettering import clip, drawable, tidy, width_of, wrap
from bayes_engine.diagrams.drawing.style import FOCUS, LEFT, RIGHT, RIVAL, Tone
from bayes_engine.diagrams.pictures.names import drawn_names, letter, lettered, spoken_names
from bayes_engine.teaching.wording import shorten

MOST_BARS = 30
# With more bars than this, each label sits beside its bar and keeps to one line.
_FEW_BARS = 12
_LONGEST_LABEL = 120
_WIDEST_LABEL = 320
_WIDEST_CAPTION = 190
_THICKNESS = 22
_SOLID = replace(RIVAL, fill=style.BLUE, striped=False)


def describe(chart: BarChart, limit: int) -> str:
    bars = chart.bars[:MOST_BARS]
    labels = spoken_names([bar.label for bar in bars], _stand_ins(len(bars)), limit)
    rows = [f"{label}: {shorten(_caption(bar), 40)}." for label, bar in zip(labels, bars, strict=True)]
    title = f"Bar chart: {shorten(tidy(chart.title), _LONGEST_LABEL)}."
    return " ".join(filter(None, [title, *rows, _note(chart)]))


def sketch(chart: BarChart) -> Canvas:
    canvas = Canvas(shorten(drawable(chart.title), _LONGEST_LABEL) or "Bar chart")
    bars = chart.bars[:MOST_BARS]
    labels = drawn_names([bar.label for bar in bars], _stand_ins(len(bars)), _LONGEST_LABEL)
    captions = [clip(drawable(_caption(bar)), style.SMALL_STRONG, _WIDEST_CAPTION) for bar in bars]
    left, right = float(LEFT), RIGHT - _column_width(captions, style.SMALL_STRONG)
    if is_crowded := len(bars) > _FEW_BARS:
        labels = [clip(label, style.LABEL, _WIDEST_LABEL) for label in labels]
        left += _column_width(labels, style.LABEL)
    maximum = chart.maximum or max((bar.value for bar in bars), default=0) or 1
    canvas.y += 4
    for bar, label, caption in zip(bars, labels, captions, strict=True):
        if is_crowded:
            canvas.text(label, LEFT, canvas.y, style.LABEL)
        else:
            canvas.y = canvas.lines(wrap(label, style.BODY, RIGHT - LEFT, 2), LEFT, canvas.y + 6, style.BODY)
        _draw_bar(canvas, left, right, bar.value / maximum, _SOLID, caption)
    canvas.paragraph(_note(chart), gap=8)
    return canvas


def describe_choice(spread: Spread, limit: int) -> str:
    rows = [
        f"{lettered(index, shorten(tidy(option), limit))}{' (correct)' * _is_key(spread, index)}: "
        f"{', then '.join(_tally(vote, index) for vote in spread.votes)}."
        for index, option in enumerate(spread.options)
    ]
    return " ".join([f"Bar chart of the options chosen. {'. '.join(spread.headings)}.", *rows])


def sketch_choice(spread: Spread) -> Canvas:
    canvas = Canvas("How the class answered")
    _draw_votes_legend(canvas, spread)
    right = RIGHT - _column_width(["0,000 (100%)"], style.SMALL_STRONG)
    for index, option in enumerate(spread.options):
        is_key = _is_key(spread, index)
        name = lettered(index, drawable(option) or letter(index))
        type_ = replace(style.STRONG, colour=style.ORANGE) if is_key else style.BODY
        lines = wrap(f"✓ {name}" if is_key else name, type_, RIGHT - LEFT, max_lines=2)
        canvas.y = canvas.lines(lines, LEFT, canvas.y + 12, type_)
        for vote, tone in zip(spread.votes, _tones(spread, is_key), strict=False):
            _draw_bar(canvas, LEFT, right, vote.count(index) / (len(vote) or 1), tone, _tally(vote, index))
    return canvas


def _stand_ins(count: int) -> list[str]:
    return [letter(index) for index in range(count)]


def _caption(bar: Bar) -> str:
    return tidy(bar.caption) or f"{round(bar.value, 2):,.10g}"


def _note(chart: BarChart) -> str:
    if len(chart.bars) > MOST_BARS:
        return f"{len(chart.bars) - MOST_BARS:,} more not shown."
    return "" if chart.bars else "Nothing to show yet."


def _is_key(spread: Spread, index: int) -> bool:
    return any(mark.is_key and mark.value == index for mark in spread.marks)


def _tally(vote: tuple[float, ...], index: int) -> str:
    count = vote.count(index)
    return f"{count:,} ({count / len(vote):.0%})" if count else "0"


def _tones(spread: Spread, is_key: bool) -> list[Tone]:
    """The tone of a vote's bars: solid for the latest vote, and striped for an earlier one."""
    solid = replace(FOCUS, fill=style.ORANGE) if is_key else _SOLID
    striped = replace(FOCUS, fill=style.ORANGE_TINT, striped=True) if is_key else RIVAL
    return [striped, solid] if len(spread.votes) > 1 else [solid]


def _draw_votes_legend(canvas: Canvas, spread: Spread) -> None:
    for heading, tone in zip(spread.headings, _tones(spread, is_key=False), strict=False):
        x = LEFT
        if len(spread.votes) > 1:
            canvas.shade(Area(LEFT, canvas.y + 4, LEFT + 36, canvas.y + 25), tone)
            x += 46
        canvas.y = canvas.text(heading, x, canvas.y, style.SMALL).bottom


def _column_width(texts: list[str], type_: style.Type) -> float:
    return 12 + max((width_of(text, type_) for text in texts), default=0)


def _draw_bar(canvas: Canvas, left: float, right: float, share: float, tone: Tone, caption: str) -> None:
    row = canvas.text(caption, RIGHT, canvas.y, style.SMALL_STRONG, Align.RIGHT)
    track = Area(left, row.middle - _THICKNESS / 2, right, row.middle + _THICKNESS / 2)
    canvas.add(Rectangle(track, style.MIST))
    if share > 0:
        canvas.shade(track._replace(right=left + max(4, track.width * min(share, 1))), tone)
    canvas.y = row.bottom
