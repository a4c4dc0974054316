"""The only list of games and screens. It imports no pygame, since the text commands read it."""

from importlib import import_module
from typing import Any

from game.scenes.bridge.entries import BOARDS, BRIDGE
from game.scenes.deck.entries import DECK
from game.scenes.freecell.entries import FREECELL
from game.scenes.home.entries import HOME
from game.scenes.puzzles.entries import GUIDE, PUZZLE
from game.scenes.skip3.entries import CLASSIC, OPEN, RELAXED, REVENGE, SKIDOO
from game.solitaire.declaration import AnySolitaire, Solitaire
from game.ui.declaration import Screen

_SKIP3 = (CLASSIC, OPEN, REVENGE, RELAXED, SKIDOO, PUZZLE)
_ENTRIES: tuple[AnySolitaire | Screen, ...] = (HOME, *_SKIP3, BRIDGE, DECK, FREECELL, GUIDE, BOARDS)

CATALOGUE = {entry.id: entry for entry in _ENTRIES}
DECK_SCREEN = DECK.id


def solitaires() -> list[AnySolitaire]:
    return [entry for entry in CATALOGUE.values() if isinstance(entry, Solitaire)]


def screen_or_home(screen: str) -> str:
    return screen if screen in CATALOGUE else HOME.id


def load(name: str) -> Any:
    """Import a screen or a command, named as `package.module:attribute`, when it is needed.

    This keeps pygame, which every screen imports, out of the text commands.
    """
    module, attribute = name.split(":")
    return getattr(import_module(module), attribute)
