"""The deck screen's two decks, and how they are kept between launches."""

from typing import Any, NamedTuple

from engine.cards import Card
from engine.deck import CardOrder
from engine.deckfile import DeckFile, Grid, read_deck
from game.desktop.files import standard_deck_path


class Decks(NamedTuple):
    """Immutable, so a shuffle cannot touch the unshuffled grid."""

    source: str
    unshuffled: Grid
    shuffled: CardOrder | None = None
    shuffled_source: str = ""
    """The file that the shuffled deck came from, if any."""

    @staticmethod
    def standard() -> "Decks":
        path = standard_deck_path()
        return Decks(path.name, read_deck(path.read_text(encoding="utf-8")).grid)

    @staticmethod
    def from_file(deck: DeckFile, name: str) -> "Decks":
        if deck.is_shuffled:
            return Decks.standard()._replace(shuffled=CardOrder(deck.cards), shuffled_source=name)
        return Decks(name, deck.grid)

    @staticmethod
    def from_state(state: dict[str, Any]) -> "Decks":
        try:
            grid = DeckFile(CardOrder.from_text(state["unshuffled"]).cards).grid
            shuffled = state["shuffled"] and CardOrder.from_text(state["shuffled"], state["number"])
            return Decks(
                str(state["source"]), grid, shuffled, str(state.get("shuffled_source", ""))
            )
        except (KeyError, ValueError):
            return Decks.standard()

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
