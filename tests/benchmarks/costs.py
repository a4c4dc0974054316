"""Whether the costs of moves add up to real piles: random play beside the hints.

python -m tests.benchmarks.costs [--deals FIRST-LAST]
"""

import argparse
import random
import sys
import time
from math import sqrt
from statistics import fmean, quantiles, stdev
from typing import NamedTuple

from engine.deck import CardOrder
from engine.skip3.coaching.costs import SCALE, judge_game
from engine.skip3.coaching.hints import follow_hints
from engine.skip3.coaching.imagination import HORIZON
from engine.skip3.rules import CLASSIC
from tests.benchmarks.report import Report


class Judged(NamedTuple):
    """`scaled_cost` is the part of `cost` that the scale multiplies."""

    piles: int
    cost: float
    scaled_cost: float
    seconds: float


def random_steps(position, seed):
    chance, steps = random.Random(seed), []
    while moves := position.legal_moves():
        steps.append(moves[int(chance.random() * len(moves))])
        position = position.after(steps[-1])
    return steps


def judged(start, steps):
    began = time.process_time()
    choices = judge_game(start, steps)
    seconds, cards = time.process_time() - began, len(start.stock)
    scaled_cost = sum(
        choice.cost
        for moves_before, choice in enumerate(choices)
        if cards - (choice.cursor - moves_before) > HORIZON
    )
    return Judged(cards - len(choices), sum(each.cost for each in choices), scaled_cost, seconds)


def with_error(values):
    return f"{fmean(values):.2f} ± {stdev(values) / sqrt(len(values)):.2f}"


def measure(report, numbers):
    randoms, hints = [], []
    for number in numbers:
        start = CLASSIC.start(CardOrder.shuffled(number).cards)
        randoms.append(judged(start, random_steps(start, number)))
        hints.append(judged(start, follow_hints(start).line))
    gaps = [ours.piles - theirs.piles for ours, theirs in zip(randoms, hints, strict=True)]
    costs, own = [game.cost for game in randoms], fmean(game.cost for game in hints)
    error, scaled = fmean(costs) - own - fmean(gaps), fmean(game.scaled_cost for game in randoms)
    deciles = quantiles(costs, n=10)
    spread = ", ".join(f"{each:.2f}" for each in (deciles[0], *quantiles(costs), deciles[-1]))
    seconds = [game.seconds for game in randoms + hints]
    for what, value in {
        "piles left, random play": with_error([game.piles for game in randoms]),
        "piles left, hints": with_error([game.piles for game in hints]),
        "true gap": with_error(gaps),
        "total cost, random play": with_error(costs),
        "its standard deviation": f"{stdev(costs):.2f}",
        "its percentiles 10, 25, 50, 75 and 90": spread,
        "the scale that fits these deals": f"{SCALE * (1 - error / scaled):.2f}",
        "judging a game, mean and slowest": f"{fmean(seconds):.2f} s, {max(seconds):.2f} s",
    }.items():
        report.fact(what, value, True, "")
    report.fact("total cost, hints", f"{own:.2f}", own < 0.5, "under 0.5")
    report.fact("gap in cost, less the true gap", f"{error:+.2f}", abs(error) <= 1, "within 1")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", default="1-400", metavar="FIRST-LAST")
    first, last = map(int, parser.parse_args().deals.split("-"))
    measure(report := Report(), range(first, last + 1))
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
