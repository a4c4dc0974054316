"""A large button, with a line under its label that says more."""

from pygame import Rect

from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.geometry import split_left, split_top
from game.ui.glyphs import Glyph
from game.ui.labels import Label
from game.ui.palette import ACCENT, EDGE, MUTED, ON_ACCENT, RAISED, TEXT
from game.ui.theme import Type
from game.ui.widgets import State, Widget


class Offer(Widget):
    """The line is the action's `about`, and has a tick if the action is checked."""

    def __init__(self, rect: Rect, action: Action, is_primary: bool = False) -> None:
        super().__init__(rect, action)
        self._is_primary = is_primary

    def paint(self, canvas: Canvas, state: State) -> None:
        theme, action = canvas.theme, self.action
        ink, faint = (ON_ACCENT, ON_ACCENT) if self._is_primary else (TEXT, MUTED)
        style = Type.HEADING if self._is_primary else Type.STRONG
        canvas.box(self.rect, ACCENT if self._is_primary else RAISED, EDGE, radius=10)
        self.wash(canvas, state)
        inner = self.rect.inflate(-theme.px(28), 0)
        words = inner.inflate(0, -theme.px(8))
        key = canvas.text(action.shortcut, Type.SMALL, faint, topright=words.move(0, 6).topright)
        label, about = split_top(words, words.height * 48 // 100)
        label.width -= key.width + theme.px(4)
        Label(action.label, label, style, ink).draw(canvas)
        if action.checked:
            faint, (tick, about) = ACCENT, split_left(about, theme.px(19))
            canvas.icon(Glyph.TICK, theme.px(15), ACCENT, midleft=tick.midleft)
        Label(action.about, about, Type.SMALL, faint).draw(canvas)
