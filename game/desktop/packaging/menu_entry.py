"""Adds and removes the game's entry in the Linux applications menu."""

import os
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from game.desktop.errors import RefusalError
from game.desktop.files.text import reason, write_whole
from game.desktop.sdl import import_pygame_lightly

_ESCAPES = str.maketrans({"\\": "\\\\", "\n": "\\n", "\t": "\\t", "\r": "\\r"})


def add() -> Path:
    """Write the menu entry and its icon, and return the entry's path."""
    import_pygame_lightly()
    # Imported here because `icons` imports pygame, which the text-only commands must not load.
    from game.desktop.packaging.icons import png

    with _files() as (entry, icon):
        text = desktop_entry(launcher(), icon)
        for path, data in ((icon, png(256)), (entry, os.fsencode(text))):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, data)
    return entry


def remove() -> None:
    with _files() as paths:
        for path in paths:
            path.unlink(missing_ok=True)


@contextmanager
def _files() -> Iterator[tuple[Path, Path]]:
    """Yield the paths of the menu entry and its icon, turning any OSError into a RefusalError."""
    share = platformdirs.user_data_path()
    try:
        yield share / "applications/skip3.desktop", share / "icons/hicolor/256x256/apps/skip3.png"
    except OSError as error:
        raise RefusalError(f"Cannot change {error.filename}: {reason(error)}.") from error


def desktop_entry(program: Path, icon: Path) -> str:
    # The desktop unescapes the Exec value twice. This line escapes the path for the command-line
    # pass, and `_ESCAPES` is applied below for the string pass. A literal % is written as %%.
    quoted = re.sub(r'["`$\\]', r"\\\g<0>", str(program)).replace("%", "%%")
    fields = {
        "Type": "Application",
        "Name": "Skip-3",
        "Comment": "Accordion solitaire, a bridge deal and FreeCell",
        "Exec": f'"{quoted}" %f',
        "Icon": str(icon),
        "Terminal": "false",
        "Categories": "Game;CardGame;",
        "StartupWMClass": "skip3",
    }
    lines = (f"{key}={value.translate(_ESCAPES)}\n" for key, value in fields.items())
    return "[Desktop Entry]\n" + "".join(lines)


def launcher() -> Path:
    """Return the path of the program that a shortcut to the game should start."""
    if getattr(sys, "frozen", False):
        return Path(sys.executable)
    beside = (Path(sys.argv[0]).parent, Path(sys.executable).parent)
    found = shutil.which("skip3-gui", path=os.pathsep.join(map(str, beside)))
    if found is None:
        raise RefusalError("skip3-gui is not installed. Install the game first: pip install .")
    return Path(found).absolute()
