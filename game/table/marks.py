"""Draws the marks on and around cards: rings, highlights, empty places, counters and arrows."""

import math

import pygame
from pygame import Rect, Surface

from game.ui.drawing import labels
from game.ui.drawing.canvas import Canvas, Pixel
from game.ui.drawing.geometry import placed_rect
from game.ui.theme.palette import ACCENT, FOCUS, MUTED, ON_ACCENT, TEXT, WELL, WHITE, Paint
from sprites.cache import cached
from sprites.pen import Colour, Pen, Size, faded, placed, trace
from sprites.shapes import halo, rounded
from sprites.style import GOLD, INK, NAVY, corner_radius


def ring(
    canvas: Canvas, rect: Rect, colour: Paint = ACCENT, line: float = 3, gap: float = 0
) -> None:
    width = max(1, canvas.theme.px(line))
    reach = width + canvas.theme.px(gap) - 1
    size, radius = rect.inflate(2 * reach, 2 * reach).size, corner_radius(rect.width) + reach
    clear, ink = canvas.theme.faded(colour, 0), canvas.theme.colour(colour)
    canvas.put(rounded(size, radius, clear, ink, width), center=rect.center)


def movable_ring(canvas: Canvas, rect: Rect) -> None:
    """Draw the gold ring that marks a card as movable.

    A dark line separates the ring from the card, because gold is hard to see against cream.
    """
    ring(canvas, rect, ON_ACCENT, line=2.5)
    ring(canvas, rect, ACCENT, line=3.2, gap=1.4)


def focus_ring(canvas: Canvas, rect: Rect) -> None:
    ring(canvas, rect, FOCUS, line=3, gap=4)


def glow(canvas: Canvas, rect: Rect) -> None:
    """Draw a glow around `rect`. Call this before drawing the cards, or it will tint them."""
    canvas.put(
        _glow(rect.size, canvas.theme.px(12), canvas.theme.colour(ACCENT)), center=rect.center
    )


def light_up(canvas: Canvas, rect: Rect, strong: bool) -> None:
    """Tint and ring `rect` in gold, to mark a card to move or a place that it can go to."""
    tint = faded(GOLD, 96 if strong else 40)
    canvas.put(rounded(rect.size, corner_radius(rect.width), tint), topleft=rect.topleft)
    ring(canvas, rect, line=5 if strong else 3)


def dim(canvas: Canvas, rect: Rect) -> None:
    """Shade a card, so that the others stand out."""
    canvas.put(rounded(rect.size, corner_radius(rect.width), faded(INK, 90)), topleft=rect.topleft)


def empty_place(canvas: Canvas, rect: Rect) -> None:
    fill, edge = canvas.theme.colour(WELL), canvas.theme.faded(MUTED, 90)
    outline = rounded(rect.size, corner_radius(rect.width), fill, edge, 1.5)
    canvas.put(outline, topleft=rect.topleft)


def counter(canvas: Canvas, name: str, value: str, centre: Pixel, ink: Paint = TEXT) -> None:
    """Draw a large number above its name, directly on the table."""
    room = placed_rect(canvas.theme.size, center=centre)
    for label in labels.counter(canvas.theme, name, value, room, ink):
        label.draw(canvas)


def arrow(canvas: Canvas, start: Pixel, end: Pixel, is_plain: bool = False) -> Pixel:
    """Draw a curved arrow from `start` to `end`, and return the midpoint of the curve.

    The arrow is gold. With `is_plain`, it is thin and blue, and curves the other way.
    """
    across, down = end[0] - start[0], end[1] - start[1]
    width, middle = max(3, canvas.theme.px(7)), (start[0] + across // 2, start[1] + down // 2)
    canvas.put(_arrow(across, down, width, is_plain), center=middle)
    bend = _bend(across, down, width, is_plain)
    return middle[0] + round(bend[0] / 2), middle[1] + round(bend[1] / 2)


def _bend(across: int, down: int, width: int, is_plain: bool) -> tuple[float, float]:
    length = math.hypot(across, down) or 1
    bow = min(length * 0.32, width * 14) * (1 if (across >= 0) != is_plain else -1)
    return down / length * bow, -across / length * bow


@cached
def _glow(size: Size, spread: int, colour: Colour) -> Surface:
    radius = corner_radius(size[0])
    light = halo((size[0] + spread, size[1] + spread), radius, spread, colour, 220).copy()
    place = placed_rect(size, center=light.get_rect().center)
    pygame.draw.rect(light, faded(colour, 0), place, border_radius=radius)
    return light


@cached
def _arrow(across: int, down: int, width: int, is_plain: bool) -> Surface:
    bend, ink = _bend(across, down, width, is_plain), NAVY if is_plain else GOLD
    edge = WHITE if is_plain else INK
    thickness = width * 0.65 if is_plain else width
    x, y = across / 2, down / 2
    shaft = trace(f"M {-x} {-y} Q {bend[0]:.2f} {bend[1]:.2f} {x} {y}")
    degrees = math.degrees(math.atan2(y - bend[1], x - bend[0]))
    head = placed("M 1.4 0 L -2 1.9 -2 -1.9", (x, y), width, degrees)
    half_width, half_height = (
        math.ceil(max(abs(point[axis]) for point in shaft)) + 4 * width for axis in (0, 1)
    )
    size = (2 * half_width, 2 * half_height)
    pen = Pen(size, size[0], edge, origin=(half_width, half_height))
    pen.stroke(shaft, edge, thickness + width * 0.5)
    pen.fill(head, edge, edge, width * 0.55)
    pen.stroke(shaft, ink, thickness)
    pen.fill(head, ink)
    return pen.finish()
