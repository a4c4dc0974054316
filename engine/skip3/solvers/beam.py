"""A beam search for a win in Open (face-up) Skip-3 and its variants.

The cards of one chosen rank, called sweepers, are saved for covering the last piles. The search
prefers rows in which the sweepers are uncovered and near the right end.
"""

from collections.abc import Callable, Iterator, Sequence

from engine.cards import Rank
from engine.skip3.solvers import sweepers
from engine.skip3.solvers.packed import NEAR, length, rank_mask
from engine.skip3.solvers.variants import PackedRules
from engine.solving import Checkpoint

# A row longer than _ENDGAME_PILES is searched with the beam's width divided by _NARROWING. The
# choice of move matters little that early in the game.
_ENDGAME_PILES = 20
_NARROWING = 8
_ROWS_PER_CHECKPOINT = 500

Badness = Callable[[Sequence[int]], list[int]]


class _Lag(dict[int, int]):
    """A cache of penalties for sweepers that are covered or far from the right end of the row.

    Each key is a packed row with every bit cleared except those of the sweepers' rank.
    """

    def __missing__(self, picked: int) -> int:
        distances = []
        rest = picked
        while rest:
            highest = rest.bit_length() - 1
            distances.append(highest // NEAR)
            rest ^= 1 << highest
        lag = self[picked] = sweepers.lag(distances)
        return lag


def beam(
    rules: PackedRules,
    start: int,
    width: int,
    rank: Rank,
    checkpoint: Checkpoint,
) -> tuple[list[int], bool]:
    """Search from the packed row `start`, keeping at most `width` rows at each depth.

    `rank` is the sweepers' rank. Return the packed rows along the longest line of moves found, and
    whether the search was exhaustive.
    """
    badness = _badness(rules, rank)
    next_rows = rules.next_rows
    layers: list[dict[int, int]] = []
    rows = [start]
    saw_all = True
    while parents := {
        following: row
        for batch in _batches(rows, checkpoint)
        for row in batch
        for following in next_rows(row)
    }:
        rows = list(parents)
        room = width if length(rows[0]) <= _ENDGAME_PILES else width // _NARROWING
        if len(rows) > room:
            scores: list[int] = []
            for batch in _batches(rows, checkpoint):
                scores += badness(batch)
            best_first = sorted(range(len(rows)), key=scores.__getitem__)
            rows = [rows[index] for index in best_first[:room]]
            saw_all = False
        layers.append({row: parents[row] for row in rows})
    line = rows[:1]
    for layer in reversed(layers):
        line.append(layer[line[-1]])
    return line[::-1], saw_all


def _badness(rules: PackedRules, rank: Rank) -> Badness:
    """Return a function that scores packed rows, lower being better.

    A row scores well if it has many matching piles and its sweepers are near the right end. If the
    rules have a goal card, which may not be covered, that card should be near the right end too.
    """
    lag = _Lag()
    mask = rank_mask(rank)
    find_goal = rules.find_goal
    near, far = rules.match_shifts

    def plain(rows: Sequence[int]) -> list[int]:
        return [lag[row & mask] - (row & (row >> near | row >> far)).bit_count() for row in rows]

    if find_goal is None:
        return plain
    return lambda rows: [
        score + sweepers.GOAL_WEIGHT * (find_goal(row).bit_length() // NEAR)
        for score, row in zip(plain(rows), rows, strict=True)
    ]


def _batches(rows: list[int], checkpoint: Checkpoint) -> Iterator[list[int]]:
    for first in range(0, len(rows), _ROWS_PER_CHECKPOINT):
        checkpoint()
        yield rows[first : first + _ROWS_PER_CHECKPOINT]
