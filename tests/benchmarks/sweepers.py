"""How often Open's hints keep to the rule above 13 piles, and how long they take.

python -m tests.benchmarks.sweepers
"""

import statistics
import sys
import time
from collections import Counter

from engine.deck import CardOrder
from engine.skip3.coaching.sweeper_plan import Purpose, purpose_of, win_by_the_plan
from engine.skip3.coaching.sweeper_rule import rule_moves
from engine.skip3.puzzles.proofs import LONGEST_PUZZLE
from engine.skip3.rules import OPEN
from engine.skip3.solvers.open_game import solve_open
from engine.skip3.solvers.sweepers import suggested_rank
from tests.benchmarks.report import Report


def timed(seconds, work, *arguments):
    began = time.process_time()
    result = work(*arguments)
    seconds.append(time.process_time() - began)
    return result


def main():
    report, purposes, hints, searches, won = Report(), Counter(), [], [], 0
    kept = 0
    for number in range(1, 101):
        position = OPEN.start(CardOrder.shuffled(number).cards)
        rank, line = suggested_rank(position), timed(searches, solve_open, position).line
        while position.score > LONGEST_PUZZLE:
            # As in the window, a win that is known already stands in when the plan finds none.
            move, *line = timed(hints, win_by_the_plan, position, rank) or line
            purposes[purpose_of(position, move, rank)] += 1
            kept += move in rule_moves(position, rank)
            position = position.after(move)
            timed(searches, solve_open, position, lambda: None, False)
        won += solve_open(position).score == 1
    for purpose in Purpose:
        name = purpose.name.lower().replace("_", " ")
        report.fact(name, f"{purposes[purpose] / purposes.total():.1%}", True, "")
    share = kept / purposes.total()
    report.fact("hints that keep the rule", f"{share:.1%}", share >= 0.9, "at least 90%")
    report.fact("deals still won", f"{won} of 100", won == 100, "all")
    medians = statistics.median(hints), statistics.median(searches)
    report.ratio("a hint, median", medians[0], "any win", medians[1], "s", 5)
    report.ratio("a hint, slowest", max(hints), "", None, "s")
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
