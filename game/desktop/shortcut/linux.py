"""The game's entry in the Linux applications menu."""

import os
import re
from pathlib import Path

import platformdirs

from game.desktop.errors import RefusalError
from game.desktop.files.writing import write_whole
from game.words import tr

_ESCAPES = str.maketrans({"\\": "\\\\", "\n": "\\n", "\t": "\\t", "\r": "\\r"})
_THROUGH_THE_SHELL = ("/bin/sh", "-c", 'exec "$0" "$@"')


class MenuEntry:
    def __init__(self) -> None:
        self.path = platformdirs.user_applications_path() / "skip3.desktop"
        self.place = tr("the applications menu")
        self._icon = platformdirs.user_data_path() / "icons/hicolor/256x256/apps/skip3.png"

    def write(self, program: Path) -> None:
        # `icons` imports pygame, which the text commands must not load.
        from game.desktop.icons import png

        text = desktop_entry(program, self._icon)
        for path, data in ((self._icon, png(256)), (self.path, os.fsencode(text))):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, data)

    def delete(self) -> None:
        self.path.unlink(missing_ok=True)
        self._icon.unlink(missing_ok=True)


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
            tr(
                "A menu entry cannot hold the path {path!r}, which is not plain UTF-8 text. "
                "Rename that folder and try again.",
                path=text,
            )
        )
