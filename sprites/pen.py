"""Smooth vector drawing, with helpers for paths and colours.

Shapes are drawn oversize and scaled down. Paths use the absolute commands of SVG: `M x y`, `L x y`,
`Q cx cy x y` and `C c1x c1y c2x c2y x y`.
"""

import functools
import math
import re
from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import Surface

Colour = tuple[int, int, int] | tuple[int, int, int, int]
Point = tuple[float, float]
Size = tuple[int, int]
Shape = str | Sequence[Point]

_CURVE_SEGMENTS = 14


def blank(size: Size, edge: Colour = (0, 0, 0)) -> Surface:
    """Return a fully transparent surface whose pixels have the colour `edge`.

    Smooth scaling blends the colour of transparent pixels into the edges of a shape. To avoid a
    fringe, pass the colour of the shape that will be drawn.
    """
    surface = Surface((max(size[0], 1), max(size[1], 1)), pygame.SRCALPHA)
    surface.fill((*edge[:3], 0))
    return surface


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """Return the colour that lies `share` of the way from `colour` to `other`."""
    red, green, blue = (round(colour[i] + (other[i] - colour[i]) * share) for i in range(3))
    return red, green, blue


def faded(colour: Colour, alpha: int) -> Colour:
    return colour[0], colour[1], colour[2], alpha


@functools.cache
def trace(path: str) -> tuple[Point, ...]:
    """Return the points along an SVG path, with each curve split into straight segments."""
    points: list[complex] = []
    for command, text in re.findall(r"([MLQC])([^MLQC]*)", path):
        numbers = [float(number) for number in text.split()]
        given = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        if command in "ML":
            points += given
            continue
        start, end = points[-1], given[-1]
        first, second = given[:2]
        if command == "Q":
            first, second = (start + 2 * first) / 3, (end + 2 * first) / 3
        for segment in range(1, _CURVE_SEGMENTS + 1):
            t = segment / _CURVE_SEGMENTS
            u = 1 - t
            points.append(u**3 * start + 3 * u * t * (u * first + t * second) + t**3 * end)
    return tuple((point.real, point.imag) for point in points)


def mirrored(shape: Shape) -> list[Point]:
    return [(-x, y) for x, y in _points(shape)]


def symmetric(half: Shape) -> list[Point]:
    """Return a whole outline by mirroring a half that starts and ends on the line x = 0."""
    return [*_points(half), *reversed(mirrored(half))]


def placed(shape: Shape, centre: Point, scale: float = 1, degrees: float = 0) -> list[Point]:
    """Return the shape scaled and turned clockwise about the origin, then moved to `centre`."""
    cos, sin = (scale * part(math.radians(degrees)) for part in (math.cos, math.sin))
    return [
        (centre[0] + x * cos - y * sin, centre[1] + x * sin + y * cos) for x, y in _points(shape)
    ]


def _points(shape: Shape) -> Sequence[Point]:
    return trace(shape) if isinstance(shape, str) else shape


class Pen:
    """Draws smooth shapes on a surface of `size` pixels.

    Coordinates are scaled so that the surface is `units` wide. `origin` is the position of (0, 0),
    measured in those units from the top left corner.
    """

    def __init__(
        self, size: Size, units: float, edge: Colour = (0, 0, 0), origin: Point = (0, 0)
    ) -> None:
        self._size = (max(size[0], 1), max(size[1], 1))
        oversize = 4 if max(size) <= 160 else 3 if max(size) <= 320 else 2
        self._sheet = blank((self._size[0] * oversize, self._size[1] * oversize), edge)
        self._scale = self._sheet.get_width() / units
        self._origin = origin

    def fill(
        self, shape: Shape, colour: Colour, outline: Colour | None = None, width: float = 0.6
    ) -> None:
        points = self._pixels(_points(shape))
        pygame.draw.polygon(self._sheet, colour, points)
        if outline:
            self._line([*points, points[0]], outline, width)

    def stroke(self, shape: Shape, colour: Colour, width: float) -> None:
        self._line(self._pixels(_points(shape)), colour, width)

    def disc(
        self,
        centre: Point,
        radius: float,
        colour: Colour,
        outline: Colour | None = None,
        width: float = 0.6,
    ) -> None:
        [pixel] = self._pixels([centre])
        if outline:
            pygame.draw.circle(self._sheet, outline, pixel, (radius + width / 2) * self._scale)
            radius -= width / 2
        pygame.draw.circle(self._sheet, colour, pixel, radius * self._scale)

    def finish(self) -> Surface:
        return pygame.transform.smoothscale(self._sheet, self._size)

    def _pixels(self, points: Sequence[Point]) -> list[Point]:
        scale = self._scale
        (left, top) = self._origin
        return [((x + left) * scale, (y + top) * scale) for x, y in points]

    def _line(self, pixels: Sequence[Point], colour: Colour, width: float) -> None:
        radius = width * self._scale / 2
        if radius < 1.75:
            pygame.draw.lines(self._sheet, colour, False, pixels, max(1, round(2 * radius)))
            return
        # Draw a thick line as a rectangle for each segment and a disc at each point. pygame's own
        # thick lines get thinner on diagonals and leave gaps at the joins.
        for (x1, y1), (x2, y2) in pairwise(pixels):
            reach = (radius - 0.5) / (math.hypot(x2 - x1, y2 - y1) or 1)
            dx, dy = (y1 - y2) * reach, (x2 - x1) * reach
            sides = [(x1 + dx, y1 + dy), (x2 + dx, y2 + dy), (x2 - dx, y2 - dy), (x1 - dx, y1 - dy)]
            pygame.draw.polygon(self._sheet, colour, sides)
        for pixel in pixels:
            pygame.draw.circle(self._sheet, colour, pixel, radius)
