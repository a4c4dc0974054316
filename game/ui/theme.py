"""One palette, one type scale and one spacing unit."""

from enum import Enum
from typing import NamedTuple

from pygame import Rect

from sprites.lettering import text_width
from sprites.pen import Colour, Size
from sprites.style import GOLD

ACCENT = GOLD
ON_ACCENT: Colour = (44, 32, 8)
TEXT: Colour = (244, 242, 232)
MUTED: Colour = (166, 196, 180)
DISABLED: Colour = (92, 126, 110)
WARNING: Colour = (255, 178, 152)
MARK: Colour = (24, 108, 214)
WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)
BAR: Colour = (7, 36, 26)
PANEL: Colour = (13, 48, 36)
RAISED: Colour = (28, 74, 57)
EDGE: Colour = (52, 102, 82)
WELL: Colour = (0, 20, 12, 84)
SCRIM: Colour = (0, 12, 8, 150)

# Lengths are in units that `Theme.px` turns into pixels. A window is always at least 888 × 666.
SPACE = 8
BUTTON_HEIGHT = 36
_BAR_HEIGHT, _STATUS_HEIGHT = 48, 34


class Type(Enum):
    """The type scale: size, and whether bold."""

    SMALL = (14, False)
    TAG = (14, True)
    BODY = (17, False)
    STRONG = (17, True)
    HEADING = (23, True)
    FIGURE = (30, True)
    TITLE = (54, True)


class Theme(NamedTuple):
    """The measures for a window of one size."""

    size: Size
    scale: float

    @staticmethod
    def for_window(size: Size, zoom: float = 1) -> "Theme":
        """All grows with the window, and `zoom` asks for more, as far as there is room."""
        width, height = max(size[0], 320), max(size[1], 240)
        fit = min(width / 800, height / 600)
        return Theme((width, height), min(0.9 * fit, max(0.9 * zoom, 0.75 * fit)))

    def px(self, units: float) -> int:
        return round(units * self.scale)

    @property
    def space(self) -> int:
        return self.px(SPACE)

    @property
    def window(self) -> Rect:
        return Rect((0, 0), self.size)

    @property
    def bar(self) -> Rect:
        return Rect(0, 0, self.size[0], self.px(_BAR_HEIGHT))

    @property
    def status(self) -> Rect:
        height = self.px(_STATUS_HEIGHT)
        return Rect(0, self.size[1] - height, self.size[0], height)

    @property
    def table(self) -> Rect:
        """The felt between the bar and the status line, less a margin."""
        felt = Rect(0, self.bar.bottom, self.size[0], self.status.top - self.bar.bottom)
        return felt.inflate(-4 * self.space, -3 * self.space)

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
        """`text`, with its middle left out if it is too wide: a path keeps both its ends."""
        if self.measure(text, style) <= width:
            return text
        keep = min(len(text), width // 2) // 2
        while keep and self.measure(f"{text[:keep]}…{text[-keep:]}", style) > width:
            keep -= 1 + keep // 20
        return f"{text[:keep]}…{text[len(text) - keep :]}"

    def wrap(self, text: str, style: Type, width: int) -> list[str]:
        lines = []
        for paragraph in text.split("\n"):
            line, *words = paragraph.split(" ")
            for word in words:
                if self.measure(f"{line} {word}", style) > width:
                    lines.append(line)
                    line = word
                else:
                    line += f" {word}"
            lines.append(line)
        return [self.shorten(line, style, width) for line in lines]
