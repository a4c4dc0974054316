import subprocess
import sys
import time

import pytest

from tests.command import ROOT, SKIP3, require
from tests.desktop import Program, environment_for, eventually, virtual_screen

BYPASS = "_NET_WM_BYPASS_COMPOSITOR"
OTHER_WINDOW = """
import pygame
pygame.display.set_mode((50, 50))
while True:
    pygame.event.wait()
"""


@pytest.fixture
def window_manager(display, private_folders):
    require("openbox")
    # It runs its start-up command in the home folder.
    ready = private_folders / "ready"
    command = ["openbox", "--sm-disable", "--startup", "touch ready"]
    with subprocess.Popen(command, env=environment_for(display)) as process:
        try:
            eventually(ready.exists)
            yield
        finally:
            process.kill()


def size_of(game):
    return game.xdotool("getwindowgeometry", game.window).split()[-1]


@pytest.mark.slow
def test_maximised_and_full_screen_come_back_and_keep_the_normal_size(
    window_manager, launch, display
):
    require("wmctrl")

    def toggle_maximised(game):
        command = ["wmctrl", "-ir", game.window, "-b", "toggle,maximized_vert,maximized_horz"]
        subprocess.run(command, env=environment_for(display), check=True)

    game = launch("play", "open")
    game.await_title("52 piles")
    toggle_maximised(game)
    eventually(lambda: size_of(game).startswith("1400x9"))
    time.sleep(1)
    game.key("F11")
    eventually(lambda: size_of(game) == "1400x1000")
    time.sleep(1)
    game.quit()
    game = launch()
    game.await_title("52 piles")
    eventually(lambda: size_of(game) == "1400x1000")
    game.key("F11")
    eventually(lambda: size_of(game).startswith("1400x9"))
    toggle_maximised(game)
    eventually(lambda: size_of(game) == "1280x800")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("layout", "z_is_at"), [("ru", 52), ("gr", 52), ("il", 52), ("de", 29), ("fr", 25)]
)
def test_ctrl_z_works_in_any_keyboard_layout(launch, display, layout, z_is_at):
    require("setxkbmap")
    game = launch("play", "open", "--deal", 1)
    game.await_title("52 piles")
    game.key("Right", "Return", "1")
    game.await_title("51 piles")
    # xdotool's keyboard has a layout of its own once it has been used.
    subprocess.run(["setxkbmap", layout], env=environment_for(display), check=True)
    time.sleep(0.5)
    game.xdotool("keydown", 37, "key", z_is_at, "keyup", 37)
    game.await_title("52 piles")


@pytest.mark.slow
def test_the_window_has_the_launchers_class_and_a_least_size_and_keeps_the_compositor(
    launch, display
):
    require("xprop")
    game = launch("play", "open")
    game.await_title("52 piles")
    command = ["xprop", "-id", game.window, "WM_CLASS", "WM_NORMAL_HINTS", BYPASS]
    said = subprocess.check_output(command, env=environment_for(display), text=True)
    assert '"skip3", "skip3"' in said
    assert "minimum size: 480 by 360" in said
    assert f"{BYPASS}(CARDINAL) = 1" not in said


@pytest.mark.slow
def test_the_click_that_focuses_the_window_also_picks_up_the_card(window_manager, launch, start):
    twin = start("open", 1)
    twin.settle()
    game = launch("play", "open", "--deal", 1)
    game.await_title("52 piles")
    other = launch(command=[sys.executable, "-c", OTHER_WINDOW])
    other.xdotool("windowmove", "--sync", other.window, 1300, 900)
    # The cards glide to their places at first.
    time.sleep(2)
    assert game.xdotool("getwindowfocus") == other.window
    game.drag(twin.point("2D"), twin.point("JD"))
    game.await_title("51 piles")


@pytest.mark.slow
def test_the_first_window_doubles_on_a_4k_screen():
    require("Xvfb", "xdotool")
    with virtual_screen((3840, 2160)) as display:
        game = Program(display, SKIP3)
        size = size_of(game)
        game.kill()
    assert size == "2560x1600"


@pytest.mark.slow
def test_a_file_named_on_the_command_line_is_opened(launch):
    launch(ROOT / "decks/worked-example.txt").await_title("Shuffle a deck: shuffled")


@pytest.mark.slow
def test_leaving_full_screen_restores_the_size(window_manager, launch):
    game = launch("play", "open")
    game.await_title("52 piles")
    for size in ("1400x1000", "1280x800"):
        game.key("F11")
        time.sleep(0.5)
        eventually(lambda size=size: size in game.xdotool("getwindowgeometry", game.window))


@pytest.mark.slow
@pytest.mark.parametrize("layout", ["fr", "cz"])
def test_a_digit_works_with_the_shift_that_the_layout_needs(launch, display, layout):
    require("setxkbmap")
    game = launch("play", "open", "--deal", 3)
    game.await_title("52 piles")
    # This pile has two matches, so the game asks for a digit.
    game.key("Right", "Return")
    subprocess.run(["setxkbmap", layout], env=environment_for(display), check=True)
    time.sleep(0.5)
    shift, one = 50, 10
    game.xdotool("keydown", shift, "key", one, "keyup", shift)
    game.await_title("51 piles")
