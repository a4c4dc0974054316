"""Solves FreeCell from any position, by several best-first searches with different heuristics.

If a search tries every reachable position without winning, the game is proven unwinnable.
"""

from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from engine.freecell.packed import BETWEEN, FITS_ON, WON, next_states, pack, unpack_move
from engine.freecell.rules import Move, Position
from engine.solving import Checkpoint, Solution, Verdict, carry_on

_CHECK_EVERY = 100


class _Weights(NamedTuple):
    """A search heuristic: how much each feature of a position adds to its estimated cost."""

    move: float  # a move made so far
    card: float  # a card in a column
    column: float  # a column in use
    cell: float  # the first cell in use
    crowding: float  # each further cell costs this much more than the last
    gap: float  # a card that does not fit on the card that it covers
    blocker: float  # a card with a lower rank somewhere under it
    blocking_run: float  # extra for a card that is both a gap and a blocker
    burial: float  # a card with an ace under it; less if the lowest rank under it is higher
    low_base: float  # a column that starts with an ace; less for higher ranks, 0 for a king


_BALANCED = _Weights(8, 4.2, 11, 14, 5, 3.8, 6, 8, 1.9, 2.8)
_DIGGING = _Weights(5, 9, 4, 8, 4, 1, 8, 3, 4, 1)
_TIDY = _Weights(4, 3, 14, 20, 8, 8, 2, 6, 0.5, 6)
# Each try pairs a heuristic with the most states that it may hold, at about 250 bytes a state. The
# short tries solve most deals. The last try is long, so that it can prove a deal unwinnable.
_TRIES = (
    (_BALANCED, 6000),
    (_DIGGING, 10_000),
    (_TIDY, 10_000),
    (_BALANCED, 25_000),
    (_DIGGING, 500_000),
)


class _ColumnCosts(dict[bytes, float]):
    def __init__(self, weights: _Weights) -> None:
        super().__init__({b"": 0})
        self._weights = weights

    def __missing__(self, column: bytes) -> float:
        """Compute and cache a column's cost, by adding its last card's cost to that of the rest."""
        weights = self._weights
        below = column[:-1]
        card = column[-1]
        if below:
            gap = below[-1] not in FITS_ON[card]
            blocks = min(below) >> 2 < card >> 2
            cost = gap * weights.gap + blocks * (weights.blocker + gap * weights.blocking_run)
            cost += weights.burial * 0.8 ** (min(below) >> 2)
        else:
            cost = weights.column + weights.low_base * (1 - (card >> 2) / 12)
        cost = self[column] = cost + weights.card + self[below]
        return cost


def solve_freecell(position: Position, checkpoint: Checkpoint = carry_on) -> Solution[Move]:
    """Search for a win, and return the verdict and the winning moves, if any were found.

    The moves send each card to its foundation as soon as it is no longer needed in play.
    """
    start = pack(position)
    for weights, most_states in _TRIES:
        verdict, states = _search(start, weights, most_states, checkpoint)
        if verdict is Verdict.WINNABLE:
            return Solution(verdict, 0, _moves_along(position, states))
        if verdict is Verdict.NOT_WINNABLE:
            break
    return Solution(verdict, position.score, ())


def _search(
    start: bytes, weights: _Weights, most_states: int, checkpoint: Checkpoint
) -> tuple[Verdict, list[bytes]]:
    """Run one best-first search. Return its verdict and, for a win, the states that lead there."""
    column_cost = _ColumnCosts(weights).__getitem__
    cell_costs = [used * (weights.cell + weights.crowding * (used - 1) / 2) for used in range(5)]
    parents = {start: start}
    frontier = [(0.0, 0.0, start)]
    expanded = 0
    while WON not in parents:
        if not frontier:
            return Verdict.NOT_WINNABLE, []
        if len(parents) > most_states:
            return Verdict.UNKNOWN, []
        if not expanded % _CHECK_EVERY:
            checkpoint()
        _, spent, state = heappop(frontier)
        spent = spent + weights.move
        expanded = expanded + 1
        for following, _ in next_states(state):
            if following not in parents:
                parents[following] = state
                _, cells, *columns = following.split(BETWEEN)
                cost = sum(map(column_cost, columns), spent + cell_costs[len(cells)])
                heappush(frontier, (cost, spent, following))
    states = [WON]
    while states[-1] != start:
        states.append(parents[states[-1]])
    return Verdict.WINNABLE, states[::-1]


def _moves_along(position: Position, states: list[bytes]) -> tuple[Move, ...]:
    chosen = (dict(next_states(state))[following] for state, following in pairwise(states))
    moves = []
    while not position.is_won:
        moves.append(position.safe_move() or unpack_move(position, next(chosen)))
        position = position.after(moves[-1])
    return tuple(moves)
