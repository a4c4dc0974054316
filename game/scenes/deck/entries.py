"""The deck screen, as the catalogue lists it."""

from typing import TYPE_CHECKING

from engine.reasons import Phrase
from game.ui.screen import Screen
from game.ui.tile import Prop, Tile, in_lines

if TYPE_CHECKING:
    from game.scenes.deck.scene import DeckScene


def _scene() -> "type[DeckScene]":
    from game.scenes.deck.scene import DeckScene

    return DeckScene


_PROPS = (*in_lines("AH 2H 3H - - - - - - -", 0.3), Prop("", 1.1, 0, -8), Prop("", 1.4, 0, 9))

DECK = Screen(
    "deck",
    Phrase("Deck files"),
    _scene,
    Tile(Phrase("Open a deck file, shuffle it and export it."), 0.46, _PROPS),
)
