"""Draws the four suit symbols, whose outlines are curves within a box from -50 to 50."""

import pygame
from pygame import Surface

from engine.cards import Suit
from sprites.cache import cached
from sprites.pen import Colour, Pen, Point, placed, symmetric

# At 8 pixels only the silhouette is left. So the spade is one narrow, solid wedge on a wide foot,
# and the club is three round leaves with deep gaps between them, on a thin stalk.
_RIGHT_HALVES = {
    Suit.HEART: "M 0 -24 C 4 -39 13 -46 24 -46 C 38 -46 47 -35 47 -21 C 47 5 16 21 0 49",
    Suit.DIAMOND: "M 0 -50 Q 16 -22 40 0 Q 16 22 0 50",
    Suit.SPADE: (
        "M 0 -50 C 11 -27 41 -9 41 13 C 41 25 33 32 23 32 C 15 32 9 29 4 23 "
        "Q 6 40 19 47 L 19 50 0 50"
    ),
    Suit.CLUB: (
        "M 0 -50 C 12 -50 21 -41 21 -29 C 21 -19 13 -13 5 -9 L 4 2 10 3 C 14 -4 20 -8 29 -8 "
        "C 41 -8 50 1 50 13 C 50 25 41 34 29 34 C 18 34 11 27 8 15 L 3 14 "
        "Q 3 38 12 48 L 12 50 0 50"
    ),
}
_OUTLINES = {suit: symmetric(half) for suit, half in _RIGHT_HALVES.items()}


def suit_outline(suit: Suit, centre: Point, size: float, degrees: float = 0) -> list[Point]:
    return placed(_OUTLINES[suit], centre, size / 100, degrees)


@cached
def pip(suit: Suit, size: int, colour: Colour, upside_down: bool = False) -> Surface:
    if upside_down:
        return pygame.transform.flip(pip(suit, size, colour), False, True)
    pen = Pen((size, size), 100, colour)
    pen.fill(suit_outline(suit, (50, 50), 99), colour)
    return pen.finish()
