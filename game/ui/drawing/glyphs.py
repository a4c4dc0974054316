"""Small line icons, each defined as SVG-style paths on a 20 × 20 grid."""

from enum import Enum

from pygame import Surface

from sprites.cache import cached
from sprites.pen import Colour, Pen


class Glyph(Enum):
    MENU = ("M 3 5 L 17 5", "M 3 10 L 17 10", "M 3 15 L 17 15")
    HOME = ("M 2 10 L 10 2.5 18 10", "M 4.5 9 L 4.5 17.5 15.5 17.5 15.5 9", "M 10 17 L 10 13")
    CLOSE = ("M 5 5 L 15 15", "M 15 5 L 5 15")
    ERASE = ("M 7 4 L 19 4 19 16 7 16 1 10 7 4", "M 10 7.5 L 15 12.5", "M 15 7.5 L 10 12.5")
    TICK = ("M 4 10.5 L 8.5 15 16 5.5",)
    FOLDER = ("M 2 4 L 8 4 10 6.5 18 6.5 18 16 2 16 2 4",)
    FILE = ("M 4.5 2 L 11.5 2 15.5 6 15.5 18 4.5 18 4.5 2", "M 8 10 L 12 10", "M 8 14 L 12 14")
    HELP = ("M 6 6.5 C 6 1 14.5 1 14 6.5 C 13.8 9.5 10 9.5 10 13", "M 10 17.2 L 10 17.4")
    STAR = (
        "M 10 2 L 12.4 7.6 18.4 8.1 13.8 12 15.2 18 10 14.8 4.8 18 6.2 12 1.6 8.1 7.6 7.6 10 2",
    )
    LOST_STAR = (*STAR, "M 2 18 L 18 2")
    CARD = ("M 4.5 2 L 15.5 2 15.5 18 4.5 18 4.5 2", "M 10 8.5 L 11 10 10 11.5 9 10 10 8.5")
    DOT = ("M 9 14 L 11 14", "M 9 15 L 11 15")
    FLAG = ("M 4 19 L 4 2 16 6 4 10",)
    PIN = ("M 6 2 L 14 2", "M 7.5 2 L 7.5 8 4 12 16 12 12.5 8 12.5 2", "M 10 12 L 10 19")
    LEFT = ("M 13 4 L 7 10 13 16",)
    RIGHT = ("M 7 4 L 13 10 7 16",)


@cached
def glyph(shape: Glyph, size: int, colour: Colour) -> Surface:
    pen = Pen((size, size), 20, colour)
    for path in shape.value:
        pen.stroke(path, colour, 2.1)
    return pen.finish()


def solved_mark(is_clean: bool) -> Glyph:
    """Return the mark of something that was solved: a star if it was clean, and else a tick."""
    return Glyph.STAR if is_clean else Glyph.TICK
