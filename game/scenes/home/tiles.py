"""The home screen's tiles, each with a small picture made of real cards."""

from collections.abc import Iterator
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from engine.cards import Card
from game.screens import Screen
from game.table import marks
from game.table.look import CardLook
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.geometry import placed_rect, split_bottom
from game.ui.theme import ACCENT, BLACK, EDGE, MUTED, PANEL, RAISED, TEXT, WELL, Type
from game.ui.widgets import State, Widget
from sprites.cache import cached
from sprites.pen import blank
from sprites.shapes import halo
from sprites.style import card_size, corner_radius


class _Prop(NamedTuple):
    """A card in a picture: its code (none for a back), and its offset in card widths."""

    code: str
    x: float
    y: float
    degrees: float = 0


def _lines(lines: str, across: float, down: float) -> Iterator[_Prop]:
    grid = [line.split() for line in lines.split("/")]
    for y, line in enumerate(grid):
        for x, code in enumerate(line):
            if code != "-":
                yield _Prop(
                    code, (x - (len(line) - 1) / 2) * across, (y - (len(grid) - 1) / 2) * down
                )


# For each screen: what it is, a card's width as a share of the picture's height, and the cards.
_TILES: dict[Screen, tuple[str, float, list[_Prop]]] = {
    Screen.CLASSIC: (
        "Cards come one at a time. Fold the row into as few piles as you can.",
        0.46,
        list(_lines("3C 5D QS 3H", 1.12, 0)),
    ),
    Screen.OPEN: (
        "All 52 cards face up. Plan ahead: nearly every deal can be won.",
        0.28,
        list(_lines("7S 2H 9C 4D AS 8H 5C / 6D TC 3S 8D 2C 9H 4S", 1.1, 1.52)),
    ),
    Screen.DEAL: (
        "A fair bridge deal, into hands that keep themselves in order.",
        0.44,
        [
            _Prop(code, turn * 0.3, turn**2 * 0.025 - 0.08, turn * 8)
            for turn, code in enumerate(["AS", "9S", "4S", "10H", "6H", "8C", "KD"], start=-3)
        ],
    ),
    Screen.DECK: (
        "Open a deck file, shuffle it and export it.",
        0.46,
        [
            *_lines("AH 2H 3H 4H 5H - - - - - - -", 0.3, 0),
            _Prop("", 1.1, 0, -8),
            _Prop("", 1.4, 0, 9),
        ],
    ),
    Screen.FREECELL: (
        "Four free cells, eight columns, and a solver at your side.",
        0.34,
        list(_lines("TS 9H KD 6C / 9D 8S QC 5H / 8C 7D - 4S", 1.14, 0.42)),
    ),
}

SCREENS = tuple(_TILES)


class Tile(Widget):
    def __init__(
        self, rect: Rect, action: Action, screen: Screen, look: CardLook, is_under_way: bool
    ) -> None:
        super().__init__(rect, action)
        self._screen = screen
        self._look = look
        self._is_under_way = is_under_way

    def paint(self, canvas: Canvas, state: State) -> None:
        theme = canvas.theme
        blurb, share, props = _TILES[self._screen]
        lit = state.hovered and not state.pressed
        canvas.box(self.rect, RAISED if lit else PANEL, ACCENT if state.hovered else EDGE, 10)
        picture, words = split_bottom(self.rect.inflate(-theme.px(20), -theme.px(20)), theme.px(76))
        canvas.box(picture, WELL, radius=6)
        span = 2 * max(abs(prop.x) for prop in props) + 1.7
        width = max(8, int(min(picture.height * share, picture.width / span)))
        centres = [picture.move(round(p.x * width), round(p.y * width)).center for p in props]
        for prop, centre in zip(props, centres, strict=True):
            canvas.put(_prop_art(self._look, prop.code, width, prop.degrees), center=centre)
        if self._screen is Screen.CLASSIC:
            marks.ring(canvas, placed_rect(card_size(width), center=centres[0]))
            marks.arrow(canvas, centres[-1], centres[0])
        words = words.inflate(-theme.space, 0).move(0, theme.px(6))
        title = canvas.text(self.action.label, Type.HEADING, TEXT, topleft=words.topleft)
        marks.tag(canvas, self.action.shortcut, midright=(words.right, title.centery))
        if self._is_under_way:
            marks.tag(canvas, "Continue", ACCENT, midleft=title.move(theme.px(12), 1).midright)
        canvas.paragraph(blurb, words.move(0, title.height), Type.SMALL, MUTED)


@cached
def _prop_art(look: CardLook, code: str, width: int, degrees: float) -> Surface:
    card = look.art(Card.parse(code) if code else None, width)
    blur = max(2, width // 16)
    shadow = halo(card.get_size(), corner_radius(width), blur, BLACK, 110)
    art = blank(shadow.get_size())
    art.blits([(shadow, (0, 0)), (card, (blur, blur))], False)
    return pygame.transform.rotozoom(art, -degrees, 1) if degrees else art
