"""The window's placement, as settings."""

from game.desktop.window import Placement
from game.storage.settings import (
    WINDOW_FULL_SCREEN,
    WINDOW_HEIGHT,
    WINDOW_MAXIMISED,
    WINDOW_MONITOR,
    WINDOW_WIDTH,
    Settings,
)


def load(settings: Settings) -> Placement:
    size = settings[WINDOW_WIDTH], settings[WINDOW_HEIGHT]
    return Placement(
        size if all(size) else None,
        settings[WINDOW_MAXIMISED],
        settings[WINDOW_FULL_SCREEN],
        settings[WINDOW_MONITOR],
    )


def save(settings: Settings, placement: Placement) -> None:
    if placement.size:
        settings[WINDOW_WIDTH], settings[WINDOW_HEIGHT] = placement.size
    settings[WINDOW_MAXIMISED] = placement.is_maximised
    settings[WINDOW_FULL_SCREEN] = placement.is_full_screen
    settings[WINDOW_MONITOR] = placement.monitor
