"""Solves a puzzle exactly: a short row, face up, to be folded into one pile."""

from typing import NamedTuple

from engine.skip3.puzzles.links import split_of
from engine.skip3.rules import Move, Position
from engine.skip3.solvers.open_game import solve_open
from engine.skip3.solvers.packed import NEAR, move_between, moves_along, next_rows, pack_position
from engine.solving import Checkpoint, Solution, TooMuchWorkError, Verdict, carry_on, limited

_ROWS_BETWEEN_CHECKPOINTS = 1000

ALLOWANCE = 400
"""The checkpoints that one question about a row may pass. Each stands for about 2 ms of work."""


class Unexplained(NamedTuple):
    """The answer for a row that has too many ways on to explain: only the best line found."""

    best: Solution[Move]

    @staticmethod
    def of(position: Position, checkpoint: Checkpoint) -> "Unexplained":
        return Unexplained(solve_open(position, checkpoint, is_thorough=False))


def is_one_pile(row: int) -> bool:
    return 0 < row < 1 << NEAR


def solve_puzzle(position: Position, checkpoint: Checkpoint = carry_on) -> Solution[Move]:
    """Return a winning line or the verdict that there is none. A huge search may end UNKNOWN."""
    try:
        return solve_exactly(position, limited(checkpoint, ALLOWANCE))
    except TooMuchWorkError:
        best = Unexplained.of(position, checkpoint).best
        return best if best.score == 1 else Solution(best.verdict, position.score, ())


def solve_exactly(
    position: Position, checkpoint: Checkpoint, without: Move | None = None
) -> Solution[Move]:
    """Return a winning line that never makes the move `without`, or the verdict that none does.

    Only `checkpoint` bounds the search, so it should be a `limited` one.
    """
    seen: set[int] = set()

    def win_from(row: int) -> list[int]:
        """Return the rows on a way to win from this row, last first, or none if it is lost."""
        seen.add(row)
        if len(seen) % _ROWS_BETWEEN_CHECKPOINTS == 0:
            checkpoint()
        for following in next_rows(row):
            if following in seen or (without and move_between(row, following) == without):
                continue
            if rows := win_from(following):
                return [*rows, row]
        return [row] if is_one_pile(row) else []

    start = pack_position(position)
    if start and not split_of(position.tops) and (rows := win_from(start)):
        return Solution(Verdict.WINNABLE, 1, moves_along(rows[::-1]))
    return Solution(Verdict.NOT_WINNABLE, position.score, ())
