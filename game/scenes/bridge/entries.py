"""The four-player deal, as the catalogue lists it."""

from typing import TYPE_CHECKING

from engine.deckfile import is_pbn
from engine.reasons import Phrase
from game.scenes.bridge.settings import SETTINGS
from game.ui.importer import Importer
from game.ui.screen import Screen
from game.ui.tile import Prop, Tile

if TYPE_CHECKING:
    from game.scenes.bridge.scene import BridgeScene
    from game.ui.host import Host


def _scene() -> "type[BridgeScene]":
    from game.scenes.bridge.scene import BridgeScene

    return BridgeScene


_FAN = tuple(
    Prop(code, turn * 0.3, turn**2 * 0.025 - 0.08, turn * 8)
    for turn, code in enumerate(["9S", "4S", "10H", "6H", "8C"], start=-2)
)


def _open_boards(host: "Host", text: str, name: str) -> None:
    from game.scenes.bridge.board_set import open_boards

    open_boards(host, BRIDGE.id, text, name)


BRIDGE = Screen(
    "deal",
    Phrase("Four-player deal"),
    _scene,
    Tile(Phrase("A fair bridge deal, into hands that keep themselves in order."), 0.44, _FAN),
    SETTINGS,
    Importer(is_pbn, _open_boards),
)
