"""The only list of games and screens. It imports no pygame, since the text commands read it."""

from importlib import import_module
from typing import Any

from engine.cards import Suit
from game.desktop.errors import RefusalError
from game.scenes.bridge.entries import BOARDS, BRIDGE
from game.scenes.deck.entries import DECK
from game.scenes.freecell.entries import FREECELL
from game.scenes.home.entries import HOME
from game.scenes.puzzles.entries import PUZZLE
from game.scenes.skip3.entries import (
    CLASSIC,
    GUIDE,
    OPEN,
    RELAXED,
    REVENGE,
    SHORT_DECKS,
    SKIDOO,
    SWEEPERS_GUIDE,
)
from game.solitaire.declaration import AnySolitaire, Solitaire
from game.ui.declaration import Screen

_SKIP3 = (CLASSIC, OPEN, *SHORT_DECKS.values(), REVENGE, RELAXED, SKIDOO, PUZZLE)
_UNOFFERED = (GUIDE, SWEEPERS_GUIDE, BOARDS)
_ENTRIES: tuple[AnySolitaire | Screen, ...] = (HOME, *_SKIP3, BRIDGE, DECK, FREECELL, *_UNOFFERED)

CATALOGUE = {entry.id: entry for entry in _ENTRIES}
DECK_SCREEN = DECK.id


def solitaires() -> list[AnySolitaire]:
    return [entry for entry in CATALOGUE.values() if isinstance(entry, Solitaire)]


def named_games() -> list[AnySolitaire | Screen]:
    """Return the entries that a command can name. A short deck goes by its game and `--ranks`."""
    offered = (entry for entry in CATALOGUE.values() if entry.is_offered)
    return [entry for entry in offered if not (isinstance(entry, Solitaire) and entry.is_short)]


def with_ranks(game: str, ranks: int | None) -> str:
    """Return the id of a game with a deck of so many ranks, or raise RefusalError."""
    if ranks is None:
        return game
    entry = CATALOGUE.get(game)
    for size in entry.sizes(solitaires()) if isinstance(entry, Solitaire) else ():
        if size.variant and size.variant.cards == ranks * len(Suit):
            return size.id
    raise RefusalError("Only Open has short decks, so only it takes --ranks.")


def screen_or_home(screen: str) -> str:
    return screen if screen in CATALOGUE else HOME.id


def load(name: str) -> Any:
    """Import a screen or a command, named as `package.module:attribute`, when it is needed.

    This keeps pygame, which every screen imports, out of the text commands.
    """
    module, attribute = name.split(":")
    return getattr(import_module(module), attribute)
