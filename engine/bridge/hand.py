"""A hand that keeps its cards in order as they are added and played."""

from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto

from engine.bridge.positional import LinkedPositionalList, ListPosition
from engine.cards import Card, Rank, Suit
from engine.errors import IllegalMoveError

ORDERS = ("value", "dealt")
BRIDGE_SUITS = (Suit.SPADE, Suit.HEART, Suit.DIAMOND, Suit.CLUB)


class HandStep(Enum):
    """A step that a CardHand reports to its watcher while it adds or plays a card.

    A finger is the hand's pointer to the leftmost card of a suit.
    """

    AT_FINGER = auto()
    NO_FINGER = auto()
    """The hand has no card of the suit. This is the only step reported without a card."""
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
    """A hand of cards, kept in one linked list with a finger (pointer) on each suit's first card.

    The cards of a suit stay together, and the suits are in the order in which they first arrived.
    `order` arranges each suit: `"value"` puts the highest card at the left, and `"dealt"` puts the
    newest card there.

    `add_card` and `play` take constant time, because each starts at a finger and stays within that
    suit. `add_card` visits at most the suit's 12 other cards. `play` moves the finger along by at
    most one card.

    `watcher` is called after each HandStep of an add or a play. The watcher may iterate over the
    hand and read the fingers, but must not change the hand.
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
        """Return the leftmost card of a suit, or None if the hand has no card of that suit."""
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
        """Remove and return the leftmost card of `suit`.

        If the hand has no card of that suit, the leftmost card of the whole hand is played instead.
        """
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
        """The numbers of spades, hearts, diamonds and clubs in the hand."""
        return tuple(self._lengths[suit] for suit in BRIDGE_SUITS)

    def _walk(self, card: Card) -> ListPosition[Card] | None:
        """Return the position that `card` belongs after, or None if it goes first in its suit.

        Raises IllegalMoveError if the hand already holds the card.
        """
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
