"""Backs up the player's progress as one file, and restores such a file by merging it in."""

import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

from engine.reasons import Phrase
from game.desktop.errors import RefusalError
from game.desktop.files.text import reason, refuse_unless_ordinary
from game.storage.database import (
    FAULTS,
    QUERY_FAULTS,
    STILL_READABLE,
    DatabaseFile,
    cause_of,
    hints_at_damage,
    in_memory,
    open_read_only,
)
from game.storage.merging import Added, merge
from game.storage.schema import NewerFormatError, lacks_columns, version_of
from game.storage.store import Store
from game.words import tr, tr_n, worded

_SIGNATURE = b"SQLite format 3\0"
_FOREIGN = Phrase("{name} is not a Skip-3 backup.")
_DAMAGED = Phrase("{name} is damaged, so nothing was restored.")
_NEWER = Phrase("{name} is from a newer version of Skip-3. Upgrade to restore it.")
_NO_BACKUP = Phrase("No backup was made: {cause}.")
_NOT_RESTORED = Phrase("Nothing was restored: {cause}.")


def backup_for(store: Store, path: Path) -> bytes:
    """Return the bytes of a backup that is to be written to `path`.

    Raise RefusalError if `path` is the file in use, or if the saved games cannot be read.
    """
    _refuse_own(store.file, path)
    if store.fault and store.fault not in STILL_READABLE:
        raise RefusalError(worded(_NO_BACKUP, cause=worded(store.fault)))
    try:
        with closing(store.snapshot()) as copy:
            # This drops the free pages, and the header's mark that asks for a write-ahead log.
            copy.execute("VACUUM")
            return copy.serialize()
    except FAULTS as fault:
        raise RefusalError(worded(_NO_BACKUP, cause=worded(cause_of(fault)))) from fault


def read_backup(path: Path, own: DatabaseFile) -> sqlite3.Connection:
    """Return an in-memory copy of the backup at `path`, migrated to the present format.

    Raise RefusalError if it is unreadable, foreign, newer or damaged, or is the `own` file in use.
    """
    _refuse_own(own, path)
    refusal = _FOREIGN
    try:
        if _is_a_database(path):
            with closing(open_read_only(path)) as source:
                if _is_ours(source):
                    if source.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]:
                        return in_memory(source)
                    refusal = _DAMAGED
    except NewerFormatError:
        refusal = _NEWER
    except QUERY_FAULTS as fault:
        if not hints_at_damage(fault):
            raise _unreadable(path, fault) from fault
        refusal = _DAMAGED
    raise RefusalError(worded(refusal, name=path.name))


def restore(store: Store, backup: sqlite3.Connection) -> Added:
    """Merge a backup into the store, or raise RefusalError and change nothing."""
    try:
        added = store.change(partial(merge, backup))
    except FAULTS as fault:
        raise RefusalError(worded(_NOT_RESTORED, cause=worded(cause_of(fault)))) from fault
    if added is None:
        assert store.fault
        raise RefusalError(worded(_NOT_RESTORED, cause=worded(store.fault)))
    return added


def in_words(added: Added) -> str:
    """Return what a restore added, a sentence to a line."""
    lines = (
        tr_n("Added {count} game.", "Added {count} games.", added.games),
        tr_n(
            "Brought {count} game up to date.", "Brought {count} games up to date.", added.updated
        ),
        tr_n("Added {count} day played.", "Added {count} days played.", added.days),
        tr_n("Added {count} setting.", "Added {count} settings.", added.settings),
    )
    said = [line for line, count in zip(lines, added, strict=True) if count]
    return "\n".join(said) or tr("Nothing was added: everything in the backup is already here.")


def _refuse_own(own: DatabaseFile, path: Path) -> None:
    if own.includes(path):
        raise RefusalError(tr("{path} is where the game saves. Choose another file.", path=path))


def _is_a_database(path: Path) -> bool:
    """Return whether a file begins as SQLite's do. Raise RefusalError if it cannot be read."""
    refuse_unless_ordinary(path)
    try:
        if path.is_dir():
            raise RefusalError(tr("{path} is a folder, not a file.", path=path))
        with path.open("rb") as file:
            return file.read(len(_SIGNATURE)) == _SIGNATURE
    except FileNotFoundError:
        raise RefusalError(tr("There is no file {path}.", path=path)) from None
    except (OSError, ValueError) as error:
        raise _unreadable(path, error) from error


def _unreadable(path: Path, error: Exception) -> RefusalError:
    return RefusalError(tr("Cannot read {path}: {reason}.", path=path, reason=reason(error)))


def _is_ours(source: sqlite3.Connection) -> bool:
    """Return whether Skip-3 wrote a database. Raise NewerFormatError if a later release did."""
    found = source.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    has_tables = {name for [name] in found} >= {"games", "days", "settings"}
    return has_tables and version_of(source) > 0 and not lacks_columns(source)
