"""Generates the moves of Open (face-up) Skip-3 and its variants, on rows packed as integers.

Each pile's top card has one slot of bits, as the `packed` module describes. A property test checks
the generated moves against `engine.skip3.rules`.
"""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise

from engine.cards import ALL_CARDS
from engine.errors import UnsupportedRulesError
from engine.skip3.rules import Move, Position
from engine.skip3.solvers import packed
from engine.skip3.solvers.packed import CARDS, CODES, EACH_SLOT, FULL_ROW, NEAR, SLOT


def card_finder(code: int) -> Callable[[int], int]:
    """Return a function that finds the card `code` in a packed row.

    That function returns a mask with only the lowest bit of the card's slot set, or 0 if the card
    is absent.
    """
    suit = code.bit_length() - 1
    rank = (code & -code).bit_length() - 1
    return lambda row: row >> suit & row >> rank & EACH_SLOT


@cache
def _masks(reach: int) -> list[tuple[int, int, int, int]]:
    """Return the bit masks for a move of `reach` places, at each place in the row.

    A match between two piles is found as one bit in the slot of the right-hand pile. The list is
    indexed by that bit's `bit_length()`. In order, the four masks of an entry select:

    1. the slots to the right of both piles;
    2. the slots that the move leaves unchanged;
    3. the slots that other piles slide into, to fill the gap that the move leaves;
    4. the slot in which the moving pile ends up.
    """
    masks = []
    for slot in range(len(ALL_CARDS)):
        to_the_right = (1 << NEAR * slot) - 1
        source, landing = (slot, slot + reach - 1) if reach > 0 else (slot - reach, slot)
        stays = (1 << NEAR * source) - 1
        lands = SLOT << NEAR * landing
        masks.append((to_the_right, stays & ~lands, FULL_ROW & ~stays & ~lands, lands))
    return [masks[0], *(each for each in masks for _ in range(NEAR))]


class PackedRules:
    """Generates moves on packed rows under one position's rules and goal card."""

    def __init__(self, position: Position) -> None:
        rules = position.rules
        goal = position.goal
        if not rules.starts_face_up:
            raise UnsupportedRulesError(f"this solver needs every card face up, unlike {rules}")
        self._reaches = [(reach, _masks(reach)) for reach in rules.reaches]
        distances = [abs(reach) for reach in rules.reaches]
        self.match_shifts = NEAR * min(distances), NEAR * max(distances)
        self.find_goal = card_finder(CODES[goal]) if goal else None
        # Plain Open uses the specialised move generator in `packed`, which is faster.
        self.next_rows: Callable[[int], list[int]] = (
            packed.next_rows if rules.has_standard_moves else self._next_rows
        )

    def _next_rows(self, row: int) -> list[int]:
        rows = []
        closed = row >> NEAR
        targets = row & ~(self.find_goal(row) * SLOT) if self.find_goal else row
        for reach, masks in self._reaches:
            if reach > 0:
                matches = row & targets >> NEAR * reach
                carried = row << NEAR * (reach - 1)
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
        # Modulo SLOT, a packed row equals the sum of its cards' codes. A move removes only the
        # covered card, so subtracting the two rows gives that card's code.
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
