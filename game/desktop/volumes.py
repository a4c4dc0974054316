"""The drives and mounted volumes that a file manager would list."""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from string import ascii_uppercase

_MOUNT_TABLE = Path("/proc/self/mounts")
# Where desktops and people mount things. The table's other lines are the system's own.
_MOUNT_FOLDERS = ("/media/", "/run/media/", "/mnt/")


def volumes() -> list[Path]:
    """None of them is looked into, since a sleeping disk or a lost server would stop the window."""
    if sys.platform == "win32":
        import ctypes

        return lettered_drives(ctypes.windll.kernel32.GetLogicalDrives())
    mounted: list[Path] = []
    with suppress(OSError):
        if sys.platform == "darwin":
            mounted = [each for each in Path("/Volumes").iterdir() if each.name[0] != "."]
        else:
            mounted = mount_points(_MOUNT_TABLE.read_bytes())
    return [Path("/"), *sorted(mounted)]


def lettered_drives(bits: int) -> list[Path]:
    """Windows gives a bit to each letter, from A."""
    return [Path(f"{letter}:\\") for bit, letter in enumerate(ascii_uppercase) if bits >> bit & 1]


def mount_points(table: bytes) -> list[Path]:
    points = {_unescaped(line.split(b" ")[1]) for line in table.split(b"\n") if line}
    return [Path(point) for point in sorted(points) if f"{point}/".startswith(_MOUNT_FOLDERS)]


def _unescaped(field: bytes) -> str:
    """The kernel writes a space, a tab, a line end or a backslash in octal."""
    return os.fsdecode(re.sub(rb"\\([0-7]{3})", lambda code: bytes([int(code[1], 8)]), field))
