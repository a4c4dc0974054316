"""A word in a small rounded box."""

from game.ui.canvas import Canvas, Pixel
from game.ui.geometry import in_a_line, placed_rect
from game.ui.glyphs import Glyph
from game.ui.palette import BAR, ON_ACCENT, TEXT, Paint
from game.ui.theme import Theme, Type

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
    canvas.part(_tag, text, fill, icon, **anchor)


def _tag(
    canvas: Canvas, /, text: str, fill: Paint | None, icon: Glyph | None, **anchor: Pixel
) -> None:
    theme = canvas.theme
    ink = ON_ACCENT if fill else TEXT
    rect = placed_rect((tag_width(theme, text, icon), theme.px(TAG_HEIGHT)), **anchor)
    canvas.box(rect, fill or BAR, radius=TAG_HEIGHT / 2)
    icon_at, text_at = in_a_line(_widths(theme, text, icon), 0, 0, center=rect.center)
    if icon:
        canvas.icon(icon, theme.px(13), ink, midleft=icon_at.midleft)
    canvas.text(text, Type.TAG, ink, midleft=text_at.midleft)
