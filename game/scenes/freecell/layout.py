"""FreeCell's layout, worked out from the window's size and the longest column so far."""

from collections.abc import Mapping
from typing import NamedTuple

from pygame import Rect

from engine.freecell.rules import CELLS, COLUMNS
from game.ui.drawing.canvas import Pixel
from game.ui.drawing.geometry import in_a_line, rows, split_top
from game.ui.drawing.labels import Label, counter
from game.ui.theme.measures import Theme, Type
from sprites.faces import COLUMN_STRIP, INDEX_HEIGHT
from sprites.style import CARD_SHAPE, card_size

# The cards are sized so that a column of 13 fits. They shrink to fit 16, and then 19, when a column
# outgrows that. No column in a normally dealt game can grow past 19 cards.
_COLUMN_LENGTHS = (13, 16, 19)
# Both are in card heights. _GAP is the space between the free cells and the columns. _LOOSEST is
# the greatest distance from one card in a column to the next.
_GAP = 0.13
_LOOSEST = 0.62
# A card's index is the rank and the suit symbol in its corner. The whole index is visible when this
# fraction of the card's height is uncovered.
_WHOLE_INDEX = 0.38


class Layout(NamedTuple):
    """The rectangles of a FreeCell table.

    `places` maps each cell to its rectangle, and each column to that of its first card. `step` is
    the vertical distance between the cards in a column.
    """

    places: dict[str, Rect]
    foundations: list[Rect]
    bottom: int
    step: float
    lane: int
    """The height at which an arrow runs across the table, just above the columns."""
    figures: list[Rect]
    """The places for the move count and the time, or one strip for both."""

    def cards(self, place: str, count: int) -> list[Rect]:
        first = self.places[place]
        return [first.move(0, round(self.step * index)) for index in range(count)]

    def zone(self, place: str) -> Rect:
        """Return the area in which a dragged card can be dropped on `place`.

        For a column, the area reaches down to the bottom of the table.
        """
        first = self.places[place]
        return first if place in CELLS else first.union(first.move(0, self.bottom - first.bottom))

    def figure_labels(self, theme: Theme, figures: Mapping[str, str]) -> list[Label]:
        """Return labels for `figures`, such as the move count and the time."""
        if len(self.figures) == 1:
            [strip] = self.figures
            parts = [part for figure in figures.items() for part in figure]
            widths = [theme.measure(part, Type.STRONG) + theme.space for part in parts]
            rects = in_a_line(widths, strip.height, theme.space, center=strip.center)
            return [Label(*each, Type.STRONG) for each in zip(parts, rects, strict=True)]
        return [
            label
            for rect, (name, value) in zip(self.figures, figures.items(), strict=False)
            for label in counter(theme, name, value, rect)
        ]

    def route(self, source: Rect, target: Rect) -> list[Pixel]:
        """Return the corners of an arrow that runs up the gaps between the columns."""
        lane = self.lane
        gap = source.width // 11

        def way_out(rect: Rect, towards: Rect, inset: int) -> list[Pixel]:
            if rect.top < lane:
                return [(rect.centerx, rect.bottom - inset), (rect.centerx, lane)]
            side, edge = (1, rect.right) if towards.centerx > rect.centerx else (-1, rect.left)
            level = rect.top + rect.height * 3 // 5
            gutter = edge + side * gap
            return [(edge - side * inset, level), (gutter, level), (gutter, lane)]

        out = way_out(source, target, gap)
        back = way_out(target, source, 2 * gap)
        if len(out) == len(back) == 3 and abs(out[1][0] - back[1][0]) < source.width // 2:
            return [*out[:2], (out[1][0], back[0][1]), back[0]]
        return out + back[::-1]


def lay_out(theme: Theme, area: Rect, longest: int) -> Layout:
    length = next((each for each in _COLUMN_LENGTHS if each >= longest), longest)
    is_wide = area.width > 1.9 * area.height
    return (_beside if theme.is_short and is_wide else _above)(theme, area, length)


def _above(theme: Theme, area: Rect, length: int) -> Layout:
    """Put the cells and the foundations in a row above the columns."""
    strip = None
    if area.width < theme.px(760) or area.height < theme.px(500):
        strip, area = split_top(area, theme.px(24))
    heights = 2 + _GAP + (length - 1) * INDEX_HEIGHT
    width, height = card_size(
        max(8, int(min(area.height / heights / CARD_SHAPE, area.width / 9.4)))
    )
    gap = int(min(width * 0.26, (area.width - 8 * width) / 7))
    below = (area.centerx, area.top + round(height * (1 + _GAP)))
    columns = in_a_line([width] * len(COLUMNS), height, gap, midtop=below)
    four = [width] * len(CELLS)
    snug = round(width * 0.07)
    cells = in_a_line(four, height, snug, topleft=(columns[0].left, area.top))
    foundations = in_a_line(four, height, snug, topright=(columns[-1].right, area.top))
    between = Rect(cells[-1].topright, (foundations[0].left - cells[-1].right, height))
    figures = [strip] if strip else rows(between, 2, height // 2)
    return _with_columns(area, length, columns, cells, foundations, figures)


def _beside(theme: Theme, area: Rect, length: int) -> Layout:
    """Put the cells and the foundations at the sides, to give the columns the whole height."""
    heights = 1 + _GAP + (length - 1) * INDEX_HEIGHT
    width, height = card_size(
        max(8, int(min(area.height / heights / CARD_SHAPE, area.width / 14.7)))
    )
    gap = width * 2 // 11
    top = area.top + round(height * _GAP)
    line = in_a_line([width] * 12, height, gap, midtop=(area.centerx, top))
    # The gap sets the cells and the foundations apart from the columns.
    cells, foundations = (
        [rect.move(aside, down) for down in (0, height + gap) for rect in pair]
        for pair, aside in ((line[:2], -2 * gap), (line[-2:], 2 * gap))
    )
    figures = [
        Rect(block[2].bottomleft, (2 * width + gap, theme.px(64))) for block in (cells, foundations)
    ]
    return _with_columns(area, length, line[2:-2], cells, foundations, figures)


def _with_columns(
    area: Rect,
    length: int,
    columns: list[Rect],
    cells: list[Rect],
    foundations: list[Rect],
    figures: list[Rect],
) -> Layout:
    """Return the layout whose columns, of up to `length` cards, reach the bottom of `area`."""
    height = columns[0].height
    step = min(height * _LOOSEST, (area.bottom - columns[0].bottom) / (length - 1))
    if step < height * _WHOLE_INDEX:
        step = min(step, height * COLUMN_STRIP)
    places = dict(zip(COLUMNS + CELLS, columns + cells, strict=True))
    lane = columns[0].top - round(height * _GAP * 0.57)
    return Layout(places, foundations, area.bottom, step, lane, figures)
