"""The proportions and colours that all the cards share."""

from engine.cards import Suit
from sprites.pen import Colour, Size

# Card art is drawn on a grid of this many units.
CARD_UNITS = (100, 140)
CARD_SHAPE = CARD_UNITS[1] / CARD_UNITS[0]
"""A card's height, in card widths."""

PAPER: Colour = (253, 250, 242)
PAPER_EDGE: Colour = (176, 170, 156)
INK: Colour = (30, 32, 42)
RED: Colour = (200, 30, 46)
GOLD: Colour = (232, 184, 80)
NAVY: Colour = (36, 62, 112)

# In the four-colour deck, the red suits get warm colours and the black suits get cold ones. A
# FreeCell player can then still see which suits count as red and which as black.
_FOUR_COLOURS: dict[Suit, Colour] = {
    Suit.HEART: RED,
    Suit.DIAMOND: (226, 108, 8),
    Suit.CLUB: (20, 84, 172),
    Suit.SPADE: INK,
}


def suit_colour(suit: Suit, four_colour: bool = False) -> Colour:
    if four_colour:
        return _FOUR_COLOURS[suit]
    return RED if suit.is_red else INK


def card_size(width: int) -> Size:
    return width, round(width * CARD_UNITS[1] / CARD_UNITS[0])


def corner_radius(width: int) -> int:
    return max(2, round(width * 0.07))
