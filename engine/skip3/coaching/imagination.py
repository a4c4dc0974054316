"""Imagined deals of the unseen cards, which are given as a set, with no order.

Each row that the moves now open can end in is tried against them. Poor rows are dropped early,
so that most of the imagined deals go to telling the best two apart.
"""

import random
from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import islice

from engine.cards import Card
from engine.skip3.solvers.packed import CODES, FAR, NEAR, length, move_count, next_rows, reachable

HORIZON = 8
# How many rows are still in the running, and how many more deals each is tried against.
_ROUNDS = ((10, 20), (5, 50), (3, 100), (2, 170))
# A long run of moves is followed only this wide: for the real row, and for an imagined one.
_WIDTH, _IMAGINED_WIDTH = 80, 3
# What it is worth, in piles, if the next card is certain to have a move.
_OPENING_WORTH = 2
# Piles two apart never reach each other, so a match between them is variety wasted.
_WASTED_MATCH = 0.3


def endings_of(row: int, width: int = _WIDTH) -> dict[int, int]:
    """Each row without a move that `row` can come to, with the first row on the way there."""
    endings, layer = {}, {following: following for following in next_rows(row)}
    while layer:
        deeper = {}
        for current, first in layer.items():
            rows = next_rows(current)
            if not rows:
                endings[current] = first
            for following in rows:
                deeper[following] = first
        if len(deeper) > width:
            liveliest = sorted(deeper, key=move_count, reverse=True)[:width]
            deeper = {each: deeper[each] for each in liveliest}
        layer = deeper
    return endings


def resting_rows(row: int) -> list[int]:
    """Where `row` can be when the next card is dealt: as it is, if it has no move."""
    return list(endings_of(row)) or [row]


class Imagination:
    """Imagined deals of the unseen cards, played out by a quick rule."""

    def __init__(self, unseen: Set[Card]) -> None:
        self.unseen = sorted(CODES[card] for card in unseen)
        self._settled: dict[int, int] = {}
        self._openings: dict[int, float] = {}

    def best(self, endings: Mapping[int, int]) -> int:
        """The most promising key. It stops trying once those still in the running share a value."""
        if not self.unseen:
            return min(endings, key=length)
        rows = sorted(endings, key=self.at_a_glance)
        piles, deals = dict.fromkeys(rows, 0.0), self.deals(seed=0)
        for kept, count in _ROUNDS:
            rows = rows[:kept]
            if len({endings[row] for row in rows}) == 1:
                break
            # Every row meets the same deals, so that luck cancels out.
            tried = list(islice(deals, count))
            for row in rows:
                piles[row] += sum(self.outlook(row, deal) for deal in tried)
            rows.sort(key=piles.__getitem__)
        return rows[0]

    def deals(self, seed: int) -> Iterator[list[int]]:
        """Each turn of one shuffle, so that every card comes first equally often."""
        chance, count = random.Random(seed), len(self.unseen)
        while True:
            ring = sorted(self.unseen, key=lambda _: chance.random()) * 2
            yield from (ring[first : first + min(count, HORIZON)] for first in range(count))

    def outlook(self, row: int, deal: Sequence[int]) -> float:
        """The piles at the end of the game if the deal gets there, or else on average."""
        bits, settled = 0, self._settled
        for card in deal:
            row = row << NEAR | card
            if card & (row >> NEAR | row >> FAR):
                if row not in settled:
                    settled[row] = self._settle(row)
                row = settled[row]
            bits += row.bit_length()
        if len(deal) == len(self.unseen):
            return length(row)
        return self.at_a_glance(row) + bits / NEAR / len(deal)

    def at_a_glance(self, row: int) -> float:
        """A guess at a row's worth without dealing. Lower is better."""
        if not self.unseen:
            return length(row)
        targets = reachable(row)
        if targets not in self._openings:
            matching = sum(1 for card in self.unseen if card & targets)
            self._openings[targets] = _OPENING_WORTH * matching / len(self.unseen)
        wasted = (row & row >> 2 * NEAR).bit_count()
        return length(row) - self._openings[targets] + _WASTED_MATCH * wasted

    def _settle(self, row: int) -> int:
        while len(rows := next_rows(row)) == 1:
            [row] = rows
        return min(endings_of(row, _IMAGINED_WIDTH), key=self.at_a_glance) if rows else row
