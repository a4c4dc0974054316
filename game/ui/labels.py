"""Text as a value, so that it can be drawn, measured and read by a test alike."""

from enum import Enum
from typing import NamedTuple

from pygame import Rect

from game.ui.canvas import Canvas
from game.ui.theme import MUTED, TEXT, Theme, Type
from sprites.pen import Colour


class Align(Enum):
    """A value is the point of the rectangle that the text is held to."""

    LEFT = "midleft"
    CENTRE = "center"
    RIGHT = "midright"


_TOPS = {Align.LEFT: "topleft", Align.CENTRE: "midtop", Align.RIGHT: "topright"}


class Label(NamedTuple):
    """One line, shortened to fit; or with `wraps`, a paragraph from the rectangle's top."""

    text: str
    rect: Rect
    style: Type = Type.BODY
    colour: Colour = TEXT
    align: Align = Align.LEFT
    wraps: bool = False

    def draw(self, canvas: Canvas) -> None:
        text, rect, style, colour, align, wraps = self
        if wraps:
            canvas.paragraph(text, rect, style, colour, anchor=_TOPS[align])
        else:
            text = canvas.theme.shorten(text, style, rect.width)
            canvas.text(text, style, colour, **{align.value: getattr(rect, align.value)})


def counter(theme: Theme, name: str, value: str, rect: Rect, ink: Colour = TEXT) -> list[Label]:
    """A large figure over its name, in the middle of `rect`."""
    return [
        Label(value, rect.move(0, -theme.px(11)), Type.FIGURE, ink, Align.CENTRE),
        Label(name.upper(), rect.move(0, theme.px(17)), Type.TAG, MUTED, Align.CENTRE),
    ]
