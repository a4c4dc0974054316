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
from game.ui.theme.palette import ACCENT, BAR, EDGE, MUTED, ON_ACCENT, RAISED
from game.ui.widgets.buttons import Widget, WidgetState

_ICON = 14


class Cell(Widget):
    def __init__(
        self, rect: Rect, action: Action, icons: Sequence[Glyph], is_gold: bool, key: Hashable
    ) -> None:
        super().__init__(rect, action, key)
        self.icons, self._is_gold = icons, is_gold

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        px, action = canvas.theme.px, self.action
        ink, mark = (ON_ACCENT, ON_ACCENT) if self._is_gold else (self.inks[0], ACCENT)
        fill = ACCENT if self._is_gold else RAISED if self.icons else BAR
        edge = ACCENT if action.checked else EDGE if action.enabled else None
        canvas.box(self.rect, fill, edge, radius=6, line=2.5 if action.checked else 1)
        self.wash(canvas, state)
        widths = [canvas.theme.measure(action.label, Type.STRONG), *(px(_ICON) for _ in self.icons)]
        number, *places = in_a_line(widths, 0, px(2), center=self.rect.center)
        canvas.text(action.label, Type.STRONG, ink, center=number.center)
        for icon, place in zip(self.icons, places, strict=True):
            canvas.icon(icon, px(_ICON), mark, center=place.center)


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
