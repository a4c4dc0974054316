"""Skip-3's layout, worked out from the window's size and the lengths that the row has had.

A long row of piles wraps onto several lines, as text does. Sizes passed to `Theme.px` are in layout
units.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from pygame import Rect

from game.ui.drawing.canvas import Pixel
from game.ui.drawing.geometry import placed_rect, split_bottom
from game.ui.drawing.labels import TAG_HEIGHT
from game.ui.theme.measures import Theme
from sprites.style import card_size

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
_TAGGED_WIDTH, _LEAST_SCALE = 52, 0.8
# The height of the band below the row, in units, without the deck and with it. With the deck, the
# band also takes at least _DECK_SHARE of the table's height.
_BAND, _DECK_BAND, _SHORT_DECK_BAND, _DECK_SHARE = 52, 96, 70, 0.21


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
        by_height = (area.height / lines - 2 * theme.px(LANE)) / (1.4 + _EDGES)
        width = int(min(widest, area.width / columns / _PITCH, max(8, by_height)))
        return RowGrid(max(2, width), columns, lines)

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
    down = min(_line_height(theme, size[0]) + size[1] // 8, area.height // grid.lines)
    centred = capacity if is_fixed else count
    used, lines = min(centred, grid.columns), -(-centred // grid.columns)
    left = area.centerx - ((used - 1) * across + size[0]) // 2
    top = area.centery - ((lines - 1) * down + size[1] + int(size[0] * _EDGES)) // 2
    return [
        Rect((left + place % grid.columns * across, top + place // grid.columns * down), size)
        for place in range(count)
    ]


def for_marks(theme: Theme, area: Rect, capacity: int) -> Theme:
    """Return the theme for a row's tags and arrows, which give way before its cards do."""
    while theme.scale > _LEAST_SCALE:
        if grid_for(theme, area, capacity).card_width >= theme.px(_TAGGED_WIDTH):
            break
        theme = theme._replace(scale=theme.scale * 0.95)
    return theme


def _line_height(theme: Theme, card_width: int) -> int:
    return ceil(card_width * (1.4 + _EDGES)) + 2 * theme.px(LANE)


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
    row, rise = piles[0].unionall(piles), theme.px(LANE - 5)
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


def tag_top(theme: Theme, pile: Rect) -> tuple[int, int]:
    """Return the top centre of the tag that shows how many cards a pile holds."""
    return pile.centerx, pile.bottom + int(pile.width * _EDGES)


def split_table(theme: Theme, area: Rect, with_deck: bool) -> tuple[Rect, Rect]:
    """Return the area for the row, and the band below it for the deck and the counters."""
    if with_deck:
        least = theme.px(_SHORT_DECK_BAND if theme.is_short else _DECK_BAND)
        height = max(least, round(area.height * _DECK_SHARE))
    else:
        height = 0 if theme.is_short else theme.px(_BAND)
    return split_bottom(area, height, theme.space // 2)


def deck_rect(band: Rect) -> Rect:
    return placed_rect(card_size(max(8, int(band.height / 1.52))), midtop=band.midtop)
