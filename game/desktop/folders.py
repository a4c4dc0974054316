"""The paths of the player's data folder and of the deck files that ship with the game."""

import os
from importlib.resources import files
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    chosen = os.environ.get("SKIP3_DATA_DIR")
    return Path(chosen).absolute() if chosen else platformdirs.user_data_path("skip3", False)


def shipped_decks() -> Path:

    return Path(str(files("decks")))


def standard_deck_path() -> Path:
    return shipped_decks() / "standard.txt"
