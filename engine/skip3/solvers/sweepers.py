"""Chooses and rates sweepers: the cards of one rank that are kept for the end of a Skip-3 game.

Sweepers are kept uncovered and near the right end of the row. Together they match every suit, so
they can cover the other piles and finally each other.
"""

from collections import Counter
from collections.abc import Sequence

from engine.cards import Rank, Suit
from engine.skip3.rules import Position

GOAL_WEIGHT = 3
_COVERED_SWEEPER = 60
LAST_PILES = 10
"""Sweepers are kept uncovered until the row is this short."""


def lag(distances: Sequence[int]) -> int:
    """Return a penalty for how badly the sweepers are placed.

    `distances` says how far each uncovered sweeper is from the right end of the row.
    """
    return sum(distances) + _COVERED_SWEEPER * (len(Suit) - len(distances))


def ranks_by_promise(position: Position) -> list[Rank]:
    """Return every rank that tops a pile, ordered from the best choice of sweepers to the worst."""
    lags = _lags(position)
    return sorted(lags, key=lags.__getitem__)


def suggested_rank(position: Position) -> Rank | None:
    """Return the best rank to keep as sweepers, or None if no rank tops two piles."""
    showing = Counter(card.rank for card in position.tops)
    return next((rank for rank in ranks_by_promise(position) if showing[rank] > 1), None)


def much_better_rank(position: Position, rank: Rank) -> Rank | None:
    """Return the best rank if, card for card, it lies an eighth of the row further right."""
    best = suggested_rank(position)
    lags = _lags(position)
    is_far_better = best and lags[rank] - lags[best] >= len(Suit) * position.score / 8
    return best if is_far_better else None


def _lags(position: Position) -> dict[Rank, int]:
    distances: dict[Rank, list[int]] = {}
    for distance, card in enumerate(reversed(position.tops)):
        distances.setdefault(card.rank, []).append(distance)
    return {rank: lag(each) for rank, each in distances.items()}
