"""Opens the window and runs the game in it."""

import os
import sys

from engine.deck import Deal
from game.screens import Screen


def launch(screen: Screen | None, deal: Deal | None) -> None:
    _import_pygame_lightly()
    from game.app import App
    from game.settings import Settings
    from game.window import Window

    App(Window(), Settings({}, lambda name, value: None), screen or Screen.HOME, deal).run()


def _import_pygame_lightly() -> None:
    """pygame imports numpy and pkg_resources if it can: that takes longer than all the rest."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    unwanted = [name for name in ("numpy", "pkg_resources") if name not in sys.modules]
    sys.modules.update(dict.fromkeys(unwanted))  # type: ignore[arg-type]  # None blocks an import
    try:
        import pygame  # noqa: F401
    finally:
        for name in unwanted:
            del sys.modules[name]
