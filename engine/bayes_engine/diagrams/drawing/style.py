"""The measurements, colours and type that every picture shares."""

from dataclasses import dataclass

Colour = tuple[int, int, int]

# A phone shows a picture at about half this width, so the smallest type reads as 11 pixels.
WIDTH = 680
MARGIN = 24
LEFT = MARGIN
RIGHT = WIDTH - MARGIN
# Pillow does not smooth shapes, so everything is painted this much larger and then reduced.
SCALE = 2

PAPER = (255, 255, 255)
INK = (28, 33, 40)
GREY = (88, 96, 107)
# The lightest in which a small symbol can be made out: a contrast of 3 to 1 with the paper.
PALE_GREY = (141, 147, 155)
RULE = (190, 196, 204)
MIST = (240, 242, 245)
# Orange and blue stay apart under every common kind of colour blindness.
ORANGE = (184, 76, 0)
ORANGE_FILL = (245, 158, 60)
ORANGE_TINT = (254, 236, 214)
BLUE = (0, 98, 163)
BLUE_FILL = (160, 205, 238)
BLUE_TINT = (226, 240, 251)


@dataclass(frozen=True)
class Type:
    size: int
    bold: bool = False
    colour: Colour = INK

    @property
    def height(self) -> int:
        """The height of a line, with room for accents."""
        return round(self.size * 1.25)


TITLE = Type(30, bold=True)
FIGURE = Type(30, bold=True)
STRONG = Type(25, bold=True)
BODY = Type(25)
LABEL = Type(23)
SMALL = Type(23, colour=GREY)
SMALL_STRONG = Type(23, bold=True)


@dataclass(frozen=True)
class Tone:
    """How one side of the question is coloured. A rival's area is also striped."""

    line: Colour
    fill: Colour
    tint: Colour
    striped: bool


FOCUS = Tone(ORANGE, ORANGE_FILL, ORANGE_TINT, striped=False)
RIVAL = Tone(BLUE, BLUE_FILL, BLUE_TINT, striped=True)


def tone_of(is_focus: bool) -> Tone:
    return FOCUS if is_focus else RIVAL
