"""The pin that points to the first card of a suit, where a hand keeps a finger."""

from pygame import Surface

from engine.cards import Suit
from sprites.cache import cached
from sprites.pen import Colour, Pen
from sprites.suits import suit_outline


@cached
def pin(suit: Suit, width: int, fill: Colour, ink: Colour) -> Surface:
    pen = Pen((width, round(width * 1.4)), 20, fill)
    pen.fill("M 10 0 L 17.6 12.5 2.4 12.5", fill)
    pen.disc((10, 18), 9.6, fill)
    pen.fill(suit_outline(suit, (10, 18), 13), ink)
    return pen.finish()
