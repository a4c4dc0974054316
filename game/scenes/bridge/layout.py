"""Seats round a table, clockwise from the top, and the fans in them."""

from typing import NamedTuple

from pygame import Rect

from game.ui.geometry import placed_rect, split_bottom
from game.ui.theme import BUTTON_HEIGHT, Theme
from sprites.faces import INDEX_WIDTH
from sprites.style import card_size

# Each seat's centre as a share of the width, its row of three, and its width as a share.
_SEATS = {
    2: ((0.5, 0, 0.74), (0.5, 2, 0.74)),
    3: ((0.5, 0, 0.49), (0.755, 2, 0.49), (0.245, 2, 0.49)),
    4: ((0.5, 0, 0.385), (0.8075, 1, 0.385), (0.5, 2, 0.385), (0.1925, 1, 0.385)),
    5: ((0.5, 0, 0.36), (0.82, 1, 0.36), (0.71, 2, 0.36), (0.29, 2, 0.36), (0.18, 1, 0.36)),
    6: tuple(
        (x, row, 0.32)
        for x, row in ((0.5, 0), (0.84, 0.45), (0.84, 1.55), (0.5, 2), (0.16, 1.55), (0.16, 0.45))
    ),
}
# Each player's card in a trick, in cards across and half cards down from the middle.
_TRICK_PLACES: dict[int, tuple[tuple[float, int], ...]] = {
    2: ((0, -1), (0, 1)),
    3: ((0, -1), (0.5, 1), (-0.5, 1)),
    4: ((0, -1), (1, 0), (0, 1), (-1, 0)),
    5: ((0, -1), (1, -1), (0.5, 1), (-0.5, 1), (-1, -1)),
    6: ((0, -1), (1, -1), (1, 1), (0, 1), (-1, 1), (-1, -1)),
}
_HEADER, _FOOTER, _PADDING = 30, 46, 9


class Layout(NamedTuple):
    felt: Rect
    buttons: Rect
    seats: list[Rect]
    card: tuple[int, int]
    theme: Theme

    @property
    def deck(self) -> Rect:
        return placed_rect(self.card, center=self.felt.center)

    def fan(self, player: int, count: int) -> list[Rect]:
        seat, (width, _) = self.seats[player], self.card
        room = seat.width - 2 * self.theme.px(_PADDING) - width
        step = min(width * 0.55, room / max(count - 1, 1))
        left = seat.centerx - (width + step * (count - 1)) / 2
        top = seat.top + self.theme.px(_HEADER)
        return [Rect((round(left + step * place), top), self.card) for place in range(count)]

    def in_trick(self, player: int) -> Rect:
        """In the middle, on the player's side of it."""
        across, down = _TRICK_PLACES[len(self.seats)][player]
        width, height = card_size(round(min(self.card[0] * 0.85, self.felt.height / 9)))
        x, y = across * width * 1.08, down * height * 0.53
        return placed_rect((width, height), center=self.felt.move(round(x), round(y)).center)

    def tricks_won(self, player: int) -> Rect:
        px = self.theme.px
        corner = self.seats[player].move(-px(_PADDING), px(3)).topright
        return placed_rect(card_size(max(4, px(13))), topright=corner)


def lay_out(theme: Theme, players: int, cards_each: int) -> Layout:
    felt, buttons = split_bottom(theme.table, theme.px(BUTTON_HEIGHT), theme.space)
    row_height, furniture = felt.height // 3, theme.px(_HEADER + _FOOTER)
    room = felt.width * _SEATS[players][0][2] - 2 * theme.px(_PADDING)
    by_width = room / (1 + (INDEX_WIDTH + 0.02) * (cards_each - 1))
    card = card_size(max(8, int(min(by_width, (row_height - furniture - theme.px(4)) / 1.4))))
    seats = [
        placed_rect(
            (int(felt.width * width), card[1] + furniture),
            center=(felt.left + round(felt.width * x), felt.top + round((row + 0.5) * row_height)),
        )
        for x, row, width in _SEATS[players]
    ]
    return Layout(felt, buttons, seats, card, theme)
