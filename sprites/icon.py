"""Draws the game's icon: a three of hearts over two more cards."""

import pygame
from pygame import Surface

from engine.cards import Suit
from sprites.lettering import lettering
from sprites.pen import Pen, blank, placed
from sprites.shapes import rounded
from sprites.style import GOLD, INK, NAVY, PAPER, RED
from sprites.suits import suit_outline

_CARD = (
    "M -17 -31 L 17 -31 Q 22 -31 22 -26 L 22 26 Q 22 31 17 31 "
    "L -17 31 Q -22 31 -22 26 L -22 -26 Q -22 -31 -17 -31"
)

_FELT = (22, 100, 66)


def icon(size: int) -> Surface:
    art = blank((size, size), _FELT)
    art.blit(rounded((size, size), round(size * 0.2), _FELT), (0, 0))
    pen = Pen((size, size), 100, _FELT)
    for centre, degrees, colour in (
        ((37, 53), -20, NAVY),
        ((47, 49), -7, GOLD),
        ((60, 51), 8, PAPER),
    ):
        pen.fill(placed(_CARD, centre, degrees=degrees), colour, INK, 1)
    pen.fill(suit_outline(Suit.HEART, (58, 66), 21, 8), RED)
    art.blit(pen.finish(), (0, 0))
    three = pygame.transform.rotozoom(lettering("3", round(size * 0.42), RED, True), -8, 1)
    art.blit(three, three.get_rect(center=(round(size * 0.62), round(size * 0.375))))
    return art
