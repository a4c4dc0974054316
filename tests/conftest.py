import os

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

import pytest
from hypothesis import settings

from game.words import use_language
from tests.player import Player

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")

WINDOWS_FOLDERS = {
    "PERSONAL": "Documents",
    "DESKTOPDIRECTORY": "Desktop",
    "DOWNLOADS": "Downloads",
    "APPDATA": "AppData/Roaming",
    "PROGRAMS": "Start Menu",
    "LOCAL_APPDATA": "AppData/Local",
}


@pytest.fixture(autouse=True)
def private_folders(tmp_path, monkeypatch):
    """No test, and no process that a test starts, sees the user's own folders."""
    home = tmp_path / "home"
    (home / "Documents").mkdir(parents=True)
    for name in [name for name in os.environ if name.startswith(("XDG_", "DBUS_", "AT_SPI"))]:
        monkeypatch.delenv(name)
    folders = {"HOME": home, "USERPROFILE": home, "SKIP3_DATA_DIR": home / "data"}
    # On Windows platformdirs asks the system, whatever the home folder is, unless these are set.
    folders |= {f"WIN_PD_OVERRIDE_{name}": home / path for name, path in WINDOWS_FOLDERS.items()}
    for name, folder in folders.items():
        monkeypatch.setenv(name, str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    use_language(["en"])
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


@pytest.fixture
def own_clipboard(monkeypatch):
    """Stands in for the system's clipboard, which Windows lacks without a real window."""
    held = [""]
    monkeypatch.setattr("game.desktop.clipboard.copy", lambda text: held.__setitem__(0, text))
    monkeypatch.setattr("game.desktop.clipboard.paste", lambda: held[0])
    return held
