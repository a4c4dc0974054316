"""Estimates how many extra piles a move in Classic Skip-3 leaves at the end of the game.

The move is compared with the move that a hint would suggest. Both are played on through imagined
deals, which are random orders of the undealt cards. The real order is never used.
"""

from collections.abc import Sequence
from itertools import islice, permutations
from math import factorial, fsum, sqrt
from typing import NamedTuple

from engine.reasons import Statement
from engine.skip3.coaching.explanations import is_convincing, why_good, why_worse
from engine.skip3.coaching.hints import MoveOptions, MovePlan
from engine.skip3.coaching.imagination import HORIZON, Imagination
from engine.skip3.rules import Move, Position, Step
from engine.solving import Checkpoint, carry_on

# An imagined deal is at most HORIZON cards long, so it may stop before the game ends. A lead at
# that point shrinks as the remaining cards are dealt. Multiplying the lead by SCALE / (undealt
# cards) estimates the lead in piles at the end. docs/coaching.md says how SCALE is fitted.
SCALE = 5.4
_DEALS = 240
# The hint is chosen with a different seed. Measuring the hint on the same imagined deals that chose
# it would overrate it.
_SEED = 1
# A cost is reported only if it reaches this many standard errors and rounds to 0.1 piles or more.
_STANDARD_ERRORS = 2
_LEAST_COST = 0.05
_COST_THAT_MATTERS = 0.5


class Choice(NamedTuple):
    """The judgement of one move, which the player made after `cursor` steps of the game.

    `options` is how many moves were legal. `cost` is the expected number of extra piles. `better`
    is the hinted move, or None if the cost is 0. `why` explains the judgement, or is None if the
    move was forced.
    """

    cursor: int
    move: Move
    options: int
    cost: float
    better: Move | None
    why: Statement | None

    @property
    def matters(self) -> bool:
        """Whether the move cost enough piles to be worth the player's attention."""
        return self.cost >= _COST_THAT_MATTERS

    @property
    def is_mistake(self) -> bool:
        """Whether the move's cost matters, for a reason that the player could have seen."""
        return self.matters and self.why is not None and is_convincing(self.why)


def judge_game(
    start: Position, steps: Sequence[Step], checkpoint: Checkpoint = carry_on
) -> list[Choice]:
    """Return a judgement of every pile move in a game, forced moves included."""
    position = start
    choices = []
    for cursor, step in enumerate(steps):
        checkpoint()
        # Take the step before judging it, so that an illegal step raises IllegalMoveError.
        following = position.after(step)
        if isinstance(step, Move):
            choices.append(_judge(cursor, position, step))
        position = following
    return choices


def total_cost(start: Position, steps: Sequence[Step], checkpoint: Checkpoint = carry_on) -> float:
    """Return how many piles a game's choices are expected to have lost in all."""
    return float(sum(choice.cost for choice in judge_game(start, steps, checkpoint)))


def _judge(cursor: int, position: Position, move: Move) -> Choice:
    count = len(position.pile_moves())
    if count == 1:
        return Choice(cursor, move, count, 0.0, None, None)
    options = MoveOptions(position)
    plan = options.plan_for(move)
    if cost := _cost(options, plan):
        why = why_worse(options, plan, cost)
        return Choice(cursor, move, count, cost, options.hinted.move, why)
    return Choice(cursor, move, count, 0.0, None, why_good(options, plan))


def _cost(options: MoveOptions, plan: MovePlan) -> float:
    best = options.hinted.ending
    imagination = options.imagination
    if plan.ending == best:
        return 0.0
    piles, noise = _piles_lost(imagination, plan.ending, best)
    return round(piles, 2) if piles >= max(noise, _LEAST_COST) else 0.0


def _piles_lost(imagination: Imagination, row: int, best: int) -> tuple[float, float]:
    """Return how many more piles `row` is expected to end on than `best`, and the error margin."""
    unseen = imagination.unseen
    tries_every_order = factorial(len(unseen)) <= _DEALS
    deals = permutations(unseen) if tries_every_order else islice(imagination.deals(_SEED), _DEALS)
    gaps = [imagination.outlook(row, deal) - imagination.outlook(best, deal) for deal in deals]
    # Importing `statistics` for these two lines would add 10 ms to the launch.
    mean = fsum(gaps) / len(gaps)
    variance = 0 if tries_every_order else fsum((gap - mean) ** 2 for gap in gaps) / (len(gaps) - 1)
    noise = _STANDARD_ERRORS * sqrt(variance / len(gaps))
    scale = SCALE / len(unseen) if len(unseen) > HORIZON else 1
    return scale * mean, scale * noise
