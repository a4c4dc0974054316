"""Merges the games, days and settings of another database into the player's own.

Games have no id that holds across files, so they are matched by their cards and steps.
"""

import math
import sqlite3
from collections import defaultdict
from itertools import count
from typing import NamedTuple

from game.storage import settings
from game.storage.rows import COLUMNS, SELECT_GAMES, SavedGame, put_game

_OF_ONE_COMPUTER = {
    settings.SCREEN.name,
    settings.LAST_FOLDER.name,
    settings.EXPORT_FOLDER.name,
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
    ours, theirs = _games(target), _games(source)
    games = updated = 0
    for game in {saved.game for saved in theirs}:
        sides = ({s: i for s, i in side.items() if s.game == game} for side in (ours, theirs))
        new, changed = _merge_solitaire(target, *sides)
        games, updated = games + new, updated + changed
    days = source.execute("SELECT day FROM days WHERE date(day) = day")
    new_days = target.executemany("INSERT OR IGNORE INTO days VALUES (?)", days).rowcount
    stored = source.execute("SELECT name, value FROM settings")
    wanted = [pair for pair in stored if pair[0] not in _OF_ONE_COMPUTER]
    new_settings = target.executemany("INSERT OR IGNORE INTO settings VALUES (?, ?)", wanted)
    return Added(games, updated, new_days, new_settings.rowcount)


def _games(connection: sqlite3.Connection) -> dict[SavedGame, int]:
    """Return each valid game with its row's id, in the order in which they were last played."""
    rows = connection.execute(f"{SELECT_GAMES} ORDER BY turn, id")
    return {SavedGame(*values): row_id for row_id, *values in rows}


def _merge_solitaire(
    target: sqlite3.Connection, ours: dict[SavedGame, int], theirs: dict[SavedGame, int]
) -> tuple[int, int]:
    """Merge the games of one solitaire. Return how many were added, and how many were updated."""
    twins = _twins(list(ours), list(theirs))
    updated = [own for other, own in twins.items() if _take_the_best(own, other)]
    for own in updated:
        put_game(target, own, ours[own], own.day, own.turn)
    # A game that was only dealt is not worth keeping, except as the one that a new player resumes.
    new = [s for s in theirs if s not in twins and not (ours and _is_untouched(s))]
    if new:
        order, earlier = _in_order(list(ours), list(theirs), twins, new)
        # The run of clean solves goes by id, so games from before ours get ids below ours.
        [lowest] = target.execute("SELECT min(0, coalesce(min(id), 0)) FROM games").fetchone()
        low_ids = count(lowest - len(earlier))
        turns = {saved: turn for turn, saved in enumerate(order, start=1)}
        for saved in sorted(new, key=theirs.__getitem__):
            row_id = next(low_ids) if saved in earlier else None
            put_game(target, saved, row_id, saved.day, turns[saved])
        moved = [(turns[saved], row_id) for saved, row_id in ours.items()]
        target.executemany("UPDATE games SET turn = ? WHERE id = ?", moved)
    return sum(not _is_untouched(saved) for saved in new), len(updated)


def _twins(ours: list[SavedGame], theirs: list[SavedGame]) -> dict[SavedGame, SavedGame]:
    """Map each of their games to the one of ours that is the same game, using each of ours once.

    Two games of the same cards are the same if they have the same steps and result, or else if one
    is unfinished and the other went on from it.
    """
    deals = defaultdict[object, tuple[list[SavedGame], list[SavedGame]]](lambda: ([], []))
    for side, games in enumerate((ours, theirs)):
        for s in games:
            deals[s.deck, s.layout, s.daily, s.grade][side].append(s)
    twins = {}
    for here, there in deals.values():
        for other in sorted(there, key=_merit):
            alike = [own for own in here if (own.steps, own.result) == (other.steps, other.result)]
            if alike:
                twins[other] = min(alike, key=_merit)
                here.remove(twins[other])
                there.remove(other)
        # The longest choose first, since a shorter game has more that it can be the start of.
        for short in sorted(here + there, key=lambda saved: -len(saved.steps)):
            own_side, far_side = (here, there) if short in here else (there, here)
            long = next((saved for saved in far_side if _leads_to(short, saved)), None)
            if long and short in own_side:
                twins |= {long: short} if own_side is here else {short: long}
                own_side.remove(short)
                far_side.remove(long)
    return twins


def _leads_to(short: SavedGame, long: SavedGame) -> bool:
    steps = short.steps.split()
    return short.result is None and long.steps.split()[: len(steps)] == steps


def _merit(saved: SavedGame) -> tuple[bool, int, float]:
    """Return a key by which the cleanest and quickest play of the same steps sorts first."""
    return saved.helped, saved.tries, saved.seconds or math.inf


def _take_the_best(own: SavedGame, other: SavedGame) -> bool:
    """Copy into `own` what is further on or better in its twin. Return whether anything was."""
    if own.result is not None:
        # A puzzle has few solutions, so the same steps may have earned a star on one side only.
        if is_better := other.result is not None and _merit(other) < _merit(own):
            own.helped, own.tries, own.seconds = other.helped, other.tries, other.seconds
        return is_better
    if other.result is None and len(other.steps) <= len(own.steps):
        return False
    if other.result is None:
        other.helped, other.tries = own.helped or other.helped, max(own.tries, other.tries)
    for name in COLUMNS.keys() - {"turn"}:
        setattr(own, name, getattr(other, name))
    return True


def _in_order(
    ours: list[SavedGame],
    theirs: list[SavedGame],
    twins: dict[SavedGame, SavedGame],
    new: list[SavedGame],
) -> tuple[list[SavedGame], set[SavedGame]]:
    """Return our games and the `new` ones in one order, and those of `new` that count as earlier.

    Streaks are counted along this order, and its last game is the one to resume. New games follow
    ours only if the other side went on from where we stopped.
    """
    resumed = [ours.pop()] if ours and ours[-1].result is None else []
    waiting = []
    if new[-1] is theirs[-1] and new[-1].result is None:
        *new, in_play = new
        if resumed and not _is_untouched(resumed[0]):
            waiting = [in_play]
        else:
            resumed.append(in_play)
    last = next(filter(_counts, reversed(ours)), None)
    shared = (place for place, other in enumerate(theirs) if twins.get(other) is last)
    since = set(theirs[next(shared, len(theirs)) if last else 0 :])
    earlier = [saved for saved in new if saved not in since] + waiting
    later = [saved for saved in new if saved in since]
    return _between_runs(ours + later, earlier) + resumed, set(earlier)


def _between_runs(games: list[SavedGame], extra: list[SavedGame]) -> list[SavedGame]:
    """Return `games` with `extra` put in so that no run of wins is split, and the last stays last.

    The wins that end `extra` need a loss on each side. They go with the run that has fewest wins,
    which is usually none.
    """
    (*ended, present), (*more, unended) = _runs(games), _runs(extra)
    ended += more
    shortest = min(reversed(ended), key=lambda run: sum(map(_counts, run)), default=present)
    shortest[:0] = unended
    return [saved for run in (*ended, present) for saved in run]


def _runs(games: list[SavedGame]) -> list[list[SavedGame]]:
    """Split `games` after each one that ends a winning streak."""
    runs: list[list[SavedGame]] = [[]]
    for saved in games:
        runs[-1].append(saved)
        # A win leaves one pile in Skip-3, and no card in FreeCell, where one is never left.
        if _counts(saved) and saved.result not in (0, 1):
            runs.append([])
    return runs


def _counts(saved: SavedGame) -> bool:
    """Return whether a game affects a winning streak, for better or worse.

    It does if it began from a deal, and was either finished or left after a real choice.
    """
    return saved.layout is None and (saved.result is not None or bool(saved.has_chosen))


def _is_untouched(saved: SavedGame) -> bool:
    return not (saved.moves or saved.helped) and saved.result is None
