"""Finds a win in Open that keeps to one rank of sweepers, and the moves that went against one."""

from enum import Enum, auto
from typing import NamedTuple

from engine.cards import Rank
from engine.skip3.rules import Move, Position
from engine.skip3.solvers.beam import beam
from engine.skip3.solvers.open_game import solve_open
from engine.skip3.solvers.packed import length, pack
from engine.skip3.solvers.sweepers import LAST_PILES, ranks_by_promise
from engine.skip3.solvers.variants import PackedRules
from engine.solving import Checkpoint, Solution, Verdict, carry_on

_WIDTHS, _OTHER_WIDTHS, _OTHER_RANKS = (8, 32, 160, 800, 3000), (32, 160), 5
# A sweeper with this many other piles behind it can seldom be caught up with.
_FAR_AHEAD = 6


class Plan(NamedTuple):
    """A line of play, and the rank that it keeps uncovered until the last piles, if any."""

    rank: Rank | None
    solution: Solution[Move]


class Slip(Enum):
    COVERED = auto()
    SENT_AHEAD = auto()


def plan_for(position: Position, rank: Rank | None, checkpoint: Checkpoint = carry_on) -> Plan:
    """Return a win that keeps `rank`, or failing that another rank, or else the best line found."""
    showing = [card.rank for card in position.tops]
    others = [each for each in ranks_by_promise(position) if showing.count(each) > 1]
    tries: list[tuple[Rank, tuple[int, ...]]] = [(rank, _WIDTHS)] if rank else []
    tries += [(each, _OTHER_WIDTHS) for each in others[:_OTHER_RANKS] if each is not rank]
    rules, win = PackedRules(position), position.rules.winning_piles
    for kept, widths in tries:
        for width in widths:
            rows, saw_all = beam(rules, pack(position.tops), width, kept, checkpoint, keeps=True)
            if length(rows[-1]) <= win:
                return Plan(kept, Solution(Verdict.WINNABLE, win, rules.moves_along(rows)))
            if saw_all:
                break
    return Plan(None, solve_open(position, checkpoint))


def slip_in(position: Position, move: Move, rank: Rank | None) -> Slip | None:
    """Return how `move` goes against keeping `rank` uncovered and at the back, if it does."""
    if position.score <= LAST_PILES:
        return None
    if move.onto.rank is rank:
        return Slip.COVERED
    has_jumped = position.place_of(move.card) - position.place_of(move.onto) > 1
    is_ahead = has_jumped and piles_behind(position.after(move), move) >= _FAR_AHEAD
    return Slip.SENT_AHEAD if move.card.rank is rank and is_ahead else None


def piles_behind(after: Position, move: Move) -> int:
    """Return how many piles of other ranks lie to the right of the pile that has just moved."""
    return sum(top.rank is not move.card.rank for top in after.tops[after.place_of(move.card) :])
