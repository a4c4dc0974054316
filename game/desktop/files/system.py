"""Each system's file conventions: hidden files, reserved names, and the list of drives."""

import ctypes
import os
import re
import stat
import sys
from contextlib import suppress
from pathlib import Path, PurePath, PureWindowsPath
from string import ascii_uppercase

from game.desktop.errors import RefusalError
from game.words import tr

# Windows treats these names as devices in any folder and with any extension.
_WINDOWS_DEVICE = re.compile(
    r"(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(COM|LPT)[1-9¹²³]) *(\..*)?", re.IGNORECASE
)
_WINDOWS_FORBIDDEN = re.compile(r'[<>:"|?*]')


def is_hidden(entry: os.DirEntry[str]) -> bool:
    """Return whether a file is hidden by a leading dot, a Windows attribute or a macOS flag."""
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
    """Raise RefusalError if a Windows path holds a device name or a forbidden character.

    Saving under such a name can silently lose the file. Windows discards what is written to
    `nul.txt`, and stores `deal:1` as a hidden data stream inside a file named `deal`.
    """
    if not isinstance(path, PureWindowsPath):
        return
    for name in path.parts[bool(path.anchor) :]:
        if device := _WINDOWS_DEVICE.fullmatch(name):
            raise RefusalError(
                tr("Windows keeps the name “{name}” for a device. Choose another.", name=device[1])
            )
        if sign := _WINDOWS_FORBIDDEN.search(name):
            raise RefusalError(tr("On Windows a file's name cannot hold “{sign}”.", sign=sign[0]))


_MOUNT_TABLE = Path("/proc/self/mounts")
# Desktops and users mount drives in these folders. Other mounts belong to the system.
_MOUNT_FOLDERS = ("/media/", "/run/media/", "/mnt/")


def volumes() -> list[Path]:
    """Return the root folder of each drive or mounted volume.

    The volumes are not opened, because a sleeping disk or a lost server would freeze the window.
    """
    if sys.platform == "win32":
        return lettered_drives(ctypes.windll.kernel32.GetLogicalDrives())
    mounted: list[Path] = []
    with suppress(OSError):
        if sys.platform == "darwin":
            mounted = [each for each in Path("/Volumes").iterdir() if each.name[0] != "."]
        else:
            mounted = mount_points(_MOUNT_TABLE.read_bytes())
    return [Path("/"), *sorted(mounted)]


def lettered_drives(bits: int) -> list[Path]:
    """Return the Windows drives named by a bit mask, in which the lowest bit is drive A."""
    return [Path(f"{letter}:\\") for bit, letter in enumerate(ascii_uppercase) if bits >> bit & 1]


def mount_points(table: bytes) -> list[Path]:
    """Return the mount points under /media, /run/media or /mnt in a Linux mount table."""
    points = {_unescaped(line.split(b" ")[1]) for line in table.split(b"\n") if line}
    return [Path(point) for point in sorted(points) if f"{point}/".startswith(_MOUNT_FOLDERS)]


def _unescaped(field: bytes) -> str:
    """Decode the octal escapes in a field of the mount table, such as the one for a space."""
    return os.fsdecode(re.sub(rb"\\([0-7]{3})", lambda code: bytes([int(code[1], 8)]), field))
