"""A large button, with a line under its label that says more."""

from pygame import Rect

from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.glyphs import Glyph, glyph
from game.ui.theme import ACCENT, EDGE, MUTED, ON_ACCENT, RAISED, TEXT, Type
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
        key = canvas.text(action.shortcut, Type.SMALL, faint, midright=inner.midright)
        room, middle = key.left - inner.left - theme.px(4), inner.move(0, theme.px(1)).midleft
        canvas.text(theme.shorten(action.label, style, room), style, ink, bottomleft=middle)
        about = Rect(middle, (room, theme.line_height(Type.SMALL)))
        if action.checked:
            faint = ACCENT
            about.left = canvas.put(
                glyph(Glyph.TICK, theme.px(15), ACCENT), midleft=about.midleft
            ).right + theme.px(4)
        canvas.text(
            theme.shorten(action.about, Type.SMALL, room), Type.SMALL, faint, midleft=about.midleft
        )
