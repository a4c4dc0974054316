import subprocess
import time

import pytest

from tests.command import require
from tests.desktop import environment_for, eventually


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


def test_leaving_full_screen_restores_the_size(window_manager, launch):
    game = launch("play", "open")
    game.await_title("52 piles")
    for size in ("1400x1000", "1280x800"):
        game.key("F11")
        time.sleep(0.5)
        eventually(lambda size=size: size in game.xdotool("getwindowgeometry", game.window))
