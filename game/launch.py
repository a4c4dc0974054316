"""Opens the window and runs the game in it."""

import gc
from contextlib import closing

from engine.deck import CardOrder
from game.desktop.light_import import import_pygame_lightly


def launch(screen: str | None, order: CardOrder | None) -> None:
    """With no screen named, return to the one that the player left."""
    # Starting up makes many objects and little garbage, so collecting would only delay it.
    gc.disable()
    import_pygame_lightly()
    from game.app import App
    from game.desktop.folders import data_folder
    from game.desktop.window import Window
    from game.solving.answers import Answers
    from game.solving.worker import Worker
    from game.storage.settings import WINDOW_HEIGHT, WINDOW_WIDTH
    from game.storage.store import Store

    with closing(Store(data_folder())) as store, closing(Answers(Worker())) as answers:
        size = (store.settings[WINDOW_WIDTH], store.settings[WINDOW_HEIGHT])
        app = App(Window(size if all(size) else None), store, answers)
        gc.freeze()
        gc.enable()
        app.run(screen, order)
