"""The tables of the file, and its format's version."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

FORMAT_VERSION = 1

_SCHEMA = (
    """CREATE TABLE IF NOT EXISTS games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        game TEXT NOT NULL,        -- its id in the catalogue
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
    "CREATE INDEX IF NOT EXISTS games_by_turn ON games (game, turn)",
    "CREATE TABLE IF NOT EXISTS days (day TEXT PRIMARY KEY) WITHOUT ROWID",
    """CREATE TABLE IF NOT EXISTS settings (
        name TEXT PRIMARY KEY, value TEXT NOT NULL
    ) WITHOUT ROWID""",
    f"PRAGMA user_version = {FORMAT_VERSION}",
)


class NewerFormatError(Exception):
    """The file is from a later release, and must be left as it is."""


@contextmanager
def transaction(connection: sqlite3.Connection) -> Iterator[None]:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


def version_of(connection: sqlite3.Connection) -> int:
    """0 for a file with nothing in it yet."""
    version = int(connection.execute("PRAGMA user_version").fetchone()[0])
    if version > FORMAT_VERSION:
        raise NewerFormatError
    return version


def bring_up_to_date(connection: sqlite3.Connection) -> None:
    """Create whatever is missing. A file that lacks nothing is not written to."""
    tables = {name for [name] in connection.execute("SELECT name FROM sqlite_master")}
    if version_of(connection) == FORMAT_VERSION and tables >= {"games", "days", "settings"}:
        return
    with transaction(connection):
        for statement in _SCHEMA:
            connection.execute(statement)
