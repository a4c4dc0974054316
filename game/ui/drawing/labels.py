"""Text on the screen: labels, counters and pill-shaped tags.

A label is a plain value, so the same object can be drawn, measured and read by a test.
"""

from enum import Enum
from typing import Any, NamedTuple

from pygame import Rect

from game.ui.drawing.canvas import Canvas, Pixel
from game.ui.drawing.geometry import in_a_line, placed_rect
from game.ui.drawing.glyphs import Glyph
from game.ui.theme.measures import Theme, Type
from game.ui.theme.palette import BAR, MUTED, ON_ACCENT, TEXT, Paint
from game.words import tr


class Align(Enum):
    """The alignment of a label. Each value is the Rect attribute used to position the text."""

    LEFT = "midleft"
    CENTRE = "center"
    RIGHT = "midright"


_SMALLER = {
    Type.BODY: Type.SMALL,
    Type.STRONG: Type.TAG,
    Type.HEADING: Type.STRONG,
    Type.FIGURE: Type.HEADING,
}
_TIGHT = 1.15


class Label(NamedTuple):
    """A piece of text and the rectangle to draw it in.

    If `wraps` is true, the text is a paragraph that starts at the top of the rectangle. Otherwise
    the text is drawn on one line. If that line is too wide, smaller type and several lines are
    tried. As a last resort the text is shortened with "…".

    `speech`, if given, is what a screen reader gets in place of the text. It is "" for a label that
    is left out, such as a heading that is said with its figure.
    """

    text: str
    rect: Rect
    style: Type = Type.BODY
    colour: Paint = TEXT
    align: Align = Align.LEFT
    wraps: bool = False
    speech: str | None = None

    @property
    def said(self) -> str:
        """The words that a screen reader gets for this label."""
        return self.text if self.speech is None else self.speech

    def fitted(self, theme: Theme) -> tuple[list[str], Type]:
        """Return the lines and the type style that the text is drawn with."""
        text = self.text
        (width, height) = self.rect.size
        style = self.style
        if self.wraps:
            return theme.wrap(text, style, width), style
        if theme.measure(text, style) <= width:
            return [text], style
        style = _SMALLER.get(style, style)
        lines = theme.wrap(text, style, width)
        return lines if len(lines) * theme.px(style.value[0] * _TIGHT) <= height else [text], style

    def draw(self, canvas: Canvas) -> None:
        canvas.part(_draw, self.text, *self.rect, *self[2:])


def _draw(canvas: Canvas, /, text: str, *fields: Any) -> None:
    """Rebuild a label from `text` and its other fields, and draw it.

    The label's Rect arrives as four numbers, because `Canvas.part` needs hashable arguments.
    """
    label = Label(text, Rect(*fields[:4]), *fields[4:])
    theme = canvas.theme
    rect = label.rect
    anchor = label.align.value
    lines, style = label.fitted(theme)
    pitch = theme.line_height(style) if label.wraps else theme.px(style.value[0] * _TIGHT)
    first = rect.top + pitch // 2 if label.wraps else rect.centery - pitch * (len(lines) - 1) // 2
    for number, line in enumerate(lines):
        point = (getattr(rect, anchor)[0], first + number * pitch)
        canvas.text(theme.shorten(line, style, rect.width), style, label.colour, **{anchor: point})


def counter(theme: Theme, name: str, value: str, rect: Rect, ink: Paint = TEXT) -> list[Label]:
    """Return the labels for a large number above its name, centred in `rect`."""
    height = theme.px(20 if theme.measure(name.upper(), Type.TAG) <= rect.width else 34)
    below = Rect(rect.left, rect.centery + theme.px(7), rect.width, height)
    above = rect.move(0, -theme.px(11))
    return [
        Label(value, above, Type.FIGURE, ink, Align.CENTRE, speech=with_heading(name, value)),
        Label(name.upper(), below, Type.TAG, MUTED, Align.CENTRE, speech=""),
    ]


def large_counter(
    theme: Theme, name: str, value: str, rect: Rect, ink: Paint = TEXT
) -> list[Label]:
    """Return a `counter` whose number reads at a glance, unless the window is too low for that."""
    number, caption = counter(theme, name, value, rect, ink)
    if theme.is_short:
        return [number, caption]
    lower = caption.rect.move(0, theme.px(12))
    return [number._replace(style=Type.TITLE), caption._replace(rect=lower)]


def with_heading(name: str, value: str) -> str:
    """Return a figure and its heading as a screen reader should say them. "–" is no figure."""
    return tr("{name}: {value}", name=name, value=tr("None yet") if value == "–" else value)


TAG_HEIGHT = 20


def tag_width(theme: Theme, text: str, icon: Glyph | None = None) -> int:
    return max(theme.px(TAG_HEIGHT), sum(_widths(theme, text, icon)) + theme.px(14))


def _widths(theme: Theme, text: str, icon: Glyph | None) -> list[int]:
    return [theme.px(15) if icon else 0, theme.measure(text, Type.TAG)]


def tag(
    canvas: Canvas,
    text: str,
    fill: Paint | None = None,
    icon: Glyph | None = None,
    **anchor: Pixel,
) -> None:
    """Draw a short text, with an optional icon, on a pill-shaped background."""
    canvas.part(_tag, text, fill, icon, **anchor)


def _tag(
    canvas: Canvas, /, text: str, fill: Paint | None, icon: Glyph | None, **anchor: Pixel
) -> None:
    theme = canvas.theme
    ink = ON_ACCENT if fill else TEXT
    rect = placed_rect((tag_width(theme, text, icon), theme.px(TAG_HEIGHT)), **anchor)
    rect.left = max(0, min(rect.left, theme.size[0] - rect.width))
    canvas.box(rect, fill or BAR, radius=TAG_HEIGHT / 2)
    icon_at, text_at = in_a_line(_widths(theme, text, icon), 0, 0, center=rect.center)
    if icon:
        canvas.icon(icon, theme.px(13), ink, midleft=icon_at.midleft)
    canvas.text(text, Type.TAG, ink, midleft=text_at.midleft)
