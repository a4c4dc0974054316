"""The SQLite file on disk: opening it, copying it to memory, diagnosing faults, salvaging rows."""

import errno
import os
import sqlite3
import tempfile
import time
from contextlib import closing, suppress
from functools import partial
from itertools import product
from pathlib import Path
from urllib.parse import quote

from engine.reasons import Phrase
from game.desktop.folders import FILE_NAME, SAVED_GAMES_SUFFIXES
from game.storage.schema import (
    TABLES,
    NewerFormatError,
    bring_up_to_date,
    lacks_columns,
    migrate,
    version_of,
)

# SQLite's error message quotes a damaged schema, so decoding the message can itself fail.
QUERY_FAULTS = (sqlite3.Error, UnicodeDecodeError)
FAULTS = (*QUERY_FAULTS, OSError, NewerFormatError)

_LOG, _LOG_INDEX, _JOURNAL, _ = SAVED_GAMES_SUFFIXES
_NO_SHARED_MEMORY = (
    sqlite3.SQLITE_IOERR_SHMOPEN,
    sqlite3.SQLITE_IOERR_SHMMAP,
    sqlite3.SQLITE_IOERR_SHMLOCK,
)
_FULL = Phrase("the disk is full")
_READ_ONLY = Phrase("the saved games are read-only")
STILL_READABLE = (_FULL, _READ_ONLY)
"""The causes that stop the file from being written, but not from being read."""
_SYSTEM_CAUSES = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT, errno.EFBIG), _FULL),
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), _READ_ONLY),
}
_SQLITE_CAUSES = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: Phrase("the disk is full or failing"),
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_ERROR: Phrase("the saved games cannot be read"),
    sqlite3.SQLITE_BUSY: Phrase("another program has locked the saved games"),
}


def cause_of(fault: Exception) -> Phrase:
    """Return the cause of a storage error in plain words, for the status line."""
    if isinstance(fault, NewerFormatError):
        return Phrase("the saved games are from a newer version")
    by_system = _SYSTEM_CAUSES.get(getattr(fault, "errno", 0))
    known = None if _lacks_shared_memory(fault) else by_system or _SQLITE_CAUSES.get(_code(fault))
    return known or Phrase("the data folder cannot be written to")


def in_memory(source: sqlite3.Connection | None = None) -> sqlite3.Connection:
    """Return an in-memory database to use in place of the file: empty, or a copy of `source`."""
    memory = _connect(":memory:")
    if source:
        _copy(source, memory)
    bring_up_to_date(memory)
    return memory


def open_read_only(path: Path) -> sqlite3.Connection:
    """Return a connection that reads the database at `path`, with its log, and never writes it."""
    path = path.resolve()
    return _reader(path, "mode=ro" if _has_log(path) else "immutable=1")


def create_private(path: Path, source: sqlite3.Connection | None = None) -> sqlite3.Connection:
    """Return a connection to a new file that nothing else uses: empty, or a copy of `source`."""
    # Some shares have no locks, and a file that is thrown away on a fault needs no journal.
    connection = _connect(path) if source else _reader(path, "nolock=1")
    try:
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")
        connection.execute("PRAGMA synchronous = OFF")
        if source:
            _copy(source, connection)
        connection.execute("PRAGMA journal_mode = OFF")
        bring_up_to_date(connection)
    except FAULTS:
        connection.close()
        raise
    return connection


class DatabaseFile:
    """The database file in a folder, together with SQLite's log or journal files beside it."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._inodes: dict[str, int | None] = {}

    @property
    def is_gone(self) -> bool:
        """Whether the opened file has been deleted or replaced, which SQLite does not report."""
        return self._inode("") != self._inodes.get("")

    def drop_stale_log(self) -> None:
        """Delete the write-ahead log files left behind by a deleted or replaced database file.

        Otherwise SQLite would apply the old log to the new file.
        """
        for suffix in (_LOG, _LOG_INDEX):
            if self._inode(suffix) == self._inodes.get(suffix):
                with suppress(OSError):
                    self._beside(suffix).unlink()

    def open(self, patience: float, seed: sqlite3.Connection | None = None) -> sqlite3.Connection:
        """Open the file for writing, and return the connection.

        An empty file is filled from `seed`, if given. `patience` is the seconds to wait for a lock.
        """
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._check_writable()
        connection = self._connect_to_write(patience)
        try:
            is_new = version_of(connection) == 0 or (seed is not None and _is_unused(connection))
            if is_new and seed:
                _copy(seed, connection)
                # The copy brings the seed's journal mode, which this folder may not support.
                connection.close()
                connection = self._connect_to_write(patience)
            # A write-ahead log makes a move durable against a crash without waiting for the disk.
            # The pragma can fail if another window is turning the log on, which serves both.
            mode = connection.execute("PRAGMA journal_mode").fetchone()[0]
            if mode == "wal" or _can_keep_a_log(self.path.parent):
                with suppress(sqlite3.OperationalError):
                    connection.execute("PRAGMA journal_mode = WAL")
                connection.execute("PRAGMA synchronous = NORMAL")
            bring_up_to_date(connection)
            self._inodes = {suffix: self._inode(suffix) for suffix in ("", _LOG, _LOG_INDEX)}
        except FAULTS:
            connection.close()
            raise
        return connection

    def read_into_memory(self) -> sqlite3.Connection:
        """Return an in-memory copy of the file and its log, or an empty database if unreadable."""
        # SQLite's "immutable" mode creates no extra files but ignores the write-ahead log, so it is
        # used only when there is no log. With a log, the fallback is exclusive locking, which keeps
        # the log's index in memory and so works on a full disk.
        ways = [("mode=ro", "NORMAL"), ("mode=rw", "EXCLUSIVE")]
        for mode, locking in ways if _has_log(self.path) else [("immutable=1", "NORMAL")]:
            with suppress(*FAULTS), closing(_reader(self.path, mode)) as reader:
                reader.execute(f"PRAGMA locking_mode = {locking}")
                version_of(reader)
                return in_memory(reader)
        return in_memory()

    def is_damaged(self, fault: Exception) -> bool:
        """Return whether `fault` suggests damage to the file and SQLite's check confirms it."""
        if not hints_at_damage(fault):
            return False
        with suppress(sqlite3.Error), closing(_reader(self.path, "mode=ro")) as reader:
            try:
                verdict = reader.execute("PRAGMA integrity_check(1)").fetchall()
                return verdict != [("ok",)] or lacks_columns(reader)
            except QUERY_FAULTS as error:
                return hints_at_damage(error)
        return False

    def set_aside(self) -> Path:
        """Rename a damaged file and its log to make way for a new one. Return the new path."""
        stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{time.time_ns() % 10**6:06}"
        aside = self.path.with_name(f"damaged-{stamp}.sqlite")
        for suffix in SAVED_GAMES_SUFFIXES:
            with suppress(FileNotFoundError):
                self._beside(suffix).rename(f"{aside}{suffix}")
        return aside

    def _connect_to_write(self, patience: float) -> sqlite3.Connection:
        """Connect to the file, first changing it to a rollback journal if its log cannot work here.

        A write-ahead log needs shared memory, which some network folders lack.
        """
        connection = _connect(self.path, patience)
        try:
            version_of(connection)
        except FAULTS as fault:
            connection.close()
            if not _lacks_shared_memory(fault):
                raise
        else:
            return connection
        # Under an exclusive lock SQLite needs no shared memory to fold the log into the file.
        with closing(_connect(self.path, patience)) as alone:
            alone.execute("PRAGMA locking_mode = EXCLUSIVE")
            version_of(alone)
            alone.execute("PRAGMA journal_mode = DELETE")
        return _connect(self.path, patience)

    def _check_writable(self) -> None:
        """Raise PermissionError if the file is read-only; otherwise give its log files its mode.

        SQLite creates a read-only database's log files read-only too, and they would go on blocking
        writes after the database itself became writable.
        """
        if not self.path.exists():
            return
        if not os.access(self.path, os.W_OK, effective_ids=os.access in os.supports_effective_ids):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        for suffix in (_LOG, _LOG_INDEX):
            with suppress(OSError):
                self._beside(suffix).chmod(self.path.stat().st_mode)

    def _beside(self, suffix: str) -> Path:
        return Path(f"{self.path}{suffix}")

    def _inode(self, suffix: str) -> int | None:
        try:
            return self._beside(suffix).stat().st_ino
        except OSError:
            return None


def salvage(damaged: Path) -> sqlite3.Connection:
    """Return an in-memory database of the rows that can still be read from a damaged file.

    Each table is read forwards and then backwards, in each direction as far as the damage.
    """
    memory = in_memory()
    with suppress(*FAULTS), closing(_reader(damaged, "mode=ro")) as reader:
        for table, way in product(("games", *TABLES), ("ASC", "DESC")):
            with suppress(*FAULTS):
                found = reader.execute(f"SELECT * FROM {table} ORDER BY 1 {way}")
                names = ", ".join(name for name, *_ in found.description)
                # This makes the table of an earlier format, which is then migrated.
                memory.execute(f"CREATE TABLE IF NOT EXISTS {table} ({names}, UNIQUE (id))")
                slots = ", ".join("?" * len(found.description))
                memory.executemany(
                    f"INSERT OR IGNORE INTO {table} ({names}) VALUES ({slots})", found
                )
    try:
        migrate(memory)
    except QUERY_FAULTS:
        memory.execute("DROP TABLE IF EXISTS games")
    return memory


def _can_keep_a_log(folder: Path) -> bool:
    """Return whether a write-ahead log works in `folder`.

    It is tried on a scratch file, since a failed try on the real one would stop another window.
    """
    with (
        suppress(sqlite3.Error, OSError),
        tempfile.TemporaryDirectory(prefix=".trial-", dir=folder) as scratch,
        closing(_connect(Path(scratch, FILE_NAME))) as trial,
    ):
        trial.executescript(
            "PRAGMA synchronous = OFF; PRAGMA journal_mode = WAL; CREATE TABLE t(c)"
        )
        return True
    return False


def _has_log(path: Path) -> bool:
    logs = (Path(f"{path}{suffix}") for suffix in (_LOG, _JOURNAL))
    return any(os.path.isfile(log) and log.stat().st_size for log in logs)


def _lacks_shared_memory(fault: Exception) -> bool:
    return getattr(fault, "sqlite_errorcode", 0) in _NO_SHARED_MEMORY


def hints_at_damage(fault: Exception) -> bool:
    """Return whether an error is about what a file holds, rather than about reaching the file."""
    codes = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    return isinstance(fault, UnicodeDecodeError) or _code(fault) in codes


def _is_unused(connection: sqlite3.Connection) -> bool:
    bring_up_to_date(connection)
    rows = "SELECT 1 FROM saved_games UNION ALL SELECT 1 FROM settings WHERE name != 'screen'"
    return connection.execute(rows).fetchone() is None


def _reader(path: Path, mode: str) -> sqlite3.Connection:
    # With every slash quoted, a network path is not taken for a URI's host.
    return _connect(f"file:{quote(os.fsencode(path), safe='')}?{mode}", uri=True)


def _connect(address: str | Path, patience: float = 0, uri: bool = False) -> sqlite3.Connection:
    connection = sqlite3.connect(address, timeout=patience, isolation_level=None, uri=uri)
    # Invalid UTF-8 is replaced, so a bad byte spoils one row instead of failing the whole query.
    connection.text_factory = partial(str, encoding="utf-8", errors="replace")
    return connection


def _copy(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    def give_up_if_locked(status: int, *_: int) -> None:
        """Abort the backup if a database is locked, since it would otherwise wait for ever."""
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise sqlite3.OperationalError("database is locked")

    source.backup(target, progress=give_up_if_locked)


def _code(fault: Exception) -> int:
    return getattr(fault, "sqlite_errorcode", 0) & 0xFF
