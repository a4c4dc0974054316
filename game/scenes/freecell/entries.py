"""FreeCell, as the catalogue lists it."""

from typing import TYPE_CHECKING

from engine.freecell.rules import Move, Position
from engine.freecell.solver import solve_freecell
from engine.reasons import Phrase
from game.scenes.freecell.settings import SETTINGS
from game.solitaire.coach import LiveCoach
from game.solitaire.kind import Kind
from game.solitaire.scoring import CARDS
from game.ui.tile import Tile, in_lines

if TYPE_CHECKING:
    from game.scenes.freecell.scene import FreeCellScene


def _scene() -> "type[FreeCellScene]":
    from game.scenes.freecell.scene import FreeCellScene

    return FreeCellScene


FREECELL = Kind[Position, Move](
    "freecell",
    Phrase("FreeCell"),
    Position.dealt,
    CARDS,
    _scene,
    solve=solve_freecell,
    coach=LiveCoach,
    settings=SETTINGS,
    tile=Tile(
        Phrase("Four free cells, eight columns, and a solver at your side."),
        0.44,
        tuple(in_lines("TS 9H 6C / 9D 8S 5H", 1.14, 0.42)),
    ),
)
