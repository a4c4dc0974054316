"""Collects the licence texts that must ship with the self-contained game."""

import re
import shutil
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

_LICENCE = re.compile(r"licen[cs]e|copying|notice|lgpl", re.IGNORECASE)
# PyInstaller is listed because its bootloader ships as the game's executable.
_PACKAGES = (
    *("pygame", "pygame-ce", "font-source-sans-pro", "platformdirs"),
    *("charset-normalizer", "accesskit", "pyinstaller"),
)


def gather(folder: Path) -> None:
    """Copy the licences of Python and of each bundled package into subfolders of `folder`.

    Raises FileNotFoundError if Python's own licence cannot be found.
    """
    for part, path in (("python", _pythons_licence()), *_packages_licences()):
        (folder / part).mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, folder / part / path.name)


def _packages_licences() -> Iterator[tuple[str, Path]]:
    for package in metadata.distributions():
        name = package.name.lower().replace("_", "-")
        for file in package.files or () if name in _PACKAGES else ():
            if _LICENCE.search(file.name) and file.suffix not in (".py", ".pyc"):
                yield name, Path(str(file.locate()))


def _pythons_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*"):
            return path
    raise FileNotFoundError("this Python has no licence file")
