"""A picture as a list of shapes and labels, laid out from the top down."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from bayes_engine.diagrams.drawing import style
from bayes_engine.diagrams.drawing.lettering import width_of, wrap
from bayes_engine.diagrams.drawing.style import LEFT, MARGIN, RIGHT, Colour, Tone, Type

Point = tuple[float, float]

_STRIPE_SPACING = 16


class Align(Enum):
    """How much of a label lies to the left of its position."""

    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> float:
        return (self.left + self.right) / 2

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    def overlaps(self, other: "Area") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


class Rectangle(NamedTuple):
    area: Area
    fill: Colour | None
    outline: Colour | None = None
    thickness: float = 2
    radius: float = 0


class Line(NamedTuple):
    points: Sequence[Point]
    colour: Colour
    thickness: float = 2


class Polygon(NamedTuple):
    points: Sequence[Point]
    fill: Colour


class Symbol(Enum):
    CIRCLE = "circle"
    SQUARE = "square"
    TRIANGLE = "triangle"
    DIAMOND = "diamond"


class Stamps(NamedTuple):
    """One symbol, centred on each of many points."""

    points: Sequence[Point]
    symbol: Symbol
    size: float
    colour: Colour
    hollow: bool = False


Shape = Rectangle | Line | Polygon | Stamps


@dataclass(frozen=True)
class Label:
    text: str
    area: Area
    type: Type


def place(text: str, x: float, top: float, type_: Type, align: Align = Align.LEFT) -> Label:
    """One line of text, measured but not yet on a canvas."""
    width = width_of(text, type_)
    left = x - width * align.value
    return Label(text, Area(left, top, left + width, top + type_.height), type_)


def spread_apart(targets: Sequence[float], widths: Sequence[float]) -> list[float]:
    """Centres for things of these widths in a row between the margins, each near its target, in order."""
    centres, edge = [], float(LEFT)
    for index, (target, width) in enumerate(zip(targets, widths, strict=True)):
        edge = min(max(edge, target - width / 2), RIGHT - sum(widths[index:])) + width
        centres.append(edge - width / 2)
    return centres


class Canvas:
    """Shapes are painted in order, and labels over them. `y` is where the next block starts."""

    def __init__(self, title: str) -> None:
        self.shapes: list[Shape] = []
        self.labels: list[Label] = []
        self.y: float = MARGIN - 6
        self.paragraph(title, style.TITLE)

    @property
    def height(self) -> int:
        return round(self.y) + MARGIN

    def add(self, *shapes: Shape) -> None:
        self.shapes.extend(shapes)

    def text(self, text: str, x: float, top: float, type_: Type, align: Align = Align.LEFT) -> Area:
        label = place(text, x, top, type_, align)
        self.labels.append(label)
        return label.area

    def lines(
        self, lines: Sequence[str], x: float, top: float, type_: Type, align: Align = Align.LEFT
    ) -> float:
        """Write lines one under another, and return where they end."""
        for line in lines:
            top = self.text(line, x, top, type_, align).bottom
        return top

    def paragraph(self, text: str, type_: Type = style.SMALL, *, gap: float = 0) -> None:
        """Write across the whole width, `gap` below the last block. Empty text takes no room."""
        if text:
            self.y = self.lines(wrap(text, type_, RIGHT - LEFT), LEFT, self.y + gap, type_)

    def has_room(self, area: Area, gap: float) -> bool:
        """Whether a label here would be on the canvas, and `gap` clear of those on either side."""
        padded = area._replace(left=area.left - gap, right=area.right + gap)
        inside = area.left >= MARGIN / 2 and area.right <= RIGHT + MARGIN / 2
        return inside and not any(padded.overlaps(label.area) for label in self.labels)

    def text_if_room(self, text: str, centre: float, top: float, type_: Type, *, gap: float) -> bool:
        """Write a label that can be spared, such as one on an axis. Return whether there was room."""
        label = place(text, centre, top, type_, Align.CENTRE)
        if fits := self.has_room(label.area, gap):
            self.labels.append(label)
        return fits

    def shade(self, area: Area, tone: Tone) -> None:
        """Fill an area in a tone, with its stripes if it has them."""
        self.add(Rectangle(area, tone.fill))
        if tone.striped:
            for reach in range(_STRIPE_SPACING // 2, int(area.width + area.height), _STRIPE_SPACING):
                low = (area.left + max(0, reach - area.height), area.top + min(reach, area.height))
                high = (area.left + min(reach, area.width), area.top + max(0, reach - area.width))
                self.add(Line((low, high), tone.line, 1.5))
        self.add(Rectangle(area, None, tone.line))

    def png(self) -> bytes:
        from bayes_engine.diagrams.drawing.painting import paint  # Only a process that paints needs it.

        return paint(self)
