"""A small app in the user's Applications folder on macOS, which starts the game."""

import os
import plistlib
import shlex
import shutil
from pathlib import Path

from game.desktop.errors import RefusalError
from game.desktop.files.writing import write_whole
from game.words import tr

_SCRIPT = "start-skip3"
_INFO = {
    "CFBundleName": "Skip-3",
    "CFBundleIdentifier": "games.skip3.shortcut",
    "CFBundlePackageType": "APPL",
    "CFBundleExecutable": _SCRIPT,
    "CFBundleIconFile": "skip3.icns",
    "NSHighResolutionCapable": True,
}


class LauncherApp:
    def __init__(self) -> None:
        self.path = Path.home() / "Applications/Skip-3.app"
        self.place = tr("your Applications folder")
        self._script = self.path / "Contents/MacOS" / _SCRIPT

    def write(self, program: Path) -> None:
        # `icons` imports pygame, which the text commands must not load.
        from game.desktop.icons import icns

        self._refuse_another_app()
        files = {
            self._script: os.fsencode(f'#!/bin/sh\nexec {shlex.quote(str(program))} "$@"\n'),
            self.path / "Contents/Info.plist": plistlib.dumps(_INFO),
            self.path / "Contents/Resources/skip3.icns": icns(),
        }
        for path, data in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, data)
        self._script.chmod(0o755)

    def delete(self) -> None:
        self._refuse_another_app()
        if self.path.exists():
            shutil.rmtree(self.path)

    def _refuse_another_app(self) -> None:
        """Refuse to touch the game from the disk image, which has the same name."""
        programs = self._script.parent.glob("*")
        if any(program != self._script for program in programs):
            raise RefusalError(
                tr("{path} is an app of its own, and was left as it is.", path=self.path)
            )
