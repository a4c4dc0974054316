"""Merges the games, days and settings of another database into the player's own.

A merge is a union, in which the later of two copies of a game stands for both.
"""

import math
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from copy import copy
from typing import NamedTuple

from game.storage import settings
from game.storage.rows import OLDEST_FIRST, SELECT_GAMES, SavedGame, put_game, read_game

_OF_ONE_COMPUTER = {
    settings.SCREEN.name,
    settings.LAST_FOLDER.name,
    settings.EXPORT_FOLDER.name,
    settings.FILES_READ.name,
    settings.WINDOW_WIDTH.name,
    settings.WINDOW_HEIGHT.name,
    settings.WINDOW_MAXIMISED.name,
    settings.WINDOW_FULL_SCREEN.name,
    settings.WINDOW_MONITOR.name,
}


class Added(NamedTuple):
    """How much a merge added. `updated` counts games that went further or better elsewhere."""

    games: int
    updated: int
    days: int
    settings: int


def merge(source: sqlite3.Connection, target: sqlite3.Connection) -> Added:
    """Add to `target` what only `source` has. The caller holds a transaction on `target`."""
    ours, games, updated = _games(target), 0, 0
    for uid, theirs in _games(source).items():
        for own, other in _paired(ours[uid], theirs):
            if own is None:
                put_game(target, other, None)
                games += not other.is_idle
            elif vars(merged := _combined(own, other)) != vars(own):
                put_game(target, merged, own.row)
                is_news = (merged.trail, _merit(merged)) != (own.trail, _merit(own))
                updated += is_news and not merged.is_idle
    _drop_blank_games(target)
    days = source.execute("SELECT day FROM days WHERE date(day) = day")
    new_days = target.executemany("INSERT OR IGNORE INTO days VALUES (?)", days).rowcount
    stored = source.execute("SELECT name, value FROM settings")
    wanted = [pair for pair in stored if pair[0] not in _OF_ONE_COMPUTER]
    new_settings = target.executemany("INSERT OR IGNORE INTO settings VALUES (?, ?)", wanted)
    return Added(games, updated, new_days, new_settings.rowcount)


def _games(connection: sqlite3.Connection) -> defaultdict[str, list[SavedGame]]:
    """Return the valid games by id. Copies that were played on in different ways share one."""
    games = defaultdict(list)
    for saved in map(read_game, connection.execute(SELECT_GAMES)):
        games[saved.uid].append(saved)
    return games


def _drop_blank_games(connection: sqlite3.Connection) -> None:
    """Delete the games that were only dealt, and that one side has since replaced."""
    games = list(map(read_game, connection.execute(f"{SELECT_GAMES} {OLDEST_FIRST}")))
    latest = {saved.game: saved for saved in games}
    replaced = [
        [saved.row] for saved in games if saved.is_blank and saved is not latest[saved.game]
    ]
    connection.executemany("DELETE FROM games WHERE id = ?", replaced)


def _paired(
    ours: list[SavedGame], theirs: list[SavedGame]
) -> Iterator[tuple[SavedGame | None, SavedGame]]:
    """Yield each of their copies of a game with ours that is on the same line of play, if any."""
    unpaired, trails = sorted(ours, key=_merit), {own.trail for own in ours}
    # Equal copies pair off first, the cleanest with the cleanest.
    for other in sorted(theirs, key=lambda each: (each.trail not in trails, _merit(each))):
        related = [own for own in unpaired if own.follows(other) or other.follows(own)]
        own = min(related, key=lambda own: abs(len(own.trail) - len(other.trail)), default=None)
        unpaired = [each for each in unpaired if each is not own]
        yield own, other


def _combined(own: SavedGame, other: SavedGame) -> SavedGame:
    """Return the one game that two copies make, which is the same whichever of them is ours."""
    both = (own, other)
    merged = copy(max(both, key=lambda each: (len(each.trail), each.played_at, each.cursor)))
    merged.row, merged.began_at = own.row, min(own.began_at, other.began_at)
    merged.par, merged.number = own.par or other.par, own.number or other.number
    merged.daily = merged.daily or own.daily or other.daily
    for each in both:
        merged.learn_from(each, is_open=merged.result is None)
    if own.trail != other.trail:
        return merged
    merged.cost = other.cost if own.cost is None else own.cost
    if merged.result is None:
        merged.seconds = max(both, key=lambda each: each.seconds or 0).seconds
    else:
        # The same moves may have earned a star on one side only.
        best = min(both, key=_merit)
        merged.helped, merged.tries, merged.seconds = best.helped, best.tries, best.seconds
    return merged


def _merit(saved: SavedGame) -> tuple[bool, int, float]:
    """Return a key by which the cleanest and quickest play of the same steps sorts first."""
    return saved.helped, saved.tries, saved.seconds or math.inf
