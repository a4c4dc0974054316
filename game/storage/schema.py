"""The database's tables and format version, and the code that creates or migrates them."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from game.storage.columns import Column, all_valid
from game.storage.facts import FACT_COLUMNS
from game.storage.migrations import FIRST_COLUMNS, adopt_old_games
from game.storage.rows import CARDS_KEY, COLUMNS

FORMAT_VERSION = 6


def _declared(columns: dict[str, Column]) -> str:
    return ", ".join(f"{name} {column.type}" for name, column in columns.items())


TABLES = {
    "saved_games": f"(id INTEGER PRIMARY KEY, {_declared(COLUMNS)})",
    "facts": f"({_declared(FACT_COLUMNS)}, PRIMARY KEY (uid, at, kind)) WITHOUT ROWID",
    "days": "(day TEXT PRIMARY KEY) WITHOUT ROWID",
    "settings": "(name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
}
_INDEXES = {
    "games_by_uid": "saved_games (uid)",
    "games_to_resume": "saved_games (game, opened_at)",
    "games_by_opening": "saved_games (opened_at)",
    "games_by_cards": f"saved_games (game, {CARDS_KEY})",
    # The home screen looks up the daily games at launch, which must stay fast in a large file.
    "daily_games": "saved_games (game, daily) WHERE daily NOT NULL",
    "facts_by_time": "facts (at)",
}
# Everything is read through these views, so a row with an impossible value harms no other.
_VIEWS = {
    "valid_games": f"SELECT * FROM main.saved_games WHERE {all_valid(COLUMNS)}",
    "valid_facts": f"SELECT * FROM main.facts WHERE {all_valid(FACT_COLUMNS)}",
}
_NEEDED_COLUMNS = {"games": FIRST_COLUMNS, "saved_games": COLUMNS, "facts": FACT_COLUMNS}


class NewerFormatError(Exception):
    """The database was written by a later release, and must not be changed."""


@contextmanager
def transaction(connection: sqlite3.Connection) -> Iterator[None]:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


def version_of(connection: sqlite3.Connection) -> int:
    """Return the database's format version, which is 0 for an empty file.

    Raise NewerFormatError if the version is later than this release knows.
    """
    version = int(connection.execute("PRAGMA user_version").fetchone()[0])
    if version > FORMAT_VERSION:
        raise NewerFormatError
    return version


def lacks_columns(connection: sqlite3.Connection) -> bool:
    """Return whether a table exists but lacks a column that every release gave it."""
    return any(
        (columns := _columns(connection, table)) and not columns >= set(needed)
        for table, needed in _NEEDED_COLUMNS.items()
    )


def tables_in(connection: sqlite3.Connection) -> set[str]:
    found = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
    return {name for [name] in found}


def bring_up_to_date(connection: sqlite3.Connection) -> None:
    """Create or migrate the tables as needed. An up-to-date file is not written to."""
    if version_of(connection) != FORMAT_VERSION or not tables_in(connection) >= TABLES.keys():
        migrate(connection)
    _fail_on_a_missing_column(connection)
    for name, query in _VIEWS.items():
        connection.execute(f"CREATE TEMP VIEW IF NOT EXISTS {name} AS {query}")


def migrate(connection: sqlite3.Connection) -> None:
    """Create the tables that are missing, and move an earlier format's games into them."""
    with transaction(connection):
        # The version is read again under the lock, since another window may be doing this too.
        version_of(connection)
        _fail_on_a_missing_column(connection)
        for name, declaration in TABLES.items():
            connection.execute(f"CREATE TABLE IF NOT EXISTS {name} {declaration}")
        if old_columns := _columns(connection, "games"):
            adopt_old_games(connection, old_columns)
        for name, declaration in _INDEXES.items():
            connection.execute(f"CREATE INDEX IF NOT EXISTS {name} ON {declaration}")
        connection.execute(f"PRAGMA user_version = {FORMAT_VERSION}")


def _fail_on_a_missing_column(connection: sqlite3.Connection) -> None:
    """Raise SQLite's own error for a table that lacks a column, which marks the file as damaged."""
    for table in _NEEDED_COLUMNS.keys() & tables_in(connection):
        connection.execute(f"SELECT {', '.join(_NEEDED_COLUMNS[table])} FROM {table} LIMIT 0")


def _columns(connection: sqlite3.Connection, table: str) -> set[str]:
    return {column[1] for column in connection.execute(f"PRAGMA table_info({table})")}
