"""A hand that keeps its cards in order as they are added and played."""

from collections.abc import Iterable, Iterator

from engine.bridge.positional import LinkedPositionalList, ListPosition
from engine.cards import Card, Rank, Suit
from engine.errors import IllegalMoveError

ORDERS = ("value", "dealt")
BRIDGE_SUITS = (Suit.SPADE, Suit.HEART, Suit.DIAMOND, Suit.CLUB)


def high_card_points(cards: Iterable[Card]) -> int:
    return sum(max(0, card.rank - Rank.TEN) for card in cards)


class CardHand:
    """A hand of cards, kept in one linked list with a finger (pointer) on each suit's first card.

    The cards of a suit stay together, and the suits are in the order in which they first arrived.
    `order` arranges each suit: `"value"` puts the highest card at the left, and `"dealt"` puts the
    newest card there.

    `add_card` and `play` take constant time, because each starts at a finger and stays within that
    suit. `add_card` visits at most the suit's 12 other cards. `play` moves the finger along by at
    most one card.

    >>> hand = CardHand()
    >>> for code in ("5H", "2S", "KH"):
    ...     hand.add_card(*Card.parse(code))
    >>> [card.code for card in hand.iterator()]
    ['KH', '5H', '2S']
    >>> hand.play(Suit.HEART).code
    'KH'
    >>> [card.code for card in hand.suit_iterator(Suit.HEART)]
    ['5H']
    """

    def __init__(self, order: str = "value") -> None:
        if order not in ORDERS:
            raise ValueError(f"a hand's order is {' or '.join(ORDERS)}, not {order!r}")
        self._by_value = order == "value"
        self._cards: LinkedPositionalList[Card] = LinkedPositionalList()
        self._fingers: dict[Suit, ListPosition[Card]] = {}
        self._lengths = dict.fromkeys(Suit, 0)

    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)

    def __str__(self) -> str:
        return " ".join(card.code for card in self)

    def iterator(self) -> Iterator[Card]:
        """Return an iterator over all the cards, from left to right."""
        return iter(self)

    def suit_iterator(self, suit: Suit) -> Iterator[Card]:
        """Return an iterator over the cards of one suit, from left to right."""
        return (position.element for position in self._positions(suit))

    def finger(self, suit: Suit) -> Card | None:
        """Return the leftmost card of a suit, or None if the hand has no card of that suit."""
        return self._fingers[suit].element if suit in self._fingers else None

    def add_card(self, rank: Rank, suit: Suit) -> None:
        """Put a card in its place. Raise IllegalMoveError if the hand holds it already."""
        card = Card(Rank(rank), Suit(suit))
        last_higher = self._walk(card)
        if last_higher is not None:
            added = self._cards.add_after(last_higher, card)
        elif suit in self._fingers:
            added = self._cards.add_before(self._fingers[suit], card)
        else:
            added = self._cards.add_last(card)
        self._lengths[suit] += 1
        if last_higher is None:
            self._fingers[card.suit] = added

    def play(self, suit: Suit) -> Card:
        """Remove and return the leftmost card of `suit`.

        If the hand has no card of that suit, the leftmost card of the whole hand is played instead.
        """
        position = self._fingers.get(Suit(suit)) or self._cards.first()
        if position is None:
            raise IllegalMoveError("The hand is empty: there is no card to play")
        return self._remove(position)

    def lead(self, card: Card) -> Card:
        """Remove and return one chosen card. Raise IllegalMoveError if the hand lacks it."""
        for position in self._positions(card.suit):
            if position.element == card:
                return self._remove(position)
        raise IllegalMoveError(f"The hand does not hold {card.label}")

    @property
    def high_card_points(self) -> int:
        return high_card_points(self)

    @property
    def shape(self) -> tuple[int, ...]:
        """The numbers of spades, hearts, diamonds and clubs in the hand."""
        return tuple(self._lengths[suit] for suit in BRIDGE_SUITS)

    def _remove(self, position: ListPosition[Card]) -> Card:
        card = position.element
        self._lengths[card.suit] -= 1
        if not self._lengths[card.suit]:
            del self._fingers[card.suit]
        elif self.finger(card.suit) == card:
            self._fingers[card.suit] = self._next(position)
        self._cards.delete(position)
        return card

    def _walk(self, card: Card) -> ListPosition[Card] | None:
        """Return the position that `card` belongs after, or None if it goes first in its suit.

        Raises IllegalMoveError if the hand already holds the card.
        """
        last_higher = None
        for position in self._positions(card.suit):
            if position.element == card:
                raise IllegalMoveError(f"The hand already holds {card.label}")
            if self._by_value:
                if position.element.rank < card.rank:
                    break
                last_higher = position
        return last_higher

    def _positions(self, suit: Suit) -> Iterator[ListPosition[Card]]:
        if position := self._fingers.get(suit):
            yield position
            for _ in range(self._lengths[suit] - 1):
                position = self._next(position)
                yield position

    def _next(self, position: ListPosition[Card]) -> ListPosition[Card]:
        following = self._cards.after(position)
        assert following is not None, "the suit's length says that another card follows"
        return following
