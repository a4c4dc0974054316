"""Merges a backup into the player's own database, and works out what that would add.

A merge is a union. Both functions take a connection that has the backup attached as `backup`.
"""

import sqlite3
from typing import NamedTuple

from game.storage import settings
from game.storage.columns import all_valid
from game.storage.facts import FACT_COLUMNS
from game.storage.rows import COLUMN_NAMES, COLUMNS, IS_BLANK, NEWEST_FIRST, SavedGame, keep_game

_OF_ONE_COMPUTER = (
    *(settings.SCREEN, settings.LAST_FOLDER, settings.EXPORT_FOLDER, settings.FILES_READ),
    settings.SHORTCUT_WAS_OFFERED,
    *(settings.WINDOW_WIDTH, settings.WINDOW_HEIGHT, settings.WINDOW_MONITOR),
    *(settings.WINDOW_MAXIMISED, settings.WINDOW_FULL_SCREEN),
)
IS_PORTABLE = f"name NOT IN ({', '.join(repr(each.name) for each in _OF_ONE_COMPUTER)})"
"""True of a setting that means something on another computer. A backup holds no others."""

_THEIR_GAMES = f"(SELECT * FROM backup.saved_games WHERE {all_valid(COLUMNS)}) AS theirs"
_THEIR_FACTS = f"(SELECT * FROM backup.facts WHERE {all_valid(FACT_COLUMNS)}) AS theirs"
_OUR_COPIES = "SELECT 1 FROM main.saved_games AS ours WHERE ours.uid = theirs.uid"
_FOLLOWS_THEIRS = "substr(ours.trail, 1, length(theirs.trail)) = theirs.trail"
_LEADS_TO_THEIRS = "substr(theirs.trail, 1, length(ours.trail)) = ours.trail"
_IS_THE_SAME = " AND ".join(f"ours.{name} IS theirs.{name}" for name in COLUMNS)

_GAMES_PLAYED_FURTHER = f"""
    SELECT uid, NOT EXISTS ({_OUR_COPIES} AND {_LEADS_TO_THEIRS}) AS is_new FROM {_THEIR_GAMES}
    WHERE (moves OR result NOT NULL) AND NOT EXISTS ({_OUR_COPIES} AND {_FOLLOWS_THEIRS})"""
_GAMES_WITH_NEW_FACTS = f"""
    SELECT uid, 0 FROM {_THEIR_FACTS} WHERE NOT EXISTS (
        SELECT 1 FROM main.facts AS ours WHERE ours.uid = theirs.uid AND ours.at >= theirs.at
        AND ours.kind = theirs.kind AND ours.since = theirs.since)"""
_NEW_DAYS = "SELECT day FROM backup.days WHERE date(day) = day EXCEPT SELECT day FROM main.days"
_NEW_SETTINGS = f"""SELECT * FROM backup.settings
    WHERE {IS_PORTABLE} AND name NOT IN (SELECT name FROM main.settings)"""


class Added(NamedTuple):
    """How much a merge adds. `updated` counts the games of which the backup knows more."""

    games: int
    updated: int
    days: int
    settings: int


def news_in_backup(connection: sqlite3.Connection) -> Added:
    """Return how much the backup holds that the player's own database lacks."""
    news = f"{_GAMES_PLAYED_FURTHER} UNION ALL {_GAMES_WITH_NEW_FACTS}"
    by_game = f"SELECT sum(is_new) AS new_copies FROM ({news}) GROUP BY uid"
    counts = f"""SELECT total(new_copies), total(new_copies = 0),
        (SELECT count(*) FROM ({_NEW_DAYS})), (SELECT count(*) FROM ({_NEW_SETTINGS}))
        FROM ({by_game})"""
    return Added(*map(int, connection.execute(counts).fetchone()))


def merge(connection: sqlite3.Connection) -> Added:
    """Add what only the backup has, within the caller's transaction, and return how much."""
    added = news_in_backup(connection)
    differing = f"NOT EXISTS ({_OUR_COPIES} AND {_IS_THE_SAME})"
    for values in connection.execute(
        f"SELECT {COLUMN_NAMES} FROM {_THEIR_GAMES} WHERE {differing}"
    ):
        keep_game(connection, SavedGame(*values))
    connection.execute(f"INSERT OR IGNORE INTO main.facts SELECT * FROM {_THEIR_FACTS}")
    connection.execute(f"INSERT INTO main.days {_NEW_DAYS}")
    connection.execute(f"INSERT INTO main.settings {_NEW_SETTINGS}")
    latest = f"SELECT id FROM valid_games WHERE game = saved_games.game {NEWEST_FIRST} LIMIT 1"
    connection.execute(f"DELETE FROM main.saved_games WHERE {IS_BLANK} AND id != ({latest})")
    return added
