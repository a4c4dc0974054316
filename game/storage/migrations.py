"""Fills in what the games of earlier formats lack. Unlike other storage, it may name a game."""

import json
import sqlite3
from datetime import date
from itertools import accumulate
from zlib import crc32

from engine.deals import PuzzleSet
from game.storage.rows import SELECT_GAMES, SavedGame, footprint, put_game, read_game

RENAMED = {"turn": "played_at"}
"""The columns that had another name before format 4."""

FROM_FORMAT_1 = (
    "UPDATE games SET has_chosen = moves > 0",
    # Format 1 had no `daily` column, so a deal of the day is recognised by its deal number.
    """UPDATE games SET daily = day
        WHERE number = CAST(julianday(day) - 1721424.5 AS INTEGER) * 618033 % 1000000 + 1""",
    """INSERT OR IGNORE INTO settings SELECT 'knows_the_rule', 'true' FROM games
        WHERE game IN ('classic', 'open') AND moves LIMIT 1""",
)
_DAY_MILLISECONDS = 86_400_000


def identify_old_games(connection: sqlite3.Connection) -> None:
    """Give an id, a trail and times to each game that was saved before format 4.

    All come from what is stored, so two files that hold one game agree on it. `played_at` holds a
    counter until then. The times keep the order of that counter, which streaks of wins went by,
    and of the rows' ids, which runs of clean solves went by.
    """
    rows = connection.execute(f"{SELECT_GAMES} WHERE uid = '' ORDER BY played_at, id").fetchall()
    newest: dict[str, SavedGame] = {}
    for saved in map(read_game, rows):
        if saved.game == "puzzle" and saved.grade is None:
            saved.grade = int(PuzzleSet.HUNDRED)
        dealt = repr((saved.layout or saved.deck, saved.daily, saved.grade))
        saved.uid = f"{saved.game}-{crc32(dealt.encode()):08x}"
        states = accumulate(saved.steps.split(), lambda steps, step: f"{steps} {step}")
        saved.trail = "".join(footprint(steps, None) for steps in ["", *states][:-1])
        saved.extend_trail()
        midnight = (date.fromisoformat(saved.day) - date(1970, 1, 1)).days * _DAY_MILLISECONDS
        earliest = newest[saved.game].played_at + 1 if saved.game in newest else 0
        saved.played_at = max(midnight + saved.played_at, earliest)
        saved.began_at = saved.row or 0
        put_game(connection, saved, saved.row)
        newest[saved.game] = saved
    # A setting used to name the solitaire that was played last.
    for [name] in connection.execute("SELECT value FROM settings WHERE name = 'last_game'"):
        for last in (saved for game, saved in newest.items() if json.dumps(game) == name):
            last.played_at = max(saved.played_at for saved in newest.values()) + 1
            put_game(connection, last, last.row)
    connection.execute("DELETE FROM settings WHERE name = 'last_game'")


def date_old_tries(connection: sqlite3.Connection) -> None:
    """Give each game that was tried before format 5 its date, and keep the verdict that it had.

    Tries used to count only in puzzles. Elsewhere they were either help, or ordinary play.
    """
    connection.execute(
        """UPDATE games SET tried_on = day, tries = iif(game = 'puzzle', tries, 1)
            WHERE tried_on IS NULL AND (has_chosen OR helped OR tries > 1)"""
    )
