"""Reviews a finished game of Open (face-up) Skip-3, to find the moves that worsened its result."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from engine.skip3.rules import Move, Position, Step
from engine.skip3.solvers.open_game import best_by_beams
from engine.skip3.solvers.packed import length, pack
from engine.skip3.solvers.survey import Survey
from engine.skip3.solvers.variants import PackedRules
from engine.solving import Checkpoint, carry_on

# A lost game may have twenty rows to search, so the widest beam is left out.
_WIDEST_BEAM = 800


class Remark(NamedTuple):
    """The review of the move made after `cursor` steps.

    `before` and `after` are the fewest piles found to be reachable before and after the move. Where
    they differ, `better` is a better move, if one was found. The loss is proven only if `is_exact`,
    which says that `after` cannot be improved.
    """

    cursor: int
    move: Step
    before: int
    after: int
    better: Move | None
    is_exact: bool


def review_open_game(
    start: Position, steps: Sequence[Step], checkpoint: Checkpoint = carry_on
) -> list[Remark]:
    """Return a Remark on each move of the game, in the order played.

    The search works from the end backwards, since any result that was reachable later in the game
    was reachable earlier too.
    """
    rules, win = PackedRules(start), start.rules.winning_piles
    survey, remarks = Survey(rules, checkpoint), []
    *positions, end = accumulate(steps, Position.after, initial=start)
    after, after_is_exact = end.score, end.is_over
    for cursor, position in reversed(list(enumerate(positions))):
        rows: list[int] = []
        is_exact = after == win
        if not is_exact:
            rows, is_exact = survey.improve(pack(position.tops), after, win)
        if not is_exact:
            found, is_exact = best_by_beams(position, win, checkpoint, _WIDEST_BEAM)
            rows = max(rows, found, key=len)
        before = min(after, length(rows[-1])) if rows else after
        better = rules.move_between(*rows[:2]) if before < after else None
        if better == steps[cursor]:
            # The player made the best move found, so the gap is only a miss by the later search.
            better = None
        remarks.append(Remark(cursor, steps[cursor], before, after, better, after_is_exact))
        after, after_is_exact = before, is_exact
    return remarks[::-1]
