"""Classic hints that do not peek: they are given the unseen cards as a set, with no order.

A hint looks at each row that the moves now open can end in, plays imagined deals on from each,
and heads for the one that stays shortest.
"""

from functools import cached_property
from typing import NamedTuple

from engine.skip3.coaching.imagination import Imagination, endings_of, resting_rows
from engine.skip3.rules import DEAL, Move, Position, Step
from engine.skip3.solvers.packed import length, move_between, next_rows, pack_position
from engine.solving import Checkpoint, Solution, Verdict, carry_on


class MovePlan(NamedTuple):
    """A move, and the packed row that it heads for before the next card is dealt."""

    move: Move
    ending: int


class Crossroads:
    """The moves of a position that has some, and where each can lead."""

    def __init__(self, position: Position) -> None:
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
        """Whether `move` can still come to the row that the hint heads for."""
        return move == self.hinted.move or self.hinted.ending in self.endings[move]

    def plan_for(self, move: Move) -> MovePlan:
        """The best that can be made of `move`, so that it is not blamed for a later slip."""
        if self.keeps_to_the_hint(move):
            return MovePlan(move, self.hinted.ending)
        return MovePlan(move, self.imagination.best({row: row for row in self.endings[move]}))

    def folds(self, plan: MovePlan) -> int:
        return length(self.row) - length(plan.ending)

    def most_folds(self, move: Move) -> int:
        return length(self.row) - min(map(length, self.endings[move]))


def hint_for(position: Position, checkpoint: Checkpoint = carry_on) -> Move | None:
    """A good move. The same row and set of unseen cards always give the same one."""
    checkpoint()
    row = pack_position(position)
    rows = next_rows(row)
    if len(rows) > 1:
        return Crossroads(position).hinted.move
    return move_between(row, rows[0]) if rows else None


def follow_hints(position: Position, checkpoint: Checkpoint = carry_on) -> Solution[Step]:
    """The rest of a game, played by the hints. A poor result proves nothing about the deal."""
    steps: list[Step] = []
    while not position.is_over:
        steps.append(hint_for(position, checkpoint) or DEAL)
        position = position.after(steps[-1])
    verdict = Verdict.WINNABLE if position.is_won else Verdict.UNKNOWN
    return Solution(verdict, position.score, tuple(steps))
