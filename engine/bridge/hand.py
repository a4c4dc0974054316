"""A hand of cards that is in order at every moment."""

from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto

from engine.bridge.positional import LinkedPositionalList, ListPosition
from engine.cards import Card, Rank, Suit
from engine.errors import IllegalMoveError

ORDERS = ("value", "dealt")
BRIDGE_SUITS = (Suit.SPADE, Suit.HEART, Suit.DIAMOND, Suit.CLUB)


class HandStep(Enum):
    """One thing that a hand does while it adds or plays a card, and the card that it is done to."""

    AT_FINGER = auto()
    NO_FINGER = auto()
    """The only step without a card."""
    AT_FRONT = auto()
    PASSED = auto()
    STOPPED = auto()
    SUIT_ENDED = auto()
    LINKED = auto()
    UNLINKED = auto()
    FINGER_MOVED = auto()
    FINGER_LIFTED = auto()


Watcher = Callable[[HandStep, Card | None], object]


def high_card_points(cards: Iterable[Card]) -> int:
    return sum(max(0, card.rank - Rank.TEN) for card in cards)


class CardHand:
    """All the cards in one positional list, with a finger on each suit's leftmost card.

    Suits stay together, in the order in which they were received. Within a suit the order is
    `"value"` (ace at the left) or `"dealt"` (the newest at the left).

    `add_card` and `play` take constant time. Neither sorts, and neither steps into another suit's
    cards: each suit's length is known, so from its finger an add passes at most the 12 other
    cards of that suit, and a play takes at most one step.

    `watcher` is told of each step just after it is taken. It may iterate over the hand and read
    its fingers, but must not change it.
    """

    def __init__(self, order: str = "value", *, watcher: Watcher | None = None) -> None:
        if order not in ORDERS:
            raise ValueError(f"a hand's order is {' or '.join(ORDERS)}, not {order!r}")
        self._by_value = order == "value"
        self._cards: LinkedPositionalList[Card] = LinkedPositionalList()
        self._fingers: dict[Suit, ListPosition[Card]] = {}
        self._lengths = dict.fromkeys(Suit, 0)
        self._watcher = watcher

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
        last_higher = self._walk(card)
        if last_higher is not None:
            added = self._cards.add_after(last_higher, card)
        elif suit in self._fingers:
            added = self._cards.add_before(self._fingers[suit], card)
        else:
            added = self._cards.add_last(card)
        self._lengths[suit] += 1
        self._tell(HandStep.LINKED, added)
        if last_higher is None:
            self._fingers[card.suit] = added
            self._tell(HandStep.FINGER_MOVED, added)

    def play(self, suit: Suit) -> Card:
        """Remove and return the card under the suit's finger, or else the hand's leftmost card."""
        finger = self._go_to_finger(Suit(suit))
        if finger is None:
            finger = self._cards.first()
            if finger is None:
                raise IllegalMoveError("The hand is empty: there is no card to play")
            self._tell(HandStep.AT_FRONT, finger)
        played = finger.element.suit
        self._lengths[played] -= 1
        if self._lengths[played]:
            self._fingers[played] = self._next(finger)
            self._tell(HandStep.FINGER_MOVED, self._fingers[played])
        else:
            del self._fingers[played]
            self._tell(HandStep.FINGER_LIFTED, finger)
        self._cards.delete(finger)
        self._tell(HandStep.UNLINKED, finger)
        return finger.element

    @property
    def high_card_points(self) -> int:
        return high_card_points(self)

    @property
    def shape(self) -> tuple[int, ...]:
        """The lengths of spades, hearts, diamonds and clubs."""
        return tuple(self._lengths[suit] for suit in BRIDGE_SUITS)

    def _walk(self, card: Card) -> ListPosition[Card] | None:
        """The last card of its suit that stays to the left of `card`, if any does."""
        if self._go_to_finger(card.suit) is None:
            return None
        last_higher = None
        for position in self._positions(card.suit):
            if position.element == card:
                raise IllegalMoveError(f"The hand already holds {card.label}")
            if self._by_value:
                if position.element.rank < card.rank:
                    self._tell(HandStep.STOPPED, position)
                    return last_higher
                last_higher = position
            self._tell(HandStep.PASSED, position)
        self._tell(HandStep.SUIT_ENDED, position)
        return last_higher

    def _go_to_finger(self, suit: Suit) -> ListPosition[Card] | None:
        finger = self._fingers.get(suit)
        self._tell(HandStep.AT_FINGER if finger else HandStep.NO_FINGER, finger)
        return finger

    def _tell(self, step: HandStep, position: ListPosition[Card] | None) -> None:
        if self._watcher:
            self._watcher(step, position.element if position else None)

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
