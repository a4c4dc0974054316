"""Reads text files in the common encodings, and writes files whole or not at all."""

import os
from pathlib import Path
from typing import NamedTuple

from game.desktop.errors import RefusalError
from game.desktop.folders import SAVED_GAMES_SUFFIXES, holds_the_saved_games
from game.words import tr

_OFFICE_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
# Windows-1250 is left out, because a few accents cannot tell it from Windows-1252, which includes
# the ISO 8859-1 that PBN prescribes.
_CODE_PAGES = {
    "cp1252": "Windows-1252",
    "cp1251": "Windows-1251",
    "gb18030": "GB18030",
    "cp950": "Big5",
}
# Windows programs write their own quotation marks and dashes, and call the result ISO 8859-1.
_SUPERSETS = {"latin_1": "cp1252"}
_SQLITE_SIGNATURE = b"SQLite format 3\0"


class ReadText(NamedTuple):
    """Text that was read, and what to call its source in a message."""

    text: str
    name: str
    guessed_encoding: str = ""
    """The name of the encoding, if the file was not Unicode and declared no other."""


def read_text(path: Path, limit: int) -> ReadText:
    """Return a file's text, in Unicode, the encoding that it declares, or the likeliest code page.

    Raises RefusalError if the file is unreadable, is not text, or is over `limit` bytes.
    """
    # Imported here by design: the import takes about 32 ms, which would otherwise delay every
    # launch.
    from charset_normalizer import from_bytes
    from charset_normalizer.utils import any_specified_encoding

    data = read_start(path, limit + 1)
    if len(data) > limit:
        raise RefusalError(
            tr("{name} is over {size:g} MB, too large to open.", name=path.name, size=limit / 1e6)
        )
    if data.startswith(_OFFICE_SIGNATURES):
        raise RefusalError(
            tr(
                "{name} is a Word file, a workbook or an archive. Save it as plain text or CSV.",
                name=path.name,
            )
        )
    # An editor keeps a file's declaration when it saves the file in another encoding.
    stated = any_specified_encoding(data) or "ascii"
    declared = [] if stated in ("ascii", *_UNICODE) else [_SUPERSETS.get(stated, stated)]
    encodings = [*_UNICODE, *(declared or _CODE_PAGES)]
    decoded = from_bytes(data, cp_isolation=encodings, preemptive_behaviour=False).best()
    if decoded is None:
        raise RefusalError(tr("{name} is not a text file. Save it as plain text.", name=path.name))
    return ReadText(
        str(decoded), path.name, "" if declared else _CODE_PAGES.get(decoded.encoding, "")
    )


def refuse_unless_ordinary(path: Path) -> None:
    """Raise RefusalError if `path` is a pipe or a device.

    The graphical game calls this before it uses a path, because waiting on a pipe or a device could
    freeze the window. The command line accepts pipes and devices.
    """
    if os.path.exists(path) and not (os.path.isfile(path) or os.path.isdir(path)):
        raise RefusalError(tr("{path} is a pipe or a device, not a file.", path=path))


def write_whole(path: Path, data: bytes) -> None:
    """Write `data` to `path`.

    If the write fails, RefusalError is raised and any existing file is left as it was.
    """
    refuse_the_saved_games(path)
    try:
        if path.is_dir():
            raise RefusalError(tr("{path} is a folder. Give the file a name.", path=path))
        if path.exists() and not path.is_file():
            # A device or a pipe, such as /dev/stdout, is written to and never replaced.
            path.write_bytes(data)
        elif path.exists() and not os.access(path, os.W_OK):
            raise RefusalError(tr("{path} is read-only.", path=path))
        else:
            _replace(Path(os.path.realpath(path)), data)
    except (OSError, ValueError) as error:
        raise RefusalError(
            tr("Cannot write {path}: {reason}.", path=path, reason=reason(error))
        ) from error


def reason(error: Exception) -> str:
    """Return an error's description in lower case, for use inside a sentence."""
    return (getattr(error, "strerror", None) or str(error)).lower()


def read_start(path: Path, count: int) -> bytes:
    """Return up to `count` bytes from the start of a file, or raise RefusalError."""
    refuse_the_saved_games(path)
    try:
        if path.is_dir():
            raise RefusalError(tr("{path} is a folder, not a file.", path=path))
        with path.open("rb") as file:
            return file.read(count)
    except FileNotFoundError:
        raise RefusalError(tr("There is no file {path}.", path=path)) from None
    except (OSError, ValueError) as error:
        raise unreadable(path, error) from error


def unreadable(path: Path, error: Exception) -> RefusalError:
    return RefusalError(tr("Cannot read {path}: {reason}.", path=path, reason=reason(error)))


def refuse_the_saved_games(path: Path) -> None:
    """Raise RefusalError if `path` is where the game saves.

    Even reading is unsafe: closing any handle on that file cancels the locks that SQLite holds.
    """
    if holds_the_saved_games(path):
        raise RefusalError(tr("{path} is where the game saves. Choose another file.", path=path))


def refuse_the_source(path: Path, source: Path) -> None:
    """Raise RefusalError if writing to `path` would replace `source`, a file that was read."""
    if os.path.isfile(path) and os.path.isfile(source) and path.samefile(source):
        raise RefusalError(tr("{path} is the file that was read. Choose another name.", path=path))


def is_database(start: bytes) -> bool:
    """Return whether a file that starts with these bytes is a SQLite database."""
    return start.startswith(_SQLITE_SIGNATURE)


def logs_beside(path: Path) -> list[Path]:
    """Return the files that SQLite would take for logs of a database at `path`."""
    logs = (Path(f"{os.path.realpath(path)}{suffix}") for suffix in SAVED_GAMES_SUFFIXES if suffix)
    return list(filter(os.path.isfile, logs))


def _replace(path: Path, data: bytes) -> None:
    draft = path.with_name(f".skip3-{os.urandom(6).hex()}.part")
    try:
        with draft.open("xb") as file:
            if path.exists():
                draft.chmod(path.stat().st_mode)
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
