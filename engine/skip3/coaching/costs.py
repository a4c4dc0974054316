"""What a Classic move costs, in expected piles at the end, by what could be known at the time."""

from collections.abc import Sequence
from itertools import islice, permutations
from math import factorial, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from engine.reasons import Statement
from engine.skip3.coaching.explanations import why_good, why_worse
from engine.skip3.coaching.hints import Crossroads, MovePlan
from engine.skip3.coaching.imagination import HORIZON, Imagination
from engine.skip3.rules import Move, Position, Step
from engine.solving import Checkpoint, carry_on

# A lead fades as more cards are dealt. So a unit of an outlook that stops short of the end is worth
# this many piles at the end, divided by the cards unseen. docs/coaching.md says how it is fitted.
SCALE = 5.4
_DEALS = 240
# Not the hints' seed: the deals that picked a row would flatter it.
_SEED = 1
# A difference counts once it is this many standard errors, and shows as 0.1 piles.
_STANDARD_ERRORS, _LEAST_COST = 2, 0.05


class Choice(NamedTuple):
    """The move made after `cursor` steps, out of `options` legal ones.

    There is a `better` move only if this one has a cost, and no `why` only if it was forced.
    """

    cursor: int
    move: Move
    options: int
    cost: float
    better: Move | None
    why: Statement | None


def move_costs(position: Position, checkpoint: Checkpoint = carry_on) -> dict[Move, float]:
    """Each legal move against the hint's. The order of the stock plays no part."""
    crossroads, costs = Crossroads(position), dict.fromkeys(position.pile_moves(), 0.0)
    if len(costs) > 1:
        for move in costs:
            checkpoint()
            costs[move] = _cost(crossroads, crossroads.plan_for(move))
    return costs


def judge_game(
    start: Position, steps: Sequence[Step], checkpoint: Checkpoint = carry_on
) -> list[Choice]:
    """One for every pile move, forced or not."""
    position, choices = start, []
    for cursor, step in enumerate(steps):
        checkpoint()
        # Taken first, so that an illegal step is refused by the rules.
        following = position.after(step)
        if isinstance(step, Move):
            choices.append(_judge(cursor, position, step))
        position = following
    return choices


def _judge(cursor: int, position: Position, move: Move) -> Choice:
    options = len(position.pile_moves())
    if options == 1:
        return Choice(cursor, move, options, 0.0, None, None)
    crossroads = Crossroads(position)
    plan = crossroads.plan_for(move)
    if cost := _cost(crossroads, plan):
        why = why_worse(crossroads, plan, cost)
        return Choice(cursor, move, options, cost, crossroads.hinted.move, why)
    return Choice(cursor, move, options, 0.0, None, why_good(crossroads, plan))


def _cost(crossroads: Crossroads, plan: MovePlan) -> float:
    best, imagination = crossroads.hinted.ending, crossroads.imagination
    if plan.ending == best:
        return 0.0
    piles, noise = _piles_lost(imagination, plan.ending, best)
    return round(piles, 2) if piles >= max(noise, _LEAST_COST) else 0.0


def _piles_lost(imagination: Imagination, row: int, best: int) -> tuple[float, float]:
    """How many more piles `row` ends on than `best`, and how many chance could explain."""
    unseen = imagination.unseen
    tries_every_order = factorial(len(unseen)) <= _DEALS
    deals = permutations(unseen) if tries_every_order else islice(imagination.deals(_SEED), _DEALS)
    gaps = [imagination.outlook(row, deal) - imagination.outlook(best, deal) for deal in deals]
    noise = 0 if tries_every_order else _STANDARD_ERRORS * stdev(gaps) / sqrt(len(gaps))
    scale = SCALE / len(unseen) if len(unseen) > HORIZON else 1
    return scale * fmean(gaps), scale * noise
