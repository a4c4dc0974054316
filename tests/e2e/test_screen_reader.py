"""A puzzle and an export, by the accessibility tree and the keyboard alone."""

import json
import os
import signal
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest

from engine.skip3.puzzles.solver import solve_puzzle
from engine.skip3.rules import OPEN
from game.scenes.puzzles.lessons import lesson_puzzle
from game.ui.speech.spoken import spoken
from tests.command import require
from tests.desktop import environment_for, eventually

SYSTEM_PYTHON = "/usr/bin/python3"
ENABLE = (
    "dbus-send --session --print-reply --dest=org.a11y.Bus /org/a11y/bus "
    "org.freedesktop.DBus.Properties.Set string:org.a11y.Status"
)


class Reader:
    def __init__(self, process):
        self._process = process

    def _ask(self, line):
        print(line, file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())

    def press(self, name):
        eventually(lambda: self._ask(name))

    def node(self, beginning):
        return eventually(
            lambda: [n for n in self._ask("") if n[1].startswith(beginning) and n[1][-1] != "."]
        )[0]

    def hears(self, words):
        eventually(lambda: any(focus and words in name for _, name, focus, *_ in self._ask("")))


@pytest.fixture
def reader(display, monkeypatch):
    require("dbus-daemon", "dbus-send", SYSTEM_PYTHON, "/usr/libexec/at-spi-bus-launcher")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    monkeypatch.setenv("GSETTINGS_BACKEND", "memory")
    with ExitStack() as stack:
        command = ["dbus-daemon", "--session", "--nofork", "--print-address"]
        options = {"env": environment_for(display), "start_new_session": True}
        bus = stack.enter_context(subprocess.Popen(command, **options, **pipes))
        # With all that it has started.
        stack.callback(os.killpg, bus.pid, signal.SIGKILL)
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", bus.stdout.readline().strip())
        for flag in ("IsEnabled", "ScreenReaderEnabled"):
            subprocess.check_output([*ENABLE.split(), f"string:{flag}", "variant:boolean:true"])
        command = [SYSTEM_PYTHON, Path(__file__).with_name("reader.py")]
        client = stack.enter_context(
            subprocess.Popen(command, env=environment_for(display), **pipes)
        )
        stack.callback(client.kill)
        yield Reader(client)


@pytest.mark.slow
def test_a_puzzle_is_solved_and_a_deck_exported(reader, launch, private_folders):
    game = launch()
    reader.press("Puzzles")
    position = OPEN.start(lesson_puzzle(1).cards)
    reader.hears("Order matters")
    game.key("F5")
    reader.hears(spoken(", ".join(card.label for card in position.tops)))
    for move in solve_puzzle(position).line:
        place = f"pile {position.place_of(move.card) + 1} of {position.score}"
        _, name, _, rect, _ = reader.node(spoken(f"{move.card.label}, {place}"))
        assert (spoken(f"can go onto {move.onto.label}") in name, rect[2] > 45) == (True, True)
        reader.press(name)
        if name.count("can go") > 1:
            reader.press(reader.node(spoken(f"{move.card.label} onto {move.onto.label}"))[1])
        reader.hears(spoken(f"{move.card.label} onto {move.onto.label}."))
        position = position.after(move)
    reader.hears("A clean solve!")
    game.key("F2")
    reader.press("Shuffle a deck")
    reader.press("Export")
    reader.hears("Shuffle first")
    reader.press("Shuffle")
    reader.node("Shuffled: ")
    reader.press("Export")
    assert reader.node("File name")[0] == "entry"
    assert reader.node("File name")[4] == "shuffled-deck.txt"
    game.key("m", "e")
    eventually(lambda: reader.node("File name")[4] == "me")
    game.key("Return")
    reader.hears("Exported to")
    assert len((private_folders / "Documents/me.txt").read_text().splitlines()) == 52
