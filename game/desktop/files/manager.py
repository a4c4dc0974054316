"""Showing a file in the system's file manager."""

import os
import subprocess
import sys
from pathlib import Path, PurePath, PureWindowsPath
from threading import Thread

from game.desktop.errors import RefusalError
from game.desktop.files.text import reason
from game.words import tr


def show_in_folder(path: Path) -> None:
    """Starts the file manager, and does not wait for it."""
    if not os.path.lexists(path):
        raise RefusalError(tr("There is no file {path}.", path=path))
    try:
        manager = subprocess.Popen(
            command_to_show(path.absolute(), sys.platform),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env=_environment(),
            start_new_session=True,
        )
    except OSError as error:
        raise RefusalError(
            tr("Cannot start the file manager: {reason}.", reason=reason(error))
        ) from error
    # A child that nobody waits for stays in the table of processes.
    Thread(target=manager.wait, daemon=True).start()


def command_to_show(path: PurePath, platform: str) -> list[str] | str:
    """No shell reads it, and an absolute path cannot pass for an option."""
    if platform == "win32":
        # Explorer splits its own command line, at commas too, so the path is always in quotes.
        # No Windows path can hold one.
        explorer = PureWindowsPath(os.environ["SYSTEMROOT"], "explorer.exe")
        return f'"{explorer}" /select,"{path}"'
    if platform == "darwin":
        return ["open", "-R", str(path)]
    return ["xdg-open", str(path.parent)]


def _environment() -> dict[str, str]:
    """The Linux bundle puts its own libraries first, and a file manager must not load those."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    return environment
