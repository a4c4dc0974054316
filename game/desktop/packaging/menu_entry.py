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
from game.desktop.files.text import reason
from game.desktop.files.writing import write_whole
from game.desktop.sdl import import_pygame_lightly

_ESCAPES = str.maketrans({"\\": "\\\\", "\n": "\\n", "\t": "\\t", "\r": "\\r"})
_THROUGH_THE_SHELL = ("/bin/sh", "-c", 'exec "$0" "$@"')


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
    """Return the text of a menu entry that starts `program`. An unusable path is refused."""
    for path in (program, icon):
        _refuse_unless_text(path)
    # The format forbids = in a program's path, and GNOME looks for the program before it turns %%
    # back into %. Both signs are safe in an argument, so the shell is given such a path to start.
    command = [*_THROUGH_THE_SHELL, program] if re.search("[%=]", str(program)) else [program]
    fields = {
        "Type": "Application",
        "Name": "Skip-3",
        "Comment": "Accordion solitaire, a bridge deal and FreeCell",
        "Exec": " ".join(_quoted(str(word)) for word in command) + " %f",
        "Icon": str(icon),
        "Terminal": "false",
        "Categories": "Game;CardGame;",
        "StartupWMClass": "skip3",
    }
    lines = (f"{key}={value.translate(_ESCAPES)}\n" for key, value in fields.items())
    return "[Desktop Entry]\n" + "".join(lines)


def _quoted(word: str) -> str:
    """Quote one word of an Exec command. The whole value must still be escaped with `_ESCAPES`."""
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", word).replace("%", "%%") + '"'


def _refuse_unless_text(path: Path) -> None:
    """Refuse a path that is not UTF-8, or has a control character that an entry cannot escape."""
    text = os.fsencode(path).decode(errors="replace")
    if text.encode() != os.fsencode(path) or re.search(r"[\0-\x1f\x7f]", text.translate(_ESCAPES)):
        raise RefusalError(
            f"A menu entry cannot hold the path {text!r}, which is not plain UTF-8 text. "
            "Rename that folder and try again."
        )


def launcher() -> Path:
    """Return the path of the program that a shortcut to the game should start."""
    if getattr(sys, "frozen", False):
        return Path(sys.executable)
    beside = (Path(sys.argv[0]).parent, Path(sys.executable).parent)
    found = shutil.which("skip3-gui", path=os.pathsep.join(map(str, beside)))
    if found is None:
        raise RefusalError("skip3-gui is not installed. Install the game first: pip install .")
    return Path(found).absolute()
