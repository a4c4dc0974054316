"""Chooses hints for Classic Skip-3, knowing which cards are undealt but not their order.

The player must keep moving piles until no move is left, and only then deals a card. The row of
piles at that point is called an ending. Each possible ending is tested by dealing the undealt cards
onto it in random orders. The hint is the first move towards the ending that stays shortest.
"""

from functools import cached_property
from typing import NamedTuple

from engine.skip3.coaching.imagination import Imagination, endings_of, resting_rows
from engine.skip3.rules import DEAL, Move, Position, Step
from engine.skip3.solvers.packed import length, move_between, next_rows, pack_position
from engine.solving import Checkpoint, Solution, Verdict, carry_on


class MovePlan(NamedTuple):
    """A move, and the row that it aims to reach before the next card is dealt.

    `ending` is that row, packed as an integer.
    """

    move: Move
    ending: int


class MoveOptions:
    """The choice of moves in a position where at least one pile can move.

    `endings` maps each legal move to the rows that the player can go on to reach before the next
    card is dealt. `hinted` is the recommended move, with the row that it aims for.
    """

    def __init__(self, position: Position) -> None:
        self.position = position
        self.row = pack_position(position)
        self.imagination = Imagination(frozenset(position.stock))

    @cached_property
    def hinted(self) -> MovePlan:
        endings = endings_of(self.row)
        ending = self.imagination.best(endings)
        return MovePlan(move_between(self.row, endings[ending]), ending)

    @cached_property
    def endings(self) -> dict[Move, list[int]]:
        return {move_between(self.row, row): resting_rows(row) for row in next_rows(self.row)}

    def keeps_to_the_hint(self, move: Move) -> bool:
        """Return whether `move` can still lead to the row that the hint aims for."""
        return move == self.hinted.move or self.hinted.ending in self.endings[move]

    def plan_for(self, move: Move) -> MovePlan:
        """Return the best plan that starts with `move`.

        Judging a move by its best plan avoids blaming the move for a later mistake.
        """
        if self.keeps_to_the_hint(move):
            return MovePlan(move, self.hinted.ending)
        return MovePlan(move, self.imagination.best({row: row for row in self.endings[move]}))

    def folds(self, plan: MovePlan) -> int:
        return length(self.row) - length(plan.ending)

    def most_folds(self, move: Move) -> int:
        return length(self.row) - min(map(length, self.endings[move]))


def hint_for(position: Position, checkpoint: Checkpoint = carry_on) -> Move | None:
    """Return a good move, or None if no pile can move.

    The same row and the same set of undealt cards always give the same move.
    """
    checkpoint()
    row = pack_position(position)
    rows = next_rows(row)
    if len(rows) > 1:
        return MoveOptions(position).hinted.move
    return move_between(row, rows[0]) if rows else None


def follow_hints(position: Position, checkpoint: Checkpoint = carry_on) -> Solution[Step]:
    """Play the rest of the game by following the hints, and return the result.

    If the hints do not win, the verdict is UNKNOWN, since other moves might.
    """
    steps: list[Step] = []
    while not position.is_over:
        steps.append(hint_for(position, checkpoint) or DEAL)
        position = position.after(steps[-1])
    verdict = Verdict.WINNABLE if position.is_won else Verdict.UNKNOWN
    return Solution(verdict, position.score, tuple(steps))
