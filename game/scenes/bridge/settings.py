"""The four-player deal's own settings, and where it keeps its state."""

from typing import Any

from engine.reasons import Phrase
from game.storage.settings import SPEEDS, Group, Setting

FINGERS = Setting("fingers", False, Phrase("Show each hand's fingers"))
BRIDGE_ORDER = Setting("bridge_order", False, Phrase("Show hands in bridge order"))
DEALING_SPEED = Setting("deal_speed", "normal", Phrase("Dealing speed"), SPEEDS)
SITTING: Setting[dict[str, Any]] = Setting("deal_screen", {})
BOARDS = Setting("boards", "")
BOARDS_ARE_NEW = Setting("boards_are_new", False)
"""Whether they were dealt here, so that no file may hold them."""
BOARD_SHOWN = Setting("board_shown", 0)

SETTINGS = Group(Phrase("Bridge"), (FINGERS, BRIDGE_ORDER, DEALING_SPEED))
