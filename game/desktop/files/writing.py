"""Writes a file whole or not at all, and writes to a stream or a device without replacing it."""

import os
import re
import shutil
import stat
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from game.desktop.errors import RefusalError
from game.desktop.files.text import is_database, logs_beside, reason, refuse_the_saved_games
from game.words import tr

_DESCRIPTOR = re.compile(r"/(?:dev|proc/(?P<process>\d+)(?:/task/\d+)?)/fd/(?P<number>\d+)")
_MOST_LINKS = 40
_NEW_FILE_MODE = 0o666
_HEADER_BYTES = 100


def write_whole(path: Path, data: bytes) -> None:
    """Write `data` to `path`.

    If the write fails, RefusalError is raised and any existing file is left as it was.
    """
    with drafting(path) as draft:
        draft.write_bytes(data)


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """Yield an empty file to fill, whose contents go to `path` if the block succeeds.

    A file is replaced in one step. A stream, a pipe or a device is written to instead.
    """
    refuse_the_saved_games(path)
    try:
        if path.is_dir():
            raise RefusalError(tr("{path} is a folder. Give the file a name.", path=path))
        if names_a_stream(path) or (path.exists() and not path.is_file()):
            yield from _draft_for_a_stream(path)
        elif path.exists() and not os.access(path, os.W_OK):
            raise RefusalError(tr("{path} is read-only.", path=path))
        else:
            yield from _draft_for_a_file(Path(os.path.realpath(path)))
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


def _draft_for_a_stream(path: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="skip3-") as scratch:
        draft = Path(scratch, "draft")
        draft.touch()
        yield draft
        with draft.open("rb") as source, _opened_stream(path) as stream:
            shutil.copyfileobj(source, stream)


def _opened_stream(path: Path) -> BinaryIO:
    """Open a stream, a pipe or a device, to write after whatever it has been given already."""
    descriptor = _descriptor_in(path)
    if descriptor and descriptor["process"] in (None, str(os.getpid())):
        # Opening it anew would give it a second position, and the shell would write over this.
        return os.fdopen(os.dup(int(descriptor["number"])), "wb")
    return path.open("ab") if descriptor else path.open("wb")


def _draft_for_a_file(path: Path) -> Iterator[Path]:
    draft = path.with_name(f".skip3-{os.urandom(6).hex()}.part")
    is_new = not path.exists()
    mode = _NEW_FILE_MODE if is_new else stat.S_IMODE(path.stat().st_mode)
    try:
        draft.touch(mode | stat.S_IRUSR | stat.S_IWUSR, exist_ok=False)
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
            # SQLite would apply an old log to a new database, and so damage it.
            stale_logs = logs_beside(path) if is_database(file.read(_HEADER_BYTES)) else []
        if not is_new:
            # Some shares refuse this. The draft is then no more open to others than the file.
            with suppress(OSError):
                draft.chmod(mode)
        for log in stale_logs:
            log.unlink()
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
