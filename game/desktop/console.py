"""Detects when nobody can read standard error, and shows messages in a system box instead."""

import os
import stat
import sys
from pathlib import Path

from game.desktop import sdl
from game.desktop.errors import RefusalError, log_error
from game.desktop.sdl import import_pygame_lightly

_WARNING = 0x20
_INFORMATION = 0x40


def is_absent() -> bool:
    """Return whether the program has neither standard output nor standard error.

    That is the case for `skip3-gui` and the self-contained game on Windows.
    """
    return sys.stdout is None and sys.stderr is None


def is_unread() -> bool:
    """Return whether a message written to standard error would go unseen.

    `skip3-gui` and the self-contained game are usually started from an icon. Their standard error
    is then missing or goes to a log. So in those two programs, a message is taken to be unseen
    unless standard error is a terminal or a pipe.
    """
    if not (getattr(sys, "frozen", False) or Path(sys.argv[0]).stem == "skip3-gui"):
        return is_absent()
    if sys.stderr is None:
        return True
    return not (sys.stderr.isatty() or stat.S_ISFIFO(os.fstat(sys.stderr.fileno()).st_mode))


def show(text: str, is_refusal: bool = True) -> None:
    """Show `text` in a system message box, and wait until the box is closed.

    If there is no display to show the box on, the text goes to the error log.
    """
    import_pygame_lightly()

    kind = _WARNING if is_refusal else _INFORMATION
    data = text.encode(errors="replace")
    if sdl.video().SDL_ShowSimpleMessageBox(kind, b"Skip-3", data, None) < 0:
        log_error(RefusalError(text))
