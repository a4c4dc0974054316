"""Compares Skip-3 rows by playing imagined deals of the undealt cards onto each of them.

Rows are packed as integers, and the real order of the undealt cards is never used. Poor rows are
dropped early, so that most of the imagined deals go to telling the best two apart.
"""

import random
from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import islice

from engine.cards import Card
from engine.skip3.solvers.packed import CODES, FAR, NEAR, length, move_count, next_rows, reachable

HORIZON = 8
# Each round gives how many rows to keep, and how many more deals to try each of them against.
_ROUNDS = ((10, 20), (5, 50), (3, 100), (2, 170))
# A chain of moves is searched at most this many rows wide, from the real row and an imagined one.
_WIDTH, _IMAGINED_WIDTH = 80, 3
# A row's score improves by this many piles if the next card is certain to have a move.
_OPENING_WORTH = 2
# A pile cannot move two places, so a match between piles two apart is useless and costs this much.
_WASTED_MATCH = 0.3


def endings_of(row: int, width: int = _WIDTH) -> dict[int, int]:
    """Map each row with no move left that `row` can lead to, to the first row on the way there.

    At most `width` rows are followed at each depth, so some endings may be missed.
    """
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
    """Return the rows that `row` can become before the next deal, or `[row]` if it has no move."""
    return list(endings_of(row)) or [row]


class Imagination:
    """Rates rows by playing imagined deals of the unseen cards onto them."""

    def __init__(self, unseen: Set[Card]) -> None:
        self.unseen = sorted(CODES[card] for card in unseen)
        self._settled: dict[int, int] = {}
        self._openings: dict[int, float] = {}

    def best(self, endings: Mapping[int, int]) -> int:
        """Return the most promising row among the keys of `endings`.

        Each value stands for the first move towards its row. The comparison stops early once all
        the remaining rows share a first move.
        """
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
        """Yield imagined deals without end, each of at most HORIZON unseen cards.

        Every rotation of each shuffle is used, so that every card comes first equally often.
        """
        chance, count = random.Random(seed), len(self.unseen)
        while True:
            ring = sorted(self.unseen, key=lambda _: chance.random()) * 2
            yield from (ring[first : first + min(count, HORIZON)] for first in range(count))

    def outlook(self, row: int, deal: Sequence[int]) -> float:
        """Play the deal onto the row, and return a score in which lower is better.

        If the deal finishes the game, the score is the number of piles left. Otherwise it is the
        row's average length during the deal plus the `at_a_glance` score of the last row.
        """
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
