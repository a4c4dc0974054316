"""The bridge screens' settings, and their entries in the catalogue of screens."""

from typing import Any

from engine.bridge.formats.kinds import holds_boards
from engine.reasons import Phrase
from game.storage.settings import SPEEDS, Group, PlayerCreation, Setting
from game.ui.declaration import Screen, Tile, in_lines

FINGERS = Setting("fingers", False, Phrase("Point to the first card of each suit"))
POINTS = Setting("high_card_points", False, Phrase("Count high-card points"))
BRIDGE_ORDER = Setting("bridge_order", False, Phrase("Show hands in bridge order"))
DEALING_SPEED = Setting("deal_speed", "normal", Phrase("Dealing speed"), SPEEDS)
PROGRESS: Setting[dict[str, Any]] = Setting("deal_screen", {})
BOARD_SET = Setting("boards", "")
BOARDS_ARE_UNSAVED = Setting("boards_are_new", False)
"""Whether the boards in BOARD_SET were dealt in the game and have not been exported as PBN."""
LAST_EVENT = Setting("last_event", "")
BOARD_SHOWN = Setting("board_shown", 0)

SETTINGS = Group(Phrase("Four-player deal"), (DEALING_SPEED, BRIDGE_ORDER, POINTS, FINGERS))


BRIDGE = Screen(
    "deal",
    Phrase("Four-player deal"),
    "game.scenes.bridge.scene:BridgeScene",
    Tile(
        Phrase("A fair bridge deal, into hands that keep themselves in order."),
        in_lines("AS 9S 7S TH 9H 4H 8D 3D 5C 2C", 0.36),
        card_share=0.64,
    ),
    SETTINGS,
)
BOARDS = Screen(
    "boards",
    Phrase("Boards"),
    "game.scenes.bridge.boards.scene:BoardsScene",
    recognises=holds_boards,
    creation=PlayerCreation(
        lambda settings: settings[BOARD_SET],
        Phrase("The backup's set of boards was left out, because there is another here."),
        Phrase("{name} is a backup with a set of boards that the new one lacks."),
    ),
)
