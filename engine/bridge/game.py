"""Deals cards to several players round by round, and plays their hands out in tricks."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.bridge.hand import CardHand
from engine.cards import ALL_CARDS, Card, Suit
from engine.deck import Deck
from engine.errors import IllegalMoveError


class Game:
    """A deck, and the players' hands that are dealt from it.

    Raises ValueError if `players` or `cards_per_hand` is below 1, or if the hands would need more
    than 52 cards.

    >>> game = Game(4, 13, deck=Deck.numbered(1))
    >>> [card.code for card in game.get_card()]
    ['JD', '2D', '9H', 'JC']
    >>> _ = game.get_card()
    >>> print(game.hands[0])
    JD 5D
    """

    def __init__(
        self, players: int, cards_per_hand: int, *, deck: Deck | None = None, order: str = "value"
    ) -> None:
        if players < 1 or cards_per_hand < 1:
            raise ValueError("a deal needs at least 1 player, and at least 1 card for each")
        if players * cards_per_hand > len(ALL_CARDS):
            raise ValueError(
                f"{players} hands of {cards_per_hand} need {players * cards_per_hand} cards, "
                f"and the deck has {len(ALL_CARDS)}"
            )
        self.players = players
        self.cards_per_hand = cards_per_hand
        self.deck = Deck() if deck is None else deck
        self.hands = [CardHand(order) for _ in range(players)]
        self._rounds = 0

    def get_card(self) -> list[Card]:
        """Deal one card to each player, and return those cards."""
        if self._rounds == self.cards_per_hand:
            raise IllegalMoveError(f"All {self.cards_per_hand} rounds have been dealt")
        dealt = [self.deck.card() for _ in self.hands]
        for hand, card in zip(self.hands, dealt, strict=True):
            hand.add_card(card.rank, card.suit)
        self._rounds += 1
        return dealt


class Trick(NamedTuple):
    """One played trick and the index of the player who won it.

    `cards` maps each player's index to their card, in the order of play.
    """

    cards: dict[int, Card]
    winner: int


def choose_trick(hands: Sequence[CardHand], leader: int, lead: Card | Suit) -> tuple[Card, ...]:
    """Return the cards that the hands would play to a trick, clockwise from `leader`.

    The leader plays the card `lead` or, given a suit, its leftmost card of that suit. Each other
    hand follows suit if it can. It plays the lowest card that takes the lead, or else its lowest.
    """
    led = lead if isinstance(lead, Card) else hands[leader].finger(lead)
    if led is None:
        raise IllegalMoveError(f"Player {leader + 1} holds no {lead}s")
    cards = [led]
    highest = led.rank
    for player in clockwise(len(hands), leader)[1:]:
        of_the_suit = list(hands[player].suit_iterator(led.suit))
        winning = [card for card in of_the_suit if card.rank > highest]
        cards.append(min(winning or of_the_suit or hands[player], key=lambda card: card.rank))
        if winning:
            highest = cards[-1].rank
    return tuple(cards)


def play_trick(hands: Sequence[CardHand], leader: int, cards: Sequence[Card]) -> Trick:
    """Take `cards` from the hands, clockwise from `leader`. The highest of the first suit wins.

    Raises ValueError unless there is one card for each hand, and the hand holds it.
    """
    played = dict(zip(clockwise(len(hands), leader), cards, strict=True))
    for player, card in played.items():
        hands[player].lead(card)
    followers = (player for player, card in played.items() if card.suit is cards[0].suit)
    return Trick(played, max(followers, key=lambda player: played[player].rank))


def clockwise(players: int, leader: int) -> list[int]:
    """Return the players' indexes in the order in which they play to a trick."""
    return [(leader + turn) % players for turn in range(players)]
