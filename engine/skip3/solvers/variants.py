"""The moves of Open and its variants, on packed rows. A property test holds them to the rules."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise

from engine.cards import ALL_CARDS
from engine.errors import UnsupportedRulesError
from engine.skip3.rules import OPEN, Move, Position
from engine.skip3.solvers import packed
from engine.skip3.solvers.packed import CARDS, CODES, EACH_SLOT, FULL_ROW, NEAR, SLOT


def card_finder(code: int) -> Callable[[int], int]:
    """For one card: the lowest bit of the slot that it has in a row."""
    suit, rank = code.bit_length() - 1, (code & -code).bit_length() - 1
    return lambda row: row >> suit & row >> rank & EACH_SLOT


@cache
def _masks(reach: int) -> list[tuple[int, int, int, int]]:
    """By the bit length of a match, which lies in the right one of its two slots.

    What is to the right of the match, what stays, what closes up, and where the pile lands.
    """
    masks = []
    for slot in range(len(ALL_CARDS)):
        to_the_right = (1 << NEAR * slot) - 1
        source, landing = (slot, slot + reach - 1) if reach > 0 else (slot - reach, slot)
        stays, lands = (1 << NEAR * source) - 1, SLOT << NEAR * landing
        masks.append((to_the_right, stays & ~lands, FULL_ROW & ~stays & ~lands, lands))
    return [masks[0], *(each for each in masks for _ in range(NEAR))]


class PackedRules:
    """The rules that a position is played by, with its goal card."""

    def __init__(self, position: Position) -> None:
        rules, goal = position.rules, position.goal
        if not rules.starts_face_up:
            raise UnsupportedRulesError(f"this solver needs every card face up, unlike {rules}")
        self._reaches = [(reach, _masks(reach)) for reach in rules.reaches]
        distances = [abs(reach) for reach in rules.reaches]
        self.match_shifts = NEAR * min(distances), NEAR * max(distances)
        self.find_goal = card_finder(CODES[goal]) if goal else None
        # Open's own moves are written out, which is faster.
        self.next_rows: Callable[[int], list[int]] = (
            packed.next_rows if rules == OPEN else self._next_rows
        )

    def _next_rows(self, row: int) -> list[int]:
        rows, closed = [], row >> NEAR
        targets = row & ~(self.find_goal(row) * SLOT) if self.find_goal else row
        for reach, masks in self._reaches:
            if reach > 0:
                matches, carried = row & targets >> NEAR * reach, row << NEAR * (reach - 1)
            else:
                carried = row >> NEAR * -reach
                matches = carried & targets
            while matches:
                to_the_right, stays, closes, lands = masks[matches.bit_length()]
                rows.append(row & stays | closed & closes | carried & lands)
                matches &= to_the_right
        return rows

    def moves_along(self, rows: Sequence[int]) -> tuple[Move, ...]:
        return tuple(self.move_between(row, following) for row, following in pairwise(rows))

    def move_between(self, row: int, following: int) -> Move:
        # Modulo a full slot, a row is the sum of its cards, and only the covered one has gone.
        covered = (row - following) % SLOT
        target = card_finder(covered)(row).bit_length() - 1
        sources = (target - NEAR * reach for reach, _ in self._reaches)
        return next(
            Move(CARDS[card], CARDS[covered])
            for source in sources
            if source >= 0 and (card := row >> source & SLOT) & covered
            if _without(row ^ (card ^ covered) << target, source) == following
        )


def _without(row: int, shift: int) -> int:
    return row >> shift + NEAR << shift | row & (1 << shift) - 1
