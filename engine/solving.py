"""The result types that all solvers share, and searches for winnable positions and deals."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from itertools import count
from typing import Generic, NamedTuple

from engine.cards import Card
from engine.deck import CardOrder
from engine.history import P, S

Checkpoint = Callable[[], None]
"""A function that a solver calls every few milliseconds, and that may raise to stop the solver."""


def carry_on() -> None:
    """Do nothing. This is the default checkpoint, which never stops a solver."""


class TooMuchWorkError(Exception):
    """Raised by a `limited` checkpoint, to stop a search that has used up its allowance."""


def limited(checkpoint: Checkpoint, calls: int) -> Checkpoint:
    """Return a checkpoint that raises TooMuchWorkError once it has been called `calls` times.

    Work is counted and not timed, so that an answer is the same on every computer.
    """
    made = count(1)

    def counted() -> None:
        checkpoint()
        if next(made) > calls:
            raise TooMuchWorkError

    return counted


class Verdict(Enum):
    WINNABLE = "winnable"
    NOT_WINNABLE = "not winnable"
    UNKNOWN = "unknown"


class Solution(NamedTuple, Generic[S]):
    """A solver's result: its verdict, the best line of steps found, and that line's final score.

    The verdict is NOT_WINNABLE only if the solver has proved that no win exists.
    """

    verdict: Verdict
    score: int
    line: tuple[S, ...]


Solve = Callable[[P, Checkpoint], Solution[S]]


def last_winnable(
    solve: Solve[P, S], positions: Sequence[P], checkpoint: Checkpoint = carry_on
) -> tuple[int, Solution[S]] | None:
    """Return the index and solution of the last position that `solve` can win, or None if none.

    `positions` must be those of one game, in the order played.
    """
    wins = {}

    def is_lost(index: int) -> bool:
        solution = solve(positions[index], checkpoint)
        if solution.verdict is Verdict.WINNABLE:
            wins[index] = solution
        return index not in wins

    # Every position before a winnable one is winnable, so a binary search finds the last.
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
