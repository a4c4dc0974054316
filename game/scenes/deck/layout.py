"""The deck screen's layout: the unshuffled deck in a grid, and the shuffled one in columns."""

from typing import NamedTuple

from pygame import Rect

from game.ui.drawing.geometry import grid, placed_rect, split_bottom, split_left, split_top
from game.ui.theme.measures import BUTTON_HEIGHT, Theme
from sprites.style import card_size

_HEADING_HEIGHT, _CRAMPED_HEADING_HEIGHT = 58, 44
_CAPTION_HEIGHT, _CAPTION_WIDTH, _SMALL_CARD = 42, 64, 40


class Side(NamedTuple):
    panel: Rect
    heading: Rect
    cards: list[Rect]


class Layout(NamedTuple):
    grid: Side
    shuffled: Side
    buttons: Rect


def is_cramped(theme: Theme) -> bool:
    """Return whether the panels' headings and margins must give way to the cards."""
    return theme.is_short or theme.is_narrow


def _panels(theme: Theme, gap: int) -> tuple[Rect, Rect, Rect]:
    """Return the areas for the unshuffled deck, the shuffled deck and the buttons."""
    panels, buttons = split_bottom(theme.table, theme.px(BUTTON_HEIGHT), gap)
    left, right = split_left(panels, round(panels.width * 0.44), gap)
    width = (right.width - 2 * gap) / 8 / 1.08
    height = min(panels.height, round(width * 1.4 * 4.5) + theme.px(_HEADING_HEIGHT) + 2 * gap)
    spare = (panels.height - height) // 2
    return left.inflate(0, -2 * spare), right.inflate(0, -2 * spare), buttons.move(0, -spare)


def side_by_side(theme: Theme) -> Layout:
    """Lay out the two decks side by side, with the buttons below them."""
    gap, heading = (6, _CRAMPED_HEADING_HEIGHT) if is_cramped(theme) else (12, _HEADING_HEIGHT)
    gap = theme.px(gap)
    left, right, buttons = _panels(theme, gap)
    width = (right.width - 2 * gap) / 8 / 1.08
    (left_heading, suits), (right_heading, board) = (
        split_top(panel.inflate(-2 * gap, -2 * gap), theme.px(heading)) for panel in (left, right)
    )
    size = card_size(max(8, int(min(width, suits.height / 4.2 / 1.4))))
    in_grid = [_spread(suits, size, index % 13 / 12, index // 13 / 3) for index in range(52)]
    in_columns = [_spread(board, size, index % 8 / 7, index // 8 / 6) for index in range(52)]
    return Layout(
        Side(left, left_heading, in_grid), Side(right, right_heading, in_columns), buttons
    )


def full_grid(theme: Theme) -> list[Rect]:
    """Return the rectangles of 52 cards in a grid that fills the table.

    A row holds 13 cards, or fewer if the window is too narrow for their captions.
    """
    return _captioned_grid(theme) if has_captions(theme) else _grid(theme.table, 13, theme.px(4))


def has_captions(theme: Theme) -> bool:
    """Return whether the full grid can name each card and still leave it large enough."""
    return _captioned_grid(theme)[0].width >= theme.px(_SMALL_CARD)


def _captioned_grid(theme: Theme) -> list[Rect]:
    across = min(13, theme.table.width // theme.px(_CAPTION_WIDTH))
    return _grid(theme.table, across, theme.px(_CAPTION_HEIGHT))


def _grid(area: Rect, across: int, caption: int) -> list[Rect]:
    lines = -(-52 // across)
    width = max(8, int(min(area.width / across / 1.08, (area.height / lines - caption) / 1.4)))
    size = card_size(width)
    pitch = min(area.height // lines, size[1] + caption * 3 // 2)
    margin = (pitch - size[1] - caption) // 2
    cells = grid(placed_rect((area.width, lines * pitch), center=area.center), 52, across, pitch)
    return [placed_rect(size, midtop=cell.move(0, margin).midtop) for cell in cells]


def _spread(area: Rect, size: tuple[int, int], across: float, down: float) -> Rect:
    """Return the rectangle of a card of `size` inside `area`.

    `across` runs from 0 at the left edge to 1 at the right, and `down` from 0 at the top to 1 at
    the bottom.
    """
    left = area.left + round((area.width - size[0]) * across)
    return Rect((left, area.top + round((area.height - size[1]) * down)), size)
