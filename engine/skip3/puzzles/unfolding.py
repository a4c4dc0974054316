"""Ways to take back a move that was never made. A row that is grown so can always be won.

The only randomness is `Random.random`, whose sequence is the same on every Python version.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from engine.cards import ALL_CARDS, Card, Suit
from engine.skip3.puzzles.study import Row
from engine.skip3.rules import CLASSIC, matches

T = TypeVar("T")

Unfold = Callable[[Row, Card, Random], Row]
"""Gives a row with one more pile, from a row and the card that is to end on top."""

_SHARE_BY_RANK = 0.4
_SHARE_BY_THE_TRAVELLER = 0.6
_PILES_IN_THREE_SUITS = 9
_PILES_OF_ONE_RANK = 3


def pick(choices: Sequence[T], random: Random) -> T:
    return choices[int(random.random() * len(choices))]


def any_move(row: Row, top: Card, random: Random) -> Row:
    return _unfolded(row, row, ALL_CARDS, random)


def mostly_by_one_card(row: Row, top: Card, random: Random) -> Row:
    movers = [top] * int(len(row) * _SHARE_BY_THE_TRAVELLER / (1 - _SHARE_BY_THE_TRAVELLER))
    return _unfolded(row, [*row, *movers], ALL_CARDS, random)


def ending_without_a_suit(row: Row, top: Card, random: Random) -> Row:
    if len(row) >= _PILES_IN_THREE_SUITS:
        return any_move(row, top, random)
    left_out = [suit for suit in Suit if suit is not top.suit][top.rank % 3]
    return _unfolded(row, row, [card for card in ALL_CARDS if card.suit is not left_out], random)


def ending_on_one_rank(row: Row, top: Card, random: Random) -> Row:
    if len(row) >= _PILES_OF_ONE_RANK:
        return any_move(row, top, random)
    return _unfolded(row, row, [card for card in ALL_CARDS if card.rank is top.rank], random)


def _unfolded(row: Row, movers: Sequence[Card], allowed: Sequence[Card], random: Random) -> Row:
    def matches_in_row(card: Card) -> int:
        return sum(matches(card, other) for other in row)

    while True:
        mover, reach = pick(movers, random), pick(CLASSIC.reaches, random)
        place, by_rank = row.index(mover), random.random() < _SHARE_BY_RANK
        covered = [
            card
            for card in allowed
            if (card.rank is mover.rank if by_rank else card.suit is mover.suit) and card not in row
        ]
        if covered and place + reach <= len(row):
            # The fewer the matches, the more even the suits and the fewer the ways to win.
            card = min(pick(covered, random), pick(covered, random), key=matches_in_row)
            between, rest = row[place + 1 : place + reach], row[place + reach :]
            return (*row[:place], card, *between, mover, *rest)
