"""The house: an opponent that plays the same cards as the player, without knowing their order."""

from collections.abc import Callable, Set
from enum import IntEnum

from engine.cards import Card
from engine.skip3.chains import longest_chain_from
from engine.skip3.coaching.hints import hint_for
from engine.skip3.rules import DEAL, Move, Position, Step
from engine.solving import Checkpoint, Solution, Verdict, carry_on


class Level(IntEnum):
    """How well the house plays. The values are stored with saved games."""

    EASY = 1
    MEDIUM = 2
    HARD = 3


_Policy = Callable[[Position, Set[Card], Checkpoint], Move]
"""Chooses among two or more moves, given the row with no deck behind it, and the unseen cards."""


def play_house(level: int, start: Position, checkpoint: Checkpoint = carry_on) -> Solution[Step]:
    """Return the game that the house of this level plays from `start`."""
    choose = _POLICIES[Level(level)]
    position = start
    steps: list[Step] = []
    while not position.is_over:
        moves = position.pile_moves()
        if len(moves) > 1:
            steps.append(choose(position._replace(stock=()), set(position.stock), checkpoint))
        else:
            steps.append(moves[0] if moves else DEAL)
        position = position.after(steps[-1])
    verdict = Verdict.WINNABLE if position.is_won else Verdict.UNKNOWN
    return Solution(verdict, position.score, tuple(steps))


def _first_move(row: Position, unseen: Set[Card], checkpoint: Checkpoint) -> Move:
    return row.pile_moves()[0]


def _longest_chain(row: Position, unseen: Set[Card], checkpoint: Checkpoint) -> Move:
    return max(row.pile_moves(), key=lambda move: longest_chain_from(row.after(move), checkpoint))


def _hint(row: Position, unseen: Set[Card], checkpoint: Checkpoint) -> Move:
    move = hint_for(row._replace(stock=tuple(sorted(unseen))), checkpoint)
    assert move
    return move


_POLICIES: dict[Level, _Policy] = {
    Level.EASY: _first_move,
    Level.MEDIUM: _longest_chain,
    Level.HARD: _hint,
}
