"""Reads text files in the common encodings, and refuses the paths that are not safe to use."""

import codecs
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from game.desktop.errors import RefusalError
from game.desktop.folders import SAVED_GAMES_SUFFIXES, holds_the_saved_games
from game.words import tr

_OFFICE_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# Windows-1250 is left out, because a few accents cannot tell it from Windows-1252, which includes
# the ISO 8859-1 that PBN prescribes.
_CODE_PAGES = {
    "cp1252": "Windows-1252",
    "cp1251": "Windows-1251",
    "gb18030": "GB18030",
    "cp950": "Big5",
}
_DECLARATION = re.compile(rb"""\b(?:charset|encoding) *= *["']?([\w-]+)""", re.IGNORECASE)
_DECLARATION_WITHIN = 8192
# Windows programs write their own quotation marks and dashes, and call the result ISO 8859-1.
_SUPERSETS = {"iso8859-1": "cp1252"}
# On Windows, Python takes "ANSI" and "OEM" to mean this computer's code pages, not the writer's.
_NOT_CODE_PAGES = ("utf", "ascii", "mbcs", "oem")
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
    declared = _declared_code_page(data)
    try:
        encoding = _encoding_of(data, [declared] if declared else _CODE_PAGES)
    except ValueError:
        raise RefusalError(
            tr(
                "{name} is in the character set {encoding}, which cannot be read. "
                "Save it as UTF-8.",
                name=path.name,
                encoding=declared,
            )
        ) from None
    if encoding is None:
        raise RefusalError(tr("{name} is not a text file. Save it as plain text.", name=path.name))
    guess = "" if declared else _CODE_PAGES.get(encoding, "")
    return ReadText(data.decode(encoding, errors="replace"), path.name, guess)


def _encoding_of(data: bytes, code_pages: Iterable[str]) -> str | None:
    """Return the form of Unicode or the code page that `data` is in, or None if it is no text.

    Raises ValueError for a code page that cannot be detected.
    """
    # Imported here by design: the import takes about 55 ms, which would otherwise delay every
    # launch.
    import chardet

    # Unicode is always allowed, since an editor keeps a file's declaration when it converts it.
    return chardet.detect(
        data,
        max_bytes=len(data) + 1,
        include_encodings=[*_UNICODE, *code_pages],
        no_match_encoding=None,
        compat_names=False,
    )["encoding"]


def _declared_code_page(data: bytes) -> str:
    """Return the code page that a file declares, or "" if it declares none that Python knows."""
    declaration = _DECLARATION.search(data[:_DECLARATION_WITHIN])
    try:
        name = codecs.lookup(declaration[1].decode()).name if declaration else ""
    except LookupError:
        return ""
    return "" if name.startswith(_NOT_CODE_PAGES) else _SUPERSETS.get(name, name)


def refuse_unless_ordinary(path: Path) -> None:
    """Raise RefusalError if `path` is a pipe or a device.

    The graphical game calls this before it uses a path, because waiting on a pipe or a device could
    freeze the window. The command line accepts pipes and devices.
    """
    if os.path.exists(path) and not (os.path.isfile(path) or os.path.isdir(path)):
        raise RefusalError(tr("{path} is a pipe or a device, not a file.", path=path))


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
