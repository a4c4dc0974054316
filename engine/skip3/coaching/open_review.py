"""Reviews a finished game of Open (face-up) Skip-3, to find the moves that worsened its result."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from engine.cards import Rank
from engine.skip3.coaching.sweeper_plan import win_by_the_plan
from engine.skip3.puzzles.proofs import Proof, is_like_a_puzzle, prove_lost
from engine.skip3.rules import Move, Position, Step
from engine.skip3.solvers.open_game import best_by_beams
from engine.skip3.solvers.packed import length, pack
from engine.skip3.solvers.survey import Survey
from engine.skip3.solvers.variants import PackedRules
from engine.solving import Checkpoint, carry_on

# The review uses a narrower beam search than the solver does, to save time. It may have to search
# twenty positions of one game.
_WIDEST_BEAM = 800


class Remark(NamedTuple):
    """The review of one move, which the player made after `cursor` steps of the game.

    `before` is the fewest piles that the search could finish with from just before the move.
    `after` is the same figure from just after the move. If `after` is higher, the move seems to be
    a mistake, and `better` is the move to make instead, if one was found.

    `is_exact` says that `after` is proven to be the minimum. Only then is the mistake certain.
    """

    cursor: int
    move: Step
    before: int
    after: int
    better: Move | None
    is_exact: bool
    proof: Proof | None = None
    """Why the move lost the win, if the row was as short as a puzzle."""


def review_open_game(
    start: Position,
    steps: Sequence[Step],
    rank: Rank | None = None,
    checkpoint: Checkpoint = carry_on,
) -> list[Remark]:
    """Return a Remark on each move of the game, in the order played. `rank` is the sweepers'.

    The positions are searched from last to first. Any result that can be reached from a later
    position can be reached from an earlier one, so each search only has to beat the one before.
    """
    rules = PackedRules(start)
    win = start.rules.winning_piles
    survey = Survey(rules, checkpoint)
    remarks = []
    *positions, end = accumulate(steps, Position.after, initial=start)
    after = end.score
    after_is_exact = end.is_over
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
            # The player did make the best move found. `after` is higher than `before` only because
            # the search from the next position missed this result.
            better = None
        step = steps[cursor]
        proof = None
        if better and before == win and is_like_a_puzzle(position) and isinstance(step, Move):
            proof = prove_lost(position, step, checkpoint)
            better = proof.better or better
        elif better and before == win and rank:
            better = next(iter(win_by_the_plan(position, rank, checkpoint)), better)
            better = None if better == step else better
        remarks.append(Remark(cursor, step, before, after, better, after_is_exact, proof))
        after = before
        after_is_exact = is_exact
    return remarks[::-1]
