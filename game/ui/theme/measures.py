"""The text styles and `Theme`, which scales the layout to the window and measures text."""

from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect

from game.ui.theme.palette import PALETTES, Ink, Paint
from sprites.lettering import text_width
from sprites.pen import Colour, Size, faded

# Lengths are in layout units, which `Theme.px` turns into pixels.
SPACE = 8
BUTTON_HEIGHT = 36
_BAR_HEIGHT = 48
_SHORT_BAR_HEIGHT = 40
_STATUS_HEIGHT = 40
_NARROW_STATUS_HEIGHT = 54
# The smallest window, in layout units, that every screen can be laid out in. `Theme.for_window`
# limits the scale so that the window never measures less than this.
_LEAST_WINDOW = (600, 400)
_NARROW = 700
_SHORT = 560


class Type(Enum):
    """The text styles. Each value is a font size in layout units and whether the text is bold."""

    SMALL = (15, False)
    TAG = (14, True)
    BODY = (17, False)
    STRONG = (17, True)
    HEADING = (23, True)
    FIGURE = (30, True)
    TITLE = (54, True)


class Theme(NamedTuple):
    """The scale, the colours and the main areas of a window of one size.

    `scale` is the number of pixels in a layout unit.
    """

    size: Size
    scale: float
    palette: str = "green"

    @staticmethod
    def for_window(size: Size, display_scale: float = 1, text_size: float = 1) -> "Theme":
        """Return the theme for a window of `size`. A larger window gets a larger scale.

        The scale is capped so that every screen still fits. In a small window, the text can
        therefore be smaller than `text_size` asks for.
        """
        width, height = max(size[0], 320), max(size[1], 240)
        wanted = text_size * max(0.9 * display_scale, 0.75 * min(width / 800, height / 600))
        largest = min(width / _LEAST_WINDOW[0], height / _LEAST_WINDOW[1])
        return Theme((width, height), min(wanted, largest))

    def colour(self, paint: Paint) -> Colour:
        return PALETTES[self.palette][paint] if isinstance(paint, Ink) else paint

    def faded(self, paint: Paint, alpha: int) -> Colour:
        return faded(self.colour(paint), alpha)

    @property
    def is_narrow(self) -> bool:
        return self.size[0] < self.px(_NARROW)

    @property
    def is_short(self) -> bool:
        """Whether height is so scarce that pictures, titles and margins must give way."""
        return self.size[1] < self.px(_SHORT)

    def px(self, units: float) -> int:
        """Convert a length in layout units to pixels."""
        return round(units * self.scale)

    @property
    def space(self) -> int:
        return self.px(SPACE)

    @property
    def window(self) -> Rect:
        return Rect((0, 0), self.size)

    @property
    def bar(self) -> Rect:
        return Rect(
            0, 0, self.size[0], self.px(_SHORT_BAR_HEIGHT if self.is_short else _BAR_HEIGHT)
        )

    @property
    def status(self) -> Rect:
        height = self.px(_NARROW_STATUS_HEIGHT if self.is_narrow else _STATUS_HEIGHT)
        return Rect(0, self.size[1] - height, self.size[0], height)

    @property
    def between_bars(self) -> Rect:
        """The area between the toolbar and the status line."""
        return Rect(0, self.bar.bottom, self.size[0], self.status.top - self.bar.bottom)

    @property
    def table(self) -> Rect:
        """The area for the scene's contents, which is `between_bars` without its margin."""
        across, down = (2, 1.5) if self.is_short else (4, 3)
        return self.between_bars.inflate(-across * self.space, -round(down * self.space))

    def font(self, style: Type) -> tuple[int, bool]:
        size, bold = style.value
        return self.px(size), bold

    def measure(self, text: str, style: Type) -> int:
        return text_width(text, *self.font(style))

    def line_height(self, style: Type) -> int:
        return self.px(style.value[0] * 1.36)

    def text_height(self, text: str, style: Type, width: int) -> int:
        return len(self.wrap(text, style, width)) * self.line_height(style) if text else 0

    def shorten(self, text: str, style: Type, width: int) -> str:
        """Return `text`, with its middle replaced by "…" if it is wider than `width`.

        The middle is cut so that a file path keeps both its ends.
        """
        if self.measure(text, style) <= width:
            return text
        keep = max(0, min(len(text), width // 2) // 2)
        while keep and self.measure(f"{text[:keep]}…{text[-keep:]}", style) > width:
            keep -= 1 + keep // 20
        return f"{text[:keep]}…{text[len(text) - keep :]}"

    def wrap(self, text: str, style: Type, width: int) -> list[str]:
        return list(_wrapped(text, *self.font(style), width))


@lru_cache(maxsize=512)
def _wrapped(text: str, size: int, bold: bool, width: int) -> tuple[str, ...]:
    lines = []
    for paragraph in text.split("\n"):
        line, *words = paragraph.split(" ")
        for word in words:
            if text_width(f"{line} {word}", size, bold) > width:
                lines.append(line)
                line = word
            else:
                line += f" {word}"
        lines.append(line)
    return tuple(lines)
