"""The tables of the file, and its format's version."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

_FIRST_FORMAT = (
    """CREATE TABLE IF NOT EXISTS games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        game TEXT NOT NULL,        -- its id in the catalogue
        deck TEXT NOT NULL,        -- the cards' codes, in dealing order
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
)
_FIRST_COLUMNS = {"id", "game", "deck", "number", "steps", "cursor", "moves", "result", "par"}
_FIRST_COLUMNS |= {"helped", "day", "turn"}
_ADDED_COLUMNS = {
    "has_chosen": "INTEGER NOT NULL DEFAULT 0",  # whether any move was not the only one
    "daily": "TEXT",  # the date whose puzzle or deal it is
    "cost": "REAL",  # of a finished Classic game's choices, in expected piles
    "marked": "INTEGER",  # the rank that the player is keeping
    "bookmark": "TEXT",  # the steps that lead to it
    "seconds": "REAL",  # on its clock; null if it was begun without one
    "layout": "TEXT",  # the position that it starts from, if not from a deal
}
# Home looks the daily games up at launch, however many others there are.
_DAILY_INDEX = "CREATE INDEX IF NOT EXISTS dailies ON games (game, daily) WHERE daily NOT NULL"
_FROM_FORMAT_1 = (
    "UPDATE games SET has_chosen = moves > 0",
    # Format 1 kept only the number of a deal of the day.
    """UPDATE games SET daily = day
        WHERE number = CAST(julianday(day) - 1721424.5 AS INTEGER) * 618033 % 1000000 + 1""",
    """INSERT OR IGNORE INTO settings SELECT 'knows_the_rule', 'true' FROM games
        WHERE game IN ('classic', 'open') AND moves LIMIT 1""",
)
FORMAT_VERSION = 2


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


def lacks_columns(connection: sqlite3.Connection) -> bool:
    """Whether the table of games is there, but not as any release made it."""
    columns = _columns(connection)
    return bool(columns) and not columns >= _FIRST_COLUMNS


def bring_up_to_date(connection: sqlite3.Connection) -> None:
    """Create whatever is missing. A file that lacks nothing is not written to."""
    tables = {name for [name] in connection.execute("SELECT name FROM sqlite_master")}
    is_whole = tables >= {"days", "settings"} and _columns(connection) >= _ADDED_COLUMNS.keys()
    if version_of(connection) == FORMAT_VERSION and is_whole:
        return
    with transaction(connection):
        # Read under the lock, since another window may be at the same work.
        version = version_of(connection)
        for statement in _FIRST_FORMAT:
            connection.execute(statement)
        for name, kind in _ADDED_COLUMNS.items():
            if name not in _columns(connection):
                connection.execute(f"ALTER TABLE games ADD COLUMN {name} {kind}")
        connection.execute(_DAILY_INDEX)
        for statement in _FROM_FORMAT_1 if version == 1 else ():
            connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {FORMAT_VERSION}")


def _columns(connection: sqlite3.Connection) -> set[str]:
    return {column[1] for column in connection.execute("PRAGMA table_info(games)")}
