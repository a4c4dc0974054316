"""What the solvers share."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from typing import Generic, NamedTuple

from engine.cards import Card
from engine.deck import CardOrder
from engine.history import P, S

Checkpoint = Callable[[], None]
"""A solver calls this every few milliseconds. To stop the solver, it raises."""


def carry_on() -> None:
    """The checkpoint that never stops a solver."""


class Verdict(Enum):
    WINNABLE = "winnable"
    NOT_WINNABLE = "not winnable"
    UNKNOWN = "unknown"


class Solution(NamedTuple, Generic[S]):
    """The best line that was found, and the score that it ends on.

    The verdict is NOT_WINNABLE only when that is proven.
    """

    verdict: Verdict
    score: int
    line: tuple[S, ...]


Solve = Callable[[P, Checkpoint], Solution[S]]


def last_winnable(
    solve: Solve[P, S], positions: Sequence[P], checkpoint: Checkpoint = carry_on
) -> tuple[int, Solution[S]] | None:
    """Which of a game's positions is the last with a win to be found, and that win."""
    wins = {}

    def is_lost(index: int) -> bool:
        solution = solve(positions[index], checkpoint)
        if solution.verdict is Verdict.WINNABLE:
            wins[index] = solution
        return index not in wins

    # Every position before a winnable one is winnable.
    last = bisect_left(range(len(positions)), True, key=is_lost) - 1
    return (last, wins[last]) if wins else None


def first_winnable_order(
    solve: Solve[P, S],
    start: Callable[[Sequence[Card]], P],
    numbers: Iterable[int],
    checkpoint: Checkpoint = carry_on,
) -> CardOrder | None:
    for deal in map(CardOrder.shuffled, numbers):
        checkpoint()
        if solve(start(deal.cards), checkpoint).verdict is Verdict.WINNABLE:
            return deal
    return None
