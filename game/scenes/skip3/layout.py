"""Skip-3's layout, worked out from the window's size and the lengths that the row has had."""

from collections.abc import Iterable
from typing import NamedTuple

from pygame import Rect

from game.ui.drawing.geometry import placed_rect, split_bottom
from game.ui.drawing.labels import TAG_HEIGHT
from game.ui.theme.measures import Theme
from sprites.style import card_size

# The layout makes room for one of these numbers of piles. Up to _ONE_LINE piles lie in a single
# line, unless the area is taller than it is wide.
CAPACITIES = (7, 10, 20, 30, 52)
ONE_LINE = 13
"""A row of up to this many piles is never wrapped."""
SHORTEST = 5
"""The fewest piles to make room for. With fewer, the cards would look too large."""
_PITCH = 1.14
# Below a pile's top card come the edges of the other cards (_EDGES, in card widths), and then
# the tag that counts them, with _TAG_GAP above and below it.
_EDGES, _TAG_GAP = 0.09, 3
_TAG_ROOM = TAG_HEIGHT + 2 * _TAG_GAP


class RowGrid(NamedTuple):
    card_width: int
    columns: int
    lines: int


def capacity_for(lengths: Iterable[int]) -> int:
    """Return how many piles to make room for, given each length that the row has had.

    The result is one of CAPACITIES. It grows as soon as the row needs more room, but shrinks only
    when the row would fill at most 60% of the smaller capacity, so the cards seldom change size.
    """
    step = 0
    for length in lengths:
        while length > CAPACITIES[step]:
            step += 1
        while step and length <= CAPACITIES[step - 1] * 0.6:
            step -= 1
    return CAPACITIES[step]


def grid_for(theme: Theme, area: Rect, capacity: int) -> RowGrid:
    widest = theme.px(190)

    def grid(lines: int) -> RowGrid:
        columns = -(-capacity // lines)
        by_height = (area.height / lines - theme.px(_TAG_ROOM)) / (1.4 + _EDGES)
        width = max(8, int(min(widest, area.width / columns / _PITCH, by_height)))
        return RowGrid(width, columns, lines)

    if capacity <= ONE_LINE and area.width >= area.height:
        return grid(1)
    return max(map(grid, range(1, 11)), key=lambda each: each.card_width)


def pile_rects(
    theme: Theme, area: Rect, capacity: int, count: int, is_fixed: bool = False
) -> list[Rect]:
    """Return the rectangles of `count` piles, in a grid with room for `capacity` piles.

    The piles wrap like text and are centred in `area`. If `is_fixed` is true, the full grid is
    centred instead, so the places do not shift as the row gets shorter.
    """
    grid = grid_for(theme, area, capacity)
    size = card_size(grid.card_width)
    across = int(grid.card_width * _PITCH)
    down = size[1] + int(size[0] * _EDGES) + theme.px(_TAG_ROOM)
    down = min(down + size[1] // 6, area.height // grid.lines)
    centred = capacity if is_fixed else count
    used, lines = min(centred, grid.columns), -(-centred // grid.columns)
    left = area.centerx - ((used - 1) * across + size[0]) // 2
    top = area.centery - ((lines - 1) * down + size[1] + theme.px(TAG_HEIGHT)) // 2
    return [
        Rect((left + place % grid.columns * across, top + place // grid.columns * down), size)
        for place in range(count)
    ]


def tag_top(theme: Theme, pile: Rect) -> tuple[int, int]:
    """Return the top centre of the tag that shows how many cards a pile holds."""
    return pile.centerx, pile.bottom + int(pile.width * _EDGES) + theme.px(_TAG_GAP)


def split_table(theme: Theme, area: Rect, with_deck: bool) -> tuple[Rect, Rect]:
    """Return the area for the row, and the band below it for the deck and the counters."""
    height = max(theme.px(96), round(area.height * 0.21)) if with_deck else theme.px(60)
    return split_bottom(area, height, theme.space // 2)


def deck_rect(band: Rect) -> Rect:
    return placed_rect(card_size(max(8, int(band.height / 1.52))), midtop=band.midtop)
