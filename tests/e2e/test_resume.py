import time

import pytest

from tests.desktop import eventually


@pytest.mark.slow
def test_a_killed_game_comes_back_at_its_size(launch):
    game = launch("play", "open", "--deal", 1)
    game.await_title("52 piles")
    game.xdotool("windowsize", "--sync", game.window, 900, 700)
    eventually(lambda: game.key("Right", "Return", "Return") or "52 piles" not in game.title)
    # The second Return may still be on its way to making a move.
    time.sleep(1)
    title = game.title
    game.kill()
    again = launch()
    again.await_title(title)
    assert "900x700" in again.xdotool("getwindowgeometry", again.window)
    again.key("ctrl+z")
    eventually(lambda: again.title != title)
