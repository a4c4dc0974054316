"""What the system makes of a file's name: which it hides, and which it cannot store."""

import os
import re
import stat
from pathlib import PurePath, PureWindowsPath

from game.desktop.errors import RefusalError
from game.words import tr

# These stay devices in any folder and with any extension.
_WINDOWS_DEVICE = re.compile(
    r"(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(COM|LPT)[1-9¹²³]) *(\..*)?", re.IGNORECASE
)
_WINDOWS_FORBIDDEN = re.compile(r'[<>:"|?*]')


def is_hidden(entry: os.DirEntry[str]) -> bool:
    """By a leading dot, Windows' attribute or macOS's flag."""
    if entry.name.startswith("."):
        return True
    try:
        status = entry.stat(follow_symlinks=False)
    except OSError:
        return False
    return bool(
        getattr(status, "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN
        or getattr(status, "st_flags", 0) & stat.UF_HIDDEN
    )


def refuse_reserved(path: PurePath) -> None:
    """Windows would write `nul.txt` to nowhere, and `deal:1` into a hidden stream of `deal`."""
    if not isinstance(path, PureWindowsPath):
        return
    for name in path.parts[bool(path.anchor) :]:
        if device := _WINDOWS_DEVICE.fullmatch(name):
            raise RefusalError(
                tr("Windows keeps the name “{name}” for a device. Choose another.", name=device[1])
            )
        if sign := _WINDOWS_FORBIDDEN.search(name):
            raise RefusalError(tr("On Windows a file's name cannot hold “{sign}”.", sign=sign[0]))
