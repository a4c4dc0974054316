"""Compares Skip-3 rows by playing imagined deals onto each of them.

An imagined deal is a few of the undealt cards in a random order. The real order is never used. Poor
rows are dropped early, so that most of the effort goes into comparing the best rows. Rows are
packed as integers.
"""

import random
from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import islice

from engine.cards import Card
from engine.skip3.solvers.packed import CODES, FAR, NEAR, length, move_count, next_rows, reachable

HORIZON = 8
# Rows are compared in rounds. Each pair is the number of rows that stay in for a round, and the
# number of new imagined deals that are played onto each of them.
_ROUNDS = ((10, 20), (5, 50), (3, 100), (2, 170))
# `endings_of` follows at most this many rows at each depth. The first limit is for the player's
# real row, and the second is for rows that arise during an imagined deal.
_WIDTH = 80
_IMAGINED_WIDTH = 3
# A row's score is lowered by this many piles, times the chance that the next card dealt can move.
_OPENING_WORTH = 2
# This is added to a row's score for each pair of matching piles that are two places apart. Such a
# match is wasted, because a pile moves only one or three places.
_WASTED_MATCH = 0.3


def endings_of(row: int, width: int = _WIDTH) -> dict[int, int]:
    """Return the endings of `row`: the rows reached by moving piles until no move is left.

    Each ending is mapped to the row after the first move towards it. At most `width` rows are
    followed at each depth, so some endings may be missed.
    """
    endings = {}
    layer = {following: following for following in next_rows(row)}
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
    """Return the rows in which `row`'s moves can run out, or `[row]` if it has no move."""
    return list(endings_of(row)) or [row]


class Imagination:
    """Rates rows by playing imagined deals of the unseen cards onto them."""

    def __init__(self, unseen: Set[Card]) -> None:
        self.unseen = sorted(CODES[card] for card in unseen)
        self._settled: dict[int, int] = {}
        self._openings: dict[int, float] = {}

    def best(self, endings: Mapping[int, int]) -> int:
        """Return the most promising row among the keys of `endings`.

        `endings` maps each row to a number that identifies the first move towards it. The
        comparison stops early if all the rows still in contention have the same first move.
        """
        if not self.unseen:
            return min(endings, key=length)
        rows = sorted(endings, key=self.at_a_glance)
        piles = dict.fromkeys(rows, 0.0)
        deals = self.deals(seed=0)
        for kept, count in _ROUNDS:
            rows = rows[:kept]
            if len({endings[row] for row in rows}) == 1:
                break
            # Every row is tested on the same deals, so that luck cancels out.
            tried = list(islice(deals, count))
            for row in rows:
                piles[row] += sum(self.outlook(row, deal) for deal in tried)
            rows.sort(key=piles.__getitem__)
        return rows[0]

    def deals(self, seed: int) -> Iterator[list[int]]:
        """Yield an endless series of imagined deals, each of at most HORIZON unseen cards.

        Each shuffle gives one deal starting at each of its cards, so every card comes first equally
        often.
        """
        chance = random.Random(seed)
        count = len(self.unseen)
        while True:
            ring = sorted(self.unseen, key=lambda _: chance.random()) * 2
            yield from (ring[first : first + min(count, HORIZON)] for first in range(count))

    def outlook(self, row: int, deal: Sequence[int]) -> float:
        """Play the deal onto the row, and return a score in which lower is better.

        If the deal finishes the game, the score is the number of piles left. Otherwise it is the
        row's average length during the deal plus the `at_a_glance` score of the last row.
        """
        bits = 0
        settled = self._settled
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
        """Return a quick score for a row, without dealing any cards. Lower is better."""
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
