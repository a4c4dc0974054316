"""The deck screen's layout: the unshuffled deck in a grid, and the shuffled one in columns."""

from typing import NamedTuple

from pygame import Rect

from engine.cards import ALL_CARDS, Rank, Suit
from game.ui.drawing.geometry import grid, placed_rect, split_bottom, split_left, split_top
from game.ui.theme.measures import Theme, Type
from sprites.style import CARD_SHAPE, card_size

COLUMNS = 8
_LONGEST_COLUMN = 7
_WORDS = {word for card in ALL_CARDS for word in card.words.split()}

# These lengths are in layout units.
_HEADING_HEIGHT = 58
_CRAMPED_HEADING_HEIGHT = 47
_GAP = 12
_CRAMPED_GAP = 6
_LEAST_CARD = 8

# These are in cards.
_CARD_PITCH = 1.08
"""The width of a card and the gap beside it."""
_LEAST_GRID_HEIGHT, _GRID_HEIGHT = 4.2, 4.5
"""The height of the four suits with the narrowest gaps between them, and with easy ones."""
_COLUMN_HEIGHT = 2.9
"""The height of the longest column, when each covered card just shows its rank."""

_GRID_SHARE = 0.44
"""The unshuffled deck's share of the width, when the decks lie side by side."""


class Side(NamedTuple):
    panel: Rect
    heading: Rect
    cards: list[Rect]


class Layout(NamedTuple):
    grid: Side
    shuffled: Side
    buttons: Rect


class FullGrid(NamedTuple):
    """The unshuffled deck alone, a suit to a row, with a place under each card for its words."""

    cards: list[Rect]
    words: list[Rect]
    scale: float
    """The scale of the words, which is less than the theme's if they would not fit."""


def is_cramped(theme: Theme) -> bool:
    """Return whether the panels' headings and margins must give way to the cards."""
    return theme.is_short or theme.is_narrow


def both_decks(theme: Theme, buttons_height: int) -> Layout:
    """Lay out the two decks, side by side or one above the other, with the buttons below them."""
    layouts = (arrange(theme, buttons_height) for arrange in (_side_by_side, _one_above_the_other))
    return max(layouts, key=lambda layout: layout.grid.cards[0].width)


def full_grid(theme: Theme) -> FullGrid:
    table = theme.table
    across = len(Rank)
    down = len(Suit)
    cell_width = table.width // across
    widest = max(theme.measure(word, Type.SMALL) for word in _WORDS)
    scale = theme.scale * min(1, (cell_width - 2 * theme.px(2)) / widest)
    words_height = 2 * theme._replace(scale=scale).line_height(Type.SMALL) + theme.px(4)
    by_height = (table.height // down - words_height) / CARD_SHAPE
    size = card_size(max(_LEAST_CARD, int(min(cell_width / _CARD_PITCH, by_height))))
    pitch = min(table.height // down, size[1] + 2 * words_height)
    area = placed_rect((table.width, down * pitch), center=table.center)
    margin = (pitch - size[1] - words_height) // 2
    cells = grid(area.move(0, margin), len(ALL_CARDS), across, pitch)
    cards = [placed_rect(size, midtop=cell.midtop) for cell in cells]
    words = [split_top(cell, size[1], theme.px(2))[1] for cell in cells]
    return FullGrid(cards, words, scale)


def _side_by_side(theme: Theme, buttons_height: int) -> Layout:
    gap = _gap(theme)
    trimmings = _trimmings(theme)
    panels, buttons = split_bottom(theme.table, buttons_height, gap)
    left, right = split_left(panels, round(panels.width * _GRID_SHARE), gap)
    by_width = (right.width - 2 * gap) / COLUMNS / _CARD_PITCH
    by_height = (panels.height - trimmings) / _LEAST_GRID_HEIGHT / CARD_SHAPE
    height = min(panels.height, round(by_width * CARD_SHAPE * _GRID_HEIGHT) + trimmings)
    spare = (panels.height - height) // 2
    left, right = (panel.inflate(0, -2 * spare) for panel in (left, right))
    return _filled(theme, left, right, buttons.move(0, -spare), min(by_width, by_height))


def _one_above_the_other(theme: Theme, buttons_height: int) -> Layout:
    gap = _gap(theme)
    trimmings = _trimmings(theme)
    panels, buttons = split_bottom(theme.table, buttons_height, gap)
    card_height = (panels.height - 2 * trimmings - gap) / (_LEAST_GRID_HEIGHT + _COLUMN_HEIGHT)
    above, below = split_top(panels, round(card_height * _LEAST_GRID_HEIGHT) + trimmings, gap)
    by_width = (panels.width - 2 * gap) / COLUMNS / _CARD_PITCH
    return _filled(theme, above, below, buttons, min(by_width, card_height / CARD_SHAPE))


def _filled(theme: Theme, unshuffled: Rect, shuffled: Rect, buttons: Rect, width: float) -> Layout:
    """Return the layout in which these two panels hold cards of this width."""
    size = card_size(max(_LEAST_CARD, int(width)))
    return Layout(
        _side(theme, unshuffled, size, len(Rank), len(Suit)),
        _side(theme, shuffled, size, COLUMNS, _LONGEST_COLUMN),
        buttons,
    )


def _side(theme: Theme, panel: Rect, size: tuple[int, int], across: int, down: int) -> Side:
    """Return a panel whose cards are spread to its edges, row by row."""
    inside = panel.inflate(-2 * _gap(theme), -2 * _gap(theme))
    heading, area = split_top(inside, _heading_height(theme))
    cards = []
    for index in range(len(ALL_CARDS)):
        row, column = divmod(index, across)
        left = area.left + round((area.width - size[0]) * column / (across - 1))
        top = area.top + round((area.height - size[1]) * row / (down - 1))
        cards.append(Rect((left, top), size))
    return Side(panel, heading, cards)


def _gap(theme: Theme) -> int:
    return theme.px(_CRAMPED_GAP if is_cramped(theme) else _GAP)


def _heading_height(theme: Theme) -> int:
    return theme.px(_CRAMPED_HEADING_HEIGHT if is_cramped(theme) else _HEADING_HEIGHT)


def _trimmings(theme: Theme) -> int:
    """Return the height of a panel without its cards."""
    return _heading_height(theme) + 2 * _gap(theme)
