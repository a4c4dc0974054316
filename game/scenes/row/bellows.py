"""Classic's layout: one row whose older piles overlap, like the bellows of an accordion.

Each pile has a pitch: how far to its right the next one lies. A row that fits lies whole, from the
left. One that does not is squeezed just enough to end at the right edge.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import ceil
from typing import NamedTuple

from pygame import Rect

from engine.skip3.rules import Position
from game.ui.drawing.geometry import placed_rect
from sprites.style import card_size

WHOLE_PILES = 4
"""How many of the last piles always show whole. Nine moves in ten are made among them."""

# These are shares of a card's width: the gap between whole piles, and what shows of a pile that
# can move or be moved onto.
_GAP = 0.11
_GRIP = 0.6
# The row is this many cards wide, which holds 29 piles, as 99 games in 100 need at most. Once its
# cards are _LARGE_CARD pixels wide, a wider window holds more of them instead, up to 14 whole.
_WIDTHS_ACROSS = 10.8
_LARGE_CARD = 120
_MOST_ACROSS = 15.5
# A narrow window gets cards of _SMALL_CARD pixels, as long as _LEAST_ACROSS of them fit.
_SMALL_CARD = 64
_LEAST_ACROSS = 7
# Cards shrink by this factor, and grow back once the row needs at most this share of its room.
_SHRINK = 0.88
_ROOMY = 0.8


class Bellows(NamedTuple):
    """The width of the cards in a row, and the pitch of each pile."""

    card_width: int
    pitches: tuple[int, ...] = ()

    @property
    def length(self) -> int:
        return sum(self.pitches[:-1]) + self.card_width

    def rects(self, left: int, middle: int) -> list[Rect]:
        """Return each pile's rectangle, in a row that starts at `left` and runs along `middle`."""
        lefts = accumulate(self.pitches, initial=left)
        size = card_size(self.card_width)
        return [placed_rect(size, midleft=(x, middle)) for x in lefts][:-1]


def usual_width(room: int) -> int:
    """Return the width of the cards in a row of `room` pixels, unless it grows very long."""
    roomy = min(room / _WIDTHS_ACROSS, max(_LARGE_CARD, room / _MOST_ACROSS))
    return int(max(roomy, min(_SMALL_CARD, room / _LEAST_ACROSS)))


class Squeezer(NamedTuple):
    """Fits Classic's row into `room` pixels.

    `widest` is the cards' usual width, and `strip` the share of it that shows a rank and a suit.
    """

    room: int
    widest: int
    strip: float

    def after(self, positions: Sequence[Position]) -> Bellows:
        """Return the row's layout once a game has been through `positions`, from its start."""
        width = self.widest
        for before, position in pairwise(positions):
            if position.score > before.score and width < self.widest:
                # No move is in hand when a card is dealt, so this is when the cards grow back.
                width = max(width, self._width_for(position, self.widest, _ROOMY))
            width = self._width_for(position, width, 1)
        return self._spread(positions[-1], width)

    def _spread(self, position: Position, width: int) -> Bellows:
        """Return the row with all its spare room given to its piles, from the right end."""
        tightest = self._tightest(position, width)
        pitches = list(tightest.pitches)
        spare = max(0, self.room - tightest.length)
        for place in reversed(range(len(pitches))):
            more = min(spare, whole_pitch(width) - pitches[place])
            pitches[place] += more
            spare -= more
        return Bellows(width, tuple(pitches))

    def _width_for(self, position: Position, width: int, share: float) -> int:
        """Return `width`, made smaller until the tightest row fits in `share` of the room."""
        while width > 8 and self._tightest(position, width).length > share * self.room:
            width = int(width * _SHRINK)
        return width

    def _tightest(self, position: Position, width: int) -> Bellows:
        in_play = {card for move in position.pile_moves() for card in move}
        older = position.tops[:-WHOLE_PILES]
        strips = [ceil(width * (_GRIP if top in in_play else self.strip)) for top in older]
        return Bellows(width, (*strips, *[whole_pitch(width)] * (position.score - len(older))))


def whole_pitch(width: int) -> int:
    return width + round(width * _GAP)
