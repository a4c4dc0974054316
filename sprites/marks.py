"""What both kinds of face are made with: a rank's letters, and placing art in card units."""

import pygame
from pygame import Surface

from engine.cards import Rank
from sprites.lettering import font
from sprites.pen import Colour, Point
from sprites.style import CARD_UNITS


def stamp(card: Surface, art: Surface, centre: Point) -> None:
    unit = _unit(card)
    left, top = centre[0] * unit - art.get_width() / 2, centre[1] * unit - art.get_height() / 2
    card.blit(art, (round(left), round(top)))


def stamp_rank(
    card: Surface, rank: Rank, colour: Colour, size: float, midtop: Point, room: Point
) -> None:
    """In type of `size` units. The wide 10 and the tailed Q are squeezed into `room`."""
    unit = _unit(card)
    letters = font(round(size * unit), bold=True).render(rank.code, True, colour)
    letters = letters.subsurface(letters.get_bounding_rect())
    widest, tallest = (max(1, round(side * unit)) for side in room)
    fitted = min(letters.get_width(), widest), min(letters.get_height(), tallest)
    letters = pygame.transform.smoothscale(letters, fitted)
    card.blit(letters, letters.get_rect(midtop=(round(midtop[0] * unit), round(midtop[1] * unit))))


def _unit(card: Surface) -> float:
    return card.get_width() / CARD_UNITS[0]
