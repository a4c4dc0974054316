"""The database's tables and format version, and the code that creates or migrates them."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from game.storage.migrations import FROM_FORMAT_1, RENAMED, date_old_tries, identify_old_games
from game.storage.rows import COLUMNS

_TABLES = (
    "CREATE TABLE IF NOT EXISTS games (id INTEGER PRIMARY KEY AUTOINCREMENT, {})".format(
        ", ".join(f"{name} {column.type}" for name, column in COLUMNS.items())
    ),
    "CREATE TABLE IF NOT EXISTS days (day TEXT PRIMARY KEY) WITHOUT ROWID",
    """CREATE TABLE IF NOT EXISTS settings (
        name TEXT PRIMARY KEY, value TEXT NOT NULL
    ) WITHOUT ROWID""",
)
_INDEXES = (
    "DROP INDEX IF EXISTS games_by_turn",
    "CREATE INDEX IF NOT EXISTS games_in_order ON games (game, played_at, uid)",
    "CREATE INDEX IF NOT EXISTS games_by_time ON games (played_at)",
    "CREATE INDEX IF NOT EXISTS games_by_try ON games (game, tried_on)",
    # The home screen looks up the daily games at launch, which must stay fast in a large file.
    "CREATE INDEX IF NOT EXISTS dailies ON games (game, daily) WHERE daily NOT NULL",
)
# Games are loaded through this view, so a row with an impossible value harms no other.
_VALID_GAMES = (
    "CREATE TEMP VIEW IF NOT EXISTS valid_games AS SELECT * FROM games WHERE "
    + " AND ".join(f"({column.condition(name)})" for name, column in COLUMNS.items())
)
FORMAT_VERSION = 5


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
    """Return whether the `games` table exists but lacks a column that every release has had."""
    columns = {RENAMED.get(name, name) for name in _columns(connection)}
    first = {name for name, column in COLUMNS.items() if column.since == 1}
    return bool(columns) and not columns >= {"id", *first}


def bring_up_to_date(connection: sqlite3.Connection) -> None:
    """Create or migrate the tables as needed. An up-to-date file is not written to."""
    tables = {name for [name] in connection.execute("SELECT name FROM sqlite_master")}
    is_whole = tables >= {"days", "settings"} and _columns(connection) >= COLUMNS.keys()
    if version_of(connection) != FORMAT_VERSION or not is_whole:
        with transaction(connection):
            _migrate(connection)
    connection.execute(_VALID_GAMES)


def _migrate(connection: sqlite3.Connection) -> None:
    # The version is read again under the lock, since another window may be doing the same work.
    version = version_of(connection)
    for statement in _TABLES:
        connection.execute(statement)
    if lacks_columns(connection):
        # This query is meant to fail: SQLite's error gets the file treated as damaged.
        connection.execute(f"SELECT id, {', '.join(COLUMNS)} FROM games")
    for name in RENAMED.keys() & _columns(connection):
        connection.execute(f"ALTER TABLE games RENAME COLUMN {name} TO {RENAMED[name]}")
    for name in [name for name in COLUMNS if name not in _columns(connection)]:
        connection.execute(f"ALTER TABLE games ADD COLUMN {name} {COLUMNS[name].type}")
    for statement in (*_INDEXES, _VALID_GAMES, *(FROM_FORMAT_1 if version == 1 else ())):
        connection.execute(statement)
    identify_old_games(connection)
    date_old_tries(connection)
    connection.execute(f"PRAGMA user_version = {FORMAT_VERSION}")


def _columns(connection: sqlite3.Connection) -> set[str]:
    return {column[1] for column in connection.execute("PRAGMA table_info(games)")}
