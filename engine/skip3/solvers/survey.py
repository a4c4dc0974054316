"""An exhaustive search of face-up Skip-3, which proves the fewest piles that a row can reach."""

from engine.cards import ALL_CARDS
from engine.skip3.solvers.packed import length
from engine.skip3.solvers.variants import PackedRules
from engine.solving import Checkpoint

_MOST_ROWS = 1_000_000
_ROWS_PER_CHECKPOINT = 500


class _OutOfRoomError(Exception):
    pass


class Survey:
    """A depth-first search of every reachable row, which remembers rows from one call to the next.

    To review a whole game, call `improve` on the game's last row first and work backwards. Then no
    row is searched twice.
    """

    def __init__(self, rules: PackedRules, checkpoint: Checkpoint) -> None:
        self._next_rows = rules.next_rows
        self._checkpoint = checkpoint
        # Each row length has its own set, because resizing one large set causes a long pause.
        self._seen: list[set[int]] = [set() for _ in range(len(ALL_CARDS) + 1)]
        self._visits = 0

    def improve(self, start: int, known: int, floor: int) -> tuple[list[int], bool]:
        """Search from the packed row `start` for a way to end on fewer than `known` piles.

        Return the rows along the best line of moves found, and whether the result is proven best.
        The list is empty if nothing beats `known`. The search stops early if it gets down to
        `floor` piles.

        Rows that earlier calls searched are skipped. So `known` must not be higher than the best
        result of those calls.
        """
        next_rows = self._next_rows
        seen_by_length = self._seen
        path: list[int] = []
        best: list[int] = []

        def reaches_floor(row: int, piles: int) -> bool:
            nonlocal best, known
            self._visits += 1
            if not self._visits % _ROWS_PER_CHECKPOINT:
                self._checkpoint()
            if self._visits > _MOST_ROWS:
                raise _OutOfRoomError
            path.append(row)
            if piles < known:
                best = path.copy()
                known = piles
                if piles == floor:
                    return True
            seen = seen_by_length[piles - 1]
            for following in next_rows(row):
                if following not in seen:
                    if reaches_floor(following, piles - 1):
                        return True
                    seen.add(following)
            path.pop()
            return False

        try:
            if not reaches_floor(start, length(start)):
                seen_by_length[length(start)].add(start)
        except _OutOfRoomError:
            return best, False
        return best, True
