"""`SavedGame`, and the code that reads and writes it as a row of the `games` table."""

import os
import sqlite3
import time
from datetime import date, timedelta
from functools import cached_property
from typing import Annotated, Any, NamedTuple
from zlib import crc32

from engine.deals import Deal, Puzzle, PuzzleSet, SetPosition
from engine.deck import LAST_DEAL, CardOrder, distinct_cards


class Column(NamedTuple):
    """How a field of a saved game is stored."""

    type: str
    """The column's SQL type and constraints, as written in CREATE TABLE."""
    check: str = "1"
    """An SQL condition that a valid value meets, with `{0}` in place of the column's name."""
    since: int = 1
    """The version of the file format that added the column."""

    def condition(self, name: str) -> str:
        """Return an SQL condition that is true if the column called `name` holds a valid value."""
        valid = f"typeof({name}) = '{self.type.split()[0].lower()}' AND {self.check.format(name)}"
        return valid if "NOT NULL" in self.type else f"{name} IS NULL OR {valid}"


_IS_A_DATE = "date({0}, '+0 day') = {0} AND {0} >= '1'"
_IS_A_SCORE = "{0} BETWEEN 0 AND 52"


class SavedGame:
    """The stored record of one game. Each field but `row` is a column of the `games` table."""

    game: Annotated[str, Column("TEXT NOT NULL")] = ""
    """The id of the solitaire being played, such as "classic"."""
    deck: Annotated[str, Column("TEXT NOT NULL")] = ""
    """The cards' codes, in dealing order. It is not used if there is a `layout`."""
    number: Annotated[int | None, Column("INTEGER", f"{{0}} BETWEEN 1 AND {LAST_DEAL}")] = None
    steps: Annotated[str, Column("TEXT NOT NULL")] = ""
    """Every step as text, including undone ones. Positions are rebuilt by replaying the steps."""
    cursor: Annotated[int, Column("INTEGER NOT NULL")] = 0
    """How many of the steps lead to the present position. The rest have been undone."""
    moves: Annotated[int, Column("INTEGER NOT NULL")] = 0
    """How many of the steps the player chose."""
    result: Annotated[int | None, Column("INTEGER", _IS_A_SCORE)] = None
    """The score, once the game is finished."""
    par: Annotated[int | None, Column("INTEGER", _IS_A_SCORE)] = None
    helped: Annotated[bool, Column("INTEGER NOT NULL", "{0} IN (0, 1)")] = False
    """Whether a hint, a verdict or a line was shown before the game's end."""
    day: Annotated[str, Column("TEXT NOT NULL", _IS_A_DATE)] = ""
    """The local date on which the game was last played."""
    played_at: Annotated[int, Column("INTEGER NOT NULL", f"{{0}} BETWEEN 0 AND {2**53}")] = 0
    """When the game was last played, in milliseconds since 1970. See `_next_time`."""
    has_chosen: Annotated[bool, Column("INTEGER NOT NULL DEFAULT 0", since=2)] = False
    """Whether the player has made a move in a position that had more than one legal move."""
    daily: Annotated[str | None, Column("TEXT", _IS_A_DATE, since=2)] = None
    """The date for which this is the daily puzzle or deal, or None for any other game."""
    cost: Annotated[float | None, Column("REAL", "{0} BETWEEN 0 AND 999", since=2)] = None
    """The expected number of piles that the player's choices lost, in a finished Classic game."""
    marked: Annotated[int | None, Column("INTEGER", "{0} BETWEEN 2 AND 14", since=2)] = None
    """The rank that the player is keeping for last."""
    bookmark: Annotated[str | None, Column("TEXT", since=2)] = None
    """The steps that lead to the bookmark."""
    seconds: Annotated[float | None, Column("REAL", "{0} BETWEEN 0 AND 1e9", since=2)] = 0.0
    """The time played, or None for a game begun in a release that had no clock."""
    layout: Annotated[str | None, Column("TEXT", since=2)] = None
    """The starting position as text, or None if the game starts from a deal."""
    grade: Annotated[int | None, Column("INTEGER", f"{{0}} BETWEEN 0 AND {max(PuzzleSet)}", 3)] = (
        None
    )
    """A puzzle's `PuzzleSet`, or None if the game is no puzzle."""
    tries: Annotated[
        int, Column("INTEGER NOT NULL DEFAULT 1", "{0} BETWEEN 1 AND 1e9", since=3)
    ] = 1
    """Which try of the day this is. Going back after a real choice begins another."""
    uid: Annotated[str, Column("TEXT NOT NULL DEFAULT ''", since=4)] = ""
    """The game's id, which is the same in every file that it has been restored to."""
    trail: Annotated[str, Column("TEXT NOT NULL DEFAULT ''", since=4)] = ""
    """A `footprint` of each state that the game has been in, so it only ever grows.

    Of two copies of a game, one is the later if its trail begins with the other's. If neither is,
    different moves were made in each.
    """
    began_at: Annotated[int, Column("INTEGER NOT NULL DEFAULT 0", since=4)] = 0
    tried_on: Annotated[str | None, Column("TEXT", _IS_A_DATE, since=5)] = None
    """The last date with play after a real choice, or with help, even help after the end."""
    row: int | None = None
    """The id of the game's row in this file."""

    # This is no dataclass, because importing `dataclasses` adds 10 ms to the launch.
    def __init__(self, *values: object, **named: object) -> None:
        """Set the columns in their order, or by name. The rest keep their defaults."""
        vars(self).update(zip(COLUMNS, values, strict=False), **named)

    @staticmethod
    def new(game: str, deal: Deal) -> "SavedGame":
        saved = SavedGame(game, uid=os.urandom(12).hex())
        if isinstance(deal, SetPosition):
            saved.layout = deal.text
        else:
            saved.deck, saved.number, saved.daily = deal.to_text(), deal.number, deal.daily or None
            saved.grade = int(deal.puzzle_set) if isinstance(deal, Puzzle) else None
        return saved

    @cached_property
    def deal(self) -> Deal:
        """What the game starts from. Raises ValueError if `deck` cannot be parsed."""
        if self.layout:
            return SetPosition(self.layout)
        cards, daily = distinct_cards(self.deck), self.daily or ""
        if self.grade is None:
            return CardOrder(cards, self.number, daily)
        return Puzzle(cards, PuzzleSet(self.grade), self.number, daily)

    def go_by_the_name_of(self, deal: Deal) -> None:
        """Take the number, the date and the grade of a deal of these cards, where it has none."""
        named = SavedGame.new(self.game, deal)
        self.number, self.daily = self.number or named.number, self.daily or named.daily
        if self.grade == PuzzleSet.PASTED:
            self.grade = named.grade
        vars(self).pop("deal", None)

    @property
    def is_clean(self) -> bool:
        """Whether this is the day's first try at its cards, with no hint and no undo."""
        return self.tries == 1 and not self.helped

    @property
    def is_idle(self) -> bool:
        """Whether the game was only dealt."""
        return not self.moves and self.result is None

    @property
    def is_blank(self) -> bool:
        """Whether the game is idle and tells nothing, so that only a solitaire's latest is kept."""
        return self.is_idle and self.tried_on is None

    def follows(self, other: "SavedGame") -> bool:
        """Return whether this copy of a game is `other`, or was played on from it."""
        return self.trail.startswith(other.trail)

    def extend_trail(self) -> None:
        if not self.trail.endswith(latest := footprint(self.steps, self.result)):
            self.trail += latest

    def learn_from(self, other: "SavedGame", is_open: bool) -> None:
        """Take on what another copy of this game knows of help and tries.

        A game that is no longer open keeps the verdict that it ended with.
        """
        self.tried_on = max(self.tried_on or "", other.tried_on or "") or None
        if is_open:
            self.helped, self.tries = self.helped or other.helped, max(self.tries, other.tries)


def footprint(steps: str, result: int | None) -> str:
    return f"{crc32(f'{steps}={result}'.encode(errors='replace')) % 16**6:06x}"


COLUMNS: dict[str, Column] = {
    name: kind.__metadata__[0] for name, kind in SavedGame.__annotations__.items() if name != "row"
}
IS_CLEAN = "(tries = 1 AND NOT helped)"
"""`SavedGame.is_clean`, in SQL."""
SELECT_GAMES = f"SELECT id, {', '.join(COLUMNS)} FROM valid_games"
# The id and the trail settle a tie, so that every computer puts the games in the same order.
OLDEST_FIRST = "ORDER BY played_at, uid, trail"
NEWEST_FIRST = "ORDER BY played_at DESC, uid DESC, trail DESC"


def read_game(values: tuple[Any, ...]) -> SavedGame:
    """Return the game in a row of SELECT_GAMES."""
    saved = SavedGame(*values[1:], row=values[0])
    saved.helped, saved.has_chosen = bool(saved.helped), bool(saved.has_chosen)
    return saved


def write_game(
    connection: sqlite3.Connection, saved: SavedGame, row: int | None, is_played: bool
) -> int:
    """Write a game to the `games` table, and return the id of the row that holds it.

    If two windows have made different moves in the same game, each gets a row, so neither is lost.
    If `is_played` is False and the game has a row, it does not become the game to resume.
    """
    found = connection.execute(f"{SELECT_GAMES} WHERE (id, uid) = (?, ?)", (row, saved.uid))
    stored = next(map(read_game, found), None)
    if stored:
        _share_notes(saved, stored)
    if row and not is_played:
        return put_game(connection, stored, row) if stored else row
    now = _next_time(connection)
    if stored and stored.follows(saved) and stored.trail != saved.trail:
        # The other window is ahead, and this one has no steps of its own to add.
        stored.played_at = now
        return put_game(connection, stored, row)
    if stored is None or stored.steps != saved.steps:
        _note_the_day(connection, saved)
    others = f"{SELECT_GAMES} WHERE game = ? AND id IS NOT ? {NEWEST_FIRST} LIMIT 1"
    row = row if stored and saved.follows(stored) else None
    before = next(map(read_game, connection.execute(others, (saved.game, row))), None)
    if before and before.is_blank:
        connection.execute("DELETE FROM games WHERE id = ?", [before.row])
    # What is dealt before the first move on a new computer must not displace a restored game.
    is_a_greeting = saved.is_blank and not (saved.played_at or (before and before.played_at))
    saved.played_at = 0 if is_a_greeting else now
    saved.began_at = saved.began_at or now
    return put_game(connection, saved, row)


def _share_notes(saved: SavedGame, stored: SavedGame) -> None:
    """Pool what two windows may each know of one game: its help, par, day, cost and time."""
    saved.par = stored.par = saved.par or stored.par
    saved.day = stored.day
    for one, other in ((saved, stored), (stored, saved)):
        one.learn_from(other, is_open=stored.result is None or one is saved)
    if stored.trail == saved.trail:
        stored.cost = stored.cost if saved.cost is None else saved.cost
        if stored.result is None and stored.seconds is not None:
            stored.seconds = max(stored.seconds, saved.seconds or 0)


def _next_time(connection: sqlite3.Connection) -> int:
    """Return the present time, or just after the last game's if the clock is behind that."""
    newest = "SELECT played_at FROM valid_games ORDER BY played_at DESC LIMIT 1"
    [last] = connection.execute(newest).fetchone() or [0]
    return max(int(time.time() * 1000), int(last) + 1)


def local_date() -> date:
    return date.fromtimestamp(time.time())


def _note_the_day(connection: sqlite3.Connection, saved: SavedGame) -> None:
    today = local_date()
    yesterday = str(today - timedelta(1))
    # A daily game that was opened before midnight and played after it counts for both days.
    days = [str(today), yesterday] if saved.daily == saved.day == yesterday else [str(today)]
    if saved.moves:
        connection.executemany("INSERT OR IGNORE INTO days VALUES (?)", [[day] for day in days])
    if saved.moves or not saved.day:
        saved.day = str(today)


def put_game(connection: sqlite3.Connection, saved: SavedGame, row: int | None) -> int:
    """Write a game over the row with this id, or into a new row if that is None. Return the id."""
    values = [row, *(getattr(saved, name) for name in COLUMNS)]
    slots = ", ".join("?" * len(values))
    put = f"INSERT OR REPLACE INTO games (id, {', '.join(COLUMNS)}) VALUES ({slots})"
    return connection.execute(put, values).lastrowid or 0
