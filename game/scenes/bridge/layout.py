"""The bridge screen's layout: the seats, their fans of cards, the deck and the trick.

Seats go clockwise round the table from the top. Where that would leave the cards too small, the
seats are packed beside a strip that holds the trick.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from pygame import Rect

from engine.cards import Card, Suit
from game.ui.drawing.geometry import placed_rect, rows, split_bottom, split_left, split_top
from game.ui.theme.measures import Theme
from sprites.faces import INDEX_WIDTH
from sprites.style import card_size

# Maps the number of players to their seats, each given as (centre x, row, width). The centre and
# the width are fractions of the table's width. Rows run from 0 at the top to 2 at the bottom.
_SEATS = {
    2: ((0.5, 0, 0.74), (0.5, 2, 0.74)),
    3: ((0.5, 0, 0.49), (0.755, 2, 0.49), (0.245, 2, 0.49)),
    4: ((0.5, 0, 0.41), (0.795, 1, 0.41), (0.5, 2, 0.41), (0.205, 1, 0.41)),
    5: ((0.5, 0, 0.36), (0.82, 1, 0.36), (0.71, 2, 0.36), (0.29, 2, 0.36), (0.18, 1, 0.36)),
    6: tuple(
        (x, row, 0.326)
        for x, row in zip(
            (0.5, 0.837, 0.837, 0.5, 0.163, 0.163), (0, 0.45, 1.55, 2, 1.55, 0.45), strict=True
        )
    ),
}
# Maps the number of players to where each player's card lies in a trick. A place is an (x, y)
# offset from the table's middle: x is in card widths, and y is in half card heights.
_TRICK_PLACES: dict[int, tuple[tuple[float, int], ...]] = {
    2: ((0, -1), (0, 1)),
    3: ((0, -1), (0.5, 1), (-0.5, 1)),
    4: ((0, -1), (1, 0), (0, 1), (-1, 0)),
    5: ((0, -1), (1, -1), (0.5, 1), (-0.5, 1), (-1, -1)),
    6: ((0, -1), (1, -1), (1, 1), (0, 1), (-1, 1), (-1, -1)),
}
_HEADER, _FOOTER, _PADDING = 30, 10, 6
_SUIT_GAP = 0.1
_STRIP, _STRIP_TITLE = 104, 40
_SMALL_CARD = 56


class Layout(NamedTuple):
    felt: Rect
    seats: list[Rect]
    card: tuple[int, int]
    theme: Theme
    middle: Rect
    """The area that holds the deck and the current trick."""
    is_packed: bool = False

    @property
    def deck(self) -> Rect:
        return placed_rect(self.card, center=self.middle.center)

    @property
    def _between_the_seats(self) -> Rect:
        """The part of `middle` that is clear of the seats."""
        beside = (seat.width for seat in self.seats if seat.colliderect(self.middle))
        return self.middle.inflate(-2 * max(beside, default=0), 0)

    @property
    def corners(self) -> tuple[Rect, Rect]:
        """Return the two areas for text about the deal, such as the round and the deal number.

        The areas are normally the table's top corners. With two players the cards reach those
        corners, so the areas are halfway down the sides. Between packed seats they are above and
        below the trick.
        """
        if self.is_packed:
            strip = Rect(self.middle.left, self.felt.top, self.middle.width, self.felt.height)
            height = self.theme.px(_STRIP_TITLE)
            return split_top(strip, height)[0], split_bottom(strip, height)[1]
        size = (self.felt.width * 28 // 100, self.theme.px(80))
        top = self.felt.centery - self.theme.px(16) if len(self.seats) == 2 else self.felt.top
        return Rect((self.felt.left, top), size), placed_rect(size, topright=(self.felt.right, top))

    def fan(self, player: int, cards: Sequence[Card]) -> list[Rect]:
        """Return a rectangle for each card in a player's hand, with a gap between suits."""
        seat, (width, _) = self.seats[player], self.card
        changes = [0, *accumulate(left.suit is not right.suit for left, right in pairwise(cards))]
        gap = width * _SUIT_GAP
        room = seat.width - 2 * self.theme.px(_PADDING) - width - changes[-1] * gap
        step = min(width * 0.45, room / max(len(cards) - 1, 1))
        lefts = [step * place + gap * n for place, n in enumerate(changes[: len(cards)])]
        start = seat.centerx - (width + max(lefts, default=0)) / 2
        top = seat.top + self.theme.px(_HEADER)
        return [Rect((round(start + left), top), self.card) for left in lefts]

    def caption(self, player: int) -> Rect:
        """Return the place for the line of text above a player's hand."""
        px = self.theme.px
        return split_top(self.seats[player].inflate(-px(22), -px(8)), px(24))[0]

    def in_trick(self, player: int) -> Rect:
        """Return where a player's card lies in a trick: in the middle, towards that player."""
        if self.is_packed:
            return self._in_packed_trick(self.seats[player])
        across, down = _TRICK_PLACES[len(self.seats)][player]
        room = self._between_the_seats
        width, height = card_size(
            max(8, round(min(self.card[0], room.height / 3, room.width / 3.3)))
        )
        x, y = across * width * 1.08, down * height * 0.53
        return placed_rect((width, height), center=self.middle.move(round(x), round(y)).center)

    def _in_packed_trick(self, seat: Rect) -> Rect:
        """Return the place for `seat`'s card in a trick whose cards lie as the seats do."""
        lines = sorted({each.top for each in self.seats})
        across = len({each.left for each in self.seats})
        room = min(self.middle.height / len(lines) / 1.5, self.middle.width / across / 1.1)
        size = card_size(min(self.card[0], int(room)))
        x = (across - 1) * size[0] * (0.55 if seat.left > self.middle.left else -0.55)
        y = (lines.index(seat.top) - (len(lines) - 1) / 2) * size[1] * 1.06
        return placed_rect(size, center=self.middle.move(round(x), round(y)).center)

    def tricks_won(self, player: int) -> Rect:
        """Return the place for the tricks that `player` has won, at the seat's top right."""
        px = self.theme.px
        corner = self.seats[player].move(-px(_PADDING), px(3)).topright
        return placed_rect(card_size(max(4, px(13))), topright=corner)


def _card_for(theme: Theme, width: float, height: int, cards_each: int) -> tuple[int, int]:
    """Return the largest card size at which a whole hand fits in a seat's `width` and `height`."""
    room, suits = width - 2 * theme.px(_PADDING), min(len(Suit), cards_each)
    by_width = room / (1 + (suits - 1) * _SUIT_GAP + (cards_each - 1) * INDEX_WIDTH)
    return card_size(max(8, int(min(by_width, height / 1.4))))


def lay_out(theme: Theme, players: int, cards_each: int) -> Layout:
    usual = _in_a_ring(theme, players, cards_each)
    if usual.card[0] >= theme.px(_SMALL_CARD):
        return usual
    packed = (_packed(theme, players, cards_each, across) for across in (1, 2))
    return max(usual, *packed, key=lambda layout: layout.card)


def _packed(theme: Theme, players: int, cards_each: int, across: int) -> Layout:
    """Lay out the seats in one column beside the trick, or clockwise in two with it between."""
    px, gap, lines = theme.px, theme.px(4), -(-players // across)
    felt = theme.table
    width = (felt.width - px(_STRIP)) // across - gap
    left, rest = split_left(felt, width, gap)
    strip, right = split_left(rest, px(_STRIP), gap)
    pitch = felt.height // lines
    trimmings = px(_HEADER + _PADDING)
    card = _card_for(theme, width, pitch - gap - trimmings, cards_each)
    places = rows(left, lines, pitch)
    if across == 2:
        places = [places[0], *rows(right, lines, pitch), *places[:0:-1]]
    seats = [placed_rect((width, card[1] + trimmings), center=each.center) for each in places]
    middle = strip.inflate(0, -2 * px(_STRIP_TITLE))
    return Layout(felt, seats[:players], card, theme, middle, is_packed=True)


def _in_a_ring(theme: Theme, players: int, cards_each: int) -> Layout:
    felt = theme.table
    row_height, furniture = felt.height // 3, theme.px(_HEADER + _FOOTER)
    width = felt.width * _SEATS[players][0][2]
    card = _card_for(theme, width, row_height - theme.px(4) - furniture, cards_each)
    seats = [
        placed_rect(
            (int(felt.width * width), card[1] + furniture),
            center=(felt.left + round(felt.width * x), felt.top + round((row + 0.5) * row_height)),
        )
        for x, row, width in _SEATS[players]
    ]
    return Layout(felt, seats, card, theme, felt.inflate(0, -2 * row_height))
