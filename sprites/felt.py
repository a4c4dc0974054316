"""Draws the table's felt, with a faint grain and a vignette."""

import random

import pygame
from pygame import Surface

from sprites.pen import Colour, Size, mix

_VIGNETTE_CELLS = 25
_GRAIN_TILE = 192
_GRAIN_DEPTH = 7


def felt(size: Size, centre: Colour, edge: Colour) -> Surface:
    middle = _VIGNETTE_CELLS // 2
    squares = [(at - middle) ** 2 for at in range(_VIGNETTE_CELLS)]
    shades = {
        distance: bytes(mix(centre, edge, distance / (2 * middle**2))[:3])
        for distance in {x + y for x in squares for y in squares}
    }
    pixels = b"".join(shades[x + y] for y in squares for x in squares)
    vignette = Surface((_VIGNETTE_CELLS, _VIGNETTE_CELLS), depth=32)
    vignette.blit(pygame.image.frombuffer(pixels, vignette.get_size(), "RGB"), (0, 0))
    # Smooth scaling is slow, so it is done to a quarter of the size and followed by a plain
    # enlargement. The shading is too gentle for the difference to show.
    coarse = pygame.transform.smoothscale(vignette, (size[0] // 4 + 1, size[1] // 4 + 1))
    cloth = pygame.transform.scale(coarse, size)
    grain = _grain(cloth)
    for x in range(0, size[0], _GRAIN_TILE):
        for y in range(0, size[1], _GRAIN_TILE):
            cloth.blit(grain, (x, y), None, pygame.BLEND_RGB_ADD)
    return cloth


def _grain(like: Surface) -> Surface:
    noise = random.Random(3).randbytes(_GRAIN_TILE**2)
    speckles = pygame.image.frombuffer(noise, (_GRAIN_TILE, _GRAIN_TILE), "P")
    speckles.set_palette([(index % _GRAIN_DEPTH,) * 3 for index in range(256)])
    grain = Surface(speckles.get_size(), 0, like)
    grain.blit(speckles, (0, 0))
    return grain
