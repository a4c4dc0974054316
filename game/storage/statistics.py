"""Queries that compute statistics from the saved games: totals, streaks and recent results."""

from collections import Counter, defaultdict
from datetime import date, timedelta
from typing import NamedTuple

from engine.deals import PuzzleSet
from game.storage.rows import COLUMNS, IS_CLEAN, NEWEST_FIRST, OLDEST_FIRST
from game.storage.store import Store

_RECENT = 100
_IS_PLAYED = "game = ?1 AND (moves OR result NOT NULL)"
_LAST_PLAYED = f"SELECT id FROM valid_games WHERE {_IS_PLAYED} {NEWEST_FIRST} LIMIT 1"
_IS_LEFT = f"(result IS NULL AND has_chosen AND id != ({_LAST_PLAYED}))"
# The sums read every game, so they check only the columns that they use. Checking them all, as the
# `valid_games` view does, takes twice as long.
_IS_SOUND = " AND ".join(
    f"({COLUMNS[name].condition(name)})"
    for name in ("result", "helped", "tries", "seconds", "played_at")
)
_COUNTED = f"game = ?1 AND layout IS NULL AND (result NOT NULL OR {_IS_LEFT}) AND {_IS_SOUND}"
_IS_A_CLEAN_WIN = f"(result IS ?2 AND {IS_CLEAN})"


class Wins(NamedTuple):
    """How many games were won. The streaks, the time and the moves are those of clean wins."""

    total: int
    streak: int
    best_streak: int
    best_time: float | None
    fewest_moves: int | None


class Summary(NamedTuple):
    """The totals for one solitaire. `results` maps each final score to its number of games."""

    results: Counter[int]
    clean: Counter[int]
    """The same, for the clean games alone."""
    unfinished: int
    wins: Wins

    @property
    def finished(self) -> int:
        return sum(self.results.values())

    @property
    def played(self) -> int:
        return self.finished + self.unfinished

    @property
    def best(self) -> int | None:
        """The best result of a clean game."""
        return min(self.clean, default=None)

    @property
    def average(self) -> float | None:
        total = sum(result * count for result, count in self.results.items())
        return total / self.finished if self.results else None

    @property
    def win_rate(self) -> float | None:
        """The share of games that were won, or None if there are none."""
        return self.wins.total / self.played if self.played else None


class Record(NamedTuple):
    """One saved game, as shown in the list of recent games."""

    id: int
    day: str
    number: int | None
    result: int | None
    par: int | None
    is_clean: bool
    daily: str | None
    layout: str | None
    moves: int


class SolvedPuzzle(NamedTuple):
    """A solved puzzle at its best."""

    puzzle_set: PuzzleSet
    number: int | None
    is_clean: bool
    seconds: float | None
    """The time of its quickest clean solve."""


class DailyResult(NamedTuple):
    """A finished daily game: its row in the file, and the `PuzzleSet` if it is a puzzle."""

    id: int
    grade: int | None
    is_clean: bool
    seconds: float | None


def summary(store: Store, game: str, win: int = 1) -> Summary:
    """Return the totals for a solitaire's games, except those that began from a custom position.

    An unfinished game counts only if it has had a real choice, and another has been played since.
    """
    steps = "length(steps) - length(replace(steps, ' ', '')) + 1"
    sql = (
        f"SELECT result, {IS_CLEAN}, count(*), min(nullif(seconds, 0)), "
        f"min(iif(result = ?2, {steps}, NULL)) FROM games WHERE {_COUNTED} GROUP BY 1, 2"
    )
    results, clean, unfinished = Counter[int](), Counter[int](), 0
    best_time = fewest_moves = None
    for result, is_clean, count, seconds, moves in store.query(sql, game, win):
        if result is None:
            unfinished += count
            continue
        results[result] += count
        if is_clean:
            clean[result] = count
        if is_clean and result == win:
            best_time, fewest_moves = seconds, moves
    wins = Wins(results[win], *_streaks(store, game, win), best_time, fewest_moves)
    return Summary(results, clean, unfinished, wins)


def _streaks(store: Store, game: str, win: int) -> tuple[int, int]:
    """Return the present streak of clean wins, and the longest. Any other game ends a streak."""
    # SQLite spells the games out in order, as W for one that extends a streak and - for any other.
    letter = f"iif({_IS_A_CLEAN_WIN}, 'W', '-') AS letter"
    games = f"SELECT {letter} FROM games WHERE {_COUNTED} {OLDEST_FIRST}"
    found = store.query(f"SELECT ifnull(group_concat(letter, ''), '') FROM ({games})", game, win)
    runs = found[0][0].split("-") if found else [""]
    return len(runs[-1]), max(map(len, runs))


def recent(store: Store, game: str) -> list[Record]:
    """Return a solitaire's most recent games, newest first.

    A game that began from a custom position is listed only while it is unfinished.
    """
    sql = (
        f"SELECT id, day, number, result, par, {IS_CLEAN}, daily, layout, moves FROM valid_games "
        f"WHERE {_IS_PLAYED} AND (layout IS NULL OR result IS NULL) {NEWEST_FIRST} LIMIT ?2"
    )
    return [Record(*row) for row in store.query(sql, game, _RECENT)]


def costs(store: Store, game: str) -> list[float]:
    """Return the piles that the player's choices lost in each recent clean game, oldest first."""
    these = f"game = ? AND {IS_CLEAN} AND has_chosen AND cost NOT NULL"
    sql = f"SELECT cost FROM valid_games WHERE {these} {NEWEST_FIRST} LIMIT ?"
    return [cost for [cost] in reversed(store.query(sql, game, _RECENT))]


def solved_puzzles(store: Store, game: str) -> list[SolvedPuzzle]:
    """Return each puzzle that has been solved, once."""
    sql = (
        f"SELECT grade, number, max({_IS_A_CLEAN_WIN}), min(iif({_IS_A_CLEAN_WIN}, seconds, NULL)) "
        f"FROM valid_games WHERE game = ?1 AND result = ?2 "
        f"AND grade != {PuzzleSet.PASTED} GROUP BY grade, number, daily"
    )
    return [
        SolvedPuzzle(PuzzleSet(puzzle_set), number, bool(is_clean), seconds)
        for puzzle_set, number, is_clean, seconds in store.query(sql, game, 1)
    ]


def clean_runs(store: Store, game: str) -> tuple[int, int]:
    """Return the present run of clean solves, and the longest.

    Each lesson and fair puzzle counts once, by its first attempt. So a dead end breaks the run
    even if the puzzle is then left, and solving a puzzle again adds nothing.
    """
    is_decided = f"result NOT NULL OR NOT {IS_CLEAN}"
    sql = (
        f"SELECT grade, number, daily, {_IS_A_CLEAN_WIN} FROM valid_games WHERE game = ?1 "
        f"AND grade NOT IN ({PuzzleSet.HUNDRED}, {PuzzleSet.PASTED}) AND ({is_decided}) "
        "ORDER BY began_at, uid, played_at, trail"
    )
    first_attempts: dict[tuple[object, ...], bool] = {}
    for *puzzle, is_clean in store.query(sql, game, 1):
        first_attempts.setdefault(tuple(puzzle), is_clean)
    run = longest = 0
    for is_clean in first_attempts.values():
        run = run + 1 if is_clean else 0
        longest = max(longest, run)
    return run, longest


def daily_results(store: Store, game: str, win: int | None = None) -> dict[date, list[DailyResult]]:
    """Return each date's finished daily games or, given the score of a `win`, only those won.

    Each counts once, at its best, and a day's puzzles come in the order of their grades.
    """
    sql = (
        f"SELECT daily, id, grade, {IS_CLEAN}, seconds FROM valid_games WHERE game = ? "
        f"AND daily NOT NULL AND result = ifnull(?, result) ORDER BY grade, {IS_CLEAN}, -began_at"
    )
    best: defaultdict[date, dict[int | None, DailyResult]] = defaultdict(dict)
    for day, row, grade, is_clean, seconds in store.query(sql, game, win):
        best[date.fromisoformat(day)][grade] = DailyResult(row, grade, bool(is_clean), seconds)
    return {day: list(results.values()) for day, results in best.items()}


def streak(store: Store, today: date) -> int:
    """Return how many days in a row have been played, ending today or else yesterday."""
    played = {day for [day] in store.query("SELECT day FROM days")}
    last = today if today.isoformat() in played else today - timedelta(1)
    days = 0
    while (last - timedelta(days)).isoformat() in played:
        days += 1
    return days


def has_played(store: Store, day: date) -> bool:
    return bool(store.query("SELECT 1 FROM days WHERE day = ?", day.isoformat()))
