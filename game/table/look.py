"""Draws a card or a stack of cards in the deck style that the player has chosen."""

from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from engine.cards import Card
from game.storage.settings import BACK, FOUR_COLOUR, LARGE_PRINT, Settings
from game.ui.drawing.canvas import Canvas
from game.ui.theme.palette import BLACK
from sprites import card_back, card_face
from sprites.faces import blank_card
from sprites.shapes import halo
from sprites.style import corner_radius

_MOST_EDGES = 6


def edges_under(width: int, depth: int) -> tuple[int, int]:
    """Return how many edges show under the top card of a pile, and the pixels between them."""
    return min(_MOST_EDGES, (depth - 1).bit_length()), max(1, round(width / 60))


class CardLook(NamedTuple):
    """The player's choices for how cards look, with the methods that draw cards that way."""

    four_colour: bool
    back: str
    large_print: bool
    column: bool = False

    @staticmethod
    def chosen(settings: Settings, column: bool = False) -> "CardLook":
        """Return the look that the settings describe.

        Pass `column` if the cards overlap in columns, where only the top of each face shows.
        """
        return CardLook(settings[FOUR_COLOUR], settings[BACK], settings[LARGE_PRINT], column)

    def art(self, card: Card | None, width: int) -> Surface:
        """Return the image of a card's face, or of the card back if `card` is None."""
        if card is None:
            return card_back(width, self.back)
        return card_face(
            card,
            width,
            four_colour=self.four_colour,
            large_print=self.large_print,
            column=self.column,
        )

    def draw(
        self,
        canvas: Canvas,
        card: Card | None,
        rect: Rect,
        depth: int = 1,
        lift: float = 0,
        art_width: int | None = None,
    ) -> None:
        """Draw a stack of `depth` cards and its shadow, raised off the table by `lift` (0 to 1).

        If `art_width` is given, the image is rendered at that width and scaled to `rect`, so that a
        card that is changing size need not be rendered again for every frame.
        """
        width = art_width or rect.width
        art = self.art(card, width)
        edges, step = edges_under(width, depth)
        base = rect.move(0, edges * step)
        # The lift is rounded to three levels, so that few shadow images need to be cached.
        height = round(lift * 2) / 2
        blur = max(2, round(width * (0.035 + 0.07 * height)))
        shadow = halo(art.get_size(), corner_radius(width), blur, BLACK, round(120 - 25 * height))
        drop = round(width * (0.018 + 0.09 * lift))
        outer = (rect.width + 2 * blur, rect.height + 2 * blur)
        canvas.put(_fitted(shadow, outer, smooth=False), center=base.move(drop // 3, drop).center)
        for edge in range(edges, 0, -1):
            under = _fitted(blank_card(width), rect.size)
            canvas.put(under, topleft=rect.move(0, edge * step).topleft)
        canvas.put(_fitted(art, rect.size), topleft=rect.topleft)


def _fitted(surface: Surface, size: tuple[int, int], smooth: bool = True) -> Surface:
    if surface.get_size() == size:
        return surface
    return (pygame.transform.smoothscale if smooth else pygame.transform.scale)(surface, size)
