"""A slider along the bottom of the table, for jumping to any move of a game."""

from collections.abc import Callable

from pygame import Rect

from game.ui.actions import Action
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import placed_rect
from game.ui.drawing.glyphs import Glyph
from game.ui.drawing.labels import tag
from game.ui.theme.measures import Theme
from game.ui.theme.palette import ACCENT, BAR, EDGE
from game.ui.widgets.buttons import Widget, WidgetState
from game.words import tr


class Timeline(Widget):
    """A slider over the moves of a game, from 0 to `last`, with its knob at move `place`.

    Dragging the knob calls `go` with the new move number. Only the knob answers the pointer, since
    a stray click on the track would undo many moves. If `flag` is a move number, a flag icon marks
    that move.
    """

    def __init__(
        self,
        theme: Theme,
        place: int,
        last: int,
        go: Callable[[int], object],
        flag: int | None = None,
    ) -> None:
        middle = theme.view.move(0, -theme.px(7)).midbottom
        self._track = placed_rect(
            (theme.table.width - theme.space, max(2, theme.px(4))), center=middle
        )
        across = self._track.left + self._track.width * place // max(1, last)
        knob = placed_rect((theme.px(20), theme.px(16)), center=(across, middle[1]))
        label = tr("Move {number} of {last}", number=place, last=last)
        super().__init__(knob, Action(label, lambda: None), "timeline")
        self._place, self._last, self._go, self._flag = place, last, go, flag

    def drag(self, x: int) -> None:
        self._go_to(round((x - self._track.left) / self._track.width * self._last))

    def on_key(self, key: str) -> bool:
        places = {"Left": self._place - 1, "Right": self._place + 1, "Home": 0, "End": self._last}
        self._go_to(places.get(key, self._place))
        return key in places

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        px, is_lit = canvas.theme.px, state.hovered or state.focused
        track = self._track
        done = Rect(track.topleft, (self.rect.centerx - track.left, track.height))
        canvas.fill(track, BAR)
        canvas.fill(done, ACCENT if is_lit else EDGE)
        if self._flag is not None:
            foot = (track.left + track.width * self._flag // max(1, self._last), track.centery)
            canvas.icon(Glyph.FLAG, px(20), ACCENT, bottomleft=(foot[0] - px(4), foot[1]))
        side = px(16 if is_lit else 12)
        canvas.box(placed_rect((side, side), center=done.midright), ACCENT, BAR, radius=8)
        if is_lit:
            above = placed_rect((px(180), px(20)), midbottom=(done.right, self.rect.top))
            tag(canvas, self.action.label, center=above.clamp(canvas.theme.window).center)

    def _go_to(self, place: int) -> None:
        if (place := max(0, min(place, self._last))) != self._place:
            self._go(place)
