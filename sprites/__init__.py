"""This package draws the game's pictures in code, without needing a window.

The names in `__all__` are the public interface; everything else may change.
"""

from sprites.backs import card_back
from sprites.faces import card_face

__all__ = ["card_back", "card_face"]
