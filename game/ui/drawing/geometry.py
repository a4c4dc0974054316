"""Helpers for laying out rectangles, and for finding the one that an arrow key leads to.

An `**anchor` argument is one pygame Rect attribute, such as `midleft=(x, y)`. That point of the
result is placed at (x, y).
"""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from pygame import Rect

K = TypeVar("K")


def split_top(rect: Rect, height: int, gap: int = 0) -> tuple[Rect, Rect]:
    """Cut a band of `height` off the top of `rect`, and return (band, rest)."""
    below = height + gap
    rest = Rect(rect.left, rect.top + below, rect.width, rect.height - below)
    return Rect(rect.topleft, (rect.width, height)), rest


def split_bottom(rect: Rect, height: int, gap: int = 0) -> tuple[Rect, Rect]:
    """Cut a band of `height` off the bottom of `rect`, and return (rest, band)."""
    return split_top(rect, rect.height - height - gap, gap)


def split_left(rect: Rect, width: int, gap: int = 0) -> tuple[Rect, Rect]:
    """Cut a band of `width` off the left of `rect`, and return (band, rest)."""
    beyond = width + gap
    rest = Rect(rect.left + beyond, rect.top, rect.width - beyond, rect.height)
    return Rect(rect.topleft, (width, rect.height)), rest


def columns(rect: Rect, count: int, gap: int = 0) -> list[Rect]:
    width = (rect.width - gap * (count - 1)) // count
    return [Rect(rect.left + i * (width + gap), rect.top, width, rect.height) for i in range(count)]


def rows(rect: Rect, count: int, height: int) -> list[Rect]:
    return [Rect(rect.left, rect.top + i * height, rect.width, height) for i in range(count)]


def in_a_line(
    widths: Sequence[int], height: int, gap: int, **anchor: tuple[int, int]
) -> list[Rect]:
    """Return rectangles of these widths side by side, with the whole line placed by `anchor`."""
    line = placed_rect((sum(widths) + gap * (len(widths) - 1), height), **anchor)
    return [
        Rect(line.left + sum(widths[:index]) + gap * index, line.top, width, height)
        for index, width in enumerate(widths)
    ]


def in_lines(
    widths: Sequence[int], height: int, gap: int, room: int, **anchor: tuple[int, int]
) -> list[Rect]:
    """Return rectangles of these widths side by side, wrapped into lines at most `room` wide.

    `anchor` places the whole block, and also aligns each line to the left, centre or right.
    """
    lines: list[list[int]] = [[]]
    for width in widths:
        if lines[-1] and sum(lines[-1]) + gap * len(lines[-1]) + width > room:
            lines.append([])
        lines[-1].append(min(width, room))
    [(side, (x, _))] = anchor.items()
    top = placed_rect((0, len(lines) * (height + gap) - gap), **anchor).top
    return [
        Rect(rect.left, top + number * (height + gap), rect.width, height)
        for number, line in enumerate(lines)
        for rect in in_a_line(line, height, gap, **{side: (x, 0)})
    ]


def grid(rect: Rect, count: int, across: int, height: int, gap: int = 0) -> list[Rect]:
    """Return `count` equal cells in rows from the top of `rect`. Each row has `across` cells."""
    lines = rows(rect, -(-count // across), height + gap)
    cells = (cell for line in lines for cell in columns(line, across, gap))
    return [Rect(cell.topleft, (cell.width, height)) for cell in cells][:count]


def placed_rect(size: tuple[int, int], **anchor: tuple[int, int]) -> Rect:
    rect = Rect((0, 0), size)
    for name, point in anchor.items():
        setattr(rect, name, point)
    return rect


def overlap(rect: Rect, other: Rect) -> int:
    shared = rect.clip(other)
    return shared.width * shared.height


def neighbour(start: Rect, places: Mapping[K, Rect], direction: tuple[int, int]) -> K | None:
    """Return the key of the place that an arrow key leads to from `start`, or None.

    The nearest place in that direction wins, with a penalty for being off to one side.
    """
    costs = {}
    for key, rect in places.items():
        dx, dy = rect.centerx - start.centerx, rect.centery - start.centery
        ahead = dx * direction[0] + dy * direction[1]
        aside = abs(dx * direction[1] + dy * direction[0])
        if ahead > 0:
            costs[key] = ahead + 3 * aside
    return min(costs, key=costs.__getitem__, default=None)
