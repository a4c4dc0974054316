"""Draws rounded boxes, and soft shadows or glows for them."""

import pygame
from pygame import Rect, Surface

from sprites.cache import cached
from sprites.pen import Colour, Size, blank, faded

_OVERSIZE = 4


@cached
def rounded(
    size: Size, radius: int, fill: Colour, edge: Colour | None = None, edge_width: float = 1
) -> Surface:
    """Return a box with smooth, rounded corners.

    Only the corners are drawn oversize, so a large box is cheap.
    """
    width, height = max(size[0], 1), max(size[1], 1)
    corner = max(radius, round(edge_width) + 1)
    small = (min(width, 2 * corner + 3), min(height, 2 * corner + 3))
    sheet = blank((small[0] * _OVERSIZE, small[1] * _OVERSIZE), edge or fill)
    box = sheet.get_rect()
    curve = radius * _OVERSIZE
    if edge:
        pygame.draw.rect(sheet, edge, box, border_radius=curve)
        inset = round(edge_width * _OVERSIZE)
        box = box.inflate(-2 * inset, -2 * inset)
        curve = max(curve - inset, 0)
    pygame.draw.rect(sheet, fill, box, border_radius=curve)
    return _stretched(pygame.transform.smoothscale(sheet, small), (width, height))


@cached
def halo(size: Size, radius: int, blur: int, colour: Colour, alpha: int) -> Surface:
    """Return a shadow or glow for a box of `size`, fading out over `blur` pixels on each side."""
    surface = blank((size[0] + 2 * blur, size[1] + 2 * blur), colour)
    rings = 2 * blur
    for ring in range(rings):
        share = (ring + 1) / rings
        box = surface.get_rect().inflate(-2 * ring, -2 * ring)
        shade = faded(colour, round(alpha * share * share * (3 - 2 * share)))
        # Rings overlap by a pixel or two, so that corners have no holes.
        thickness = 0 if ring == rings - 1 else 3
        pygame.draw.rect(surface, shade, box, thickness, max(radius + blur - ring, 2))
    return surface


def _stretched(source: Surface, size: Size) -> Surface:
    """Return `source` grown to `size` by repeating its middle row and column."""
    result = blank(size)
    for x, width, to_x, to_width in _thirds(source.get_width(), size[0]):
        for y, height, to_y, to_height in _thirds(source.get_height(), size[1]):
            if width and height:
                target = result.subsurface(Rect(to_x, to_y, to_width, to_height))
                part = source.subsurface(Rect(x, y, width, height))
                pygame.transform.scale(part, target.get_size(), target)
    return result


def _thirds(length: int, grown: int) -> list[tuple[int, int, int, int]]:
    head = length // 2
    tail = length - head - 1
    return [
        (0, head, 0, head),
        (head, 1, head, grown - head - tail),
        (head + 1, tail, grown - tail, tail),
    ]
