"""The deck screen's entry in the catalogue of screens."""

from engine.reasons import Phrase
from game.ui.declaration import Prop, Screen, Tile, in_lines

_PROPS = (*in_lines("AH 2H 3H - - - - - - -", 0.3), Prop("", 1.1, 0, -8), Prop("", 1.4, 0, 9))

DECK = Screen(
    "deck",
    Phrase("Deck files"),
    "game.scenes.deck.scene:DeckScene",
    Tile(Phrase("Open a deck file, shuffle it and export it."), 0.46, _PROPS),
)
