"""The plan for a long row in Open: keep four sweepers, and work from the right.

The rule is to play the rightmost move that neither moves a sweeper nor covers one. Moves on the
left keep, and make landing places later.
"""

from collections.abc import Iterator
from enum import IntEnum

from engine.cards import Rank
from engine.skip3.rules import Move, Position
from engine.skip3.solvers.beam import beam
from engine.skip3.solvers.packed import length, pack
from engine.skip3.solvers.sweepers import suggested_rank
from engine.skip3.solvers.variants import PackedRules
from engine.solving import Checkpoint, carry_on

# The rule's move gets a harder look than an exception, before it is given up.
_WIDTHS_FOR_THE_RULE, _WIDTHS_FOR_AN_EXCEPTION = (8, 32, 160, 800), (8, 32, 160)


class Purpose(IntEnum):
    """What a move does for the plan. A hint prefers the first of these that wins."""

    RULE = 0
    LANDING_PLACE = 1
    FURTHER_LEFT = 2
    SWEEP = 3
    GIVE_UP = 4


def rule_moves(position: Position, rank: Rank | None) -> list[Move]:
    """Return the moves of the rightmost pile that can move without touching a sweeper."""
    plain = [move for move in position.pile_moves() if rank not in (move.card.rank, move.onto.rank)]
    return [move for move in plain if move.card == plain[-1].card]


def purpose_of(position: Position, move: Move, rank: Rank | None) -> Purpose:
    if move.onto.rank is rank:
        return Purpose.GIVE_UP
    if move.card.rank is rank:
        return Purpose.SWEEP
    if move in rule_moves(position, rank):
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
        widths = _WIDTHS_FOR_THE_RULE if purpose is Purpose.RULE else _WIDTHS_FOR_AN_EXCEPTION
        yield [move for move in purposes if purposes[move] is purpose], widths


def _win_after(
    position: Position, move: Move, rank: Rank, width: int, checkpoint: Checkpoint
) -> tuple[Move, ...]:
    rules, after = PackedRules(position), position.after(move)
    # A badly placed rank can still be worked round, by a search that saves a better one.
    for kept in dict.fromkeys((rank, suggested_rank(after) or rank)):
        rows, _ = beam(rules, pack(after.tops), width, kept, checkpoint)
        if length(rows[-1]) <= position.rules.winning_piles:
            return (move, *rules.moves_along(rows))
    return ()
