"""A row as one integer, for the solvers. A property test holds it to the rules.

Each top card has a slot of 17 bits, the rightmost pile lowest, with one bit set for its rank and
one for its suit. Two cards match when they share a bit, so `row & row >> NEAR` finds every move
to the next pile at once, and `row & row >> FAR` every move to the third.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from engine.cards import ALL_CARDS, Card, Rank, Suit
from engine.errors import UnsupportedRulesError
from engine.skip3.rules import CLASSIC, Move, Position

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
    """For a pile that moves: what stays, and what closes up, in a near and in a far move."""
    pile, to_its_right = SLOT << shift, (1 << shift) - 1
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


def pack_position(position: Position) -> int:
    """Its row. The packed moves are 1 and 3 places to the left, so other rules are refused."""
    if position.rules._replace(starts_face_up=False) != CLASSIC:
        raise UnsupportedRulesError(f"this solver is not made for {position.rules}")
    return pack(position.tops)


def length(row: int) -> int:
    return (row.bit_length() + NEAR - 1) // NEAR


def rank_mask(rank: Rank) -> int:
    """Picks out the cards of one rank from a row."""
    return EACH_SLOT * _RANK_BITS[rank]


def reachable(row: int) -> int:
    """The ranks and suits that would give the next card dealt a move."""
    return (row | row >> 2 * NEAR) & SLOT


def move_count(row: int) -> int:
    """Near enough for a guess: a pile that matches both its targets alike counts once."""
    return (row & (row >> NEAR | row >> FAR)).bit_count()


def next_rows(row: int) -> list[int]:
    """The row after each legal move: the near moves from the left, then the far ones."""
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
    """The rows first differ, from the left, where a pile was covered."""
    shift = NEAR * (length(row >> NEAR ^ following) - 1)
    return Move(CARDS[following >> shift & SLOT], CARDS[row >> NEAR + shift & SLOT])


def moves_along(rows: Sequence[int]) -> tuple[Move, ...]:
    return tuple(move_between(row, following) for row, following in pairwise(rows))
