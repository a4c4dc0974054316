"""How far a deal has got. The hands are worked out from it, so stepping back is exact."""

from typing import Any, NamedTuple

from engine.bridge.game import Game, Trick, play_trick
from engine.bridge.hand import CardHand
from engine.cards import Suit
from engine.deck import CardOrder, Deck

PLAYER_COUNTS = range(2, 7)


class Hands(NamedTuple):
    hands: list[CardHand]
    tricks: list[Trick]

    @property
    def leader(self) -> int:
        return self.tricks[-1].winner if self.tricks else 0

    def won_by(self, player: int) -> int:
        return sum(trick.winner == player for trick in self.tricks)


class Sitting(NamedTuple):
    deal: CardOrder
    players: int = 4
    cards_each: int = 13
    order: str = "value"
    dealt: int = 0
    leads: tuple[Suit, ...] = ()

    @staticmethod
    def from_state(state: dict[str, Any]) -> "Sitting":
        """What `to_state` gave, or a new deal if that cannot be played."""
        try:
            deal = CardOrder.from_text(state["deal"], state["number"])
            counts = state["players"], state["cards_each"], state["order"], state["dealt"]
            sitting = Sitting(deal, *counts, tuple(map(Suit, state["leads"])))
            sitting.replay()
        except (LookupError, TypeError, ValueError):
            return Sitting(CardOrder.shuffled())
        return sitting

    def to_state(self) -> dict[str, Any]:
        return self._asdict() | {"deal": self.deal.to_text(), "number": self.deal.number}

    @property
    def total(self) -> int:
        return self.players * self.cards_each

    @property
    def is_dealt(self) -> bool:
        return self.dealt == self.total

    @property
    def round(self) -> int:
        """The round of the last card dealt."""
        return -(-self.dealt // self.players)

    def new_game(self) -> Game:
        deck = Deck.stacked(self.deal.cards)
        return Game(self.players, self.cards_each, deck=deck, order=self.order)

    def replay(self) -> Hands:
        game = self.new_game()
        rounds, served = divmod(self.dealt, self.players)
        for _ in range(rounds):
            game.get_card()
        for hand in game.hands[:served]:
            hand.add_card(*game.deck.card())
        played = Hands(game.hands, [])
        for suit in self.leads:
            played.tricks.append(play_trick(game.hands, played.leader, suit))
        return played

    def forward(self) -> "Sitting":
        """At the end of the next whole round."""
        return self._replace(dealt=min(self.total, (self.dealt // self.players + 1) * self.players))

    def back(self) -> "Sitting":
        """One trick earlier, or one round."""
        if self.leads:
            return self._replace(leads=self.leads[:-1])
        return self._replace(dealt=max(0, self.round - 1) * self.players)
