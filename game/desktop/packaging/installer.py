"""Builds the installer for this system: a Windows setup program, a .deb or a macOS disk image.

Run it in a checkout as `python -m game.desktop.packaging.installer [FOLDER]`.
"""

import argparse
import platform
import shutil
import subprocess
import sys
import tempfile
import time
from importlib.util import find_spec
from pathlib import Path

import pygame

import game
from game.desktop import bundle
from game.desktop.errors import RefusalError
from game.desktop.packaging.debian import make_deb
from game.desktop.packaging.windows import make_setup

_HDIUTIL_RETRIES = 9
_HDIUTIL_PAUSE_SECONDS = 5


def build(dist: Path) -> Path:
    """Build the self-contained game and then its installer in `dist`, and return the installer.

    Raises RefusalError if a tool or a library's licence is missing.
    """
    if not getattr(pygame, "IS_CE", False):
        raise RefusalError(
            "An installer needs pygame-ce, and this Python has plain pygame. "
            "Get it with: pip uninstall -y pygame && pip install --force-reinstall pygame-ce"
        )
    if find_spec("PyInstaller") is None:
        raise RefusalError("PyInstaller is missing. Install it with: pip install pyinstaller")
    bundle.build(dist)
    if complaint := bundle.licence_complaint(dist):
        raise RefusalError(complaint)
    make = {"win32": make_setup, "darwin": make_disk_image}.get(sys.platform, make_deb)
    return make(bundle.folder_in(dist), dist, game.__version__)


def make_disk_image(app: Path, dist: Path, version: str) -> Path:
    """Pack a macOS app and a link to Applications into a disk image in `dist`, and return it."""
    image = dist / f"{bundle.NAME}-{version}-{platform.machine()}.dmg"
    with tempfile.TemporaryDirectory() as work:
        volume = Path(work, bundle.NAME)
        shutil.copytree(app, volume / app.name, symlinks=True)
        (volume / "Applications").symlink_to("/Applications")
        options = ["-ov", "-format", "UDZO", "-fs", "HFS+", "-volname", bundle.NAME]
        command: list[str | Path] = ["hdiutil", "create", *options, "-srcfolder", volume, image]
        # On GitHub's runners, hdiutil often fails with "Resource busy" and works on a later try.
        for _ in range(_HDIUTIL_RETRIES):
            if subprocess.run(command, check=False).returncode == 0:
                return image
            time.sleep(_HDIUTIL_PAUSE_SECONDS)
        subprocess.run(command, check=True)
    return image


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the installer for this system.")
    parser.add_argument("folder", nargs="?", type=Path, default=Path("dist"))
    try:
        print(build(parser.parse_args().folder.absolute()))
    except (RefusalError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
