"""`SavedGame`, and the code that reads and writes it as a row of the `games` table."""

import sqlite3
import time
from functools import cached_property
from typing import Annotated, Any, NamedTuple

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


class StoredRow(NamedTuple):
    """The id of a game's row, and the steps in that row when this process last read or wrote it."""

    id: int
    steps: str


class SavedGame:
    """The stored record of one game. Each field but `row` is a column of the `games` table."""

    game: Annotated[str, Column("TEXT NOT NULL")] = ""
    """The id of the solitaire being played, such as "classic"."""
    deck: Annotated[str, Column("TEXT NOT NULL")] = ""
    """The cards' codes, in dealing order."""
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
    day: Annotated[str, Column("TEXT NOT NULL", _IS_A_DATE)] = ""
    """The local date on which the game was last played."""
    turn: Annotated[int, Column("INTEGER NOT NULL", f"{{0}} BETWEEN 0 AND {2**53}")] = 0
    """A counter that orders games by their last save. Unlike a clock, it never goes back."""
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
    grade: Annotated[int | None, Column("INTEGER", "{0} BETWEEN 0 AND 4", since=3)] = None
    """A fair puzzle's grade, or 0 for a lesson."""
    tries: Annotated[
        int, Column("INTEGER NOT NULL DEFAULT 1", "{0} BETWEEN 1 AND 1e9", since=3)
    ] = 1
    """One more than the number of times that the player has gone back or begun again."""
    row: StoredRow | None = None

    # This is no dataclass, because importing `dataclasses` adds 10 ms to the launch.
    def __init__(self, *values: object, **named: object) -> None:
        """Set the columns in their order, or by name. The rest keep their defaults."""
        vars(self).update(zip(COLUMNS, values, strict=False), **named)

    @staticmethod
    def new(game: str, order: CardOrder, helped: bool = False) -> "SavedGame":
        return SavedGame(
            game,
            order.to_text(),
            order.number,
            helped=helped,
            daily=order.daily or None,
            layout=order.layout,
            grade=order.grade,
        )

    @cached_property
    def order(self) -> CardOrder:
        """The cards that the game starts with. Raises ValueError if `deck` cannot be parsed."""
        cards = distinct_cards(self.deck)
        return CardOrder(cards, self.number, self.daily or "", self.layout, self.grade)


COLUMNS: dict[str, Column] = {
    name: kind.__metadata__[0] for name, kind in SavedGame.__annotations__.items() if name != "row"
}
SELECT_GAMES = f"SELECT id, {', '.join(COLUMNS)} FROM valid_games"


def read_game(values: tuple[Any, ...]) -> SavedGame:
    """Return the game in a row of SELECT_GAMES. Raise ValueError if its deck cannot be parsed."""
    saved = SavedGame(*values[1:])
    distinct_cards(saved.deck)
    saved.helped, saved.has_chosen = bool(saved.helped), bool(saved.has_chosen)
    saved.row = StoredRow(values[0], saved.steps)
    return saved


def write_game(
    connection: sqlite3.Connection, saved: SavedGame, row: StoredRow | None, is_played: bool
) -> StoredRow:
    """Write a game to the `games` table, and return the row that holds it.

    If two windows have made different moves in the same game, each gets a row, so neither is lost.
    If `is_played` is False and the game has a row, only its help flag, par, cost and time are
    updated, and it does not become the game to resume.
    """
    today, has_new_steps = time.strftime("%Y-%m-%d"), row is None or row.steps != saved.steps
    if has_new_steps and saved.moves:
        connection.execute("INSERT OR IGNORE INTO days VALUES (?)", [today])
    newest = "SELECT turn FROM valid_games WHERE game = ? ORDER BY turn DESC LIMIT 1"
    [turn] = connection.execute(newest, [saved.game]).fetchone() or [0]
    stored = _merged_with_stored(connection, saved, row) if row else None
    if row and not is_played:
        return row
    if row and stored:
        stored_steps, stored_day = stored
        if stored_steps in (row.steps, saved.steps):
            put_game(connection, saved, row.id, today if has_new_steps else stored_day, turn + 1)
            return StoredRow(row.id, saved.steps)
        if not has_new_steps or stored_steps.startswith(f"{saved.steps} "):
            # The other window is ahead, and this one has no steps of its own to add.
            connection.execute("UPDATE games SET turn = ? WHERE id = ?", (turn + 1, row.id))
            return row
    # Delete the previous game if it was dealt but never played, as it is not worth keeping.
    untouched = "moves = 0 AND NOT helped AND result IS NULL"
    delete = f"DELETE FROM games WHERE game = ? AND turn = ? AND {untouched}"
    connection.execute(delete, (saved.game, turn))
    return StoredRow(put_game(connection, saved, None, today, turn + 1), saved.steps)


def _merged_with_stored(
    connection: sqlite3.Connection, saved: SavedGame, row: StoredRow
) -> tuple[str, str] | None:
    """Merge the help flag, par, cost and time of `saved` into the game's stored row.

    Help or a par that another window stored is also copied into `saved`. Return the row's steps and
    day, or None if the row is gone.
    """
    own_row = (
        "SELECT steps, day, helped, par, result FROM valid_games WHERE (id, game, deck) = (?,?,?)"
    )
    stored = connection.execute(own_row, (row.id, saved.game, saved.deck)).fetchone()
    if stored is None:
        return None
    steps, day, helped, par, result = stored
    saved.helped, saved.par = saved.helped or bool(helped), saved.par or par
    # Help given after a game has finished does not change its stored help flag.
    merged = (saved.helped if result is None else helped, saved.par, row.id)
    connection.execute("UPDATE games SET helped = ?, par = ? WHERE id = ?", merged)
    if saved.cost is not None and steps == saved.steps:
        connection.execute("UPDATE games SET cost = ? WHERE id = ?", (saved.cost, row.id))
    if result is None and steps == saved.steps:
        later = "UPDATE games SET seconds = max(seconds, ?) WHERE id = ?"
        connection.execute(later, (saved.seconds, row.id))
    return steps, day


def put_game(
    connection: sqlite3.Connection, saved: SavedGame, row_id: int | None, day: str, turn: int
) -> int:
    """Write a game over the row `row_id`, or into a new row if that is None. Return the id."""
    saved.day, saved.turn = day, turn
    values = [row_id, *(getattr(saved, name) for name in COLUMNS)]
    slots = ", ".join("?" * len(values))
    put = f"INSERT OR REPLACE INTO games (id, {', '.join(COLUMNS)}) VALUES ({slots})"
    return connection.execute(put, values).lastrowid or 0
