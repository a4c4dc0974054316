"""Shows a file in the system's file manager."""

import os
import subprocess
import sys
from pathlib import Path, PurePath, PureWindowsPath
from threading import Thread

from game.desktop.errors import RefusalError
from game.desktop.files.text import reason
from game.words import tr


def show_in_folder(path: Path) -> None:
    """Open the system's file manager on the folder that holds `path`, without waiting for it."""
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
    # Wait in the background, so that the finished process does not linger as a zombie.
    Thread(target=manager.wait, daemon=True).start()


def command_to_show(path: PurePath, platform: str) -> list[str] | str:
    """Return the command that shows `path` in the file manager of `platform`.

    `path` must be absolute, so that it cannot be mistaken for an option. Run the command without a
    shell.
    """
    if platform == "win32":
        # Explorer splits its command line at commas as well as spaces, so the path is always
        # quoted. No escaping is needed, because a Windows path cannot contain a double quote.
        explorer = PureWindowsPath(os.environ["SYSTEMROOT"], "explorer.exe")
        return f'"{explorer}" /select,"{path}"'
    if platform == "darwin":
        return ["open", "-R", str(path)]
    return ["xdg-open", str(path.parent)]


def _environment() -> dict[str, str]:
    """Return the environment variables with which to start the file manager.

    The self-contained Linux game puts its own libraries first in LD_LIBRARY_PATH. The file manager
    must not load those, so the original value is restored.
    """
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    return environment
