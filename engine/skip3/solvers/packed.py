"""Packs a Skip-3 row into one integer, and generates its moves quickly for the solvers.

Each pile is stored as its top card, in a slot of 17 bits. The rightmost pile has the lowest slot. A
card sets one bit for its rank and one for its suit, so two cards match when they share a bit.

A pile moves one or three places to the left. NEAR and FAR are those distances in bits. So `row &
row >> NEAR` finds all the one-place moves at once, and `row & row >> FAR` finds all the three-place
moves. A property test checks the generated moves against `engine.skip3.rules`.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from engine.cards import ALL_CARDS, Card, Rank, Suit
from engine.errors import UnsupportedRulesError
from engine.skip3.rules import Move, Position

NEAR = len(Rank) + len(Suit)
FAR = 3 * NEAR

SLOT = (1 << NEAR) - 1
FULL_ROW = (1 << NEAR * len(ALL_CARDS)) - 1
EACH_SLOT = FULL_ROW // SLOT
_RANK_BITS = {rank: 1 << index for index, rank in enumerate(Rank)}
_SUIT_BITS = {suit: 1 << index for index, suit in enumerate(Suit, len(Rank))}

CODES = {card: _RANK_BITS[card.rank] | _SUIT_BITS[card.suit] for card in ALL_CARDS}
CARDS = {code: card for card, code in CODES.items()}


def _masks(shift: int) -> tuple[int, int, int, int, int]:
    """Return the bit masks that `next_rows` needs to move the pile whose slot starts at `shift`.

    A move leaves a gap in the row, and the piles to the left of the gap slide one slot right to
    fill it. In order, the five masks select:

    1. the moving pile;
    2. the piles to its right;
    3. the slots that are unchanged by a one-place move;
    4. the slots that piles slide into after a one-place move;
    5. the slots that piles slide into after a three-place move.
    """
    pile = SLOT << shift
    to_its_right = (1 << shift) - 1
    near_stays = to_its_right | pile
    far_closes = FULL_ROW ^ to_its_right ^ (pile << 2 * NEAR)
    return pile, to_its_right, near_stays, FULL_ROW ^ near_stays, far_closes


_BY_SLOT = [_masks(NEAR * slot) for slot in range(len(ALL_CARDS))]
_BY_BIT_LENGTH = [_BY_SLOT[0], *(masks for masks in _BY_SLOT for _ in range(NEAR))]


def pack(tops: Iterable[Card]) -> int:
    row = 0
    for card in tops:
        row = row << NEAR | CODES[card]
    return row


def unpack(row: int) -> list[int]:
    """Return the code of each pile's top card, starting from the right."""
    return [row >> shift & SLOT for shift in range(0, row.bit_length(), NEAR)]


def pack_position(position: Position) -> int:
    """Return the position's row as an integer.

    Raises UnsupportedRulesError unless the rules are Classic or Open. This module cannot generate
    the moves of other variants.
    """
    if not position.rules.has_standard_moves:
        raise UnsupportedRulesError(f"this solver is not made for {position.rules}")
    return pack(position.tops)


def length(row: int) -> int:
    return (row.bit_length() + NEAR - 1) // NEAR


def rank_mask(rank: Rank) -> int:
    """Return a bit mask that selects the cards of one rank from a packed row."""
    return EACH_SLOT * _RANK_BITS[rank]


def reachable(row: int) -> int:
    """Return the rank and suit bits of the piles that the next card dealt could move onto."""
    return (row | row >> 2 * NEAR) & SLOT


def move_count(row: int) -> int:
    """Estimate the row's number of legal moves.

    If a pile can make two moves that both match on its suit, or both on its rank, they count as
    one.
    """
    return (row & (row >> NEAR | row >> FAR)).bit_count()


def next_rows(row: int) -> list[int]:
    """Return the row after each legal move, with one-place moves before three-place ones."""
    rows = []
    closed = row >> NEAR
    movers = row & closed
    while movers:
        _, to_its_right, stays, closes, _ = _BY_BIT_LENGTH[movers.bit_length()]
        rows.append(row & stays | closed & closes)
        movers &= to_its_right
    movers = row & row >> FAR
    while movers:
        pile, to_its_right, _, _, closes = _BY_BIT_LENGTH[movers.bit_length()]
        rows.append(row & to_its_right | closed & closes | (row & pile) << 2 * NEAR)
        movers &= to_its_right
    return rows


def move_between(row: int, following: int) -> Move:
    """Return the move that turns the packed `row` into `following`.

    With the two rows lined up at their left ends, the first pile that differs is the one that was
    covered.
    """
    shift = NEAR * (length(row >> NEAR ^ following) - 1)
    return Move(CARDS[following >> shift & SLOT], CARDS[row >> NEAR + shift & SLOT])


def moves_along(rows: Sequence[int]) -> tuple[Move, ...]:
    return tuple(move_between(row, following) for row, following in pairwise(rows))
