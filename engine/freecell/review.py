"""Where a game of FreeCell was lost."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.freecell.rules import Move, Position
from engine.freecell.solver import solve_freecell
from engine.solving import Checkpoint, Verdict, carry_on, last_winnable


class Loss(NamedTuple):
    """The first `winnable` positions can be won, the last of them by `better`.

    Unless it `is_proven`, the solver only gave up on the one after.
    """

    winnable: int
    better: Move | None
    is_proven: bool


def find_loss(positions: Sequence[Position], checkpoint: Checkpoint = carry_on) -> Loss:
    found = last_winnable(solve_freecell, positions, checkpoint)
    winnable, better = (found[0] + 1, next(iter(found[1].line), None)) if found else (0, None)
    is_proven = (
        winnable < len(positions)
        and solve_freecell(positions[winnable], checkpoint).verdict is Verdict.NOT_WINNABLE
    )
    return Loss(winnable, better, is_proven)
