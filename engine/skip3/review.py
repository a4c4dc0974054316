"""Looking back over a finished game, for where its result slipped away."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from engine.skip3.open_solver import solve_open
from engine.skip3.rules import Move, Position, Step
from engine.solving import Checkpoint, carry_on


class Remark(NamedTuple):
    """On the move made after `cursor` steps: the fewest piles in reach before it and after it.

    A move that cost piles has a `better` one. It is a mistake if the hint, which is then the
    better move, would have kept any of those piles, and bad luck if not.
    """

    cursor: int
    move: Move
    before: int
    after: int
    better: Move | None = None
    is_mistake: bool = False


def review_open_game(
    start: Position, steps: Sequence[Step], checkpoint: Checkpoint = carry_on
) -> list[Remark]:
    """Marks only the move after which the solver finds no win: the later figures are not exact."""
    played = list(_moves(start, steps))
    fewest = [start.score - len(played)] * (len(played) + 1)
    better: dict[int, Move] = {}
    for cursor, position, _ in reversed(played):
        if fewest[0] == 1:
            break
        _, piles, line = solve_open(position, checkpoint)
        # What is in reach here was in reach before, and stays so while the game keeps to the line.
        parting = next((at for at, move in enumerate(line, cursor) if move != steps[at]), cursor)
        fewest[: parting + 1] = [min(piles, each) for each in fewest[: parting + 1]]
        if piles == 1:
            better[parting] = line[parting - cursor]
    return [
        Remark(at, move, fewest[at], fewest[at + 1], better.get(at), at in better)
        for at, _, move in played
    ]


def _moves(start: Position, steps: Sequence[Step]) -> Iterator[tuple[int, Position, Move]]:
    positions = accumulate(steps, Position.after, initial=start)
    for cursor, (position, step) in enumerate(zip(positions, steps, strict=False)):
        if isinstance(step, Move):
            yield cursor, position, step
