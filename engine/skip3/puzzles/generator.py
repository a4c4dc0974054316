"""Makes fair puzzle N of a grade, by growing a row backwards from its last pile.

`fairness.py` defines fair. Players share puzzle numbers and saved progress refers to them, so no
change here may alter the cards that a number gives. Tests check a sample of them.
"""

from collections.abc import Callable, Iterator
from itertools import islice

from engine.cards import ALL_CARDS, Card
from engine.skip3.puzzles.fairness import GRADES, FairRows, Grade
from engine.skip3.rules import OPEN, matches
from engine.skip3.solvers.packed import pack
from engine.solving import Checkpoint, carry_on

Row = tuple[Card, ...]
Pick = Callable[[int], int]
"""A function that returns a random whole number from 0 to one less than its argument."""

# How many rows are kept at each length, and how many longer ones are tried for each of those.
# With more tries, the search keeps finding the same few patterns.
_SEARCH = (3, 4)
# Rows that a careful player loses are rare, so that grade needs a wider search.
_CAREFUL_SEARCH = (8, 12)
_SEEDS_APART = 4
_MATCHES = {
    card: [other for other in ALL_CARDS if other != card and matches(card, other)]
    for card in ALL_CARDS
}


def fair_puzzle(grade: int, number: int, checkpoint: Checkpoint = carry_on) -> Row:
    """Return the cards of puzzle `number` of a grade, which are the same on every system."""
    limits = GRADES[grade]
    pick = _picks(number * _SEEDS_APART + grade)
    least = limits.piles[pick(len(limits.piles))]
    while True:
        fair = FairRows(limits)
        for row in _grown_rows(fair, limits, pick, checkpoint):
            if len(row) >= least and _is_hard_enough(row, fair, limits):
                return row


def _picks(seed: int) -> Pick:
    """Return a seeded random number generator that is the same in every version of Python.

    `random` does not promise that. This is SplitMix64, in which neighbouring seeds give unrelated
    numbers.
    """
    state = seed

    def pick(below: int) -> int:
        nonlocal state
        state = mixed = (state + 0x9E3779B97F4A7C15) % 2**64
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % 2**64
        return (mixed ^ mixed >> 31) % below

    return pick


def _grown_rows(fair: FairRows, grade: Grade, pick: Pick, checkpoint: Checkpoint) -> Iterator[Row]:
    """Yield ever longer fair rows: at each length, the few that random play wins least often.

    If the grade limits a careful player's chance, that chance comes first.
    """
    is_careful = grade.careful < 1
    kept, tries = _CAREFUL_SEARCH if is_careful else _SEARCH
    beam: list[Row] = [(ALL_CARDS[pick(len(ALL_CARDS))],)]
    while beam and len(beam[0]) < grade.piles[-1]:
        checkpoint()
        chances = {
            longer: (difficulty.careful if is_careful else 0, difficulty.chance)
            for row in beam
            for longer in islice(_earlier_rows(row, pick), tries)
            if (difficulty := fair[pack(longer)])
        }
        beam = sorted(chances, key=chances.__getitem__)[:kept]
        yield from beam


def _earlier_rows(row: Row, pick: Pick) -> Iterator[Row]:
    """Yield random rows from which one move leads to this row, without end."""
    while True:
        place = pick(len(row))
        reach = OPEN.reaches[pick(2)]
        mover = row[place]
        covered = _MATCHES[mover][pick(len(_MATCHES[mover]))]
        if place + reach <= len(row) and covered not in row:
            between = row[place + 1 : place + reach]
            beyond = row[place + reach :]
            yield (*row[:place], covered, *between, mover, *beyond)


def _is_hard_enough(row: Row, fair: FairRows, grade: Grade) -> bool:
    difficulty = fair[pack(row)]
    return (
        difficulty is not None
        and difficulty.lookahead == grade.lookahead
        and difficulty.chance <= grade.chance
        and difficulty.careful <= grade.careful
        and not any(_is_won_by_always_taking(index, row) for index in (0, -1))
    )


def _is_won_by_always_taking(index: int, row: Row) -> bool:
    position = OPEN.start(row)
    while moves := position.pile_moves():
        position = position.after(moves[index])
    return position.is_won
