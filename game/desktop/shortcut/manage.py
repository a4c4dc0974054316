"""Adds and removes this system's shortcut to the game."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol

from game.desktop.errors import RefusalError
from game.desktop.files.text import reason
from game.desktop.sdl import import_pygame_lightly
from game.desktop.shortcut.linux import MenuEntry
from game.desktop.shortcut.macos import LauncherApp
from game.desktop.shortcut.windows import StartMenuLink
from game.words import tr

_DEBIAN_FOLDER = Path("/usr/lib/skip3")


class Shortcut(Protocol):
    path: Path
    place: str
    """Where the player finds it, in words that can follow "Skip-3 is in"."""

    def write(self, program: Path) -> None: ...

    def delete(self) -> None: ...


def shortcut() -> Shortcut:
    """Return this system's kind of shortcut, whether or not it has been written."""
    kinds: dict[str, type[Shortcut]] = {"win32": StartMenuLink, "darwin": LauncherApp}
    return kinds.get(sys.platform, MenuEntry)()


def add() -> str:
    """Write the shortcut, and return a sentence that says where it is. May raise RefusalError."""
    program = launcher()
    if program is None:
        raise RefusalError(tr("skip3-gui is not installed. Install the game first: pip install ."))
    import_pygame_lightly()
    added = shortcut()
    with _refusing():
        added.write(program)
    return tr("Skip-3 is now in {place}.", place=added.place)


def remove() -> str:
    """Delete the shortcut, and return a sentence that says so. May raise RefusalError."""
    if not exists():
        return tr("There is no shortcut to remove.")
    removed = shortcut()
    with _refusing():
        removed.delete()
    return tr("Skip-3 is no longer in {place}.", place=removed.place)


def exists() -> bool:
    return os.path.exists(shortcut().path)


def can_be_offered() -> bool:
    """Return whether there is a program to start, and no installer has given it an icon."""
    program = launcher()
    if program is None:
        return False
    is_an_app = program.parent.match("*.app/Contents/MacOS")
    has_a_setup = os.path.exists(program.with_name("Uninstall.exe"))
    return not (is_an_app or has_a_setup or program.resolve().parent == _DEBIAN_FOLDER)


def launcher() -> Path | None:
    """Return the program that a shortcut should start, or None if the game is not installed."""
    if getattr(sys, "frozen", False):
        return Path(sys.executable)
    beside = (Path(sys.argv[0]).parent, Path(sys.executable).parent)
    found = shutil.which("skip3-gui", path=os.pathsep.join(map(str, beside)))
    return Path(found).absolute() if found else None


@contextmanager
def _refusing() -> Iterator[None]:
    """Turn an OSError into a RefusalError."""
    try:
        yield
    except OSError as error:
        refusal = tr("Cannot change {path}: {cause}.", path=error.filename, cause=reason(error))
        raise RefusalError(refusal) from error
