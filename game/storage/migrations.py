"""Turns the `games` table of formats 1 to 5 into saved games and facts.

Everything comes from what is stored, so two files that hold one game agree on it. Unlike the rest
of storage, this module may name a game.
"""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from itertools import accumulate
from typing import Any
from zlib import crc32

from engine.cards import ALL_CARDS
from engine.deals import PuzzleSet
from game.storage.facts import INSERT_FACT, Fact, Kind, line_of
from game.storage.rows import footprint, put_game

_Old = dict[str, Any]

FIRST_COLUMNS = (
    *("id", "game", "deck", "number", "steps", "cursor", "moves", "result", "par", "helped", "day"),
)
"""The columns that every one of those formats has."""
_LATER_COLUMNS = (
    *("has_chosen", "daily", "seconds", "layout", "grade", "tries"),
    *("uid", "trail", "began_at", "played_at"),
)
_FROM_FORMAT_1 = (
    "UPDATE games SET has_chosen = moves > 0",
    # Format 1 had no `daily` column, so a deal of the day is recognised by its deal number.
    """UPDATE games SET daily = day
        WHERE number = CAST(julianday(day) - 1721424.5 AS INTEGER) * 618033 % 1000000 + 1""",
    """INSERT OR IGNORE INTO settings SELECT 'knows_the_rule', 'true' FROM games
        WHERE game IN ('classic', 'open') AND moves LIMIT 1""",
)
_DAY_MILLISECONDS = 86_400_000
# A row with an impossible value raises one of these. It is carried over as it is.
_DAMAGE = (TypeError, ValueError, AttributeError, OverflowError)


def adopt_old_games(connection: sqlite3.Connection, columns: set[str]) -> None:
    """Move every game out of the old table, which has these `columns`, and drop that table."""
    for name in _LATER_COLUMNS:
        if name not in columns:
            connection.execute(f"ALTER TABLE games ADD COLUMN {name}")
    for statement in _FROM_FORMAT_1 if "daily" not in columns else ():
        connection.execute(statement)
    if "uid" not in columns:
        _identify(connection)
    if "tried_on" not in columns:
        # Tries used to count only in puzzles. Elsewhere they were either help, or ordinary play.
        connection.execute("UPDATE games SET tries = 1 WHERE game != 'puzzle'")
    seen = Counter[str]()
    for old in _rows(connection, "ORDER BY began_at, trail, id"):
        with suppress(*_DAMAGE):
            _tell_apart(old, seen)
            _reopen_a_dead_end(old)
            if old["moves"] or old["helped"] or old["seconds"] or old["result"] is not None:
                connection.execute(INSERT_FACT, _verdict_of(old))
        known = {"uid": old["uid"] or "", "trail": old["trail"] or ""}
        with suppress(sqlite3.IntegrityError):
            put_game(connection, old["id"], old | known | {"opened_at": old["played_at"] or 0})
    connection.execute("DROP TABLE games")


def _rows(connection: sqlite3.Connection, order: str) -> Iterator[_Old]:
    found = connection.execute(f"SELECT * FROM games {order}")
    names = [name for name, *_ in found.description]
    return (dict(zip(names, values, strict=True)) for values in found)


def _identify(connection: sqlite3.Connection) -> None:
    """Give an id, a trail and times to the games of formats 1 to 3, as format 4 did.

    The times keep the order of the counter `turn`, which streaks of wins went by, and of the rows'
    ids, which runs of clean solves went by.
    """
    update = """UPDATE games SET uid = :uid, trail = :trail, grade = :grade, began_at = id,
        played_at = :played_at WHERE id = :id"""
    newest: dict[str, _Old] = {}
    for old in _rows(connection, "ORDER BY +turn, +id"):
        with suppress(*_DAMAGE):
            if old["game"] == "puzzle" and old["grade"] is None:
                old["grade"] = int(PuzzleSet.HUNDRED)
            dealt = repr((old["layout"] or old["deck"], old["daily"], old["grade"]))
            old["uid"] = f"{old['game']}-{crc32(dealt.encode()):08x}"
            old["trail"] = _trail_to(old["steps"], old["result"])
            midnight = (date.fromisoformat(old["day"]) - date(1970, 1, 1)).days * _DAY_MILLISECONDS
            earliest = newest[old["game"]]["played_at"] + 1 if old["game"] in newest else 0
            old["played_at"] = max(midnight + old["turn"], earliest)
            connection.execute(update, old)
            newest[old["game"]] = old
    # A setting used to name the solitaire that was played last.
    for [name] in connection.execute("SELECT value FROM settings WHERE name = 'last_game'"):
        for last in (old for game, old in newest.items() if json.dumps(game) == name):
            last["played_at"] = max(old["played_at"] for old in newest.values()) + 1
            connection.execute(update, last)
    connection.execute("DELETE FROM settings WHERE name = 'last_game'")


def _trail_to(steps: str, result: int | None) -> str:
    states = ["", *accumulate(steps.split(), lambda so_far, step: f"{so_far} {step}")]
    return "".join(footprint(state, None) for state in states[:-1]) + footprint(steps, result)


def _tell_apart(old: _Old, seen: Counter[str]) -> None:
    """Give a second game of the same cards its own id. `_identify` makes ids from the cards."""
    if old["uid"].startswith(f"{old['game']}-"):
        seen[old["uid"]] += 1
        if (count := seen[old["uid"]]) > 1:
            old["uid"] += f"-{count}"


def _reopen_a_dead_end(old: _Old) -> None:
    """Take the result from a FreeCell game that is stuck, since it can be undone and won."""
    if old["game"] == "freecell" and old["result"]:
        old["result"] = None


def _verdict_of(old: _Old) -> Fact:
    steps = old["steps"].split()
    moves = old["moves"] if old["result"] is None else len(steps)
    if old["game"] == "freecell" and old["result"] == 0 and not old["layout"]:
        # The game may have been closed while its last cards were flying home.
        moves += len(ALL_CARDS) - sum(step.endswith("h") for step in steps)
    return Fact(
        old["uid"],
        old["played_at"],
        Kind.INHERITED,
        since=old["began_at"],
        seconds=old["seconds"],
        result=old["result"],
        moves=moves,
        line=None if old["result"] is None else line_of(old["steps"]),
        tries=old["tries"],
        was_helped=old["helped"],
        had_chosen=old["has_chosen"],
    )
