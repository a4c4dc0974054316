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
from engine.skip3.rules import DEAL, Move, Position, Rules

__all__ = [
    "DEAL",
    "Card",
    "CardHand",
    "Deck",
    "DeckError",
    "EmptyDeckError",
    "Game",
    "IllegalMoveError",
    "LinkedPositionalList",
    "Move",
    "NotationError",
    "Position",
    "Rank",
    "Rules",
    "Suit",
    "read_deck",
    "write_deck",
]
