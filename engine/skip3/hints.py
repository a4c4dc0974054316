"""Classic hints that do not peek: they are given the unseen cards as a set, with no order.

A hint looks at each row that the moves now open can end in, plays imagined deals on from each,
and heads for the one that stays shortest. Poor rows are dropped early, so that most of the
imagined deals go to telling the best two apart.
"""

import random
from collections.abc import Iterator, Set
from itertools import islice

from engine.cards import Card
from engine.skip3.packed import (
    CODES,
    FAR,
    NEAR,
    length,
    move_between,
    move_count,
    next_rows,
    pack_position,
    reachable,
)
from engine.skip3.rules import DEAL, Move, Position, Step
from engine.solving import Checkpoint, Solution, Verdict, carry_on

_HORIZON = 8
# How many rows are still in the running, and how many more deals each is tried against.
_ROUNDS = ((10, 20), (5, 50), (3, 100), (2, 170))
# A long run of moves is followed only this wide: for the real row, and for an imagined one.
_WIDTH, _IMAGINED_WIDTH = 80, 3
# What it is worth, in piles, if the next card is certain to have a move.
_OPENING_WORTH = 2
# Piles two apart never reach each other, so a match between them is variety wasted.
_WASTED_MATCH = 0.3


def hint_for(position: Position, checkpoint: Checkpoint = carry_on) -> Move | None:
    """A good move. The same row and set of unseen cards always give the same one."""
    checkpoint()
    row, unseen = pack_position(position), frozenset(position.stock)
    rows = next_rows(row)
    if len(rows) > 1:
        endings = _endings(row, _WIDTH)
        rows = [endings[_Imagination(unseen).best(endings)]]
    return move_between(row, rows[0]) if rows else None


def follow_hints(position: Position, checkpoint: Checkpoint = carry_on) -> Solution[Step]:
    """The rest of a game, played by the hints. A poor result proves nothing about the deal."""
    steps: list[Step] = []
    while not position.is_over:
        steps.append(hint_for(position, checkpoint) or DEAL)
        position = position.after(steps[-1])
    verdict = Verdict.WINNABLE if position.is_won else Verdict.UNKNOWN
    return Solution(verdict, position.score, tuple(steps))


def _endings(row: int, width: int) -> dict[int, int]:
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


class _Imagination:
    """Imagined deals of the unseen cards, played out by a quick rule."""

    def __init__(self, unseen: Set[Card]) -> None:
        self._unseen = sorted(CODES[card] for card in unseen)
        self._settled: dict[int, int] = {}
        self._openings: dict[int, float] = {}

    def best(self, endings: dict[int, int]) -> int:
        if not self._unseen:
            return min(endings, key=length)
        rows = sorted(endings, key=self._at_a_glance)
        piles, deals = dict.fromkeys(rows, 0.0), self._deals()
        for kept, count in _ROUNDS:
            rows = rows[:kept]
            if len({endings[row] for row in rows}) == 1:
                break
            # Every row meets the same deals, so that luck cancels out.
            tried = list(islice(deals, count))
            for row in rows:
                piles[row] += sum(self._outlook(row, deal) for deal in tried)
            rows.sort(key=piles.__getitem__)
        return rows[0]

    def _deals(self) -> Iterator[list[int]]:
        """Each turn of one shuffle, so that every card comes first equally often."""
        chance, count = random.Random(0), len(self._unseen)
        while True:
            ring = sorted(self._unseen, key=lambda _: chance.random()) * 2
            yield from (ring[first : first + min(count, _HORIZON)] for first in range(count))

    def _outlook(self, row: int, deal: list[int]) -> float:
        """The piles at the end of the game if the deal gets there, or else on average."""
        bits, settled = 0, self._settled
        for card in deal:
            row = row << NEAR | card
            if card & (row >> NEAR | row >> FAR):
                if row not in settled:
                    settled[row] = self._settle(row)
                row = settled[row]
            bits += row.bit_length()
        if len(deal) == len(self._unseen):
            return length(row)
        return self._at_a_glance(row) + bits / NEAR / len(deal)

    def _settle(self, row: int) -> int:
        while len(rows := next_rows(row)) == 1:
            [row] = rows
        return min(_endings(row, _IMAGINED_WIDTH), key=self._at_a_glance) if rows else row

    def _at_a_glance(self, row: int) -> float:
        targets = reachable(row)
        if targets not in self._openings:
            matching = sum(1 for card in self._unseen if card & targets)
            self._openings[targets] = _OPENING_WORTH * matching / len(self._unseen)
        wasted = (row & row >> 2 * NEAR).bit_count()
        return length(row) - self._openings[targets] + _WASTED_MATCH * wasted
