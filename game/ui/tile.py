"""What a game's tile on Home says and shows. Its picture is made of real cards."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.reasons import Phrase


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
