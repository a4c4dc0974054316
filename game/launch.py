"""Opens the window and runs the game in it."""

import gc
import os
import sys
from contextlib import closing

from engine.deck import CardOrder
from game.screens import Screen

# The mixer is imported with the first sound.
_OPTIONAL = ("numpy", "pkg_resources", "pygame.mixer", "pygame.mixer_music", "pygame.scrap")


def launch(screen: Screen | None, deal: CardOrder | None) -> None:
    """With no screen named, return to the one that the player left."""
    # Starting up makes many objects and little garbage, so collecting would only delay it.
    gc.disable()
    import_pygame_lightly()
    from game.app import App
    from game.desktop.folders import data_folder
    from game.desktop.window import Window
    from game.solving.answers import Answers
    from game.solving.worker import Worker
    from game.storage.settings import SCREEN, WINDOW_HEIGHT, WINDOW_WIDTH
    from game.storage.store import Store

    with closing(Store(data_folder())) as store, closing(Answers(Worker())) as answers:
        settings = store.settings
        app = App(Window((settings[WINDOW_WIDTH], settings[WINDOW_HEIGHT])), store, answers)
        gc.freeze()
        gc.enable()
        app.run(screen or Screen(settings[SCREEN]), deal)


def import_pygame_lightly() -> None:
    """Without the optional parts that it would import by itself, which take longer than it does."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    unwanted = [name for name in _OPTIONAL if name not in sys.modules]
    sys.modules.update(dict.fromkeys(unwanted))  # type: ignore[arg-type]  # None blocks an import
    try:
        import pygame  # noqa: F401
    finally:
        for name in unwanted:
            del sys.modules[name]
