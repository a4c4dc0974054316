"""A yardstick for a Classic result: how random play of the deal ends."""

import random
from functools import lru_cache

from engine.skip3.rules import Position
from engine.skip3.solvers.packed import CODES, NEAR, length, next_rows

_GAMES = 200


@lru_cache(maxsize=1)
def percent_beaten(start: Position, piles: int) -> int:
    """Return how many games of random moves in 100 leave more than `piles`. The seed is fixed."""
    chance, beaten = random.Random(0), 0
    for _ in range(_GAMES):
        row = 0
        for card in start.stock:
            row = row << NEAR | CODES[card]
            while rows := next_rows(row):
                row = rows[int(chance.random() * len(rows))]
        beaten += length(row) > piles
    return 100 * beaten // _GAMES
