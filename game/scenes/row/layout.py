"""The grid of a row that starts face up, and the routes of the arrows over any row.

A long row wraps onto several lines, as text does. Sizes passed to `Theme.px` are in layout units.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from pygame import Rect

from game.table.look import edges_under
from game.ui.drawing.canvas import Pixel
from game.ui.drawing.geometry import split_bottom
from game.ui.drawing.labels import TAG_HEIGHT
from game.ui.theme.measures import Theme
from sprites.style import CARD_SHAPE, card_size

# The layout makes room for one of these numbers of piles. Up to ONE_LINE piles lie in a single
# line, unless the area is taller than it is wide.
CAPACITIES = (7, 10, 20, 30, 52)
ONE_LINE = 13
"""A row of up to this many piles is never wrapped."""
SHORTEST = 5
"""The fewest piles to make room for. With fewer, the cards would look too large."""
_PITCH = 1.16
# A lane is an empty strip above or below a line of cards. The one above holds arrows and the tags
# (small labels) on a move's targets. The one below holds the tags that give each pile's size.
# Those start _EDGES card widths below the top card, where the edges of the cards under it show.
LANE = TAG_HEIGHT + 2
_EDGES = 0.04
# Tags and arrows shrink until a card is _TAGGED_WIDTH units wide, but not below _LEAST_SCALE.
_TAGGED_WIDTH = 52
_LEAST_SCALE = 0.8
# The height of the band below the row, which holds the count of piles.
_BAND = 52


class RowGrid(NamedTuple):
    card_width: int
    columns: int
    lines: int


def capacity_for(piles: int) -> int:
    return next(capacity for capacity in CAPACITIES if piles <= capacity)


def grid_for(theme: Theme, area: Rect, capacity: int) -> RowGrid:
    widest = theme.px(190)

    def grid(lines: int) -> RowGrid:
        columns = -(-capacity // lines)
        by_height = (area.height / lines - 2 * theme.px(LANE)) / (CARD_SHAPE + _EDGES)
        width = int(min(widest, area.width / columns / _PITCH, max(8, by_height)))
        return RowGrid(max(2, width), columns, lines)

    if capacity <= ONE_LINE and area.width >= area.height:
        return grid(1)
    return max(map(grid, range(1, 11)), key=lambda each: each.card_width)


def pile_rects(
    theme: Theme, area: Rect, capacity: int, count: int, is_centred: bool = False
) -> list[Rect]:
    """Return the rectangles of `count` piles, in a grid with room for `capacity` piles.

    The full grid is centred in `area`, so the places do not shift as the row gets shorter. With
    `is_centred`, the piles themselves are.
    """
    grid = grid_for(theme, area, capacity)
    return _rects_in(theme, area, grid, count if is_centred else capacity)[:count]


def held_rects(theme: Theme, usual: Rect, area: Rect, capacity: int, count: int) -> list[Rect]:
    """Return the `pile_rects` in the `usual` area, if they lie within `area`.

    If they do not, they move and shrink as far as they must, and still wrap at the same column.
    """
    grid = grid_for(theme, usual, capacity)
    rects = _rects_in(theme, usual, grid, capacity)[:count]
    if area.contains(rects[0].unionall(rects).inflate(0, 2 * theme.px(LANE))):
        return rects
    lines = ceil(count / grid.columns)
    by_height = int((area.height / lines - 2 * theme.px(LANE)) / (CARD_SHAPE + _EDGES))
    smaller = RowGrid(min(grid.card_width, max(8, by_height)), grid.columns, lines)
    return _rects_in(theme, area, smaller, lines * grid.columns)[:count]


def _rects_in(theme: Theme, area: Rect, grid: RowGrid, places: int) -> list[Rect]:
    """Return so many places of a grid, centred in `area`."""
    size = card_size(grid.card_width)
    across = int(grid.card_width * _PITCH)
    down = min(_line_height(theme, size[0]) + size[1] // 8, area.height // grid.lines)
    used = min(places, grid.columns)
    lines = ceil(places / grid.columns)
    left = area.centerx - ((used - 1) * across + size[0]) // 2
    top = area.centery - ((lines - 1) * down + size[1] + int(size[0] * _EDGES)) // 2
    return [
        Rect((left + place % grid.columns * across, top + place // grid.columns * down), size)
        for place in range(places)
    ]


def for_marks(theme: Theme, area: Rect, capacity: int) -> Theme:
    """Return the theme for a row's tags and arrows, which give way before its cards do."""
    while theme.scale > _LEAST_SCALE:
        if grid_for(theme, area, capacity).card_width >= theme.px(_TAGGED_WIDTH):
            break
        theme = theme._replace(scale=theme.scale * 0.95)
    return theme


def marks_scale_for(theme: Theme, card_width: int) -> float:
    """Return the scale of the tags and arrows among cards whose width is settled."""
    return min(theme.scale, max(_LEAST_SCALE, card_width / _TAGGED_WIDTH))


def _line_height(theme: Theme, card_width: int) -> int:
    return ceil(card_width * (CARD_SHAPE + _EDGES)) + 2 * theme.px(LANE)


def bends(theme: Theme, piles: Sequence[Rect]) -> list[list[Pixel]]:
    """Return the corners of the guide paths that show where a wrapped row continues.

    Each path runs from the last pile on one line of cards to the first pile on the next.
    """
    tracks = []
    for end, start in pairwise(piles):
        if end.top != start.top:
            right, left = end.right + _berth(theme), start.left - _berth(theme)
            level = start.top - theme.px(LANE) // 2
            turns = [(right, end.centery), (right, level), (left, level), (left, start.centery)]
            tracks.append([end.midright, *turns, start.midleft])
    return tracks


def route(
    theme: Theme, area: Rect, piles: Sequence[Rect], ends: tuple[Rect, Rect], is_below: bool
) -> list[Pixel]:
    """Return the corners of an arrow that runs above the piles, or with `is_below` under them.

    `ends` are the piles where the arrow starts and ends. A long row wraps like text, and an arrow
    that must reach another line of it goes round the side.
    """
    row = piles[0].unionall(piles)
    rise = theme.px(LANE - 5)
    if row.height == piles[0].height:
        # A single line has room for a bolder arrow.
        rise = max(rise, min(row.height // 3, row.top - area.top - theme.px(TAG_HEIGHT) // 2))

    def way_out(pile: Rect) -> list[Pixel]:
        (x, y), way = (pile.midbottom, 1) if is_below else (pile.midtop, -1)
        return [(x, y + way * theme.px(1)), (x, y + way * rise)]

    out, back = map(way_out, ends)
    side = row.left - _berth(theme) if is_below else row.right + _berth(theme)
    bend = [(side, out[1][1]), (side, back[1][1])] if out[1][1] != back[1][1] else []
    return [*out, *bend, *back[::-1]]


def _berth(theme: Theme) -> int:
    """Return how far beyond the end of a line of cards a guide path or an arrow turns."""
    return min(theme.px(11), theme.size[0] // 80)


def tag_top(pile: Rect, depth: int) -> tuple[int, int]:
    """Return the top centre of the figure that shows how many cards a pile holds."""
    edges, step = edges_under(round(pile.height / CARD_SHAPE), depth)
    # The figure has room above it, which the last edge may use.
    return pile.centerx, pile.bottom + max(int(pile.height * _EDGES), (edges - 1) * step + 1)


def split_table(theme: Theme, area: Rect) -> tuple[Rect, Rect]:
    """Return the area for the row, and the band below it for the count of piles."""
    return split_bottom(area, 0 if theme.is_short else theme.px(_BAND), theme.space // 2)
