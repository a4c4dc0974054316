"""The records that describe a screen: its entry in the list of all screens, and its Home tile.

A tile is the large button that opens a screen from the Home screen. This module does not import
pygame.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from engine.deck import CardOrder
from engine.reasons import Phrase
from game.storage.settings import Group, PlayerCreation


class Prop(NamedTuple):
    """A card in a tile's picture: its code, and its offset from the middle in card widths."""

    code: str
    x: float
    y: float


class Tile(NamedTuple):
    """How Home offers a screen: with a few words, and a picture made of cards."""

    blurb: Phrase
    props: tuple[Prop, ...]
    card_share: float = 0.46
    """The width of a card, as a share of the picture's height."""
    has_arrow: bool = False
    """Whether to draw an arrow from the last card to the first."""


def in_lines(lines: str, across: float, down: float = 0) -> tuple[Prop, ...]:
    """Lay out card codes, this many card widths apart. `/` ends a line, and `-` leaves a gap."""
    grid = [line.split() for line in lines.split("/")]
    return tuple(
        Prop(code, (x - (len(line) - 1) / 2) * across, (y - (len(grid) - 1) / 2) * down)
        for y, line in enumerate(grid)
        for x, code in enumerate(line)
        if code != "-"
    )


class Screen(NamedTuple):
    """The description of a screen other than a solitaire game, such as the bridge table."""

    id: str
    """The screen's name in saved settings and on the command line. It must never change."""
    title: Phrase
    scene: str
    """The scene's class, as `package.module:Class`. It is a `ListedScene`."""
    tile: Tile | None = None
    settings: Group | None = None
    recognises: Callable[[str], bool] | None = None
    """Given a file's text, returns whether this screen can open the file."""
    recognises_pasted: Callable[[str], bool] | None = None
    creation: PlayerCreation | None = None

    @property
    def is_offered(self) -> bool:
        """Whether the player can choose this screen on Home and on the command line."""
        return bool(self.tile)

    @staticmethod
    def numbered(number: int) -> CardOrder:
        """Return the order of the cards in the deal with this number."""
        return CardOrder.shuffled(number)


def creations_of(entries: Iterable[object]) -> list[PlayerCreation]:
    return [entry.creation for entry in entries if isinstance(entry, Screen) and entry.creation]
