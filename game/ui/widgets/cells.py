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
from game.ui.theme.palette import ACCENT, BAR, EDGE, MUTED, RAISED
from game.ui.widgets.buttons import Widget, WidgetState

_ICON = 14


class Cell(Widget):
    """A button with a short label, and after it the icons that say what was achieved there."""

    def __init__(self, rect: Rect, action: Action, icons: Sequence[Glyph], key: Hashable) -> None:
        super().__init__(rect, action, key)
        self.icons = icons

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        theme, action, side = canvas.theme, self.action, canvas.theme.px(_ICON)
        edge = ACCENT if action.checked else EDGE if action.enabled else None
        fill = RAISED if self.icons else BAR
        canvas.box(self.rect, fill, edge, radius=6, line=2.5 if action.checked else 1)
        self.wash(canvas, state)
        room = self.rect.width - (side + theme.px(3)) * len(self.icons) - theme.px(4)
        widths = [min(room, theme.measure(action.label, Type.STRONG)), *[side] * len(self.icons)]
        label, *places = in_a_line(widths, self.rect.height, theme.px(3), center=self.rect.center)
        Label(action.label, label, Type.STRONG, self.inks[0]).draw(canvas)
        for icon, place in zip(self.icons, places, strict=True):
            canvas.icon(icon, side, ACCENT, center=place.center)


class Legend(NamedTuple):
    meanings: dict[Glyph, str]
    rect: Rect

    def labels(self, theme: Theme) -> list[Label]:
        texts = list(self.meanings.values())
        widths = [theme.measure(text, Type.SMALL) for text in texts]
        rects = in_a_line(widths, self.rect.height, theme.px(40), midright=self.rect.midright)
        return [Label(*each, Type.SMALL, MUTED) for each in zip(texts, rects, strict=True)]

    def draw(self, canvas: Canvas) -> None:
        px = canvas.theme.px
        for icon, label in zip(self.meanings, self.labels(canvas.theme), strict=True):
            canvas.icon(icon, px(_ICON), ACCENT, midright=label.rect.move(-px(4), 0).midleft)
