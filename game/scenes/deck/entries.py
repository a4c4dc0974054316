"""The deck screen's entry in the catalogue of screens."""

from typing import Any

from engine.reasons import Phrase
from game.storage.settings import PlayerCreation, Setting, Settings
from game.ui.declaration import Screen, Tile

DECKS: Setting[dict[str, Any]] = Setting("deck_screen", {})


def _unnumbered_shuffle(settings: Settings) -> str:
    state = settings[DECKS]
    return "" if state.get("number") else str(state.get("shuffled") or "")


DECK = Screen(
    "deck",
    Phrase("Deck files"),
    "game.scenes.deck.scene:DeckScene",
    Tile(Phrase("Open a deck file, shuffle it and export it.")),
    creation=PlayerCreation(
        _unnumbered_shuffle,
        Phrase("The backup's shuffled deck was left out, because there is another deck here."),
        Phrase("{name} is a backup with a shuffled deck that the new one lacks."),
    ),
)
