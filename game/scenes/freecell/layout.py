"""FreeCell's layout, worked out from the window's size and the longest column so far."""

from collections.abc import Mapping
from typing import NamedTuple

from pygame import Rect

from engine.freecell.rules import CELLS, COLUMNS
from game.ui.drawing.geometry import in_a_line, rows, split_top
from game.ui.drawing.labels import Label, counter
from game.ui.theme.measures import Theme, Type
from sprites.faces import COLUMN_STRIP, INDEX_HEIGHT
from sprites.style import card_size

# The cards are sized so that a column of 13 fits. They shrink to fit 16, and then 19, when a column
# outgrows that. No column in a normally dealt game can grow past 19 cards.
_COLUMN_LENGTHS = (13, 16, 19)
# Both are in card heights. _GAP is the space between the free cells and the columns. _LOOSEST is
# the greatest distance from one card in a column to the next.
_GAP, _LOOSEST = 0.13, 0.62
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
    strip: Rect | None
    """The area above the cards for the move count and the time. It is None in a large window."""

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
        """Return labels for `figures`, such as the move count and the time.

        They go in `strip` if there is one, or else between the cells and the foundations.
        """
        if self.strip:
            parts = [part for figure in figures.items() for part in figure]
            widths = [theme.measure(part, Type.STRONG) + theme.space for part in parts]
            rects = in_a_line(widths, self.strip.height, theme.space, center=self.strip.center)
            return [Label(*each, Type.STRONG) for each in zip(parts, rects, strict=True)]
        cell = self.places[CELLS[-1]]
        between = Rect(cell.topright, (self.foundations[0].left - cell.right, cell.height))
        lines = rows(between, len(figures), between.height // len(figures))
        return [
            label
            for rect, (name, value) in zip(lines, figures.items(), strict=True)
            for label in counter(theme, name, value, rect)
        ]


def lay_out(theme: Theme, area: Rect, longest: int) -> Layout:
    strip = None
    if area.width < theme.px(760) or area.height < theme.px(500):
        strip, area = split_top(area, theme.px(24))
    length = next((each for each in _COLUMN_LENGTHS if each >= longest), longest)
    heights = 2 + _GAP + (length - 1) * INDEX_HEIGHT
    width, height = card_size(max(8, int(min(area.height / heights / 1.4, area.width / 9.4))))
    gap = int(min(width * 0.26, (area.width - 8 * width) / 7))
    below = (area.centerx, area.top + round(height * (1 + _GAP)))
    columns = in_a_line([width] * len(COLUMNS), height, gap, midtop=below)
    four, snug = [width] * len(CELLS), round(width * 0.07)
    cells = in_a_line(four, height, snug, topleft=(columns[0].left, area.top))
    foundations = in_a_line(four, height, snug, topright=(columns[-1].right, area.top))
    places = dict(zip(COLUMNS + CELLS, columns + cells, strict=True))
    step = min(height * _LOOSEST, (area.bottom - columns[0].bottom) / (length - 1))
    if step < height * _WHOLE_INDEX:
        step = min(step, height * COLUMN_STRIP)
    return Layout(places, foundations, area.bottom, step, strip)
