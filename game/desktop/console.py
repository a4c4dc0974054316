"""Telling the player something when nobody reads the standard error: in a box of the system's."""

import os
import stat
import sys
from pathlib import Path

from game.desktop import sdl
from game.desktop.errors import RefusalError, log_error
from game.desktop.sdl import import_pygame_lightly

_WARNING, _INFORMATION = 0x20, 0x40


def is_absent() -> bool:
    """As it is on Windows, in `skip3-gui` and the bundle."""
    return sys.stdout is None and sys.stderr is None


def is_unread() -> bool:
    """Other systems give a program that is started by its icon a log to write to, or nothing."""
    if not (getattr(sys, "frozen", False) or Path(sys.argv[0]).stem == "skip3-gui"):
        return is_absent()
    if sys.stderr is None:
        return True
    return not (sys.stderr.isatty() or stat.S_ISFIFO(os.fstat(sys.stderr.fileno()).st_mode))


def show(text: str, is_refusal: bool = True) -> None:
    """Waits until the box is closed. With no display to show it on, the text is logged."""
    import_pygame_lightly()

    kind, data = _WARNING if is_refusal else _INFORMATION, text.encode(errors="replace")
    if sdl.video().SDL_ShowSimpleMessageBox(kind, b"Skip-3", data, None) < 0:
        log_error(RefusalError(text))
