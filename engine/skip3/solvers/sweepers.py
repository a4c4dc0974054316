"""The sweepers: the cards of one rank, kept uncovered and near the right end, and used last.

Between them they match every suit, and at the last each other.
"""

from collections import Counter
from collections.abc import Sequence

from engine.cards import Rank, Suit
from engine.skip3.rules import Move, Position

GOAL_WEIGHT = 3
_COVERED_SWEEPER = 60
_LAST_CARDS = 7


def lag(distances: Sequence[int]) -> int:
    """How badly placed sweepers are, from how far from the right end each uncovered one lies."""
    return sum(distances) + _COVERED_SWEEPER * (len(Suit) - len(distances))


def ranks_by_promise(position: Position) -> list[Rank]:
    """Every rank still showing, the best sweepers first."""
    distances: dict[Rank, list[int]] = {}
    for distance, card in enumerate(reversed(position.tops)):
        distances.setdefault(card.rank, []).append(distance)
    return sorted(distances, key=lambda rank: lag(distances[rank]))


def suggested_rank(position: Position) -> Rank | None:
    """The rank best kept as sweepers, if any has two cards on top."""
    showing = Counter(card.rank for card in position.tops)
    return next((rank for rank in ranks_by_promise(position) if showing[rank] > 1), None)


def rank_kept(position: Position, line: Sequence[Move]) -> Rank | None:
    """The rank that the line keeps uncovered for last, if one stands out."""
    covered = [move.onto for move in line]
    last_first = [*(card for card in position.tops if card not in covered), *reversed(covered)]
    if not _LAST_CARDS < len(last_first) < len(line) + _LAST_CARDS:
        return None
    [(rank, kept)] = Counter(card.rank for card in last_first[:_LAST_CARDS]).most_common(1)
    showing = sum(card.rank is rank for card in last_first)
    return rank if kept >= max(2, min(showing, 3)) else None
