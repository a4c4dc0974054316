"""Skip-3's solvers, each imported when it first runs. The window only names them to the worker."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine.skip3.rules import Move, Position, Step
from engine.solving import Checkpoint, Solution

if TYPE_CHECKING:
    from engine.skip3.costs import Choice
    from engine.skip3.explanations import Hint


def solve_classic(position: Position, checkpoint: Checkpoint) -> Solution[Step]:
    from engine.skip3 import par

    return par.solve_classic(position, checkpoint)


def solve_open(position: Position, checkpoint: Checkpoint) -> Solution[Move]:
    from engine.skip3 import open_solver

    return open_solver.solve_open(position, checkpoint)


def solve_puzzle(position: Position, checkpoint: Checkpoint) -> Solution[Move]:
    from engine.skip3 import puzzles

    return puzzles.solve_puzzle(position, checkpoint)


def follow_hints(position: Position, checkpoint: Checkpoint) -> Solution[Step]:
    from engine.skip3 import hints

    return hints.follow_hints(position, checkpoint)


def explained_hint(position: Position, checkpoint: Checkpoint) -> "Hint | None":
    from engine.skip3 import explanations

    return explanations.explained_hint(position, checkpoint)


def judge_game(start: Position, steps: Sequence[Step], checkpoint: Checkpoint) -> "list[Choice]":
    from engine.skip3 import costs

    return costs.judge_game(start, steps, checkpoint)
