"""Draws the four suit symbols, whose outlines are curves within a box from -50 to 50."""

import pygame
from pygame import Surface

from engine.cards import Suit
from sprites.cache import cached
from sprites.pen import Colour, Pen, Point, placed, symmetric

_STEM = "Q 5 40 18 47 L 18 49 0 49"
_RIGHT_HALVES = {
    Suit.HEART: "M 0 -24 C 4 -39 13 -46 24 -46 C 38 -46 47 -35 47 -21 C 47 5 16 21 0 49",
    Suit.DIAMOND: "M 0 -50 Q 16 -22 40 0 Q 16 22 0 50",
    Suit.SPADE: ("M 0 -50 C 13 -27 44 -13 44 10 C 44 23 35 31 24 31 C 15 31 8 27 3.5 19 " + _STEM),
    Suit.CLUB: (
        "M 0 -49 C 13 -49 22 -39 22 -28 C 22 -21 19 -15 13 -9 C 18 -12 22 -13 27 -13 "
        "C 39 -13 48 -3 48 9 C 48 22 38 31 26 31 C 16 31 8 26 3.5 17 " + _STEM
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
