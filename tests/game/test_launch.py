"""What a launch does before its first frame. `tests.benchmarks.desktop` times it."""

import json
import subprocess
import sys

import pytest

from tests.command import ROOT

# This runs the game for two frames, and prints the state of the process at each.
WATCHED = """
import gc, json, runpy, sys

def watch(frame, event, argument):
    if event == "call" and frame.f_code.co_qualname == "Window.present":
        print(json.dumps({"modules": list(sys.modules), "collects": gc.isenabled()}))
        import pygame
        pygame.event.post(pygame.event.Event(pygame.QUIT))

sys.setprofile(watch)
runpy.run_module("game", run_name="__main__")
"""
NEVER = (
    *("multiprocessing", "numpy", "pkg_resources", "pygame.mixer"),
    *("statistics", "subprocess", "game.dialogs.browser", "game.dialogs.files"),
    *("engine.bridge.boards", "engine.bridge.formats.pbn", "engine.bridge.formats.lin"),
    *("game.dialogs.help", "game.dialogs.preferences", "game.storage.backup"),
    *("game.solitaire.statistics.dialog", "game.scenes.bridge.scene", "game.scenes.freecell.scene"),
)
NOT_FOR_HOME = ("game.cli.parser", "game.scenes.row.board", "game.table.picker")


@pytest.mark.parametrize(
    ("arguments", "scene", "late"),
    [
        ((), "game.scenes.home.scene", NEVER + NOT_FOR_HOME),
        (("play", "classic"), "game.scenes.skip3.classic", (*NEVER, "game.scenes.home.scene")),
    ],
)
def test_the_first_frame_waits_for_nothing_that_it_does_not_need(arguments, scene, late):
    command = [sys.executable, "-c", WATCHED, *arguments]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, check=True, timeout=60)
    first, second = map(json.loads, done.stdout.splitlines())
    assert scene in first["modules"]
    assert set(late) & set(first["modules"]) == set()
    assert (first["collects"], second["collects"]) == (False, True)
