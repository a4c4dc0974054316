"""How the puzzles are counted, for the modules that their declaration itself depends on."""

from typing import NamedTuple

from game.scenes.row.entries import PUZZLE_ID
from game.storage.counting import Counting


class _Puzzles(NamedTuple):
    id: str
    counting: Counting


PUZZLES = _Puzzles(PUZZLE_ID, Counting(only_a_win_counts=True, is_timed_from_first_sight=True))
