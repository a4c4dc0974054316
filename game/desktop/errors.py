"""Refusals, which the player is told of, and unexpected errors, which are logged."""

import sys
import time
import traceback

from game import __version__
from game.desktop.folders import data_folder
from game.words import tr


class RefusalError(Exception):
    """Something that cannot be done. The message tells the player why, in plain words."""


def log_error(error: Exception) -> str:
    """Append the error to the log, and return what to tell the player."""

    path = data_folder() / "errors.log"
    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')}, Skip-3 {__version__}, {sys.platform}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            print(heading, "".join(traceback.format_exception(error)), sep="\n", file=log)
    except OSError:
        return tr("The details could not be logged: {error!r}", error=error)
    return tr("The details are in {path}", path=path)
