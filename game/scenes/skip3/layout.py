"""Where Skip-3's piles go: a pure function of the window and the row's length so far."""

from collections.abc import Iterable
from typing import NamedTuple

from pygame import Rect

from game.ui.drawing.geometry import placed_rect, split_bottom
from game.ui.drawing.labels import TAG_HEIGHT
from game.ui.theme.measures import Theme
from sprites.style import card_size

# How many piles each step of the layout holds. The first two are a single line.
CAPACITIES = (7, 10, 20, 30, 52)
_ONE_LINE = 10
SHORTEST = 5
"""Cards for a shorter row would be larger than looks well."""
_PITCH = 1.14
# Under a card come the edges of its pile, in card widths, and then its tag with a gap each side.
_EDGES, _TAG_GAP = 0.09, 3
_TAG_ROOM = TAG_HEIGHT + 2 * _TAG_GAP


class RowGrid(NamedTuple):
    card_width: int
    columns: int
    lines: int


def capacity_for(lengths: Iterable[int]) -> int:
    """Which of CAPACITIES to use, given each length that the row has had.

    A roomier step is taken as soon as it is needed, but a tighter one only once the row would
    fill no more than about half of it, so that the cards seldom change size.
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

    if capacity <= _ONE_LINE and area.width >= area.height:
        return grid(1)
    return max(map(grid, range(1, 11)), key=lambda each: each.card_width)


def pile_rects(
    theme: Theme, area: Rect, capacity: int, count: int, is_fixed: bool = False
) -> list[Rect]:
    """The lines in use are centred: one closes up from both sides, and more wrap like text.

    If it `is_fixed`, each place stays where it is in a full row.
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
    return pile.centerx, pile.bottom + int(pile.width * _EDGES) + theme.px(_TAG_GAP)


def split_table(theme: Theme, area: Rect, with_deck: bool) -> tuple[Rect, Rect]:
    """The row's area, and the band below it for the deck and the figures."""
    height = max(theme.px(96), round(area.height * 0.21)) if with_deck else theme.px(60)
    return split_bottom(area, height, theme.space // 2)


def deck_rect(band: Rect) -> Rect:
    return placed_rect(card_size(max(8, int(band.height / 1.52))), midtop=band.midtop)
