"""Chains and leads, read off a game's steps.

A chain is the moves that are made between one dealt card and the next.
"""

from collections.abc import Sequence
from itertools import accumulate

from engine.skip3.rules import DEAL, Position, Step
from engine.skip3.solvers.packed import length, next_rows, pack_position
from engine.solving import Checkpoint, carry_on


def chains_in(steps: Sequence[Step]) -> list[int]:
    """Return the length of the chain that followed each dealt card. The last may be under way."""
    chains: list[int] = []
    for step in steps:
        if step is DEAL:
            chains.append(0)
        else:
            chains[-1] += 1
    return chains


def longest_chain_from(position: Position, checkpoint: Checkpoint = carry_on) -> int:
    """Return the most moves that can be made from `position` before a card must be dealt."""
    start = pack_position(position)
    fewest = position.score
    seen = {start}
    rows = [start]
    while rows and fewest > 1:
        checkpoint()
        row = rows.pop()
        fewest = min(fewest, length(row))
        unseen = set(next_rows(row)) - seen
        seen |= unseen
        rows += unseen
    return position.score - fewest


def lead_taken_at(ours: Sequence[Step], theirs: Sequence[Step]) -> int | None:
    """Return the card from which the winner of two games of one deck always had fewer piles.

    Cards are counted from 1. The answer is None for a tie.
    """
    gains = (our - their for our, their in zip(chains_in(ours), chains_in(theirs), strict=True))
    leads = [0, *accumulate(gains)]
    if leads[-1] == 0:
        return None
    return 1 + max(card for card, lead in enumerate(leads) if lead * leads[-1] <= 0)


def steps_through_card(steps: Sequence[Step], cards: int) -> int:
    """Return how many of `steps` it takes to deal this many cards and play all their chains."""
    return cards + sum(chains_in(steps)[:cards])
