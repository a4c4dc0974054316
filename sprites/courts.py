"""Draws the jack, queen and king as flat, double-headed figures, or draws just their headgear.

Coordinates are on a card of 100 × 140 units, with x = 0 at the centre and y = 0 at the top. Only
the upper half of a figure is drawn. The lower half is a rotated copy.
"""

import pygame
from pygame import Surface

from engine.cards import Card, Rank, Suit
from sprites.pen import Colour, Pen, Shape, blank, mirrored, mix, placed, symmetric
from sprites.style import CARD_UNITS, GOLD, INK, NAVY, PAPER, RED, card_size
from sprites.suits import suit_outline

_SKIN: Colour = (250, 219, 186)
_BLUSH: Colour = (243, 178, 156)
_SILVER: Colour = (228, 226, 222)
_HAIR: dict[Suit, Colour] = {
    Suit.HEART: (222, 160, 62),
    Suit.DIAMOND: (176, 88, 44),
    Suit.CLUB: (168, 116, 62),
    Suit.SPADE: (70, 56, 58),
}
# Each suit has a robe and a trim of its own, so that two queens of one colour do not look alike.
_DRESS: dict[Suit, tuple[Colour, Colour]] = {
    Suit.HEART: (RED, NAVY),
    Suit.DIAMOND: ((236, 132, 28), RED),
    Suit.CLUB: ((44, 138, 92), PAPER),
    Suit.SPADE: ((34, 42, 72), RED),
}


def court_figure(card: Card, width: int, colour: Colour) -> Surface:
    """Return the jack, queen or king's figure on a transparent surface of the card's size."""
    height = card_size(width)[1]
    pen = Pen((width, (height + 1) // 2), CARD_UNITS[0], PAPER, origin=(50, 0))
    figure = _Figure(pen, card.suit, colour)
    {Rank.JACK: figure.jack, Rank.QUEEN: figure.queen, Rank.KING: figure.king}[card.rank]()
    figure.belt()
    half = pen.finish()
    whole = blank((width, height), PAPER)
    whole.blit(half, (0, 0))
    whole.blit(pygame.transform.rotate(half, 180), (0, height - half.get_height()))
    return whole


def headgear(card: Card, width: int, colour: Colour) -> Surface:
    """Return a court card's cap, coronet or crown alone, on a surface `width` pixels wide."""
    wear, (middle_x, middle_y), units = {
        Rank.JACK: (_Figure.cap, (2.5, 17.5), 41),
        Rank.QUEEN: (_Figure.coronet, (0, 16), 27),
        Rank.KING: (_Figure.crown, (0, 17), 35),
    }[card.rank]
    origin = units / 2 - middle_x, units / 3 - middle_y
    pen = Pen((width, round(width * 2 / 3)), units, PAPER, origin)
    wear(_Figure(pen, card.suit, colour))
    return pen.finish()


class _Figure:
    def __init__(self, pen: Pen, suit: Suit, colour: Colour) -> None:
        self.pen = pen
        self.suit = suit
        robe, self.trim = _DRESS[suit]
        self.robe = robe if colour in (INK, RED) else colour
        self.hair = _HAIR[suit]

    def shape(self, shape: Shape, colour: Colour) -> None:
        self.pen.fill(shape, colour, INK, 0.55)

    def whole(self, right_half: str, colour: Colour) -> None:
        self.shape(symmetric(right_half), colour)

    def pair(self, right: Shape, colour: Colour) -> None:
        self.shape(right, colour)
        self.shape(mirrored(right), colour)

    def bead(self, x: float, y: float, radius: float, colour: Colour) -> None:
        self.pen.disc((x, y), radius, colour, INK, 0.45)

    def body(self) -> None:
        self.whole("M 0 45 L 9 46 C 24 49 37 53 40 72 L 0 72", self.robe)
        for side in (-1, 1):
            for x, y in ((22, 57), (30, 62.5), (21, 64)):
                self.pen.fill(suit_outline(self.suit, (side * x, y), 5), GOLD)

    def belt(self) -> None:
        self.whole("M 0 68 L 39.3 68 40 72 0 72", GOLD)
        for x in range(-32, 33, 8):
            self.pen.fill(placed("M 0 -1.3 L 2 0 0 1.3 -2 0", (x, 70)), self.trim)

    def face(self) -> None:
        pen = self.pen
        self.whole("M 0 40 L 4 40 4.5 48 0 51", _SKIN)
        self.whole("M 0 22 L 9 22 9.6 33 C 9.6 40 5 45 0 45", _SKIN)
        for side in (-1, 1):
            pen.disc((side * 5.8, 36.6), 1.9, _BLUSH)
            pen.disc((side * 4.1, 32.4), 1.15, INK)
        brow = "M 2.2 29.7 Q 4.4 28.3 6.7 29.7"
        pen.stroke(brow, INK, 0.6)
        pen.stroke(mirrored(brow), INK, 0.6)
        pen.stroke("M 0.3 32.5 L 1.3 36.5 -0.5 37", mix(_SKIN, INK, 0.55), 0.55)

    def crown(self) -> None:
        self.whole("M 0 12 C 7 12 11 16 11 23 L 0 23", self.robe)
        self.whole("M 0 10 L 4 18.5 8 12.5 10 19 15 13.5 11.6 26 0 26", GOLD)
        self.whole("M 0 22.4 L 12.6 22.4 11.6 26 0 26", GOLD)
        for x, y in ((0, 9.4), (-8, 12), (8, 12), (-15, 13), (15, 13)):
            self.bead(x, y, 1.5, GOLD)
        for x in (-7, 0, 7):
            self.pen.disc((x, 24.2), 1.15, self.trim)

    def coronet(self) -> None:
        self.whole("M 0 12 Q 1.5 18 5.4 14.6 Q 6.5 19.5 11 17 L 9 23 Q 5 21 0 21", GOLD)
        for x, y in ((0, 11), (-5.5, 13.6), (5.5, 13.6), (-11.3, 16), (11.3, 16)):
            self.bead(x, y, 1.4, PAPER)
        self.pen.disc((0, 18.3), 1.2, self.trim)

    def cap(self) -> None:
        self.shape("M 5 20 C 5 11 13 7 22 9.5 C 19 11 20 13 16.5 14.5 C 16 18 11 20 5 20", PAPER)
        self.pen.stroke("M 6 19 Q 11 11.5 19 10", GOLD, 0.7)
        self.shape("M -11 25 C -21 23 -17 13 -4 13.5 C 6 13.5 15 17 11.5 25", self.robe)
        self.shape("M -11.4 23 Q 0 20.5 11.8 23 L 11.2 26.8 Q 0 24.6 -10.8 26.8", self.trim)
        self.bead(7, 22.4, 2.1, GOLD)

    def king(self) -> None:
        self.whole("M 0 22 L 11 22 C 15 28 13 36 16 41 C 17 46 12 48 8 46 L 0 46", _SILVER)
        self.body()
        self.whole("M 0 50 L 9 50 9 72 0 72", self.trim)
        self.pair("M 7 45 L 20 48.5 C 15 55 14 62 14.5 72 L 6.5 72", PAPER)
        for x, y in ((13.5, 51.5), (10.6, 57.5), (10.4, 64)):
            for side in (-1, 1):
                self.pen.fill(placed("M 0 -1.7 L 1 1 0 1.7 -1 1", (side * x, y)), INK)
        self.face()
        self.whole("M 0 39 Q 7 40 9.6 34.5 C 11.5 45 7 52 0 57", _SILVER)
        self.pen.fill(symmetric("M 0 40 L 2.4 40.6 Q 1.6 42.8 0 42.8"), RED)
        self.pair("M 0 38 C 3 36.8 5 39.6 8 39.6 C 6 42.6 2 41.6 0 39.8", PAPER)
        self.crown()
        self.bead(0, 62, 2.6, GOLD)

    def queen(self) -> None:
        self.body()
        self.whole("M 0 18 C 12 18 15 27 14.5 35 C 14 42 20 45 19 51 C 18 56 11 56 0 54", self.hair)
        self.whole("M 0 47 L 12 49 8 72 0 72", self.trim)
        self.whole("M 0 46 L 4.5 46 12.4 49 C 11 56 6 59 0 59", GOLD)
        self.whole("M 0 46 L 4.5 46 9.8 48.2 C 8.6 54 5 56.4 0 56.4", _SKIN)
        self.face()
        self.pair("M 0 21 L 10 22 C 12 27 11 32 9.7 35 C 9 29 4 28 0 23.6", self.hair)
        self.pen.fill(symmetric("M 0 39.7 Q 1.2 38.7 2.9 40.1 Q 1.6 42 0 42"), RED)
        for x, y in ((-5, 49.6), (5, 49.6), (-2.7, 51.6), (2.7, 51.6), (-10, 38), (10, 38)):
            self.bead(x, y, 1.1, PAPER)
        self.bead(0, 52.8, 1.5, self.trim)
        for y in (62, 65.5):
            self.pen.disc((0, y), 1, GOLD)
        self.coronet()

    def jack(self) -> None:
        self.whole("M 0 22 L 11 22 C 14 28 12.5 34 14.5 38 C 15 43 10 44 7 42 L 0 42", self.hair)
        self.body()
        self.whole("M 0 48 L 14 48 13 72 0 72", GOLD)
        for y in (54, 60.5):
            self.whole(f"M 0 {y + 3} L 13.6 {y - 2} 13.5 {y + 1} 0 {y + 6}", self.trim)
        self.face()
        self.pair("M 0 49 L 5 44.6 14 47.6 8 54.5", PAPER)
        self.pen.stroke("M -2.6 39.8 Q 0 42 2.8 39.6", RED, 0.85)
        self.cap()
