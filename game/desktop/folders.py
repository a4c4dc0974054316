"""The paths of the player's data folder and of the deck files that ship with the game."""

import os
from contextlib import suppress
from pathlib import Path

import platformdirs

FILE_NAME = "skip3.sqlite"
SAVED_GAMES_SUFFIXES = ("-wal", "-shm", "-journal", "")
"""What follows FILE_NAME in the names of SQLite's log, its index, its journal and the file."""


def data_folder() -> Path:
    chosen = os.environ.get("SKIP3_DATA_DIR")
    return Path(chosen).absolute() if chosen else platformdirs.user_data_path("skip3", False)


def holds_the_saved_games(path: Path) -> bool:
    """Return whether `path` names the file of saved games or a log of it, also through a link."""
    for suffix in SAVED_GAMES_SUFFIXES:
        own = data_folder() / f"{FILE_NAME}{suffix}"
        with suppress(OSError, ValueError):
            if own.resolve() == Path(os.path.realpath(path)) or own.samefile(path):
                return True
    return False


def shipped_decks() -> Path:
    from importlib.resources import files  # This would add 8 ms to every launch.

    return Path(str(files("decks")))


def standard_deck_path() -> Path:
    return shipped_decks() / "standard.txt"
