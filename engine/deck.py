"""The deck, numbered deals, and the order of a deal's cards, with parsers for typed input."""

import random
from collections.abc import Callable, Iterable
from typing import NamedTuple

from engine.cards import ALL_CARDS, Card
from engine.errors import EmptyDeckError, NotationError
from engine.reasons import Phrase, Reason

LAST_DEAL = 2**33 - 1


class NumberFault(Reason):
    RANGE = Phrase("a deal number is a whole number from 1 to {last:,}")


class Deck:
    """A deck of 52 cards, dealt at random without replacement.

    `pick(n)` chooses among the n cards left by returning an index below n. The default is uniform,
    and draws on the system's entropy so that each of the 52! orders can come up.

    >>> deck = Deck.numbered(1)
    >>> [deck.card().code for _ in range(3)], len(deck)
    (['JD', '2D', '9H'], 49)
    """

    def __init__(self, pick: Callable[[int], int] | None = None) -> None:
        self._cards = list(ALL_CARDS)
        self._pick = pick or random.SystemRandom().randrange

    @classmethod
    def numbered(cls, number: int) -> "Deck":
        """Return the deck that deals Microsoft FreeCell's game `number`."""
        if not 1 <= number <= LAST_DEAL:
            raise ValueError(NumberFault.RANGE.about(last=LAST_DEAL).as_text())
        return cls(_numbered_picks(number))

    @classmethod
    def stacked(cls, order: Iterable[Card]) -> "Deck":
        """Return a deck that deals the given cards in the given order."""
        deck = cls(lambda left: left - 1)
        deck._cards = list(order)[::-1]
        return deck

    def __len__(self) -> int:
        return len(self._cards)

    def card(self) -> Card:
        """Remove and return one card, in constant time. Raises EmptyDeckError if none is left."""
        cards = self._cards
        if not cards:
            raise EmptyDeckError("the deck is empty: all its cards have been dealt")
        chosen = self._pick(len(cards))
        cards[chosen], cards[-1] = cards[-1], cards[chosen]
        return cards.pop()


def _numbered_picks(number: int) -> Callable[[int], int]:
    state = number

    def pick(left: int) -> int:
        nonlocal state
        state = (state * 214013 + 2531011) % 2**32
        high = state >> 16
        if number >= 2**32:
            return (high + 1) % left
        if number >= 2**31:
            return (high | 0x8000) % left
        return (high & 0x7FFF) % left

    return pick


class CardOrder(NamedTuple):
    """The cards of a deal, in order, with its number and ISO date if it has them."""

    cards: tuple[Card, ...]
    number: int | None = None
    daily: str = ""

    @staticmethod
    def shuffled(number: int | None = None) -> "CardOrder":
        """Return the numbered deal `number`, or a uniformly random order if `number` is None."""
        deck = Deck() if number is None else Deck.numbered(number)
        return CardOrder(tuple(deck.card() for _ in ALL_CARDS), number)

    @staticmethod
    def from_text(text: str, number: int | None = None) -> "CardOrder":
        cards = distinct_cards(text)
        if len(cards) != len(ALL_CARDS):
            raise NotationError("a deal is each of the 52 cards, once")
        return CardOrder(cards, number)

    def to_text(self) -> str:
        return " ".join(card.letters for card in self.cards)


def distinct_cards(text: str) -> tuple[Card, ...]:
    cards = tuple(map(Card.parse, text.split()))
    if not 0 < len(cards) == len(set(cards)):
        raise NotationError("a row holds each of its cards once")
    return cards


def parse_deal_number(text: str) -> int:
    """Read a deal number as people type it: `617`, `#617`, `11,982` or `11 982`."""
    first, *groups = text.strip().removeprefix("#").replace(",", " ").split() or [""]
    digits = "".join([first, *groups])
    well_formed = digits.isdecimal() and all(len(group) == 3 for group in groups)
    if not (well_formed and len(digits) < 20 and 1 <= int(digits) <= LAST_DEAL):
        raise NotationError.because(NumberFault.RANGE, last=LAST_DEAL)
    return int(digits)
