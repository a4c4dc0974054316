"""The records that describe a screen: its entry in the list of all screens, and its Home tile.

A tile is the large button that opens a screen from the Home screen. This module does not import
pygame.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from engine.deck import CardOrder
from engine.reasons import Phrase
from game.storage.settings import Group


class Prop(NamedTuple):
    """One card in the picture on a Home tile.

    `code` names the card, such as "AH", or is empty for a card back. `x` and `y` are its offset
    from the centre of the picture, in card widths.
    """

    code: str
    x: float
    y: float
    degrees: float = 0


class Tile(NamedTuple):
    """The button that opens a screen from Home, with a short description and a picture of cards.

    `card_share` is a card's width as a fraction of the picture's height.
    """

    blurb: Phrase
    card_share: float
    props: tuple[Prop, ...]
    is_main: bool = False
    has_arrow: bool = False
    """Whether the picture has an arrow from its last card to its first."""


def in_lines(lines: str, across: float, down: float = 0) -> Iterator[Prop]:
    """Yield a `Prop` for each card in a centred grid.

    `lines` holds card codes separated by spaces, with `/` between rows and `-` for a gap. `across`
    is the distance between columns and `down` the distance between rows, both in card widths.
    """
    grid = [line.split() for line in lines.split("/")]
    for y, line in enumerate(grid):
        for x, code in enumerate(line):
            if code != "-":
                yield Prop(
                    code, (x - (len(line) - 1) / 2) * across, (y - (len(grid) - 1) / 2) * down
                )


class Screen(NamedTuple):
    """The description of a screen other than a solitaire game, such as the bridge table."""

    id: str
    """The screen's name in saved settings and on the command line. It must never change."""
    title: Phrase
    scene: str
    """The scene's class, as `package.module:Class`. It is built as `Class(host, id, order)`."""
    tile: Tile | None = None
    settings: Group | None = None
    recognises: Callable[[str], bool] | None = None
    """Given a file's text, returns whether this screen can open the file."""

    @property
    def is_offered(self) -> bool:
        """Whether the player can choose this screen on Home and on the command line."""
        return bool(self.tile)

    @staticmethod
    def numbered(number: int) -> CardOrder:
        """Return the order of the cards in the deal with this number."""
        return CardOrder.shuffled(number)
