"""The state of a bridge deal: how many cards have been dealt, and what has been led.

The hands are rebuilt from this state each time, so stepping back restores them exactly.
"""

from typing import Any, NamedTuple

from engine.bridge.game import Game, Trick, play_trick
from engine.bridge.hand import CardHand
from engine.cards import ALL_CARDS, Card, Suit
from engine.deck import CardOrder, Deck
from game.storage.settings import StoredState

PLAYER_COUNTS = range(2, 7)


class PlayedHands(NamedTuple):
    hands: list[CardHand]
    tricks: list[Trick]

    @property
    def leader(self) -> int:
        return self.tricks[-1].winner if self.tricks else 0

    def won_by(self, player: int) -> int:
        return sum(trick.winner == player for trick in self.tricks)


class DealProgress(NamedTuple):
    """A shuffled deck, the number and size of the hands, and how far dealing and play have got.

    `card_order` is the deck. `order` is how a hand arranges each suit: "value" for the highest card
    first, or "dealt" for the newest first. `dealt` counts the cards dealt so far, and `leads` holds
    the card led in each trick, or only its suit if that was the suit's leftmost card.
    """

    card_order: CardOrder
    players: int = 4
    cards_each: int = 13
    order: str = "value"
    dealt: int = 0
    leads: tuple[Card | Suit, ...] = ()

    @staticmethod
    def from_state(state: StoredState) -> "DealProgress":
        """Return the progress that `to_state` saved, or a new deal if the state is invalid."""
        try:
            players = state.number("players", PLAYER_COUNTS)
            cards_each = state.number("cards_each", range(1, len(ALL_CARDS) // players + 1))
            progress = DealProgress(
                state.card_order("deal", "number"),
                players,
                cards_each,
                state.get("order", str),
                state.number("dealt", range(players * cards_each + 1)),
                tuple(map(_read_lead, state.get("leads", list))),
            )
            progress.replay()
        except ValueError:
            return DealProgress(CardOrder.shuffled())
        return progress

    def to_state(self) -> dict[str, Any]:
        state = self._asdict()
        order = state.pop("card_order")
        leads = [lead.letters if isinstance(lead, Card) else lead for lead in self.leads]
        return state | {"deal": order.to_text(), "number": order.number, "leads": leads}

    @property
    def total(self) -> int:
        return self.players * self.cards_each

    @property
    def is_dealt(self) -> bool:
        return self.dealt == self.total

    @property
    def can_lead(self) -> bool:
        return self.is_dealt and len(self.leads) < self.cards_each

    @property
    def round(self) -> int:
        """Return the round of dealing that the latest card belongs to, or 0 before any card.

        A round gives one card to each player. The first round is 1.
        """
        return -(-self.dealt // self.players)

    def new_game(self) -> Game:
        deck = Deck.stacked(self.card_order.cards)
        return Game(self.players, self.cards_each, deck=deck, order=self.order)

    def replay(self) -> PlayedHands:
        """Deal and play from the start up to this point, and return the hands and tricks."""
        game = self.new_game()
        rounds, served = divmod(self.dealt, self.players)
        for _ in range(rounds):
            game.get_card()
        for hand in game.hands[:served]:
            hand.add_card(*game.deck.card())
        played = PlayedHands(game.hands, [])
        for lead in self.leads:
            played.tricks.append(play_trick(game.hands, played.leader, lead))
        return played

    def forward(self) -> "DealProgress":
        return self._replace(dealt=min(self.total, self.dealt + 1))

    def back(self) -> "DealProgress":
        """Return the progress with the last trick undone, or else with the last card undealt."""
        if self.leads:
            return self._replace(leads=self.leads[:-1])
        return self._replace(dealt=max(0, self.dealt - 1))

    def at_round(self, number: int) -> "DealProgress":
        return self._replace(dealt=max(0, min(number, self.cards_each)) * self.players, leads=())


def _read_lead(stored: Any) -> Card | Suit:
    return Suit(stored) if stored in list(Suit) else Card.parse(str(stored))
