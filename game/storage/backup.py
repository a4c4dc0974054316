"""Backs up the player's progress as one file, and restores such a file by merging it in."""

import sqlite3
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from engine.reasons import Phrase
from game.desktop.errors import RefusalError
from game.desktop.files.text import is_database, read_start, refuse_unless_ordinary, unreadable
from game.desktop.files.writing import drafting
from game.desktop.folders import FILE_NAME
from game.storage.database import (
    FAULTS,
    QUERY_FAULTS,
    STILL_READABLE,
    cause_of,
    create_private,
    hints_at_damage,
    open_read_only,
)
from game.storage.merging import IS_PORTABLE, Added, merge
from game.storage.schema import (
    TABLES,
    NewerFormatError,
    lacks_columns,
    tables_in,
    transaction,
    version_of,
)
from game.storage.settings import PlayerCreation, Settings, decoded_settings
from game.storage.store import Store
from game.words import tr, tr_n, tr_phrase

_HEADER_BYTES = 100
_FOREIGN = Phrase("{name} is not a Skip-3 backup.")
_DAMAGED = Phrase("{name} is damaged, so nothing was restored.")
_NEWER = Phrase("{name} is from a newer version of Skip-3. Upgrade to restore it.")
_NO_BACKUP = Phrase("No backup was made: {cause}.")
_NOT_RESTORED = Phrase("Nothing was restored: {cause}.")


class Backup(NamedTuple):
    """A backup that has been checked, with a private copy of it in the present format."""

    copy: Path
    settings: Settings
    games: int
    """How many of its games have been played."""

    def creations_not_in(
        self, store: Store, creations: Sequence[PlayerCreation]
    ) -> list[PlayerCreation]:
        """Return those of `creations` that the backup holds, and `store` does not."""
        return [
            creation
            for creation in creations
            if creation.cards_in(self.settings) not in ("", creation.cards_in(store.settings))
        ]


def back_up(store: Store, path: Path) -> None:
    """Write a backup to `path`, whole or not at all. Raise RefusalError if that fails."""
    if store.fault and store.fault not in STILL_READABLE:
        raise RefusalError(tr_phrase(_NO_BACKUP, cause=tr_phrase(store.fault)))
    with drafting(path) as draft:
        try:
            with closing(create_private(draft)) as backup, store.reading() as source:
                _copy_rows(source, backup)
        except FAULTS as fault:
            raise RefusalError(tr_phrase(_NO_BACKUP, cause=tr_phrase(cause_of(fault)))) from fault


def _copy_rows(source: sqlite3.Connection, backup: sqlite3.Connection) -> None:
    """Copy row by row, so that nothing which was left out or deleted lingers in a free page."""
    with transaction(backup):
        for table in TABLES:
            wanted = IS_PORTABLE if table == "settings" else "1"
            rows = source.execute(f"SELECT * FROM {table} WHERE {wanted}")
            slots = ", ".join("?" * len(rows.description))
            backup.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({slots})", rows)


@contextmanager
def read_backup(path: Path) -> Iterator[Backup]:
    """Check the backup at `path`, and keep a copy of it for as long as the block runs.

    Raise RefusalError if it is unreadable, foreign, newer or damaged, or is the file in use.
    """
    refuse_unless_ordinary(path)
    with tempfile.TemporaryDirectory(prefix="skip3-") as scratch:
        yield _checked_copy(path, Path(scratch, FILE_NAME))


def _checked_copy(path: Path, copy: Path) -> Backup:
    refusal = _FOREIGN
    try:
        if is_database(read_start(path, _HEADER_BYTES)):
            with closing(open_read_only(path)) as source:
                if _is_ours(source):
                    if source.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]:
                        return _copied(source, copy)
                    refusal = _DAMAGED
    except NewerFormatError:
        refusal = _NEWER
    except QUERY_FAULTS as fault:
        if not hints_at_damage(fault):
            raise unreadable(path, fault) from fault
        refusal = _DAMAGED
    raise RefusalError(tr_phrase(refusal, name=path.name))


def _copied(source: sqlite3.Connection, copy: Path) -> Backup:
    with closing(create_private(copy, source)) as backup:
        values = decoded_settings(backup.execute("SELECT name, value FROM settings"))
        [games] = backup.execute("SELECT count(*) FROM saved_games WHERE moves").fetchone()
    return Backup(copy, Settings(values, save=lambda name, value: None), games)


def restore(store: Store, backup: Backup) -> Added:
    """Merge a backup into the store, or raise RefusalError and change nothing."""
    try:
        added = store.change(merge, backup.copy)
    except FAULTS as fault:
        raise RefusalError(tr_phrase(_NOT_RESTORED, cause=tr_phrase(cause_of(fault)))) from fault
    if added is None:
        assert store.fault
        raise RefusalError(tr_phrase(_NOT_RESTORED, cause=tr_phrase(store.fault)))
    return added


def account_of(added: Added, left_out: Sequence[PlayerCreation]) -> str:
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
    said += [tr_phrase(each.left_out) for each in left_out]
    return "\n".join(said) or tr("Nothing was added: everything in the backup is already here.")


def _is_ours(source: sqlite3.Connection) -> bool:
    """Return whether Skip-3 wrote a database. Raise NewerFormatError if a later release did."""
    tables = tables_in(source)
    has_tables = tables >= {"days", "settings"} and bool(tables & {"games", "saved_games"})
    return has_tables and version_of(source) > 0 and not lacks_columns(source)
