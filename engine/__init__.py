"""Rules, models, solvers and text formats. No pygame, no clock, no global state.

The names in `__all__` are the public interface; everything else may change.
"""

from engine.cards import Card, Rank, Suit
from engine.deck import Deck
from engine.errors import EmptyDeckError, NotationError

__all__ = ["Card", "Deck", "EmptyDeckError", "NotationError", "Rank", "Suit"]
