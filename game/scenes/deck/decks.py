"""The deck screen's unshuffled and shuffled decks, and how they are saved between launches."""

from typing import Any, NamedTuple

from engine.cards import Card
from engine.deck import CardOrder
from engine.deck_text.files import DeckFile, Grid, read_deck
from game.desktop.folders import standard_deck_path
from game.storage.settings import StoredState


class Decks(NamedTuple):
    """The two decks that the deck screen shows.

    `source` is the name of the file that `unshuffled` came from. `shuffled` is None until there is
    a shuffled deck.
    """

    source: str
    unshuffled: Grid
    shuffled: CardOrder | None = None
    shuffled_source: str = ""
    """The name of the file that the shuffled deck came from, or "" if there is none."""

    @staticmethod
    def standard() -> "Decks":
        path = standard_deck_path()
        return Decks(path.name, read_deck(path.read_text(encoding="utf-8")).grid)

    @staticmethod
    def from_state(state: StoredState) -> "Decks":
        try:
            grid = DeckFile(state.card_order("unshuffled").cards).grid
            decks = Decks(state.get("source", str), grid)
            if state.values.get("shuffled") is None:
                return decks
            shuffled = state.card_order("shuffled", "number")
            return decks._replace(
                shuffled=shuffled, shuffled_source=state.get("shuffled_source", str)
            )
        except ValueError:
            return Decks.standard()

    def with_file(self, deck: DeckFile, name: str) -> "Decks":
        """Return the decks after a file is opened. A shuffled one goes beside the unshuffled."""
        if deck.is_shuffled:
            return self._replace(shuffled=CardOrder(deck.cards), shuffled_source=name)
        return Decks(name, deck.grid)

    def to_state(self) -> dict[str, Any]:
        return {
            "source": self.source,
            "unshuffled": CardOrder(self.grid_cards).to_text(),
            "shuffled": self.shuffled and self.shuffled.to_text(),
            "shuffled_source": self.shuffled_source,
            "number": self.shuffled and self.shuffled.number,
        }

    @property
    def grid_cards(self) -> tuple[Card, ...]:
        return tuple(Card.parse(string) for row in self.unshuffled for string in row)
