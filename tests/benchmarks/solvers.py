"""The solvers' results and speed, beside a referee's plain search and Freecell Solver.

python -m tests.benchmarks.solvers [--referee PATH] [--deals FIRST-LAST] [--only GAME]
"""

import argparse
import os
import random
import re
import resource
import statistics
import subprocess
import sys
import time
from itertools import pairwise
from typing import NamedTuple

from engine.cards import ALL_CARDS
from engine.deck import CardOrder
from engine.deck_text.files import write_deck
from engine.skip3.coaching.hints import hint_for
from engine.skip3.puzzles.fairness import GRADES
from engine.skip3.puzzles.generator import fair_puzzle
from engine.skip3.rules import CLASSIC, DEAL, OPEN, matches
from engine.skip3.solvers.open_game import solve_open
from engine.solving import Verdict
from tests.benchmarks.report import Report
from tests.command import ROOT, SKIP3

UNSOLVABLE_DEAL = "11982"
# A win's result, the share of deals to be won, and the median time as a multiple of Open's.
FAMILY_TARGETS = (("relaxed", "1", 0.99, 10), ("skidoo", "2", 0.99, 10), ("revenge", "1", 0.98, 40))


class Run(NamedTuple):
    """One `skip3 solve`. Its start-up counts towards the total, and towards the first deal."""

    lines: list[str]
    seconds: float
    slowest: float
    median: float
    peak_mb: float

    @property
    def results(self):
        return [line.split("\t")[1] for line in self.lines]

    @property
    def mean_length(self):
        return statistics.mean(len(line.split("\t")[2].split()) for line in self.lines)


def solve(game, deals, *options):
    lines, stamps = [], [time.perf_counter()]
    command = [*SKIP3, "solve", game, deals, *options]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        for line in process.stdout:
            lines.append(line)
            stamps.append(time.perf_counter())
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, f"{command} failed"
    each, peak_mb = [b - a for a, b in pairwise(stamps)], usage.ru_maxrss * 1024 / 1e6
    return Run(lines, usage.ru_utime + usage.ru_stime, max(each), statistics.median(each), peak_mb)


class Referee(NamedTuple):
    """Without a path, the lines go unchecked and the times have no baseline."""

    path: str | None
    deals: str

    @property
    def shuffled(self):
        first, _, last = self.deals.partition("-")
        return [CardOrder.shuffled(number) for number in range(int(first), int(last or first) + 1)]

    def checked(self, game):
        """Solve the deals. The referee fails on an illegal move, a false result or a wrong par."""
        run = solve(game, self.deals)
        if self.path:
            self._ask("check", game, input="".join(run.lines))
        return run

    def baseline(self, game):
        """The total seconds, and the slowest deal's."""
        if not self.path:
            return None, None
        total, _, worst = re.findall(r"([\d.]+) s", self._ask("baseline", game, self.deals))
        return float(total), float(worst)

    def _ask(self, *arguments, **options):
        command = [sys.executable, self.path, *arguments]
        return subprocess.check_output(command, text=True, **options)


def fc_solve(deals, *options):
    """Its processor seconds, a process to a deal, and the length of each line that it printed."""
    before, lengths = os.times(), []
    for deal in deals:
        board = write_deck(deal.cards, "board")
        done = subprocess.run(["fc-solve", *options], input=board, capture_output=True, text=True)
        if moves := re.findall(r"\b[1-8a-d][1-8a-dh]\w*", done.stdout.partition("This game")[0]):
            lengths.append(len(moves))
    after = os.times()
    return sum(after[2:4]) - sum(before[2:4]), lengths


def report_all_won(report, what, run, winning_result):
    won, count = run.results.count(winning_result), len(run.lines)
    report.fact(what, f"{won:,} of {count:,}", won == count, "all")


def measure_par(report, referee):
    run, (total, worst) = referee.checked("classic"), referee.baseline("classic")
    report.ratio("par, total time", run.seconds, "referee", total, "s", 0.5)
    report.ratio("par, slowest deal", run.slowest, "referee", worst, "s", 0.25)
    report.fact("par, peak memory", f"{run.peak_mb:.0f} MB", run.peak_mb < 300, "under 300 MB")


def measure_open(report, referee):
    run, (total, _) = referee.checked("open"), referee.baseline("open")
    report_all_won(report, "Open, deals won", run, "1")
    report.ratio("Open, total time", run.seconds, "referee", total, "s", 0.5)


def measure_family(report, referee):
    referee = referee._replace(deals="1-300")
    plain = referee.checked("open").median
    for game, win, share, most in FAMILY_TARGETS:
        run = referee.checked(game)
        won = run.results.count(win)
        report.fact(f"{game}, won", f"{won} of 300", won >= 300 * share, f"at least {share:.0%}")
        report.ratio(f"{game}, median", run.median, "Open", plain, "s", most)


def measure_verdicts(report, referee):
    short = [OPEN.start(random.Random(seed).sample(ALL_CARDS, 18)) for seed in range(150)]
    for what, positions, most in (
        ("Open, rows of 18 cards", short, 0),
        ("Open after 20 to 40 random moves", map(after_random_moves, range(1, 301)), 8),
    ):
        verdicts, slowest = [], 0
        for position in positions:
            began = time.process_time()
            verdicts.append(solve_open(position).verdict)
            slowest = max(slowest, time.process_time() - began)
        unknown = verdicts.count(Verdict.UNKNOWN)
        measured = f"{unknown} of {len(verdicts)}"
        report.fact(f"{what}, unknown", measured, unknown <= most, f"at most {most}")
        report.fact(f"{what}, slowest", f"{slowest:.1f} s", slowest <= 5, "at most 5 s")
    peak_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
    report.fact("those, peak memory", f"{peak_mb:.0f} MB", peak_mb < 300, "under 300 MB")


def after_random_moves(number):
    chance, position = random.Random(number), OPEN.start(CardOrder.shuffled(number).cards)
    for _ in range(chance.randint(20, 40)):
        if moves := position.legal_moves():
            position = position.after(chance.choice(moves))
    return position


def measure_hints(report, referee):
    mean, slowest = statistics.mean(map(int, referee.checked("hints").results)), 0
    report.fact("hints, mean piles left", f"{mean:.2f}", mean <= 8.6, "at most 8.6")
    for deal in referee.shuffled:
        position = CLASSIC.start(deal.cards)
        while not position.is_over:
            began = time.perf_counter()
            move = hint_for(position)
            slowest = max(slowest, time.perf_counter() - began)
            position = position.after(move or DEAL)
    report.fact("hints, the slowest", f"{slowest:.3f} s", slowest <= 0.1, "at most 0.1 s")


def measure_house(report, referee):
    hints = solve("hints", referee.deals)
    for level in (1, 2, 3):
        run = solve("house", referee.deals, "--level", str(level))
        mean = statistics.mean(map(int, run.results))
        report.fact(f"the house at level {level}, mean piles left", f"{mean:.2f}", True, "")
    # Both play the same games, so anything under a tenth is the machine's drift.
    report.ratio("Hard, total time", run.seconds, "hints", hints.seconds, "s", 1.1)


def measure_freecell(report, referee):
    run, proof = referee.checked("freecell"), solve("freecell", UNSOLVABLE_DEAL)
    report_all_won(report, "FreeCell, deals solved", run, "0")
    [verdict] = proof.results
    measured, is_proven = f"{verdict}, in {proof.seconds:.1f} s", verdict == "unsolvable"
    report.fact(f"FreeCell, deal {UNSOLVABLE_DEAL}", measured, is_proven, "unsolvable")
    plain, _ = fc_solve(referee.shuffled)
    tuned, lengths = fc_solve(referee.shuffled, "-l", "lg", "-m", "-snx")
    report.ratio("FreeCell, total time", run.seconds, "`fc-solve`", plain, "s", 1)
    report.ratio("FreeCell, total time", run.seconds, "`fc-solve -l lg`", tuned, "s")
    rival = statistics.mean(lengths)
    report.ratio("FreeCell, mean length", run.mean_length, "`fc-solve -l lg`", rival, "moves", 0.85)


def measure_puzzles(report, referee):
    par, medians = solve("classic", referee.deals), {}
    for grade in GRADES:
        seconds, patterns = [], set()
        for number in range(1, 201):
            began = time.process_time()
            row = fair_puzzle(grade, number)
            seconds.append(time.process_time() - began)
            patterns.add(tuple(matches(card, other) for card in row for other in row))
        least, mean = {1: 1, 2: 170}.get(grade, 190), par.seconds / len(par.lines)
        name, count = f"puzzles of grade {grade}", len(patterns)
        report.fact(f"{name}, patterns", f"{count} of 200", count >= least, f"at least {least}")
        medians[grade] = statistics.median(seconds)
        baseline = (
            ("grade 4's", medians[4], "s", 10) if grade == 5 else ("par's mean", mean, "s", 15)
        )
        report.ratio(f"{name}, median", medians[grade], *baseline)
    report.ratio(f"{name}, slowest", max(seconds), "par's mean", mean, "s")


MEASURES = {
    "puzzles": measure_puzzles,
    "classic": measure_par,
    "open": measure_open,
    "family": measure_family,
    "verdicts": measure_verdicts,
    "hints": measure_hints,
    "house": measure_house,
    "freecell": measure_freecell,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--referee", metavar="PATH", help="adds its checks and its baselines")
    parser.add_argument("--deals", default="1-1000", metavar="FIRST-LAST")
    parser.add_argument("--only", choices=MEASURES, action="append")
    arguments, report = parser.parse_args(), Report()
    for game in arguments.only or MEASURES:
        MEASURES[game](report, Referee(arguments.referee, arguments.deals))
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
