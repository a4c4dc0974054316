"""The bridge screen's settings, and its entry in the catalogue of screens."""

from typing import Any

from engine.bridge.formats.kinds import holds_boards
from engine.reasons import Phrase
from game.storage.settings import SPEEDS, Group, Setting
from game.ui.declaration import Screen, Tile

FINGERS = Setting("fingers", False, Phrase("Show each hand's fingers"))
BRIDGE_ORDER = Setting("bridge_order", False, Phrase("Show hands in bridge order"))
DEALING_SPEED = Setting("deal_speed", "normal", Phrase("Dealing speed"), SPEEDS)
PROGRESS: Setting[dict[str, Any]] = Setting("deal_screen", {})
BOARDS = Setting("boards", "")
BOARDS_ARE_NEW = Setting("boards_are_new", False)
"""Whether the deals in BOARDS were made in the game. If so, they may not exist in any file."""
BOARD_SHOWN = Setting("board_shown", 0)

SETTINGS = Group(Phrase("Four-player deal"), (FINGERS, BRIDGE_ORDER, DEALING_SPEED))


BRIDGE = Screen(
    "deal",
    Phrase("Four-player deal"),
    "game.scenes.bridge.scene:BridgeScene",
    Tile(Phrase("A fair bridge deal, into hands that keep themselves in order.")),
    SETTINGS,
    holds_boards,
)
