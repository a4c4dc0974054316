"""The deck screen's entry in the catalogue of screens."""

from engine.reasons import Phrase
from game.ui.declaration import Screen, Tile

DECK = Screen(
    "deck",
    Phrase("Deck files"),
    "game.scenes.deck.scene:DeckScene",
    Tile(Phrase("Open a deck file, shuffle it and export it.")),
)
