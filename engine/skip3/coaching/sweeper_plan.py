"""Finds a win in a long row of Open whose first move keeps as close to the rule as it can."""

from collections.abc import Iterator
from enum import IntEnum

from engine.cards import Rank
from engine.skip3.coaching.sweeper_rule import rightmost_moves, rule_moves, stuck_straggler
from engine.skip3.rules import Move, Position
from engine.skip3.solvers.beam import beam
from engine.skip3.solvers.packed import length, pack
from engine.skip3.solvers.sweepers import suggested_rank
from engine.skip3.solvers.variants import PackedRules
from engine.solving import Checkpoint, carry_on

# The rule's move gets a harder look than an exception, before it is given up.
_WIDTHS_FOR_THE_RULE = (8, 32, 160, 800)
_WIDTHS_FOR_AN_EXCEPTION = (8, 32, 160)


class Purpose(IntEnum):
    """What a move does for the plan. A hint prefers the first of these that wins."""

    RULE = 0
    STRAGGLER = 1
    """The move keeps the rule, by clearing a straggler that is stuck."""
    LEAVE_A_STRAGGLER = 2
    LANDING_PLACE = 3
    FURTHER_LEFT = 4
    SWEEP = 5
    GIVE_UP = 6


def purpose_of(position: Position, move: Move, rank: Rank) -> Purpose:
    is_rightmost = move in rightmost_moves(position, rank)
    if stuck_straggler(position, rank):
        if move in rule_moves(position, rank):
            return Purpose.STRAGGLER
        if is_rightmost:
            return Purpose.LEAVE_A_STRAGGLER
    if move.onto.rank is rank:
        return Purpose.GIVE_UP
    if move.card.rank is rank:
        return Purpose.SWEEP
    if is_rightmost:
        return Purpose.RULE
    return Purpose.LANDING_PLACE if landing_made(position, move, rank) else Purpose.FURTHER_LEFT


def landing_made(position: Position, move: Move, rank: Rank | None) -> Move | None:
    """Return a move that `move` gives to a card behind it, which had none and is no sweeper."""
    behind = position.tops[position.place_of(move.onto) + 1 :]
    stuck = set(behind) - {each.card for each in position.pile_moves()}
    opened = (each for each in position.after(move).pile_moves() if each.card in stuck)
    return next((each for each in opened if rank not in (each.card.rank, each.onto.rank)), None)


def win_by_the_plan(
    position: Position, rank: Rank, checkpoint: Checkpoint = carry_on
) -> tuple[Move, ...]:
    """Return a winning line whose first move keeps closest to the plan, or () if none is found."""
    for moves, widths in _in_order_of_preference(position, rank):
        for width in widths:
            for move in moves:
                if line := _win_after(position, move, rank, width, checkpoint):
                    return line
    return ()


def _in_order_of_preference(
    position: Position, rank: Rank
) -> Iterator[tuple[list[Move], tuple[int, ...]]]:
    """Yield the moves of each purpose, from the right, with the beam widths to try them at."""
    purposes = {move: purpose_of(position, move, rank) for move in reversed(position.pile_moves())}
    for purpose in Purpose:
        widths = _WIDTHS_FOR_THE_RULE if purpose <= Purpose.STRAGGLER else _WIDTHS_FOR_AN_EXCEPTION
        yield [move for move in purposes if purposes[move] is purpose], widths


def _win_after(
    position: Position, move: Move, rank: Rank, width: int, checkpoint: Checkpoint
) -> tuple[Move, ...]:
    rules = PackedRules(position)
    after = position.after(move)
    # A badly placed rank can still be worked round, by a search that saves a better one.
    for kept in dict.fromkeys((rank, suggested_rank(after) or rank)):
        rows, _ = beam(rules, pack(after.tops), width, kept, checkpoint)
        if length(rows[-1]) <= position.rules.winning_piles:
            return (move, *rules.moves_along(rows))
    return ()
