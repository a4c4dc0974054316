"""How far up the ladder the player is. It is read off the saved games."""

from typing import NamedTuple

from game.scenes.puzzles.ladder import LAST_PUZZLE
from game.storage import statistics
from game.storage.store import Store

PUZZLE_ID = "puzzle"


class Progress(NamedTuple):
    """Each puzzle that has been solved, with whether ever without a hint."""

    solved: dict[int, bool]

    @staticmethod
    def of(store: Store) -> "Progress":
        solved = statistics.solved(store, PUZZLE_ID, 1)
        return Progress({number: solved[number] for number in solved if number <= LAST_PUZZLE})

    def upcoming(self, after: int = 0) -> int:
        """The next that is unsolved, going round; or else one that needed a hint; or the next."""
        numbers = [(after + step) % LAST_PUZZLE + 1 for step in range(LAST_PUZZLE)]
        return min(
            numbers, key=lambda number: (number in self.solved, self.solved.get(number, False))
        )
