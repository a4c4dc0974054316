"""The few ways in which one solitaire's records differ from another's."""

from collections.abc import Callable
from typing import Any, NamedTuple

from engine.history import Playable


def score_at_the_end(position: Playable[Any]) -> int | None:
    return position.score if position.is_over else None


class Counting(NamedTuple):
    win: int = 1
    """The score of a won game."""
    result_of: Callable[[Any], int | None] = score_at_the_end
    """Returns a position's final score once only automatic steps are left, and None until then."""
    only_a_win_counts: bool = False
    """Whether a game that is not won is simply lost, however near it came."""
    going_back_is_free: bool = False
    """Whether an undo or a restart is ordinary play, and not another try."""
    is_timed_from_first_sight: bool = False
    """Whether the clock starts before the first move, and runs on through the day's tries."""
