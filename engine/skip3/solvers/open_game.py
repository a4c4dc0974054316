"""Solves Open (face-up) Skip-3 and its variants from any position.

Beam searches run first, and find nearly every win. If their result is not proven best, an
exhaustive search follows. That search gives up if it reaches its limit on memory.
"""

from collections.abc import Sequence

from engine.cards import Card
from engine.skip3.rules import Move, Position, matches
from engine.skip3.solvers.beam import beam
from engine.skip3.solvers.packed import length, pack
from engine.skip3.solvers.survey import Survey
from engine.skip3.solvers.sweepers import ranks_by_promise
from engine.skip3.solvers.variants import PackedRules
from engine.solving import Checkpoint, Solution, Verdict, carry_on

# Each pair is a beam width, and how many searches to run at that width. Each search picks a
# different rank as its sweepers: the cards that it keeps uncovered until the end of the game.
_TRIES = ((8, 4), (32, 6), (160, 6), (800, 3), (6000, 1))


def solve_open(
    position: Position, checkpoint: Checkpoint = carry_on, is_thorough: bool = True
) -> Solution[Move]:
    """Return the best line found. Unless `is_thorough`, only the beams are tried."""
    rules = PackedRules(position)
    start = pack(position.tops)
    win = position.rules.winning_piles
    floor = max(_families(position.tops), win)
    best, is_exact = best_by_beams(position, floor, checkpoint)
    if is_thorough and not is_exact:
        rows, is_exact = Survey(rules, checkpoint).improve(start, length(best[-1]), floor)
        best = rows or best
    piles = length(best[-1])
    verdict = Verdict.NOT_WINNABLE if is_exact or floor > win else Verdict.UNKNOWN
    return Solution(Verdict.WINNABLE if piles <= win else verdict, piles, rules.moves_along(best))


def best_by_beams(
    position: Position, floor: int, checkpoint: Checkpoint, widest: int = _TRIES[-1][0]
) -> tuple[list[int], bool]:
    """Run ever wider beam searches, stopping early if one gets down to `floor` piles.

    Return the packed rows along the longest line of moves found, and whether it is proven best.
    """
    rules = PackedRules(position)
    start = pack(position.tops)
    best = [start]
    ranks = ranks_by_promise(position)
    for width, count in _TRIES:
        for rank in ranks[:count] if width <= widest else ():
            rows, saw_all = beam(rules, start, width, rank, checkpoint)
            best = max(best, rows, key=len)
            if saw_all or length(best[-1]) == floor:
                return best, True
    return best, False


def _families(tops: Sequence[Card]) -> int:
    """Return how many groups the cards form when matching cards are put in the same group.

    A pile can never move onto a pile of another group. So the game ends with at least one pile for
    each group.
    """
    families: list[list[Card]] = []
    for card in tops:
        kin = [family for family in families if any(matches(card, other) for other in family)]
        families = [family for family in families if family not in kin]
        families.append([card, *(other for family in kin for other in family)])
    return len(families)
