"""A yardstick for a Classic result: what random play of the deal leaves."""

import random
from functools import lru_cache

from engine.skip3.rules import Position
from engine.skip3.solvers.packed import CODES, NEAR, length, next_rows

_GAMES = 200


@lru_cache(maxsize=1)
def piles_by_chance(start: Position) -> int:
    """Return the mean number of piles that random moves leave, rounded. The seed is fixed."""
    chance, piles = random.Random(0), 0
    for _ in range(_GAMES):
        row = 0
        for card in start.stock:
            row = row << NEAR | CODES[card]
            while rows := next_rows(row):
                row = rows[int(chance.random() * len(rows))]
        piles += length(row)
    return round(piles / _GAMES)
