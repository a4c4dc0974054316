"""Launch, memory and frame times, beside Aisleriot and KPat on one virtual screen.

python -m tests.benchmarks.desktop
"""

import compileall
import mmap
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

from game.storage import settings
from game.storage.store import Store
from tests.benchmarks.report import Report, resident_mib
from tests.command import ROOT, SKIP3
from tests.desktop import Program, environment_for, eventually, virtual_screen
from tests.saving import keep

SCREEN = (2000, 1200)
LAUNCHES = 15
RIVALS = {"Aisleriot": ["/usr/games/sol", "-v", "accordion"], "KPat": ["/usr/games/kpat"]}


def shows_a_table(framebuffer):
    """Whether the screen holds more colours than a blank window with a menu bar does."""
    lines = (len(framebuffer) - (SCREEN[1] - y) * SCREEN[0] * 4 for y in range(100, 700, 20))
    colours = set()
    for start in lines:
        colours.update(memoryview(framebuffer[start : start + SCREEN[0] * 4]).cast("I")[::8])
    return len(colours) > 60


def launch_seconds(display, framebuffer, command, **variables):
    eventually(lambda: not shows_a_table(framebuffer))
    environment, began = environment_for(display) | variables, time.perf_counter()
    with subprocess.Popen(command, env=environment, cwd=ROOT, stderr=subprocess.DEVNULL) as process:
        try:
            eventually(lambda: shows_a_table(framebuffer), pause=0.004)
            seconds = time.perf_counter() - began
            time.sleep(0.2)
        finally:
            process.kill()
    time.sleep(0.2)
    return seconds


def family(pid):
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return [pid, *(each for child in children for each in family(child))]


def processor_seconds(pid):
    tasks = (task for each in family(pid) for task in Path(f"/proc/{each}/task").iterdir())
    stats = ((task / "stat").read_text().rpartition(")")[2].split() for task in tasks)
    return sum(int(stat[11]) + int(stat[12]) for stat in stats) / os.sysconf("SC_CLK_TCK")


@contextmanager
def idle(display, command):
    program = Program(display, command)
    try:
        program.xdotool("windowsize", program.window, 1280, 800)
        time.sleep(12)
        yield program.process.pid
    finally:
        program.kill()


def store_games(folder, count):
    with closing(Store(folder)) as store:
        for _ in range(count):
            keep(store, "open", 9)
        store.settings[settings.SCREEN] = "home"


def measure_launches(report, display, framebuffer, scratch):
    store_games(scratch / "full", 10_000)
    timings = {}
    for turn in range(LAUNCHES + 1):
        runs = {name: (command, "") for name, command in RIVALS.items()} | {
            "first": (SKIP3, f"first{turn}"),
            "full": (SKIP3, "full"),
            "resumed": ([*SKIP3, "play", "classic"], "resumed"),
        }
        for name, (command, data) in runs.items():
            seconds = launch_seconds(
                display, framebuffer, command, SKIP3_DATA_DIR=str(scratch / data)
            )
            timings.setdefault(name, []).append(seconds)
    # The first turn only warms the disk cache.
    median = {name: statistics.median(seconds[1:]) for name, seconds in timings.items()}
    for name, label in (("first", "first launch"), ("resumed", "launch into a Classic game")):
        for rival, most in (("Aisleriot", 1.5), ("KPat", 0.45)):
            report.ratio(label, median[name], rival, median[rival], "s", most)
    report.ratio(
        "launch with 10,000 games", median["full"], "first launch", median["first"], "s", 1.1
    )


def measure_idling(report, display):
    with idle(display, RIVALS["Aisleriot"]) as pid:
        rival = sum(map(resident_mib, family(pid)))
    with idle(display, [*SKIP3, "play", "classic", "--deal", "1"]) as pid:
        report.ratio(
            "idle memory", sum(map(resident_mib, family(pid))), "Aisleriot", rival, "MiB", 1.25
        )
        before = processor_seconds(pid)
        time.sleep(20)
        report.ratio("idle processor time", processor_seconds(pid) - before, "clock", 20, "s", 0.01)


def main():
    report = Report()
    # An install leaves byte code behind; a checkout may not have it yet.
    for package in ("engine", "sprites", "game"):
        compileall.compile_dir(ROOT / package, quiet=1)
    with (
        tempfile.TemporaryDirectory() as folder,
        virtual_screen(SCREEN, "-fbdir", folder) as display,
    ):
        scratch = Path(folder)
        os.environ.update(HOME=folder, XDG_RUNTIME_DIR=folder, SKIP3_DATA_DIR=f"{folder}/data")
        with (scratch / "Xvfb_screen0").open("rb") as file:
            framebuffer = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            measure_launches(report, display, framebuffer, scratch)
        measure_idling(report, display)
        frames = [sys.executable, "-m", "tests.benchmarks.frames"]
        failed = subprocess.run(frames, env=environment_for(display), cwd=ROOT).returncode
    return failed or report.missed


if __name__ == "__main__":
    sys.exit(main())
