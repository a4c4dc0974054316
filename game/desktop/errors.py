"""The exception for requests that the game turns down, and the log of unexpected errors."""

import sys
import time

from game import __version__
from game.desktop.folders import data_folder
from game.words import tr


class RefusalError(Exception):
    """Raised when a request cannot be carried out. Its message tells the player why."""


def log_error(error: Exception) -> str:
    """Append the error to the log, and return what to tell the player."""
    import traceback  # This would add 3 ms to every launch.

    path = data_folder() / "errors.log"
    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')}, Skip-3 {__version__}, {sys.platform}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            print(heading, "".join(traceback.format_exception(error)), sep="\n", file=log)
    except OSError:
        return tr("The details could not be logged: {error!r}", error=error)
    return tr("The details are in {path}", path=path)
