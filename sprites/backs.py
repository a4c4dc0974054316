"""Draws card backs: a fine lattice inside a border, with a medallion."""

import pygame
from pygame import Surface

from engine.cards import Suit
from sprites.cache import cached
from sprites.faces import blank_card
from sprites.pen import Colour, Pen, mix, placed
from sprites.shapes import rounded
from sprites.style import GOLD, NAVY, PAPER, corner_radius
from sprites.suits import suit_outline

BACKS: dict[str, Colour] = {"crimson": (146, 30, 46), "navy": NAVY, "plum": (88, 46, 104)}

_CELL = 9


@cached
def card_back(width: int, colour: str = "crimson") -> Surface:
    """Return a card back in crimson, navy or plum, `width` pixels wide.

    The surface is cached and shared: copy it before drawing on it.

    >>> card_back(50, "navy").get_size()
    (50, 70)
    """
    if colour not in BACKS:
        raise ValueError(f"a card back is one of {', '.join(BACKS)}, not {colour!r}")
    back = blank_card(width).copy()
    margin = round(width * 0.055)
    field = back.get_rect().inflate(-2 * margin, -2 * margin)
    radius = corner_radius(width) // 2
    pattern = _pattern(field.size, BACKS[colour])
    pattern.blit(rounded(field.size, radius, (255, 255, 255)), (0, 0), None, pygame.BLEND_RGBA_MIN)
    back.blit(pattern, field)
    return back


def _pattern(size: tuple[int, int], ground: Colour) -> Surface:
    right = 45
    bottom = 45 * size[1] / size[0]
    pen = Pen(size, 2 * right, ground, origin=(right, bottom))

    def frame(inset: float) -> list[tuple[float, float]]:
        x, y = right - inset, bottom - inset
        return [(-x, -y), (x, -y), (x, y), (-x, y), (-x, -y)]

    pen.fill(frame(-1), ground)
    thread = mix(ground, PAPER, 0.38)
    for offset in range(-13 * _CELL, 14 * _CELL, _CELL):
        for slope in (-1, 1):
            pen.stroke([(-50, offset - 50 * slope), (50, offset + 50 * slope)], thread, 0.5)
    for column in range(-9, 10):
        for row in range(-15 + column % 2, 16, 2):
            pen.disc((column * _CELL / 2, row * _CELL / 2), 0.8, mix(ground, GOLD, 0.7))
    pen.stroke(frame(1.5), ground, 5)
    pen.stroke(frame(3.8), GOLD, 0.8)
    pen.disc((0, 0), 21, ground, GOLD, 1.1)
    pen.disc((0, 0), 18, mix(ground, (0, 0, 0), 0.25), mix(ground, GOLD, 0.6), 0.5)
    for degrees in range(0, 360, 90):
        [centre] = placed([(0, -9)], (0, 0), degrees=degrees)
        pen.fill(suit_outline(Suit.SPADE, centre, 12, degrees), GOLD)
    pen.disc((0, 0), 1.7, PAPER)
    return pen.finish()
