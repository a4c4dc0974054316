"""Solves Open Skip-3 from any position, with a beam search.

A win is nearly always to be had by keeping the four cards of one rank, the sweepers, uncovered
and near the right end: between them they match every suit, and at the last each other.
"""

from collections.abc import Iterator, Sequence

from engine.cards import Card, Rank
from engine.skip3.packed import length, move_count, moves_along, next_rows, pack_position, rank_mask
from engine.skip3.rules import Move, Position, matches
from engine.solving import Checkpoint, Solution, Verdict, carry_on

# Each try is the beam's width in the endgame, and how many ranks to try at that width. While the
# row is long nearly any move will do, so there the beam is much narrower.
_TRIES = ((8, 4), (32, 6), (160, 6), (800, 3), (6000, 1))
_ENDGAME_PILES, _NARROWING = 20, 8
_COVERED_SWEEPER = 60


class _Lag(dict[int, int]):
    """For the sweepers picked out of a row: how far from the right end they lie, in all."""

    def __missing__(self, sweepers: int) -> int:
        lag, rest = _COVERED_SWEEPER * (4 - sweepers.bit_count()), sweepers
        while rest:
            lag += length(rest) - 1
            rest ^= 1 << rest.bit_length() - 1
        self[sweepers] = lag
        return lag


def solve_open(position: Position, checkpoint: Checkpoint = carry_on) -> Solution[Move]:
    start, floor = pack_position(position), _families(position.tops)
    best, verdict = [start], Verdict.UNKNOWN
    for width, rank in _tries(start):
        rows, saw_all = _beam(start, width, rank, checkpoint)
        best = max(best, rows, key=len)
        if saw_all or length(best[-1]) == floor:
            verdict = Verdict.NOT_WINNABLE
            break
    piles = length(best[-1])
    if piles == 1:
        verdict = Verdict.WINNABLE
    elif floor > 1:
        verdict = Verdict.NOT_WINNABLE
    return Solution(verdict, piles, moves_along(best))


def _tries(start: int) -> Iterator[tuple[int, Rank]]:
    lag = _Lag()
    ranks = sorted(Rank, key=lambda rank: lag[start & rank_mask(rank)])
    return ((width, rank) for width, count in _TRIES for rank in ranks[:count])


def _beam(start: int, width: int, rank: Rank, checkpoint: Checkpoint) -> tuple[list[int], bool]:
    """The rows along the longest line found, and whether no row had to be left out."""
    lag, sweepers = _Lag(), rank_mask(rank)

    def badness(row: int) -> int:
        return lag[row & sweepers] - move_count(row)

    layers: list[dict[int, int]] = []
    rows, saw_all = [start], True
    while parents := {following: row for row in rows for following in next_rows(row)}:
        checkpoint()
        rows = list(parents)
        room = width if length(rows[0]) <= _ENDGAME_PILES else width // _NARROWING
        if len(rows) > room:
            rows, saw_all = sorted(rows, key=badness)[:room], False
        layers.append({row: parents[row] for row in rows})
    line = rows[:1]
    for layer in reversed(layers):
        line.append(layer[line[-1]])
    return line[::-1], saw_all


def _families(tops: Sequence[Card]) -> int:
    """How many groups the cards fall into, with no match between groups. Each leaves a pile."""
    families: list[list[Card]] = []
    for card in tops:
        kin = [family for family in families if any(matches(card, other) for other in family)]
        families = [family for family in families if family not in kin]
        families.append([card, *(other for family in kin for other in family)])
    return len(families)
