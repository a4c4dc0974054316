"""Home, Statistics and a backup, with many games stored.

python -m tests.benchmarks.records [--before CHECKOUT]

With --before, Home is timed beside that of an earlier release, on the same games.
"""

import argparse
import random
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from engine.deck import CardOrder
from game.desktop.folders import FILE_NAME
from tests.benchmarks.report import Report
from tests.command import ROOT

FIXTURE = ROOT / "tests/game/storage/version-5.sqlite"
TIMED = """
import os, sys, time
os.environ.update(SKIP3_DATA_DIR=sys.argv[1], SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
from tests.player import Player
player, times = Player("home"), []
for _ in range(int(sys.argv[3])):
    player.stage.dialogs.clear()
    began = time.perf_counter()
    player.stage.show("home") if sys.argv[2] == "home" else player.key("F3")
    player.move((0, 0))
    times.append(time.perf_counter() - began)
player.close()
print(min(times))
"""
EXPORT = r"""
import os, re, sys, time
from game.cli import main
os.environ["SKIP3_DATA_DIR"], began = sys.argv[1], time.perf_counter()
assert main(["progress", "export", sys.argv[2]]) == 0
peak = re.search(r"VmHWM:\s*(\d+)", open("/proc/self/status").read())[1]
print(time.perf_counter() - began, int(peak) / 1000)
"""


def store_games(folder, count):
    """Write a file of format 5, which later releases open too. One game in ten is a puzzle."""
    folder.mkdir()
    chance = random.Random(1)
    with closing(sqlite3.connect(shutil.copy(FIXTURE, folder / FILE_NAME))) as file, file:
        file.row_factory = sqlite3.Row
        won, _, _, puzzle = map(dict, file.execute("SELECT * FROM games ORDER BY id"))
        for number in range(10, count + 6):
            row = (won if number % 10 else puzzle) | {"id": number, "number": number}
            row |= {"uid": chance.randbytes(12).hex(), "played_at": won["played_at"] + 999 * number}
            deck = CardOrder.shuffled(number).to_text()
            row["deck"] = deck[: len(row["deck"])]
            if number == count:
                row["deck"] = puzzle["deck"]
            file.execute(f"INSERT INTO games VALUES ({', '.join('?' * len(row))})", [*row.values()])


def measured(script, checkout, *arguments):
    command = [sys.executable, "-c", script, *map(str, arguments)]
    done = subprocess.run(command, cwd=checkout, capture_output=True, text=True, check=True)
    return list(map(float, done.stdout.splitlines()[-1].split()))


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--before", type=Path)
    before, report = parser.parse_args().before, Report()
    for count in (10_000, 100_000):
        with tempfile.TemporaryDirectory() as scratch:
            folder, backup = Path(scratch, "data"), Path(scratch, "backup.sqlite")
            store_games(folder, count)
            [old] = measured(TIMED, before, folder, "home", 15) if before else [None]
            shutil.copy(folder / FILE_NAME, backup)
            [home] = measured(TIMED, ROOT, folder, "home", 15)
            report.ratio(f"Home, {count:,} games", home, "format 5's", old, "s", 1.2)
            [statistics] = measured(TIMED, ROOT, folder, "statistics", 2)
            report.ratio(f"Statistics, {count:,} games", statistics, "Home", home, "s")
            for older in ("one of format 5", "an older one"):
                seconds, peak = measured(EXPORT, ROOT, folder, backup)
                what = f"a backup over {older}, {count:,} games"
                report.fact(what, f"{seconds:.1f} s, {peak:.0f} MB", peak <= 150, "at most 150 MB")
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
