"""Duplicate boards: four hands with a number, a dealer and a vulnerability."""

import re
from collections.abc import Iterable, Sequence
from enum import Enum, IntEnum
from typing import NamedTuple

from engine.bridge.hand import BRIDGE_SUITS
from engine.cards import Card, Rank
from engine.deck import LAST_DEAL, CardOrder
from engine.errors import NotationError
from engine.reasons import Phrase, Reason

HAND_SIZE = 13
MOST_BOARDS = 128
LAST_FIRST_BOARD = 9999
# A line of PBN holds 255 characters, the tag's name among them.
LONGEST_EVENT = 240

Hands = tuple[tuple[Card, ...], ...]
"""Clockwise from North."""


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
        """All four, starting with this one."""
        seats = list(Seat)
        return seats[self:] + seats[:self]


class Vulnerable(Enum):
    """A value is PBN's word for it."""

    NONE = "None"
    NORTH_SOUTH = "NS"
    EAST_WEST = "EW"
    ALL = "All"


class Board(NamedTuple):
    number: int
    dealer: Seat
    vulnerable: Vulnerable
    hands: Hands
    event: str = ""

    @staticmethod
    def standard(number: int, hands: Hands, event: str = "") -> "Board":
        """With the dealer and vulnerability that the laws of duplicate give this number."""
        lap, turn = divmod(number - 1, len(Seat))
        # Each lap of the table starts one vulnerability further on, which makes a cycle of 16.
        return Board(number, Seat(turn), list(Vulnerable)[(lap + turn) % 4], hands, event)

    @property
    def card_order(self) -> CardOrder:
        """A deck that deals these hands, North first."""
        return CardOrder(tuple(card for cards in zip(*self.hands, strict=True) for card in cards))


def hands_of(order: CardOrder) -> Hands:
    return tuple(order.cards[seat :: len(Seat)] for seat in Seat)


def deal_boards(
    count: int, first: int = 1, event: str = "", first_deal: int | None = None
) -> list[Board]:
    """From the system's entropy, or as the numbered deals from `first_deal` on."""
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
    """Line ends, other control characters and undecodable bytes become spaces."""
    return re.sub("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]+", " ", text).strip()


def holdings(hand: Iterable[Card]) -> list[list[Rank]]:
    """The ranks of spades, hearts, diamonds and clubs, each from the top down."""
    cards = sorted(hand, reverse=True)
    return [[card.rank for card in cards if card.suit is suit] for suit in BRIDGE_SUITS]
