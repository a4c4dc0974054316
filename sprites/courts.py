"""Draws the jack, queen and king as flat, double-headed figures, or draws just their headgear.

Coordinates are on a card of 110 × 154 units, with x = 0 through the head and y = 0 at the top. The
head is a little left of the centre, to leave room for what the figure holds. Only the upper half
of a figure is drawn. The lower half is a rotated copy.
"""

from collections.abc import Sequence

import pygame
from pygame import Surface

from engine.cards import Card, Rank, Suit
from sprites.pen import Colour, Pen, Point, Shape, blank, mirrored, mix, placed, symmetric, trace
from sprites.style import GOLD, INK, NAVY, PAPER, RED, card_size
from sprites.suits import suit_outline

_UNITS = 110
_CENTRE_X = 3
_CENTRE_Y = 77
_NECK_Y = 52
# The middle of the fist. What it holds is drawn upright around (0, 0), then tilted and moved here.
_GRIP = 15, 66

_SKIN: Colour = (250, 219, 186)
_BLUSH: Colour = (243, 178, 156)
_SILVER: Colour = (228, 226, 222)
_STEEL: Colour = (160, 176, 196)
_BRIGHT_STEEL: Colour = (222, 231, 240)
_WOOD: Colour = (150, 96, 52)
_LEAF: Colour = (104, 170, 92)
_DEEP_GOLD: Colour = (190, 134, 44)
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
# Sleeves are the robe's colour with a little of this, so that a covered card still shows its suit.
_SLEEVE_TINT: dict[Suit, Colour] = {
    Suit.HEART: (60, 0, 20),
    Suit.DIAMOND: (255, 190, 70),
    Suit.CLUB: (0, 30, 30),
    Suit.SPADE: (90, 130, 220),
}


def court_figure(card: Card, width: int, colour: Colour) -> Surface:
    """Return the jack, queen or king's figure on a transparent surface of the card's size."""
    height = card_size(width)[1]
    pen = Pen((width, (height + 1) // 2), _UNITS, PAPER, origin=(_UNITS / 2 - _CENTRE_X, 0))
    figure = _Figure(pen, card.suit, colour)
    {Rank.JACK: figure.jack, Rank.QUEEN: figure.queen, Rank.KING: figure.king}[card.rank]()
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


def _turned(shape: Sequence[Point]) -> list[Point]:
    """Return part of a dress, slanted to run from under the head to the centre of the card."""
    slope = _CENTRE_X / (_CENTRE_Y - _NECK_Y)
    return [(x + slope * max(0, y - _NECK_Y), y) for x, y in shape]


def _held(shape: Shape, degrees: float) -> list[Point]:
    return placed(shape, _GRIP, degrees=degrees)


class _Figure:
    """The parts of a court figure in one suit's colours. Each is drawn over those before it."""

    def __init__(self, pen: Pen, suit: Suit, colour: Colour) -> None:
        self.pen = pen
        self.suit = suit
        robe, self.trim = _DRESS[suit]
        self.robe = robe if colour in (INK, RED) else colour
        self.sleeve = mix(self.robe, _SLEEVE_TINT[suit], 0.3)
        # Gold does not show on the diamonds' orange.
        self.pattern = PAPER if suit is Suit.DIAMOND else GOLD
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

    def panel(self, right_half: str, colour: Colour) -> None:
        self.shape(_turned(symmetric(right_half)), colour)

    def body(self) -> None:
        """Draw the robe, with its pattern of the suit and the sleeve that hangs at rest."""
        self.shape("M -6 46 L 6 46 34 52.5 39 79 -30 79 -28 53", self.robe)
        self.shape("M -33 61 L -24 61 -25.4 79 -36 79", self.sleeve)
        for band in ("M -33 67 L -25.2 66", "M -33.7 71.6 L -25.6 70.6"):
            self.pen.stroke(band, self.pattern, 1.1)
        for x, y in ((-16, 58), (-16, 65), (-20.6, 68.4), (-16, 71.8), (21.6, 54.4)):
            self.pen.fill(suit_outline(self.suit, (x, y), 4.4), self.pattern)
        self.puff((-27, 57.8), -1)

    def puff(self, centre: Point, side: int) -> None:
        """Draw a slashed shoulder, on the left if `side` is -1 or the right if it is 1."""

        def fitted(shape: Shape) -> list[Point]:
            return placed(shape if side > 0 else mirrored(shape), centre)

        self.shape(fitted("M -7.6 5 C -10 -4 -5 -7 0 -5.6 C 7 -5 10.6 0 8.4 5.6"), self.robe)
        for x, y, degrees in ((-4.6, -1, 4), (0, -1.2, -8), (4.6, 0, -20)):
            slash = placed("M 0 -3.3 L 1.2 0 0 3.3 -1.2 0", (x, y), 1, degrees)
            self.pen.fill(fitted(slash), self.pattern)
        self.shape(fitted("M -7.8 3.6 Q 0 2 8.8 4.4 L 8.2 6.6 Q 0 4.4 -7.2 5.8"), GOLD)

    def belt(self) -> None:
        self.shape(placed("M -39 -2.2 L 39 -2.2 39 3 -39 3", (_CENTRE_X, _CENTRE_Y)), GOLD)
        for x in range(_CENTRE_X - 35, _CENTRE_X + 36, 7):
            self.pen.fill(placed("M 0 -1.4 L 2.2 0 0 1.4 -2.2 0", (x, _CENTRE_Y)), self.robe)

    def arm(self) -> None:
        """Draw the sleeve that bends across the chest, and its cuff."""
        self.shape("M 29 58 L 40.5 57 45 70 Q 46 75 41 74.8 L 31 72", self.sleeve)
        self.puff((33, 56.4), 1)
        self.shape("M 24 63 L 37 64.6 Q 44 66 45 70 Q 46 75 41 74.8 L 23 71.4", self.sleeve)
        for band in ("M 30.6 64.4 L 29.4 72", "M 35.2 65 L 34 72.8", "M 39.8 66 L 38.6 73.7"):
            self.pen.stroke(band, self.pattern, 1.1)
        self.shape("M 21.4 62.8 L 27.2 61.4 25.6 73.6 20.4 70.8", PAPER)

    def hand(self, degrees: float) -> None:
        """Draw a fist closed around something that leans by `degrees`."""
        self.shape("M 15 62 Q 18.5 61.4 21.3 63.8 L 20.5 69.8 Q 17 71.4 13.5 70", _SKIN)
        fingers = (
            "M 2 -3.2 L -3 -3.2 Q -5 -2.2 -3.6 -0.9 Q -5 0.3 -3.5 1.3 Q -4.7 2.5 -3 3.3 "
            "Q -3.6 5 -1.6 5 L 2 4.6"
        )
        self.pen.fill(_held(fingers, degrees), _SKIN)
        self.pen.stroke(_held(fingers, degrees), INK, 0.5)
        for y in (-0.9, 1.3, 3.2):
            self.pen.stroke(_held([(-3.3, y), (0.6, y)], degrees), mix(_SKIN, INK, 0.7), 0.4)
        thumb = _held("M 3.4 -4.3 Q 1 -5.8 -1.8 -4.8 Q -3.2 -3.2 -1.4 -2.7 L 1.8 -2.4", degrees)
        self.pen.fill(thumb, _SKIN)
        self.pen.stroke(thumb, INK, 0.5)

    def sword(self) -> None:
        lean = 6.5
        blade = "M 0 -59 L 2.5 -52 2.9 -8 0 -8"
        self.pen.fill(_held(mirrored(blade), lean), _BRIGHT_STEEL)
        self.pen.fill(_held(blade, lean), _STEEL)
        self.pen.stroke(_held("M -2.9 -8 L -2.5 -52 0 -59 2.5 -52 2.9 -8", lean), INK, 0.55)
        self.shape(_held("M -1.5 -7 L 1.5 -7 1.5 7 -1.5 7", lean), _WOOD)
        guard = "M 0 -11 L 2.4 -9 7.6 -9.8 7.6 -7.2 2 -6 0 -6"
        self.shape(_held(symmetric(guard), lean), GOLD)
        for x, y in _held("M -8 -8.6 L 8 -8.6 0 7.4", lean):
            self.bead(x, y, 1.9, GOLD)
        self.pen.disc(_held([(0, -8)], lean)[0], 1.1, RED)
        self.hand(lean)

    def flower(self) -> None:
        stem = "M 12.6 73 C 16 64 18 52 30 44"
        self.pen.stroke(stem, INK, 2.1)
        self.pen.stroke(stem, _LEAF, 1.2)
        for centre, degrees in (((18.6, 56), 82), ((21.6, 51.4), -4)):
            leaf = "M 0 0 Q 4.6 -5 0 -10 Q -4.6 -5 0 0"
            self.shape(placed(leaf, centre, 1, degrees), _LEAF)
            self.pen.stroke(placed("M 0 0 L 0 -7", centre, 1, degrees), mix(_LEAF, INK, 0.6), 0.4)
        bloom = 31.5, 42.6
        petal = "M 0 0 L -4.2 -5.4 Q -4 -9.2 0 -8 Q 4 -9.2 4.2 -5.4"
        for scale, first, colour in ((0.92, 36, RED), (0.56, 0, PAPER)):
            for degrees in range(first, 360, 72):
                self.shape(placed(petal, bloom, scale, degrees), colour)
        self.bead(*bloom, 2, GOLD)
        self.hand(14)

    def halberd(self) -> None:
        lean = 6
        self.shape(_held("M -1.2 -36 L 1.2 -36 1.2 9 -1.2 9", lean), _WOOD)
        axe = "M 0 -28 Q 6 -27.4 9 -32.6 Q 16.6 -26 9.6 -18.6 Q 6 -23.6 0 -23"
        self.shape(_held(axe, lean), _STEEL)
        self.shape(_held("M 9 -32.6 Q 16.6 -26 9.6 -18.6 Q 11.4 -26 9 -32.6", lean), _BRIGHT_STEEL)
        self.shape(_held("M 0 -57 L 3 -43 1.2 -37 -1.2 -37 -3 -43", lean), _STEEL)
        self.pen.fill(_held("M 0 -55.6 L 0 -37.4 -1 -37.4 -2.6 -43", lean), _BRIGHT_STEEL)
        for y in (-37.5, -29, -24.4):
            self.shape(_held([(-2, y), (2, y), (2, y + 2.2), (-2, y + 2.2)], lean), GOLD)
        self.hand(lean)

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
        self.shape("M 5 20 C 2 13 7 7 17 6.6 C 14.6 9 16.6 11 14 13 C 15 17 11 20 5 20", PAPER)
        self.pen.stroke("M 7 19 Q 8 11 14.6 7.8", GOLD, 0.7)
        self.shape("M -11 25 C -21 23 -17 13 -4 13.5 C 6 13.5 15 17 11.5 25", self.robe)
        self.shape("M -11.4 23 Q 0 20.5 11.8 23 L 11.2 26.8 Q 0 24.6 -10.8 26.8", self.trim)
        self.bead(7, 22.4, 2.1, GOLD)

    def king(self) -> None:
        self.whole("M 0 22 L 11 22 C 15 28 13 36 16 41 C 17 46 12 48 8 46 L 0 46", _SILVER)
        self.body()
        self.panel("M 0 50 L 9 50 9 77 0 77", self.trim)
        lapel = trace("M 7 45 L 19 48.2 C 15 55 13 64 13.4 77 L 6 77")
        for side in (lapel, mirrored(lapel)):
            self.shape(_turned(side), PAPER)
        for spot in _turned([(-13, 51.5), (-10.6, 57.5), (-10.2, 64), (-9.8, 70.5), (13, 51.5)]):
            self.pen.fill(placed("M 0 -1.7 L 1 1 0 1.7 -1 1", spot), INK)
        self.pen.stroke("M -5.6 56 L 1.6 65 7.6 56", GOLD, 1.2)
        self.bead(1.6, 66, 3.4, GOLD)
        self.pen.disc((1.6, 66), 1.7, self.robe)
        self.belt()
        self.face()
        self.whole("M 0 39 Q 7 40 9.6 34.5 C 11.5 45 7 52 0 57", _SILVER)
        self.pen.fill(symmetric("M 0 40 L 2.4 40.6 Q 1.6 42.8 0 42.8"), RED)
        self.pair("M 0 38 C 3 36.8 5 39.6 8 39.6 C 6 42.6 2 41.6 0 39.8", PAPER)
        self.crown()
        self.arm()
        self.sword()

    def queen(self) -> None:
        self.body()
        self.whole("M 0 18 C 12 18 15 27 14.5 35 C 14 42 20 45 19 51 C 18 56 11 56 0 54", self.hair)
        self.panel("M 0 47 L 13.6 49.6 9 77 0 77", GOLD)
        self.panel("M 0 47 L 11.6 49 7 77 0 77", self.trim)
        lacing = trace("M -4.6 61 L 4.2 65 -3.8 69 3.4 73")
        for lace in (lacing, mirrored(lacing)):
            self.pen.stroke(_turned(lace), _DEEP_GOLD if self.trim == PAPER else GOLD, 0.8)
        self.belt()
        self.whole("M 0 46 L 4.5 46 12.4 49 C 11 56 6 59 0 59", GOLD)
        self.whole("M 0 46 L 4.5 46 9.8 48.2 C 8.6 54 5 56.4 0 56.4", _SKIN)
        self.face()
        self.pair("M 0 21 L 10 22 C 12 27 11 32 9.7 35 C 9 29 4 28 0 23.6", self.hair)
        self.pen.fill(symmetric("M 0 39.7 Q 1.2 38.7 2.9 40.1 Q 1.6 42 0 42"), RED)
        for x, y in ((-5, 49.6), (5, 49.6), (-2.7, 51.6), (2.7, 51.6), (-10, 38), (10, 38)):
            self.bead(x, y, 1.1, PAPER)
        self.bead(0, 52.8, 1.5, self.trim)
        self.coronet()
        self.arm()
        self.flower()

    def jack(self) -> None:
        self.whole("M 0 22 L 11 22 C 14 28 12.5 34 14.5 38 C 15 43 10 44 7 42 L 0 42", self.hair)
        self.body()
        self.panel("M 0 48 L 13 48 12.4 77 0 77", GOLD)
        for y in (54, 60.5, 67):
            self.panel(f"M 0 {y + 3} L 12.7 {y - 2} 12.7 {y + 1} 0 {y + 6}", self.trim)
        self.belt()
        self.face()
        self.pair("M 0 49 L 5 44.6 14 47.6 8 54.5", PAPER)
        self.pen.stroke("M -2.6 39.8 Q 0 42 2.8 39.6", RED, 0.85)
        self.cap()
        self.arm()
        self.halberd()
