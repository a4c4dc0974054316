"""Opening the file, whatever state it is in. The game always gets a database to play with."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from game.desktop.files import reason

FORMAT_VERSION = 1
FILE_NAME = "skip3.sqlite"

_SCHEMA = (
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        game TEXT NOT NULL,        -- the rules: classic, open or freecell
        deck TEXT NOT NULL,        -- 52 codes, in dealing order
        number INTEGER,
        steps TEXT NOT NULL,       -- the undone ones too
        cursor INTEGER NOT NULL,   -- how many of them are in effect
        moves INTEGER NOT NULL,    -- how many the player chose
        result INTEGER,            -- null until it is finished
        par INTEGER,
        helped INTEGER NOT NULL,
        day TEXT NOT NULL,         -- the local date when it was last played
        turn INTEGER NOT NULL      -- rises with every save; unlike a clock, it never goes back
    )""",
    "CREATE INDEX games_by_turn ON games (game, turn)",
    "CREATE TABLE days (day TEXT PRIMARY KEY) WITHOUT ROWID",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
    f"PRAGMA user_version = {FORMAT_VERSION}",
)
# Another window holds the lock for well under a millisecond a move.
_LOCK_SECONDS = 0.25
_OPENING_LOCK_SECONDS = 3


def is_damage(error: sqlite3.Error) -> bool:
    """As against a passing fault such as a full disk. A plain error is a missing table."""
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class Database:
    """If the file cannot be written, `connection` is to memory and `unsaved_because` says why.

    `notices` collects what the player must be told.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.notices: list[str] = []
        self.unsaved_because = ""
        self.connection = _in_memory()
        try:
            self._open()
        except sqlite3.Error as error:
            if is_damage(error):
                self.set_aside()
            else:
                self._read_only(error)
        except OSError as error:
            self._read_only(error)

    def set_aside(self) -> None:
        """Rename a damaged file, never deleting it, and start a new one."""
        self.connection.close()
        stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{time.time_ns() % 10**6:06}"
        aside = self.path.with_name(f"damaged-{stamp}.sqlite")
        try:
            for suffix in ("-wal", "-shm", ""):
                with suppress(FileNotFoundError):
                    Path(f"{self.path}{suffix}").rename(f"{aside}{suffix}")
            self.notices.append(
                f"The file of saved games was damaged, so a new one was started. "
                f"The old one is kept as {aside}"
            )
            self._open()
        except (OSError, sqlite3.Error) as error:
            self.connection, self.unsaved_because = _in_memory(), reason(error)

    def _open(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if self.path.exists() and self._version_on_disk("mode=ro") > FORMAT_VERSION:
            self._leave_untouched()
            return
        self.connection = sqlite3.connect(
            self.path, timeout=_OPENING_LOCK_SECONDS, isolation_level=None
        )
        # A write-ahead log makes a move durable against a crash without waiting for the disk.
        # If another window is switching it on at this moment, that will do for both.
        with suppress(sqlite3.OperationalError):
            self.connection.execute("PRAGMA journal_mode = WAL")
        self.connection.execute("PRAGMA synchronous = NORMAL")
        _create_if_new(self.connection)
        self.connection.execute(f"PRAGMA busy_timeout = {round(_LOCK_SECONDS * 1000)}")

    def _read_only(self, error: Exception) -> None:
        """Play on from a copy of whatever can be read."""
        self.connection.close()
        self.connection, self.unsaved_because = _in_memory(), reason(error)
        with suppress(sqlite3.Error):
            if self._version_on_disk("immutable=1") == FORMAT_VERSION:
                with closing(self._reader("immutable=1")) as file:
                    file.backup(self.connection)

    def _leave_untouched(self) -> None:
        self.unsaved_because = "the saved games are from a newer version"
        self.notices.append(
            f"{self.path} was written by a newer version of Skip-3 and is left untouched. "
            "You can play, but nothing is saved until you upgrade."
        )

    def _reader(self, mode: str) -> sqlite3.Connection:
        address = f"{self.path.as_uri()}?{mode}"
        return sqlite3.connect(address, timeout=_OPENING_LOCK_SECONDS, uri=True)

    def _version_on_disk(self, mode: str) -> int:
        with closing(self._reader(mode)) as reader:
            return _version(reader)


@contextmanager
def transaction(connection: sqlite3.Connection) -> Iterator[None]:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _create_if_new(connection: sqlite3.Connection) -> None:
    if _version(connection):
        return
    with transaction(connection):
        # Another window may have got there first.
        for statement in () if _version(connection) else _SCHEMA:
            connection.execute(statement)


def _in_memory() -> sqlite3.Connection:
    connection = sqlite3.connect(":memory:", isolation_level=None)
    _create_if_new(connection)
    return connection
