"""Opens the window and runs the game in it."""

import os
import sys
from contextlib import closing

from engine.deck import Deal
from game.screens import Screen


def launch(screen: Screen | None, deal: Deal | None) -> None:
    """With no screen named, return to the one that the player left."""
    import_pygame_lightly()
    from game.app import App
    from game.folders import data_folder
    from game.settings import SCREEN, WINDOW_HEIGHT, WINDOW_WIDTH
    from game.solving.solver import Solver
    from game.solving.worker import Worker
    from game.storage.store import Store
    from game.window import Window

    with closing(Store(data_folder())) as store, closing(Solver(Worker())) as solver:
        settings = store.settings
        app = App(Window((settings[WINDOW_WIDTH], settings[WINDOW_HEIGHT])), store, solver)
        app.run(screen or Screen(settings[SCREEN]), deal)


def import_pygame_lightly() -> None:
    """pygame imports numpy and pkg_resources if it can: that takes longer than all the rest."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    unwanted = [name for name in ("numpy", "pkg_resources") if name not in sys.modules]
    sys.modules.update(dict.fromkeys(unwanted))  # type: ignore[arg-type]  # None blocks an import
    try:
        import pygame  # noqa: F401
    finally:
        for name in unwanted:
            del sys.modules[name]
