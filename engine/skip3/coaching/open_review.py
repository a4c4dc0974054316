"""Looking back over a finished game of Open, for where its result slipped away."""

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
    """On the move made after `cursor` steps: the fewest piles found before it and after it.

    Where those differ there is a `better` move. Only if `after` `is_exact` is the loss proven.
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
    """From the end backwards, since whatever was in reach later was in reach earlier too."""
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
            # This shows only that the search after it fell short.
            better = None
        remarks.append(Remark(cursor, steps[cursor], before, after, better, after_is_exact))
        after, after_is_exact = before, is_exact
    return remarks[::-1]
