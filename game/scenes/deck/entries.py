"""The deck screen's entry in the catalogue of screens."""

from typing import Any

from engine.reasons import Phrase
from game.storage.settings import PlayerCreation, Setting, Settings
from game.ui.declaration import Screen, Tile, in_lines

DECKS: Setting[dict[str, Any]] = Setting("deck_screen", {})


def _unnumbered_shuffle(settings: Settings) -> str:
    state = settings[DECKS]
    return "" if state.get("number") else str(state.get("shuffled") or "")


DECK = Screen(
    "deck",
    Phrase("Shuffle a deck"),
    "game.scenes.deck.scene:DeckScene",
    Tile(
        Phrase("Open a deck file, shuffle it and export it."),
        in_lines("AH 2H 3H 4H - - 9S 6D 4C 7H", 0.5),
        card_share=0.64,
    ),
    creation=PlayerCreation(
        _unnumbered_shuffle,
        Phrase("The backup's shuffled deck was left out, because there is another deck here."),
        Phrase("{name} is a backup with a shuffled deck that the new one lacks."),
    ),
)
