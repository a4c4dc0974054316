"""The home screen's tiles, each with a small picture made of real cards."""

from collections.abc import Iterable
from typing import NamedTuple

from pygame import Rect

from engine.cards import Card
from game.table import marks
from game.table.look import CardLook
from game.ui.actions import Action
from game.ui.declaration import Tile
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import placed_rect, split_bottom, split_top
from game.ui.drawing.labels import Align, Label, tag
from game.ui.theme.measures import Theme, Type
from game.ui.theme.palette import ACCENT, EDGE, MUTED, PANEL, RAISED
from game.ui.widgets.buttons import Widget, WidgetState
from game.words import tr
from sprites.style import card_size

_MARGIN = 10
_NAME = 30
_TWO_LINE_NAME = 42
_LEAST_PICTURE = 60


class TileFace(NamedTuple):
    tile: Tile
    look: CardLook | None
    """How the picture's cards are drawn, or None for no picture."""
    blurb: int
    """The description's height, or 0 for none."""
    foot: int
    """The height that is left free at the bottom, for a daily game's button."""
    is_under_way: bool


class TileButton(Widget):
    """A button that opens a game and shows its picture, title and description."""

    def __init__(self, rect: Rect, action: Action, face: TileFace) -> None:
        super().__init__(rect, action)
        self._face = face

    @property
    def purpose(self) -> str:
        return tr("Go to {screen}", screen=self.action.label)

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        theme = canvas.theme
        (tile, look, blurb_height, foot, is_under_way) = self._face
        lit = state.hovered and not state.pressed
        canvas.box(self.rect, RAISED if lit else PANEL, ACCENT if state.hovered else EDGE, 10)
        inner = split_bottom(_inside(theme, self.rect), foot)[0]
        is_long = theme.measure(self.action.label, Type.STRONG) > inner.width
        name_height = theme.px(_TWO_LINE_NAME if is_long else _NAME)
        picture, words = split_bottom(inner, name_height + blurb_height)
        if look and picture.height >= theme.px(_NAME):
            _draw_picture(canvas, picture, tile, look)
        title, blurb = split_top(words, name_height)
        if is_under_way:
            tag(canvas, tr("Under way"), ACCENT, midtop=self.rect.move(0, -theme.space).midtop)
        Label(self.action.label, title, Type.HEADING, align=Align.CENTRE).draw(canvas)
        if blurb_height:
            Label(self.action.about, blurb, Type.SMALL, MUTED, Align.CENTRE, wraps=True).draw(
                canvas
            )


def blurb_height(theme: Theme, tile: Rect, blurbs: Iterable[str]) -> int:
    """Return the height that the longest description needs, or 0 if it would crowd the picture."""
    width, room = _inside(theme, tile).size
    height = max(theme.text_height(blurb, Type.SMALL, width) for blurb in blurbs)
    return height if height + theme.px(_NAME + _LEAST_PICTURE) <= room else 0


def _inside(theme: Theme, tile: Rect) -> Rect:
    margin = 2 * theme.px(_MARGIN)
    return tile.inflate(-margin - theme.space, -theme.px(14) if theme.is_short else -margin)


def _draw_picture(canvas: Canvas, area: Rect, tile: Tile, look: CardLook) -> None:
    span = 2 * max(abs(prop.x) for prop in tile.props) + 1.7
    width = max(8, int(min(area.height * tile.card_share, area.width / span)))
    centres = [area.move(round(p.x * width), round(p.y * width)).center for p in tile.props]
    rects = [placed_rect(card_size(width), center=centre) for centre in centres]
    for prop, rect in zip(tile.props, rects, strict=True):
        look.draw(canvas, Card.parse(prop.code), rect)
    if tile.has_arrow:
        marks.hop(canvas, rects[-1], rects[0], is_below=False)
