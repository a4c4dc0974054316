"""How a screen is declared to the catalogue, with its tile on Home. It needs no pygame."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from engine.deck import CardOrder
from engine.reasons import Phrase
from game.storage.settings import Group


class Prop(NamedTuple):
    """A card in a picture: its code (none for a back), and its offset in card widths."""

    code: str
    x: float
    y: float
    degrees: float = 0


class Tile(NamedTuple):
    """`card_share` is a card's width as a share of the picture's height."""

    blurb: Phrase
    card_share: float
    props: tuple[Prop, ...]
    is_main: bool = False
    has_arrow: bool = False
    """From the last card to the first."""


def in_lines(lines: str, across: float, down: float = 0) -> Iterator[Prop]:
    """Codes, with `/` between lines and `-` for a gap."""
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
    """Its name in saved settings and on the command line, so it can never change."""
    title: Phrase
    scene: str
    """Its scene's class, as `package.module:Class`. It is called with the host, id and cards."""
    tile: Tile | None = None
    settings: Group | None = None
    recognises: Callable[[str], bool] | None = None
    """Says whether some text is a kind of file that the scene's `open_text` reads."""

    @property
    def is_offered(self) -> bool:
        """Whether the player can choose it on Home and on the command line."""
        return bool(self.tile)

    @staticmethod
    def numbered(number: int) -> CardOrder:
        return CardOrder.shuffled(number)
