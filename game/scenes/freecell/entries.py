"""FreeCell, as the catalogue lists it."""

from typing import TYPE_CHECKING

from engine.freecell.rules import Move, Position
from engine.freecell.text import is_position, read_position, starting_at
from engine.reasons import Phrase
from engine.solving import Checkpoint, Solution
from game.scenes.freecell.coach import CellCoach
from game.scenes.freecell.settings import SETTINGS
from game.solitaire.kind import Kind
from game.solitaire.scoring import CARDS
from game.ui.importer import Importer
from game.ui.tile import Tile, in_lines
from game.words import tr

if TYPE_CHECKING:
    from game.scenes.freecell.scene import FreeCellScene
    from game.ui.host import Host


def _scene() -> "type[FreeCellScene]":
    from game.scenes.freecell.scene import FreeCellScene

    return FreeCellScene


def _solve(position: Position, checkpoint: Checkpoint) -> Solution[Move]:
    from engine.freecell.solver import solve_freecell

    return solve_freecell(position, checkpoint)


def _open_position(host: "Host", text: str, name: str) -> None:
    host.show(FREECELL.id, starting_at(read_position(text)))
    host.status.say(tr("Opened {name} as a FreeCell position. It is not a whole deck.", name=name))


FREECELL = Kind[Position, Move](
    "freecell",
    Phrase("FreeCell"),
    Position.dealt,
    CARDS,
    _scene,
    solve=_solve,
    coach=CellCoach,
    settings=SETTINGS,
    importer=Importer(is_position, _open_position),
    read_layout=read_position,
    tile=Tile(
        Phrase("Four free cells, eight columns, and a solver at your side."),
        0.44,
        tuple(in_lines("TS 9H 6C / 9D 8S 5H", 1.14, 0.42)),
    ),
)
