import os

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

import pytest
from hypothesis import settings

from tests.player import Player

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def private_folders(tmp_path, monkeypatch):
    """No test, and no process that a test starts, sees the user's own folders."""
    home = tmp_path / "home"
    (home / "Documents").mkdir(parents=True)
    for name in [name for name in os.environ if name.startswith("XDG_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("SKIP3_DATA_DIR", str(home / "data"))
    return home


@pytest.fixture
def start():
    """Starts the game on a screen, and returns a Player to drive it."""
    players = []

    def start(*args, **kwargs):
        players.append(Player(*args, **kwargs))
        return players[-1]

    yield start
    for player in players:
        player.close()
