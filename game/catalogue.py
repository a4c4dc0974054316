"""The only list of games and screens. It imports no pygame, since the text commands read it."""

from game.scenes.bridge.entries import BRIDGE
from game.scenes.deck.entries import DECK
from game.scenes.freecell.entries import FREECELL
from game.scenes.guide.entries import GUIDE
from game.scenes.home.entries import HOME
from game.scenes.puzzles.entries import PUZZLE
from game.scenes.skip3.entries import CLASSIC, OPEN, RELAXED, REVENGE, SKIDOO
from game.solitaire.kind import AnyKind, Kind
from game.ui.screen import Screen

_SKIP3 = (CLASSIC, OPEN, REVENGE, RELAXED, SKIDOO, PUZZLE)
_ENTRIES: tuple[AnyKind | Screen, ...] = (HOME, *_SKIP3, BRIDGE, DECK, FREECELL, GUIDE)

CATALOGUE = {entry.id: entry for entry in _ENTRIES}


def solitaires() -> list[AnyKind]:
    return [entry for entry in CATALOGUE.values() if isinstance(entry, Kind)]


def screen_or_home(screen: str) -> str:
    return screen if screen in CATALOGUE else HOME.id
