"""The licence texts that go into a bundle."""

import re
import shutil
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

_LICENCE = re.compile(r"licen[cs]e|copying|notice|lgpl", re.IGNORECASE)
# PyInstaller's bootloader is the bundle's executable.
_PACKAGES = (
    *("pygame", "pygame-ce", "font-source-sans-pro", "platformdirs"),
    *("charset-normalizer", "accesskit", "pyinstaller"),
)


def gather(folder: Path) -> None:
    """A folder for each part. Raises FileNotFoundError rather than leave Python's out."""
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
