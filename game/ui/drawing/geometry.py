"""Small pure helpers for laying out rectangles and moving among them."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from pygame import Rect

K = TypeVar("K")


def split_top(rect: Rect, height: int, gap: int = 0) -> tuple[Rect, Rect]:
    """Split `rect` into a band of `height` at the top and the rest, returned in that order."""
    below = height + gap
    rest = Rect(rect.left, rect.top + below, rect.width, rect.height - below)
    return Rect(rect.topleft, (rect.width, height)), rest


def split_bottom(rect: Rect, height: int, gap: int = 0) -> tuple[Rect, Rect]:
    """Split `rect` into the rest and a band of `height` at the bottom, returned in that order."""
    return split_top(rect, rect.height - height - gap, gap)


def split_left(rect: Rect, width: int, gap: int = 0) -> tuple[Rect, Rect]:
    """Split `rect` into a band of `width` at the left and the rest, returned in that order."""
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
    """Return `count` cells of equal size that fill `rect` from the top, `across` to a row."""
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
