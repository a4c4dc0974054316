"""How long a hint can take on a pasted row of 18 cards, and how much memory.

python -m tests.benchmarks.long_rows
"""

import random
import resource
import sys
import time
from functools import reduce

from engine.cards import ALL_CARDS, Suit
from engine.deck import distinct_cards
from engine.skip3.puzzles.advice import advise
from engine.skip3.puzzles.proofs import find_mistake
from engine.skip3.puzzles.solver import Unexplained
from engine.skip3.rules import OPEN, Position
from engine.solving import carry_on
from tests.benchmarks.report import Report

HEARTS = "AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH"


def rows():
    """Rows of few suits or few ranks have the most ways on."""
    yield distinct_cards(f"{HEARTS} AS 2S 3S 4S 5S KC")
    yield distinct_cards(f"{HEARTS} KH AS 2S 3S 4S 5S")
    chance = random.Random(0)
    for _ in range(40):
        for suits, ranks in ((2, 13), (2, 9), (3, 6), (4, 5), (4, 13)):
            pool = [card for at, card in enumerate(ALL_CARDS) if at % 4 < suits and at // 4 < ranks]
            yield chance.sample(pool, 18)
        hearts = [card for card in ALL_CARDS if card.suit is Suit.HEART]
        others = chance.sample([card for card in ALL_CARDS if card not in hearts], 5)
        yield chance.sample(hearts + others, 18)
        yield others + hearts


def hint(start, moves):
    """Ask what the window asks for a hint, and return whether it had to go unexplained."""
    position = reduce(Position.after, moves, start)
    answer = advise(position) or find_mistake(start, moves) or Unexplained.of(position, carry_on)
    return isinstance(answer, Unexplained)


def main():
    report, times, unexplained = Report(), [], 0
    for start in map(OPEN.start, rows()):
        for moves in ([], start.pile_moves()[:1]):
            began = time.perf_counter()
            unexplained += hint(start, moves)
            times.append(time.perf_counter() - began)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    report.fact("hints without a reason", f"{unexplained} of {len(times)}", True, "")
    report.fact("the slowest", f"{max(times):.1f} s", max(times) <= 5, "at most 5 s")
    report.fact("peak memory", f"{peak:.0f} MB", peak <= 300, "at most 300 MB")
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
