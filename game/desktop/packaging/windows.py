"""Builds the Windows setup program from the self-contained game, with NSIS."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import pygame

from game.desktop import icons
from game.desktop.errors import RefusalError
from sprites.icon import icon

_RECIPE = Path(__file__).parents[3] / ".packaging/skip3.nsi"
_PANEL_COLOUR = (14, 86, 56)


def make_setup(bundle_folder: Path, dist: Path, version: str) -> Path:
    """Pack the folder that holds Skip-3.exe into a setup program in `dist`, and return its path.

    Raises RefusalError if NSIS is not installed.
    """
    setup = dist.absolute() / f"Skip-3-{version}-setup.exe"
    command = [_makensis(), "-V2", "-WX", "-INPUTCHARSET", "UTF8"]
    dist.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as work:
        icon_file = Path(work, "icon.ico")
        panel_file = Path(work, "panel.bmp")
        icon_file.write_bytes(icons.ico())
        pygame.image.save(_panel(), panel_file)
        defines = {
            "BUNDLE": bundle_folder.absolute(),
            "ICON": icon_file,
            "PANEL": panel_file,
            "SETUP": setup,
            "VERSION": version,
            "NUMBERS": _four_numbers(version),
        }
        command += [f"-D{name}={value}" for name, value in defines.items()]
        subprocess.run([*command, _RECIPE], check=True)
    return setup


def _makensis() -> str:
    # NSIS does not put itself on the path when it is installed on Windows.
    usual = Path(os.environ.get("PROGRAMFILES(X86)", "/"), "NSIS")
    found = shutil.which("makensis", path=os.pathsep.join([*os.get_exec_path(), str(usual)]))
    if found is None:
        raise RefusalError("NSIS is missing. Install it with: winget install NSIS.NSIS")
    return found


def _four_numbers(version: str) -> str:
    """Return a version in the form that a Windows file carries: "1.2rc1" becomes "1.2.0.0"."""
    release = re.split(r"\.?[^\d.]", version)[0]
    return ".".join([*release.split("."), "0", "0", "0"][:4])


def _panel() -> pygame.Surface:
    """Draw the picture at the left of the setup program's first and last pages."""
    panel = pygame.Surface((164, 314), depth=24)
    panel.fill(_PANEL_COLOUR)
    panel.blit(icon(112), (26, 56))
    return panel
