"""Writes a file whole or not at all, and writes to a stream or a device without replacing it."""

import os
import re
import stat
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.desktop.errors import RefusalError
from game.desktop.files.text import is_database, logs_beside, reason, refuse_the_saved_games
from game.words import tr

_DESCRIPTOR = re.compile(r"/(?:dev|proc/(?P<process>\d+)(?:/task/\d+)?)/fd/(?P<number>\d+)")
_MOST_LINKS = 40
_NEW_FILE_MODE = 0o666


def write_whole(path: Path, data: bytes) -> None:
    """Write `data` to `path`.

    If the write fails, RefusalError is raised and any existing file is left as it was.
    """
    refuse_the_saved_games(path)
    try:
        if path.is_dir():
            raise RefusalError(tr("{path} is a folder. Give the file a name.", path=path))
        if names_a_stream(path) or (path.exists() and not path.is_file()):
            _write_on(path, data)
        elif path.exists() and not os.access(path, os.W_OK):
            raise RefusalError(tr("{path} is read-only.", path=path))
        else:
            _replace(Path(os.path.realpath(path)), data)
    except (OSError, ValueError) as error:
        raise RefusalError(
            tr("Cannot write {path}: {reason}.", path=path, reason=reason(error))
        ) from error


def names_a_stream(path: Path) -> bool:
    """Return whether `path` names an open stream, as /dev/stdout does, even one into a file."""
    return _descriptor_in(path) is not None


def _descriptor_in(path: Path) -> re.Match[str] | None:
    """Follow the links from `path` one at a time, and return the first that is a descriptor."""
    with suppress(OSError, ValueError):
        for _ in range(_MOST_LINKS):
            path = Path(os.path.realpath(path.parent), path.name)
            if descriptor := _DESCRIPTOR.fullmatch(str(path)):
                return descriptor
            path = path.parent / path.readlink()
    return None


def _write_on(path: Path, data: bytes) -> None:
    """Write to a stream, a pipe or a device, after whatever has been written to it already."""
    descriptor = _descriptor_in(path)
    if descriptor and descriptor["process"] in (None, str(os.getpid())):
        # Opening it anew would give it a second position, and the shell would write over this.
        stream = os.fdopen(os.dup(int(descriptor["number"])), "wb")
    else:
        stream = path.open("ab" if descriptor else "wb")
    with stream:
        stream.write(data)


def _replace(path: Path, data: bytes) -> None:
    draft = path.with_name(f".skip3-{os.urandom(6).hex()}.part")
    is_new = not path.exists()
    mode = _NEW_FILE_MODE if is_new else stat.S_IMODE(path.stat().st_mode)
    try:
        with open(draft, "xb", opener=partial(os.open, mode=mode)) as file:
            if not is_new:
                # Some shares refuse this. The draft is then no more open to others than the file.
                with suppress(OSError):
                    draft.chmod(mode)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if is_database(data):
            # SQLite would apply an old log to the new database, and so damage it.
            for log in logs_beside(path):
                log.unlink()
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
