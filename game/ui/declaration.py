"""The records that declare a screen to the catalogue and describe its tile on the Home screen.

This module does not import pygame.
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
    """The tile that offers a screen on Home: a short description and a picture made of cards.

    `card_share` is a card's width as a fraction of the picture's height.
    """

    blurb: Phrase
    card_share: float
    props: tuple[Prop, ...]
    is_main: bool = False
    has_arrow: bool = False
    """Whether the picture has an arrow from its last card to its first."""


def in_lines(lines: str, across: float, down: float = 0) -> Iterator[Prop]:
    """Yield props for a centred grid of cards, spaced `across` and `down` card widths apart.

    `lines` holds card codes separated by spaces, with `/` between rows and `-` for a gap.
    """
    grid = [line.split() for line in lines.split("/")]
    for y, line in enumerate(grid):
        for x, code in enumerate(line):
            if code != "-":
                yield Prop(
                    code, (x - (len(line) - 1) / 2) * across, (y - (len(grid) - 1) / 2) * down
                )


class Screen(NamedTuple):
    """The declaration of a screen that is not a solitaire."""

    id: str
    """The screen's name in saved settings and on the command line. It must never change."""
    title: Phrase
    scene: str
    """The scene's class, as `package.module:Class`. It is called with the host, id and cards."""
    tile: Tile | None = None
    settings: Group | None = None
    recognises: Callable[[str], bool] | None = None
    """A function that returns whether the scene's `open_text` can read a file's text."""

    @property
    def is_offered(self) -> bool:
        """Whether the player can choose it on Home and on the command line."""
        return bool(self.tile)

    @staticmethod
    def numbered(number: int) -> CardOrder:
        """Return the order of the cards in the deal with this number."""
        return CardOrder.shuffled(number)
