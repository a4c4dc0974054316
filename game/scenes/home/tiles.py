"""The home screen's tiles, each with a small picture made of real cards."""

from pygame import Rect

from engine.cards import Card
from game.table import marks
from game.table.look import CardLook
from game.ui.actions import Action
from game.ui.declaration import Tile
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import placed_rect, split_bottom, split_top
from game.ui.drawing.labels import Label, tag
from game.ui.theme.measures import Theme, Type
from game.ui.theme.palette import ACCENT, EDGE, MUTED, PANEL, RAISED
from game.ui.widgets.buttons import Widget, WidgetState
from game.words import tr
from sprites.style import card_size


class TileButton(Widget):
    """A button that opens a game and shows its picture, title and description."""

    def __init__(
        self, rect: Rect, action: Action, tile: Tile, look: CardLook, is_under_way: bool
    ) -> None:
        super().__init__(rect, action)
        self._tile = tile
        self._look = look
        self._is_under_way = is_under_way

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        theme = canvas.theme
        lit = state.hovered and not state.pressed
        canvas.box(self.rect, RAISED if lit else PANEL, ACCENT if state.hovered else EDGE, 10)
        picture, words = split_bottom(
            self.rect.inflate(-theme.px(20), -theme.px(20)),
            theme.px(_words_height(theme, self.rect)),
        )
        _draw_picture(canvas, picture, self._tile, self._look)
        words = words.inflate(-theme.space, 0).move(0, theme.px(6))
        title, blurb = split_top(words, theme.px(30))
        if theme.shows_keys:
            tag(canvas, self.action.shortcut, midright=title.midright)
            title.width -= theme.px(24)
        if self._is_under_way:
            tag(canvas, tr("Under way"), ACCENT, midtop=self.rect.move(0, -theme.space).midtop)
        Label(self.action.label, title, Type.HEADING).draw(canvas)
        fits = theme.text_height(self.action.about, Type.BODY, blurb.width) <= blurb.height
        Label(self.action.about, blurb, Type.BODY, MUTED, wraps=fits).draw(canvas)


def _words_height(theme: Theme, tile: Rect) -> int:
    return 82 if tile.width >= theme.px(270) else 104


def _draw_picture(canvas: Canvas, area: Rect, tile: Tile, look: CardLook) -> None:
    span = 2 * max(abs(prop.x) for prop in tile.props) + 1.7
    width = max(8, int(min(area.height * tile.card_share, area.width / span)))
    centres = [area.move(round(p.x * width), round(p.y * width)).center for p in tile.props]
    rects = [placed_rect(card_size(width), center=centre) for centre in centres]
    for prop, rect in zip(tile.props, rects, strict=True):
        look.draw(canvas, Card.parse(prop.code), rect)
    if tile.has_arrow:
        marks.hop(canvas, rects[-1], rects[0], is_below=False)
