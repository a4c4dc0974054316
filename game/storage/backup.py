"""Backs up the player's progress as one file, and restores such a file by merging it in."""

import os
import sqlite3
import tempfile
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from engine.reasons import Phrase
from game.desktop.errors import RefusalError
from game.desktop.files.text import (
    is_database,
    read_start,
    refuse_unless_ordinary,
    unreadable,
)
from game.storage.database import (
    FAULTS,
    QUERY_FAULTS,
    STILL_READABLE,
    cause_of,
    hints_at_damage,
    in_memory,
    open_read_only,
)
from game.storage.merging import Added, merge
from game.storage.schema import NewerFormatError, lacks_columns, version_of
from game.storage.settings import PlayerCreation, Settings, decoded_settings
from game.storage.store import Store
from game.words import tr, tr_n, tr_phrase

_HEADER_BYTES = 100
_FOREIGN = Phrase("{name} is not a Skip-3 backup.")
_DAMAGED = Phrase("{name} is damaged, so nothing was restored.")
_NEWER = Phrase("{name} is from a newer version of Skip-3. Upgrade to restore it.")
_NO_BACKUP = Phrase("No backup was made: {cause}.")
_NOT_RESTORED = Phrase("Nothing was restored: {cause}.")


def backup_of(store: Store) -> bytes:
    """Return the bytes of a backup. Raise RefusalError if the saved games cannot be read."""
    if store.fault and store.fault not in STILL_READABLE:
        raise RefusalError(tr_phrase(_NO_BACKUP, cause=tr_phrase(store.fault)))
    try:
        with closing(store.snapshot()) as copy:
            return _bytes_of(copy)
    except FAULTS as fault:
        raise RefusalError(tr_phrase(_NO_BACKUP, cause=tr_phrase(cause_of(fault)))) from fault


def _bytes_of(copy: sqlite3.Connection) -> bytes:
    # VACUUM drops the free pages, and the header's mark that asks for a write-ahead log.
    if hasattr(copy, "serialize"):
        copy.execute("VACUUM")
        return copy.serialize()
    # Some builds of Python lack `serialize`. A file is second best, since the disk may be full.
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "backup.sqlite")
        copy.execute("VACUUM INTO CAST(? AS TEXT)", [os.fsencode(file)])
        return file.read_bytes()


def creations_only_in(
    backup: sqlite3.Connection, store: Store, creations: Sequence[PlayerCreation]
) -> list[PlayerCreation]:
    """Return those of `creations` that the backup holds, and `store` does not."""
    stored = backup.execute("SELECT name, value FROM settings")
    theirs = Settings(decoded_settings(stored), save=lambda name, value: None)
    return [
        creation
        for creation in creations
        if creation.cards_in(theirs) not in ("", creation.cards_in(store.settings))
    ]


def read_backup(path: Path) -> sqlite3.Connection:
    """Return an in-memory copy of the backup at `path`, migrated to the present format.

    Raise RefusalError if it is unreadable, foreign, newer or damaged, or is the file in use.
    """
    refuse_unless_ordinary(path)
    refusal = _FOREIGN
    try:
        if is_database(read_start(path, _HEADER_BYTES)):
            with closing(open_read_only(path)) as source:
                if _is_ours(source):
                    if source.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]:
                        return in_memory(source)
                    refusal = _DAMAGED
    except NewerFormatError:
        refusal = _NEWER
    except QUERY_FAULTS as fault:
        if not hints_at_damage(fault):
            raise unreadable(path, fault) from fault
        refusal = _DAMAGED
    raise RefusalError(tr_phrase(refusal, name=path.name))


def restore(store: Store, backup: sqlite3.Connection) -> Added:
    """Merge a backup into the store, or raise RefusalError and change nothing."""
    try:
        added = store.change(partial(merge, backup))
    except FAULTS as fault:
        raise RefusalError(tr_phrase(_NOT_RESTORED, cause=tr_phrase(cause_of(fault)))) from fault
    if added is None:
        assert store.fault
        raise RefusalError(tr_phrase(_NOT_RESTORED, cause=tr_phrase(store.fault)))
    return added


def account_of(
    added: Added, store: Store, backup: sqlite3.Connection, creations: Sequence[PlayerCreation]
) -> str:
    """Return what a restore added and what it left out, a sentence to a line."""
    lines = (
        tr_n("Added {count} game.", "Added {count} games.", added.games),
        tr_n(
            "Brought {count} game up to date.", "Brought {count} games up to date.", added.updated
        ),
        tr_n("Added {count} day played.", "Added {count} days played.", added.days),
        tr_n("Added {count} setting.", "Added {count} settings.", added.settings),
    )
    said = [line for line, number in zip(lines, added, strict=True) if number]
    said += [tr_phrase(each.left_out) for each in creations_only_in(backup, store, creations)]
    return "\n".join(said) or tr("Nothing was added: everything in the backup is already here.")


def _is_ours(source: sqlite3.Connection) -> bool:
    """Return whether Skip-3 wrote a database. Raise NewerFormatError if a later release did."""
    found = source.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    has_tables = {name for [name] in found} >= {"games", "days", "settings"}
    return has_tables and version_of(source) > 0 and not lacks_columns(source)
