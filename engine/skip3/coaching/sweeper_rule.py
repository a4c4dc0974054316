"""The rule that Open's guide teaches, for a row in which one rank is kept as sweepers.

Work from the right: play the rightmost move that neither moves a sweeper nor covers one. A
straggler comes before that. It is a card to the right of a sweeper, and the rightmost one that
three moves can move or sweep is cleared first. With neither kind of move left, the sweepers sweep.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import dropwhile
from typing import NamedTuple

from engine.cards import Card, Rank
from engine.skip3.rules import Move, Position

LOOKAHEAD = 3
# Within three moves, a pile further than this to a card's left cannot change what it reaches.
_INFLUENCE = 7


class Clearing(NamedTuple):
    """A straggler, and the first moves of the shortest ways to move it or sweep it."""

    straggler: Card
    first_moves: tuple[Move, ...]


def rule_moves(position: Position, rank: Rank) -> list[Move]:
    """Return the moves that keep the rule. There are none if every move covers a sweeper."""
    if found := _stuck_clearing(position, rank):
        return list(found.first_moves)
    sweeps = [move for move in position.pile_moves() if move.onto.rank is not rank]
    return rightmost_moves(position, rank) or sweeps


def rightmost_moves(position: Position, rank: Rank) -> list[Move]:
    """Return the moves of the rightmost pile that can move without touching a sweeper."""
    plain = [move for move in position.pile_moves() if rank not in (move.card.rank, move.onto.rank)]
    return [move for move in plain if move.card == plain[-1].card]


def stuck_straggler(position: Position, rank: Rank) -> Card | None:
    """Return the straggler for whose sake the rule leaves the rightmost move, if it does."""
    found = _stuck_clearing(position, rank)
    return found.straggler if found else None


@lru_cache(maxsize=64)
def _stuck_clearing(position: Position, rank: Rank) -> Clearing | None:
    """Return the straggler to clear, unless the rightmost move is the way to clear it anyway."""
    found = _clearing(position, rank)
    return None if found and {*found.first_moves} <= {*rightmost_moves(position, rank)} else found


def _clearing(position: Position, rank: Rank) -> Clearing | None:
    """Return the rightmost straggler that can be cleared, or None if none can."""
    from_the_first = dropwhile(lambda card: card.rank is not rank, position.tops)
    places = {card: position.place_of(card) for card in from_the_first if card.rank is not rank}
    if not places:
        return None
    at_once = [places.get(card, 0) for _, card, _ in _lines(position, rank, 1, 0)]
    leftmost = max([min(places.values()), *at_once]) - _INFLUENCE
    ways = [
        (places[card], -length, first, card)
        for first, card, length in _lines(position, rank, LOOKAHEAD, leftmost)
        if card in places
    ]
    if not ways:
        return None
    best = max(ways)
    firsts = {first for place, shortness, first, _ in ways if (place, shortness) == best[:2]}
    return Clearing(best[3], tuple(move for move in position.pile_moves() if move in firsts))


def _lines(
    position: Position, rank: Rank, depth: int, leftmost: int
) -> Iterator[tuple[Move, Card, int]]:
    """Yield each short line that covers no sweeper: its first move, its last card and its length.

    The last card is the one that the line's last move moves or, if that is a sweep, covers.
    """
    for move in position.pile_moves():
        source, target = map(position.place_of, move)
        if move.onto.rank is rank or max(source, target) < leftmost:
            continue
        yield move, move.onto if move.card.rank is rank else move.card, 1
        if depth > 1:
            # A move further left than this one would have been just as possible before it.
            later = _lines(position.after(move), rank, depth - 1, min(source, target))
            yield from ((move, card, length + 1) for _, card, length in later)
