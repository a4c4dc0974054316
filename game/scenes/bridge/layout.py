"""The bridge screens' layout: the seats, and the middle that holds the deck and the trick.

Seats go clockwise round the table from the top. The hands at the sides lie on as many lines as
give the largest cards, so a tall window has a suit to a line there. Where a ring would leave the
cards too small, the seats are packed beside a strip that holds the trick.
"""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from engine.cards import Card
from game.scenes.bridge.fans import LINE_COUNTS, fanned, line_width
from game.ui.drawing.geometry import columns, placed_rect, rows, split_bottom, split_left, split_top
from game.ui.theme.measures import Theme
from sprites.style import CARD_SHAPE, card_size

# These lengths are in layout units.
PIN_HEIGHT = 19
_HEADER = 28
_FOOTER = 22
_PADDING = 6
_GAP = 6
_STRIP = 104
_STRIP_TITLE = 40
_CORNER_WIDTH = 130
_CORNER_HEIGHT = 80
_WON_TRICK = 14
_SMALL_CARD = 46
_LEAST_CARD = 8

# These are in cards.
_TRICK_PITCH = 1.1
"""From the middle of one card in a trick to the middle of the next."""
_MIDDLE_WIDTH = 3.6
_MIDDLE_HEIGHT = 2.3


class _Ring(NamedTuple):
    """The seats for a number of players, besides the one at the top.

    `trick` says where each player's card lies in a trick, as cards across and down from the middle.
    """

    at_each_side: int
    at_the_bottom: int
    trick: tuple[tuple[float, float], ...]


_RINGS = {
    2: _Ring(0, 1, ((0, -0.5), (0, 0.5))),
    3: _Ring(1, 0, ((0, -0.5), (0.6, 0.5), (-0.6, 0.5))),
    4: _Ring(1, 1, ((0, -0.5), (1, 0), (0, 0.5), (-1, 0))),
    5: _Ring(1, 2, ((0, -0.5), (1, -0.5), (0.5, 0.5), (-0.5, 0.5), (-1, -0.5))),
    6: _Ring(2, 1, ((0, -0.5), (1, -0.5), (1, 0.5), (0, 0.5), (-1, 0.5), (-1, -0.5))),
}


class Layout(NamedTuple):
    theme: Theme
    card: tuple[int, int]
    seats: list[Rect]
    lines: list[int]
    """The number of lines that each seat's hand lies on."""
    middle: Rect
    """The area between the seats."""
    is_packed: bool = False

    @property
    def deck(self) -> Rect:
        return placed_rect(self.card, center=self.middle.center)

    @property
    def corners(self) -> tuple[Rect, Rect]:
        """Return the two areas for text about the deal, such as the round and the deal number.

        The areas are normally the table's top corners. Where the top seat reaches those, they are
        just under it. Between packed seats they are above and below the trick.
        """
        px = self.theme.px
        felt = self.theme.table
        if self.is_packed:
            strip = Rect(self.middle.left, felt.top, self.middle.width, felt.height)
            return split_top(strip, px(_STRIP_TITLE))[0], split_bottom(strip, px(_STRIP_TITLE))[1]
        top = felt.top
        width = self.seats[0].left - felt.left - px(_GAP)
        if width < px(_CORNER_WIDTH):
            top = self.seats[0].bottom + px(_GAP)
            width = felt.width // 3
        size = (width, px(_CORNER_HEIGHT))
        return Rect((felt.left, top), size), placed_rect(size, topright=(felt.right, top))

    def fan(self, player: int, cards: Sequence[Card]) -> list[Rect]:
        """Return a rectangle for each card in a player's hand, with a gap between suits."""
        area = self.hand_area(player)
        count = self.lines[player]
        pitch = (area.height + self.theme.px(_GAP)) // count
        return fanned(cards, rows(area, count, pitch), self.card)

    def hand_area(self, player: int) -> Rect:
        px = self.theme.px
        below_the_header = split_top(self.seats[player], px(_HEADER))[1]
        return split_bottom(below_the_header, px(_FOOTER))[0].inflate(-2 * px(_PADDING), 0)

    def header(self, player: int) -> Rect:
        """Return the place for the line of text above a player's hand."""
        return split_top(self._text_area(player), self.theme.px(_HEADER))[0]

    def footer(self, player: int) -> Rect:
        """Return the place for the line of text below a player's hand."""
        return split_bottom(self._text_area(player), self.theme.px(_FOOTER))[1]

    def in_trick(self, player: int) -> Rect:
        """Return where a player's card lies in a trick: in the middle, towards that player."""
        places = self._trick_places()
        across = 1 + 2 * max(x for x, _ in places)
        down = 1 + 2 * max(y for _, y in places)
        room = min(self.middle.width / across, self.middle.height / down / CARD_SHAPE)
        width, height = card_size(max(_LEAST_CARD, min(self.card[0], int(room / _TRICK_PITCH))))
        x, y = places[player]
        centre = self.middle.move(round(x * width * _TRICK_PITCH), round(y * height * _TRICK_PITCH))
        return placed_rect((width, height), center=centre.center)

    def tricks_won(self, player: int) -> Rect:
        """Return the place for the tricks that `player` has won, at the seat's top right."""
        size = card_size(self.theme.px(_WON_TRICK))
        return placed_rect(size, midright=self.header(player).midright)

    def tricks_spread(self, player: int, count: int) -> list[Rect]:
        """Return places for so many tricks side by side, in a seat whose hand is played out."""
        area = self.hand_area(player)
        (width, _) = self.card
        step = min(width / 2, (area.width - width) / max(1, count - 1))
        first = area.centerx - step * (count - 1) / 2
        centres = (round(first + step * index) for index in range(count))
        return [placed_rect(self.card, center=(x, area.centery)) for x in centres]

    def _text_area(self, player: int) -> Rect:
        return self.seats[player].inflate(-3 * self.theme.px(_PADDING), 0)

    def _trick_places(self) -> Sequence[tuple[float, float]]:
        if not self.is_packed:
            return _RINGS[len(self.seats)].trick
        # Between packed seats, the cards lie as the seats do.
        lefts = sorted({seat.left for seat in self.seats})
        tops = sorted({seat.top for seat in self.seats})
        return [
            (
                lefts.index(seat.left) - (len(lefts) - 1) / 2,
                tops.index(seat.top) - (len(tops) - 1) / 2,
            )
            for seat in self.seats
        ]


class _Hands(NamedTuple):
    """What the seats must hold, and so how large they are."""

    theme: Theme
    players: int
    cards_each: int
    has_pins: bool

    def trimmings(self, lines: int) -> int:
        """Return the height of a seat without its cards."""
        px = self.theme.px
        pins = lines * px(PIN_HEIGHT) if self.has_pins else 0
        return px(_HEADER) + px(_FOOTER) + pins + (lines - 1) * px(_GAP)

    def seat_height(self, card: tuple[int, int], lines: int) -> int:
        return lines * card[1] + self.trimmings(lines)

    def seat_width(self, card: tuple[int, int], lines: int) -> int:
        cards = card[0] * line_width(self.cards_each, lines)
        return int(cards) + 1 + 2 * self.theme.px(_PADDING)

    def card_within(self, width: float, lines: int) -> float:
        """Return the width of the widest cards that suit a seat of this width."""
        return (width - 1 - 2 * self.theme.px(_PADDING)) / line_width(self.cards_each, lines)


def lay_out(theme: Theme, players: int, cards_each: int, has_pins: bool = False) -> Layout:
    """Return the layout with the largest cards. `has_pins` leaves room below each line for pins."""
    hands = _Hands(theme, players, cards_each, has_pins)
    layouts = [_in_a_ring(hands, lines) for lines in LINE_COUNTS]
    if all(layout.card[0] < theme.px(_SMALL_CARD) for layout in layouts):
        layouts += [_packed(hands, across, lines) for across in (1, 2) for lines in LINE_COUNTS]
    return max(layouts, key=lambda layout: layout.card)


def _largest_card(*widths: float) -> tuple[int, int]:
    return card_size(max(_LEAST_CARD, int(min(widths))))


def _packed(hands: _Hands, across: int, lines: int) -> Layout:
    """Lay out the seats in one column beside the trick, or clockwise in two with it between."""
    theme = hands.theme
    felt = theme.table
    gap = theme.px(_GAP)
    width = (felt.width - theme.px(_STRIP)) // across - gap
    left, rest = split_left(felt, width, gap)
    strip, right = split_left(rest, theme.px(_STRIP), gap)
    down = -(-hands.players // across)
    pitch = felt.height // down
    by_height = (pitch - gap - hands.trimmings(lines)) / lines / CARD_SHAPE
    card = _largest_card(hands.card_within(width, lines), by_height)
    places = rows(left, down, pitch)
    if across == 2:
        places = [places[0], *rows(right, down, pitch), *places[:0:-1]]
    size = (width, hands.seat_height(card, lines))
    seats = [placed_rect(size, center=place.center) for place in places[: hands.players]]
    middle = strip.inflate(0, -2 * theme.px(_STRIP_TITLE))
    return Layout(theme, card, seats, [lines] * hands.players, middle, is_packed=True)


def _in_a_ring(hands: _Hands, side_lines: int) -> Layout:
    """Lay out a seat at the top, those at the bottom, and between them the sides and the middle."""
    theme = hands.theme
    ring = _RINGS[hands.players]
    felt = theme.table
    gap = theme.px(_GAP)
    card = _card_in_a_ring(hands, side_lines)
    end_width = max(hands.seat_width(card, 1), felt.width // 3)
    end_size = (end_width, hands.seat_height(card, 1))
    top, band = split_top(felt, end_size[1], gap)
    below = []
    if ring.at_the_bottom:
        band, bottom = split_bottom(band, end_size[1], gap)
        places = columns(bottom, ring.at_the_bottom, gap)
        below = [placed_rect(end_size, center=place.center) for place in places]
    left = []
    right = []
    middle = band
    if ring.at_each_side:
        side_width = max(hands.seat_width(card, side_lines), felt.width // 4)
        side_size = (side_width, hands.seat_height(card, side_lines))
        places = rows(band, ring.at_each_side, band.height // ring.at_each_side)
        left = [placed_rect(side_size, midleft=place.midleft) for place in places]
        right = [placed_rect(side_size, midright=place.midright) for place in places]
        middle = band.inflate(-2 * (side_width + gap), 0)
    seats = [placed_rect(end_size, center=top.center), *right, *below[::-1], *left[::-1]]
    lines = [side_lines if seat in left + right else 1 for seat in seats]
    return Layout(theme, card, seats, lines, middle)


def _card_in_a_ring(hands: _Hands, side_lines: int) -> tuple[int, int]:
    """Return the largest card with which a ring's seats and its middle fit the table."""
    theme = hands.theme
    ring = _RINGS[hands.players]
    felt = theme.table
    gap = theme.px(_GAP)
    end_width = (felt.width + gap) / max(1, ring.at_the_bottom) - gap
    ends = 2 if ring.at_the_bottom else 1
    height = felt.height - ends * (hands.trimmings(1) + gap)
    limits = [hands.card_within(end_width, 1), height / (ends + _MIDDLE_HEIGHT) / CARD_SHAPE]
    if ring.at_each_side:
        width = felt.width - 2 * (1 + 2 * theme.px(_PADDING) + gap)
        limits.append(width / (2 * line_width(hands.cards_each, side_lines) + _MIDDLE_WIDTH))
        height -= ring.at_each_side * (hands.trimmings(side_lines) + gap)
        limits.append(height / (ends + ring.at_each_side * side_lines) / CARD_SHAPE)
    return _largest_card(*limits)
