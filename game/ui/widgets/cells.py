"""A small numbered button with icons, for a map or a calendar, and a legend for those icons."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from pygame import Rect

from game.ui.actions import Action
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import in_a_line
from game.ui.drawing.glyphs import Glyph
from game.ui.drawing.labels import Label
from game.ui.theme.measures import Theme, Type
from game.ui.theme.palette import ACCENT, BAR, EDGE, MUTED, RAISED, TEXT
from game.ui.widgets.buttons import Widget, WidgetState

_ICON = 14


class Cell(Widget):
    """A button with a short label, and after it the icons that say what was achieved there."""

    def __init__(self, rect: Rect, action: Action, icons: Sequence[Glyph], key: Hashable) -> None:
        super().__init__(rect, action, key)
        self.icons = icons

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        theme = canvas.theme
        action = self.action
        side = canvas.theme.px(_ICON)
        edge = ACCENT if action.checked else EDGE if action.enabled else None
        fill = RAISED if self.icons else BAR
        canvas.box(self.rect, fill, edge, radius=6, line=2.5 if action.checked else 1)
        self.wash(canvas, state)
        side = min(side, (self.rect.width - theme.px(24)) // max(1, len(self.icons)) - theme.px(3))
        room = self.rect.width - (side + theme.px(3)) * len(self.icons) - theme.px(4)
        widths = [min(room, theme.measure(action.label, Type.STRONG)), *[side] * len(self.icons)]
        label, *places = in_a_line(widths, self.rect.height, theme.px(3), center=self.rect.center)
        Label(action.label, label, Type.STRONG, self.inks[0]).draw(canvas)
        for icon, place in zip(self.icons, places, strict=True):
            canvas.icon(icon, side, ACCENT, center=place.center)


class Legend(NamedTuple):
    """A line of words, each after its icon. It is small and at the right, unless `is_prominent`."""

    icons: dict[str, Glyph]
    rect: Rect
    is_prominent: bool = False

    def labels(self, theme: Theme) -> list[Label]:
        is_large = self.is_prominent and not (theme.is_short or theme.is_narrow)
        style = Type.HEADING if is_large else Type.SMALL
        ink = TEXT if self.is_prominent else MUTED
        widths = [theme.measure(text, style) for text in self.icons]
        gap = theme.px(44)
        anchor = (
            {"center": self.rect.move(gap // 4, 0).center}
            if self.is_prominent
            else {"midright": self.rect.midright}
        )
        rects = in_a_line(widths, self.rect.height, gap, **anchor) if widths else []
        return [Label(*each, style, ink) for each in zip(self.icons, rects, strict=True)]

    def draw(self, canvas: Canvas) -> None:
        px = canvas.theme.px
        side = px(20 if self.is_prominent else _ICON)
        for icon, label in zip(self.icons.values(), self.labels(canvas.theme), strict=True):
            canvas.icon(icon, side, ACCENT, midright=label.rect.move(-px(4), 0).midleft)
