"""The pin that points to the first card of a suit, where a hand keeps a finger."""

from pygame import Surface

from engine.cards import Suit
from sprites.cache import cached
from sprites.pen import Colour, Pen
from sprites.suits import suit_outline

_WIDTH = 20 / 28
"""As a share of the height."""


@cached
def pin(suit: Suit, height: int, fill: Colour, ink: Colour) -> Surface:
    pen = Pen((round(height * _WIDTH), height), 20, fill)
    pen.fill("M 10 0 L 17.6 12.5 2.4 12.5", fill)
    pen.disc((10, 18), 9.6, fill)
    pen.fill(suit_outline(suit, (10, 18), 13), ink)
    return pen.finish()
