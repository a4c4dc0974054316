"""Computes par exactly: the fewest piles that a position of Classic Skip-3 can end with."""

from engine.skip3.rules import DEAL, Position, Step
from engine.skip3.solvers.packed import (
    CODES,
    FAR,
    NEAR,
    length,
    move_between,
    next_rows,
    pack_position,
)
from engine.solving import Checkpoint, Solution, Verdict, carry_on

# A remembered row takes about 110 bytes. Past this limit the search forgets some rows, which makes
# it slower but still exact.
_MOST_REMEMBERED = 1_500_000
_CHECK_EVERY = 2000


class ParSearch:
    """Finds the fewest piles reachable from a start position or from any position after it.

    The search is depth-first, and remembers the result for each row that has a move, so later
    questions reuse earlier work. It stops as soon as a line reaches one pile.
    """

    def __init__(self, start: Position, checkpoint: Checkpoint = carry_on) -> None:
        self._stock = [CODES[card] for card in reversed(start.stock)]
        self._known: list[dict[int, int]] = [{} for _ in range(len(start.stock) + 1)]
        self._checkpoint = checkpoint
        self._remembered = 0

    def fewest(self, position: Position) -> int:
        return self._fewest(pack_position(position), len(position.stock))

    def line(self, position: Position) -> tuple[Step, ...]:
        """Return steps, dealing included, that lead from the position to the fewest piles."""
        steps: list[Step] = []
        row = pack_position(position)
        left = len(position.stock)
        goal = self._fewest(row, left)
        while (rows := next_rows(row)) or left:
            if rows:
                # Try the moves in the same order as `_fewest`. That reuses its remembered results,
                # and avoids searching the moves that it skipped.
                best = next(each for each in reversed(rows) if self._fewest(each, left) == goal)
                steps.append(move_between(row, best))
                row = best
            else:
                left -= 1
                steps.append(DEAL)
                row = row << NEAR | self._stock[left]
        return tuple(steps)

    def _fewest(self, row: int, left: int) -> int:
        while not row & (row >> NEAR | row >> FAR):
            if not left:
                return length(row)
            left -= 1
            row = row << NEAR | self._stock[left]
        known = self._known[left]
        if row in known:
            return known[row]
        fewest = 52
        # Three-place moves are tried first: they change the row most, and so find a win soonest.
        for following in reversed(next_rows(row)):
            piles = known.get(following) or self._fewest(following, left)
            if piles < fewest:
                fewest = piles
                if piles == 1:
                    break
        known[row] = fewest
        self._remembered += 1
        if not self._remembered % _CHECK_EVERY:
            self._check_time_and_memory()
        return fewest

    def _check_time_and_memory(self) -> None:
        """Give the caller a chance to stop the search, and forget rows if too many are held."""
        self._checkpoint()
        if self._remembered >= _MOST_REMEMBERED:
            largest = max(self._known, key=len)
            self._remembered -= len(largest)
            largest.clear()


def solve_classic(position: Position, checkpoint: Checkpoint = carry_on) -> Solution[Step]:
    search = ParSearch(position, checkpoint)
    fewest = search.fewest(position)
    verdict = Verdict.WINNABLE if fewest == 1 else Verdict.NOT_WINNABLE
    return Solution(verdict, fewest, search.line(position))
