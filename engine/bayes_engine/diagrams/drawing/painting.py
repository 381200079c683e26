"""Painting a canvas with Pillow."""

from functools import cache, lru_cache
from io import BytesIO

from PIL import Image, ImageDraw

from bayes_engine.diagrams.drawing import style
from bayes_engine.diagrams.drawing.canvas import (
    Area,
    Canvas,
    Label,
    Line,
    Point,
    Polygon,
    Rectangle,
    Shape,
    Stamps,
    Symbol,
)
from bayes_engine.diagrams.drawing.font import font
from bayes_engine.diagrams.drawing.style import SCALE, WIDTH

# The pairs of colours that meet. Their blends make up the palette, which keeps edges smooth.
_NEIGHBOURS = (
    (style.PAPER, style.INK),
    (style.PAPER, style.GREY),
    (style.PAPER, style.ORANGE),
    (style.PAPER, style.BLUE),
    (style.MIST, style.INK),
    (style.RULE, style.GREY),
    (style.ORANGE_TINT, style.INK),
    (style.ORANGE_TINT, style.ORANGE),
    (style.ORANGE_FILL, style.ORANGE),
    (style.BLUE_TINT, style.INK),
    (style.BLUE_FILL, style.BLUE),
)
_BLENDS = 8
_BASELINE = 0.76
# As round as the corners that Discord gives a picture on a phone, which would otherwise cut the edge off.
_CORNER = 16


def paint(canvas: Canvas) -> bytes:
    """The canvas as an opaque palette PNG."""
    image = Image.new("RGB", (WIDTH * SCALE, canvas.height * SCALE), style.PAPER)
    pen = ImageDraw.Draw(image)
    # Without an edge, white paper would merge with a light theme's background.
    edge = Rectangle(Area(0, 0, WIDTH, canvas.height), None, style.RULE, radius=_CORNER)
    for shape in (edge, *canvas.shapes):
        _paint_shape(pen, shape)
    for label in canvas.labels:
        _paint_label(pen, label)
    palette = Image.new("P", (1, 1))
    palette.putpalette(_palette())
    png = BytesIO()
    image.reduce(SCALE).quantize(palette=palette, dither=Image.Dither.NONE).save(png, "PNG", compress_level=1)
    return png.getvalue()


@cache
def _palette() -> bytes:
    return bytes(
        round(start + (end - start) * step / _BLENDS)
        for first, second in _NEIGHBOURS
        for step in range(_BLENDS + 1)
        for start, end in zip(first, second, strict=True)
    )


def _scaled(point: Point) -> tuple[int, int]:
    return round(point[0] * SCALE), round(point[1] * SCALE)


def _paint_shape(pen: ImageDraw.ImageDraw, shape: Shape) -> None:
    match shape:
        case Rectangle(area, fill, outline, thickness, radius):
            # Edges on whole pixels stay sharp when the picture is reduced.
            left, top, right, bottom = (round(edge) * SCALE for edge in area)
            corners = (left, top, max(left, right - 1), max(top, bottom - 1))
            pen.rounded_rectangle(corners, radius * SCALE, fill, outline, round(thickness * SCALE))
        case Line(points, colour, thickness):
            pen.line([_scaled(point) for point in points], colour, round(thickness * SCALE))
        case Polygon(points, fill):
            pen.polygon([_scaled(point) for point in points], fill)
        case Stamps(points, symbol, size, colour, hollow):
            mask = _stamp(symbol, round(size * SCALE), hollow)
            for x, y in points:
                pen.bitmap(_scaled((x - size / 2, y - size / 2)), mask, colour)


@lru_cache(maxsize=128)
def _stamp(symbol: Symbol, size: int, hollow: bool) -> Image.Image:
    mask = Image.new("1", (size, size))
    pen = ImageDraw.Draw(mask)
    fill, thickness = int(not hollow), max(3, size // 12)
    end, half, inset = size - 1, (size - 1) / 2, size // 16
    match symbol:
        case Symbol.CIRCLE:
            pen.ellipse((0, 0, end, end), fill, 1, thickness)
        case Symbol.SQUARE:
            pen.rectangle((inset, inset, end - inset, end - inset), fill, 1, thickness)
        case Symbol.TRIANGLE:
            pen.polygon([(half, 0), (end, end), (0, end)], fill, 1, thickness)
        case Symbol.DIAMOND:
            pen.polygon([(half, 0), (end, half), (half, end), (0, half)], fill, 1, thickness)
    return mask


def _paint_label(pen: ImageDraw.ImageDraw, label: Label) -> None:
    x, y = _scaled((label.area.left, round(label.area.top + label.area.height * _BASELINE)))
    mask, left, top = text_mask(label.text, label.type.size, label.type.bold)
    pen.bitmap((x + left, y + top), mask, label.type.colour)


@lru_cache(maxsize=512)  # Most words are the same in every variant of a problem.
def text_mask(text: str, size: int, bold: bool) -> tuple[Image.Image, int, int]:
    """The text as a mask, and where that starts from the left end of the baseline."""
    left, top, right, bottom = map(int, font(size, bold).getbbox(text, anchor="ls"))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, font(size, bold), "ls")
    return mask, left, top
