"""A hand of cards that is in order at every moment."""

from collections.abc import Iterator

from engine.bridge.positional import LinkedPositionalList, Position
from engine.cards import Card, Rank, Suit
from engine.errors import IllegalMoveError

ORDERS = ("value", "dealt")
BRIDGE_SUITS = (Suit.SPADE, Suit.HEART, Suit.DIAMOND, Suit.CLUB)


class CardHand:
    """All the cards in one positional list, with a finger on each suit's leftmost card.

    Suits stay together, in the order in which they were received. Within a suit the order is
    `"value"` (ace at the left) or `"dealt"` (the newest at the left).

    `add_card` and `play` take constant time. Neither sorts, and neither steps into another suit's
    cards: each suit's length is known, so from its finger an add passes at most the 12 other
    cards of that suit, and a play takes at most one step.
    """

    def __init__(self, order: str = "value") -> None:
        if order not in ORDERS:
            raise ValueError(f"a hand's order is {' or '.join(ORDERS)}, not {order!r}")
        self._by_value = order == "value"
        self._cards: LinkedPositionalList[Card] = LinkedPositionalList()
        self._fingers: dict[Suit, Position[Card]] = {}
        self._lengths = dict.fromkeys(Suit, 0)

    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)

    def __str__(self) -> str:
        return " ".join(card.code for card in self)

    def suit_iterator(self, suit: Suit) -> Iterator[Card]:
        return (position.element for position in self._positions(suit))

    def finger(self, suit: Suit) -> Card | None:
        """The card under a suit's finger, or None if the hand has none of that suit."""
        return self._fingers[suit].element if suit in self._fingers else None

    def add_card(self, rank: Rank, suit: Suit) -> None:
        card = Card(Rank(rank), Suit(suit))
        last_higher = None
        for position in self._positions(suit):
            if position.element == card:
                raise IllegalMoveError(f"The hand already holds {card.label}")
            if self._by_value and position.element.rank > rank:
                last_higher = position
        if last_higher is not None:
            self._cards.add_after(last_higher, card)
        elif suit in self._fingers:
            self._fingers[suit] = self._cards.add_before(self._fingers[suit], card)
        else:
            self._fingers[suit] = self._cards.add_last(card)
        self._lengths[suit] += 1

    def play(self, suit: Suit) -> Card:
        """Remove and return the card under the suit's finger, or else the hand's leftmost card."""
        finger = self._fingers.get(Suit(suit)) or self._cards.first()
        if finger is None:
            raise IllegalMoveError("The hand is empty: there is no card to play")
        played = finger.element.suit
        self._lengths[played] -= 1
        if self._lengths[played]:
            self._fingers[played] = self._next(finger)
        else:
            del self._fingers[played]
        return self._cards.delete(finger)

    @property
    def high_card_points(self) -> int:
        return sum(max(0, card.rank - Rank.TEN) for card in self)

    @property
    def shape(self) -> tuple[int, ...]:
        """The lengths of spades, hearts, diamonds and clubs."""
        return tuple(self._lengths[suit] for suit in BRIDGE_SUITS)

    def _positions(self, suit: Suit) -> Iterator[Position[Card]]:
        if position := self._fingers.get(suit):
            yield position
            for _ in range(self._lengths[suit] - 1):
                position = self._next(position)
                yield position

    def _next(self, position: Position[Card]) -> Position[Card]:
        following = self._cards.after(position)
        assert following is not None, "the suit's length says that another card follows"
        return following
