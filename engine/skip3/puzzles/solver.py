"""Exact answers about a puzzle: a short row, face up, to be folded into one pile."""

from engine.skip3.rules import Move, Position
from engine.skip3.solvers.packed import NEAR, moves_along, next_rows, pack_position
from engine.solving import Checkpoint, Solution, Verdict, carry_on

_ROWS_BETWEEN_CHECKPOINTS = 1000


def is_one_pile(row: int) -> bool:
    return 0 < row < 1 << NEAR


def solve_puzzle(position: Position, checkpoint: Checkpoint = carry_on) -> Solution[Move]:
    """A winning line, or the proof that there is none."""
    seen: set[int] = set()

    def win_from(row: int) -> list[int]:
        """The rows of a win, the last first."""
        if len(seen) % _ROWS_BETWEEN_CHECKPOINTS == 0:
            checkpoint()
        seen.add(row)
        for following in next_rows(row):
            if following not in seen and (rows := win_from(following)):
                return [*rows, row]
        return [row] if is_one_pile(row) else []

    if rows := win_from(pack_position(position)):
        return Solution(Verdict.WINNABLE, 1, moves_along(rows[::-1]))
    return Solution(Verdict.NOT_WINNABLE, position.score, ())


class Chances(dict[int, float]):
    """For each packed row that is asked about: the chance that uniformly random moves win.

    It adds one at a time, since `sum` rounds differently from Python 3.12 on.
    """

    def __missing__(self, row: int) -> float:
        if rows := next_rows(row):
            total = 0.0
            for following in rows:
                total += self[following]
            chance = total / len(rows)
        else:
            chance = float(is_one_pile(row))
        self[row] = chance
        return chance


def random_win_chance(position: Position) -> float:
    """Worked out over every line of play, not sampled."""
    return Chances()[pack_position(position)]
