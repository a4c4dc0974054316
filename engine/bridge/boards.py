"""Boards for duplicate bridge, and how a set of them is dealt.

A board is four hands with a number, a dealer and a vulnerability.
"""

import re
from collections.abc import Iterable, Sequence
from enum import Enum, IntEnum
from itertools import takewhile
from typing import NamedTuple

from engine.bridge.hand import BRIDGE_SUITS
from engine.cards import Card, Rank
from engine.deck import LAST_DEAL, CardOrder
from engine.errors import NotationError
from engine.reasons import Phrase, Reason

HAND_SIZE = 13
MOST_BOARDS = 128
LAST_FIRST_BOARD = 9999
# PBN (Portable Bridge Notation) allows 255 characters on a line. This limit leaves room for the
# `[Event ""]` around an event's name.
LONGEST_EVENT = 240
PBN_DATE = re.compile(r"[\d?]{4}\.[\d?]{2}\.[\d?]{2}")

Hands = tuple[tuple[Card, ...], ...]
"""The four hands of a board, clockwise from North."""


class BoardFault(Reason):
    COUNT = Phrase("A set has 1 to {most} boards")
    FIRST = Phrase("The first board's number is from 1 to {last:,}")
    EVENT = Phrase("An event's name has at most {most} characters")
    DEALS = Phrase("These boards would run past the last numbered deal, {last:,}")


class Seat(IntEnum):
    NORTH = 0
    EAST = 1
    SOUTH = 2
    WEST = 3

    @property
    def letter(self) -> str:
        return self.name[0]

    def clockwise(self) -> list["Seat"]:
        """Return all four seats in clockwise order, starting with this one."""
        seats = list(Seat)
        return seats[self:] + seats[:self]


class Vulnerable(Enum):
    """Which partnerships are vulnerable on a board. Each value is the word used in PBN files."""

    NONE = "None"
    NORTH_SOUTH = "NS"
    EAST_WEST = "EW"
    ALL = "All"

    def includes(self, seat: Seat) -> bool:
        return self is Vulnerable.ALL or (self is not Vulnerable.NONE and seat.letter in self.value)


class Board(NamedTuple):
    number: int
    dealer: Seat
    vulnerable: Vulnerable
    hands: Hands
    event: str = ""
    site: str = ""
    date: str = ""
    """The day of play as PBN writes it, YYYY.MM.DD, with `?` for a digit that is not known."""

    @staticmethod
    def standard(number: int, hands: Hands) -> "Board":
        """Return a board with the dealer and vulnerability that bridge law gives its number."""
        lap, turn = divmod(number - 1, len(Seat))
        # The dealer and the vulnerability both advance by one with each board. After every four
        # boards the vulnerability advances by one more, so the pattern repeats every 16 boards.
        return Board(number, Seat(turn), list(Vulnerable)[(lap + turn) % 4], hands)

    @property
    def day(self) -> str:
        """The date as it is shown, `2026-03-04`, or as much of that as is known."""
        if not PBN_DATE.fullmatch(self.date):
            return self.date
        return "-".join(takewhile(str.isdecimal, self.date.split(".")))

    @property
    def card_order(self) -> CardOrder:
        """The order of a deck that would deal these hands one card at a time, North first."""
        return CardOrder(tuple(card for cards in zip(*self.hands, strict=True) for card in cards))


def hands_of(order: CardOrder) -> Hands:
    return tuple(order.cards[seat :: len(Seat)] for seat in Seat)


def deal_boards(
    count: int, first: int = 1, event: str = "", first_deal: int | None = None
) -> list[Board]:
    """Deal `count` boards, numbered from `first`.

    The hands are random by default. With `first_deal`, they come from the repeatable shuffles
    numbered `first_deal`, `first_deal + 1` and so on.

    Raises NotationError if a number is out of range or the event's name is too long.
    """
    if not 1 <= count <= MOST_BOARDS:
        raise NotationError.because(BoardFault.COUNT, most=MOST_BOARDS)
    if not 1 <= first <= LAST_FIRST_BOARD:
        raise NotationError.because(BoardFault.FIRST, last=LAST_FIRST_BOARD)
    if first_deal and first_deal + count - 1 > LAST_DEAL:
        raise NotationError.because(BoardFault.DEALS, last=LAST_DEAL)
    orders = (CardOrder.shuffled(first_deal and first_deal + index) for index in range(count))
    boards = [Board.standard(number, hands_of(order)) for number, order in enumerate(orders, first)]
    return for_event(boards, event)


def for_event(boards: Sequence[Board], event: str) -> list[Board]:
    name = on_one_line(event)
    if len(name) > LONGEST_EVENT:
        raise NotationError.because(BoardFault.EVENT, most=LONGEST_EVENT)
    return [board._replace(event=name) for board in boards]


def on_one_line(text: str) -> str:
    """Replace line ends, control characters and undecodable bytes in the text with spaces."""
    return re.sub("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]+", " ", text).strip()


def holdings(hand: Iterable[Card]) -> list[list[Rank]]:
    """Return the hand's ranks in spades, hearts, diamonds and clubs, each list highest first."""
    cards = sorted(hand, reverse=True)
    return [[card.rank for card in cards if card.suit is suit] for suit in BRIDGE_SUITS]
