"""How often a player wins Open who has only the guide's words, and looks three moves ahead.

python -m tests.benchmarks.learner
"""

import sys

from engine.deck import CardOrder
from engine.skip3.coaching.sweeper_rule import LOOKAHEAD, rightmost_moves, rule_moves
from engine.skip3.puzzles.links import split_of
from engine.skip3.puzzles.proofs import LONGEST_PUZZLE
from engine.skip3.rules import OPEN
from engine.skip3.solvers.sweepers import suggested_rank
from tests.benchmarks.report import Report

DEALS = range(1, 501)


def looks_alive(position, moves):
    """Whether so many moves can be made without the row being plainly lost."""
    if position.is_over or (position.score <= LONGEST_PUZZLE and split_of(position.tops)):
        return position.is_won
    following = map(position.after, reversed(position.pile_moves()))
    return not moves or any(looks_alive(each, moves - 1) for each in following)


def wins(position, taught):
    """Play the taught move, unless it is seen to lose. Then play what gives up least."""
    rank = suggested_rank(position)
    while moves := position.pile_moves()[::-1]:
        first = taught(position, rank)
        moves.sort(key=lambda m: (m not in first, m.onto.rank is rank, m.card.rank is rank))
        safe = (move for move in moves if looks_alive(position.after(move), LOOKAHEAD - 1))
        position = position.after(next(safe, moves[0]))
    return position.is_won


def main():
    report = Report()
    for ranks in (5, 7, 10, 13):
        starts = [OPEN._replace(ranks=ranks).start(CardOrder.shuffled(n).cards) for n in DEALS]
        whole, plain = (
            sum(wins(start, taught) for start in starts) / len(DEALS)
            for taught in (rule_moves, rightmost_moves)
        )
        report.fact(
            f"{4 * ranks} cards", f"{plain:.0%} without stragglers, {whole:.0%} with", True, ""
        )
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
