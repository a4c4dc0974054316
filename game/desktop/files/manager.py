"""Shows a file in the system's file manager."""

import ctypes
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePath, PureWindowsPath
from threading import Thread

from game.desktop.errors import RefusalError
from game.words import tr

# xdg-open soon ends with one of these statuses if nothing can open a folder. If something can, it
# may run for as long as that program does.
_NOTHING_OPENED, _PATIENCE_SECONDS = (3, 4), 0.25


def show_in_folder(path: Path) -> None:
    """Open the system's file manager on the folder that holds `path`, and leave it running.

    Every refusal names `path`, so that the player can still find the file.
    """
    if not os.path.lexists(path):
        raise RefusalError(tr("There is no file {path}.", path=path))
    if not _start(command_to_show(path.absolute(), sys.platform)):
        raise RefusalError(tr("No file manager was found. The file is at {path}", path=path))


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


def _start(command: list[str] | str) -> bool:
    """Run the file manager's `command`, and return whether it started."""
    try:
        with _system_libraries() as environment:
            manager = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env=environment,
                start_new_session=True,
            )
    except OSError:
        return False
    if sys.platform == "linux":
        with suppress(subprocess.TimeoutExpired):
            return manager.wait(_PATIENCE_SECONDS) not in _NOTHING_OPENED
    # Wait in the background, so that the finished process does not linger as a zombie.
    Thread(target=manager.wait, daemon=True).start()
    return True


@contextmanager
def _system_libraries() -> Iterator[dict[str, str]]:
    """Yield the environment for another program, which must be started inside the `with` block.

    The self-contained game searches its own folder for libraries first, and a program that it
    starts would inherit that: through LD_LIBRARY_PATH on Linux, and the DLL directory on Windows.
    """
    environment = dict(os.environ)
    bundle = getattr(sys, "_MEIPASS", None)
    if bundle:
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
        # A game started from the file manager must not take itself for a worker of this one.
        environment["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    if sys.platform == "win32" and bundle:
        ctypes.windll.kernel32.SetDllDirectoryW(None)
        try:
            yield environment
        finally:
            # The game loads some of its libraries late, such as the mixer's.
            ctypes.windll.kernel32.SetDllDirectoryW(bundle)
    else:
        yield environment
