"""Opens the window and runs the game in it."""

import gc
from contextlib import closing
from pathlib import Path
from threading import Thread

from engine.deck import CardOrder
from game.desktop.light_import import import_pygame_lightly


def launch(screen: str | None, order: CardOrder | None, file: Path | None = None) -> None:
    """With no screen named, return to the one that the player left. `file` is opened there."""
    # Starting up makes many objects and little garbage, so collecting would only delay it.
    gc.disable()
    import_pygame_lightly()
    from game.desktop.video import start_video

    # Video is slow to start and must be on this thread, so another imports the game meanwhile.
    importing = Thread(target=_import_the_game)
    importing.start()
    try:
        start_video()
    finally:
        importing.join()
    from game.app import App
    from game.desktop.folders import data_folder
    from game.desktop.languages import preferred_languages
    from game.desktop.window import Window
    from game.solving.answers import Answers
    from game.solving.worker import Worker
    from game.storage import placement
    from game.storage.store import Store
    from game.words import use_language

    # The store may have something to say before the player's own choice has been read from it.
    use_language(preferred_languages())
    with closing(Store(data_folder())) as store, closing(Answers(Worker())) as answers:
        app = App(Window(placement.load(store.settings)), store, answers)
        gc.freeze()
        gc.enable()
        app.run(screen, order, file)
        app.window.hide()


def _import_the_game() -> None:
    import game.app  # noqa: F401
