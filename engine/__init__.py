"""This package holds the games' rules, models, solvers and text formats.

Nothing in it uses pygame, a clock or global state. The names in `__all__` are the public interface;
everything else may change.
"""

from engine.bridge.game import Game
from engine.bridge.hand import CardHand
from engine.bridge.positional import LinkedPositionalList
from engine.cards import Card, Rank, Suit
from engine.deck import Deck
from engine.deck_text.files import read_deck, write_deck
from engine.errors import DeckError, EmptyDeckError, IllegalMoveError, NotationError

__all__ = [
    "Card",
    "CardHand",
    "Deck",
    "DeckError",
    "EmptyDeckError",
    "Game",
    "IllegalMoveError",
    "LinkedPositionalList",
    "NotationError",
    "Rank",
    "Suit",
    "read_deck",
    "write_deck",
]
