"""The state of a bridge deal: how many cards have been dealt, and which have been played.

The hands are rebuilt from this state each time, so stepping back restores them exactly.
"""

from typing import Any, NamedTuple

from engine.bridge.game import Game, Trick, choose_trick, clockwise, play_trick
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

    @property
    def winners(self) -> list[int]:
        """The players who have taken the most tricks."""
        won = [self.won_by(player) for player in range(len(self.hands))]
        return [player for player, count in enumerate(won) if count == max(won)]


class DealProgress(NamedTuple):
    """A shuffled deck, the number and size of the hands, and how far dealing and play have got.

    `card_order` is the deck. `order` is how a hand arranges each suit: "value" for the highest card
    first, or "dealt" for the newest first. `dealt` counts the cards dealt so far, and `tricks`
    holds the cards of each trick, in the order of play.
    """

    card_order: CardOrder
    players: int = 4
    cards_each: int = 13
    order: str = "value"
    dealt: int = 0
    tricks: tuple[tuple[Card, ...], ...] = ()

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
            )
            if "leads" in state.values:
                progress = _with_leads(progress, state.get("leads", list))
            else:
                tricks = (map(Card.parse, str(each).split()) for each in state.get("tricks", list))
                progress = progress._replace(tricks=tuple(map(tuple, tricks)))
            progress.replay()
        except ValueError:
            return DealProgress(CardOrder.shuffled())
        return progress

    def to_state(self) -> dict[str, Any]:
        state = self._asdict()
        order = state.pop("card_order")
        tricks = [" ".join(card.letters for card in trick) for trick in self.tricks]
        return state | {"deal": order.to_text(), "number": order.number, "tricks": tricks}

    @property
    def total(self) -> int:
        return self.players * self.cards_each

    @property
    def is_dealt(self) -> bool:
        return self.dealt == self.total

    @property
    def can_lead(self) -> bool:
        return self.is_dealt and not self.is_played_out

    @property
    def is_played_out(self) -> bool:
        return len(self.tricks) == self.cards_each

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
        for cards in self.tricks:
            played.tricks.append(play_trick(game.hands, played.leader, cards))
        return played

    def after_leading(self, lead: Card | Suit) -> "DealProgress":
        """Return the progress one trick on. A suit stands for the leader's leftmost card of it."""
        played = self.replay()
        return self._replace(tricks=(*self.tricks, choose_trick(played.hands, played.leader, lead)))

    def forward(self) -> "DealProgress":
        return self._replace(dealt=min(self.total, self.dealt + 1))

    def back(self) -> "DealProgress":
        """Return the progress with the last trick undone, or else with the last card undealt."""
        if self.tricks:
            return self._replace(tricks=self.tricks[:-1])
        return self._replace(dealt=max(0, self.dealt - 1))

    def at_round(self, number: int) -> "DealProgress":
        return self._replace(dealt=max(0, min(number, self.cards_each)) * self.players, tricks=())


def _with_leads(progress: DealProgress, leads: list[Any]) -> DealProgress:
    """Return `progress` with the tricks that formats 1 to 5 stored as only their leads.

    A lead is a card or a suit. Wherever a suit is all that is known, the leftmost card was played.
    """
    for lead in leads:
        played = progress.replay()
        hands = played.hands
        leader, *followers = clockwise(progress.players, played.leader)
        led = hands[leader].play(Suit(lead)) if lead in list(Suit) else Card.parse(str(lead))
        cards = (led, *(hands[player].play(led.suit) for player in followers))
        progress = progress._replace(tricks=(*progress.tricks, cards))
    return progress
