"""A game as a row of the `games` table, in both directions."""

import sqlite3
import time
from typing import Any, NamedTuple

from engine.deck import LAST_DEAL, CardOrder, distinct_cards

# Every read goes through this, so a row with an impossible value costs only itself.
GAMES = f"""(SELECT * FROM games WHERE
    typeof(deck) = 'text' AND typeof(steps) = 'text'
    AND typeof(cursor) = 'integer' AND typeof(moves) = 'integer' AND helped IN (0, 1)
    AND typeof(turn) = 'integer' AND turn BETWEEN 0 AND {2**53}
    AND (number IS NULL OR typeof(number) = 'integer' AND number BETWEEN 1 AND {LAST_DEAL})
    AND (result IS NULL OR typeof(result) = 'integer' AND result BETWEEN 0 AND 52)
    AND (par IS NULL OR typeof(par) = 'integer' AND par BETWEEN 0 AND 52)
    AND (cost IS NULL OR typeof(cost) = 'real' AND cost BETWEEN 0 AND 999)
    AND (marked IS NULL OR typeof(marked) = 'integer' AND marked BETWEEN 2 AND 14)
    AND typeof(bookmark) IN ('null', 'text') AND typeof(layout) IN ('null', 'text')
    AND (seconds IS NULL OR typeof(seconds) = 'real' AND seconds BETWEEN 0 AND 1e9)
    AND (daily IS NULL OR typeof(daily) = 'text' AND date(daily, '+0 day') = daily AND daily >= '1')
    AND typeof(day) = 'text' AND date(day) = day)"""
# The columns that a SavedGame holds under the same names.
_FIELDS = ("steps", "cursor", "moves", "result", "par", "cost", "marked", "bookmark", "seconds")
_COLUMNS = ", ".join(("game, deck, number, daily, layout, helped, has_chosen", *_FIELDS))


class Row(NamedTuple):
    """Which row holds a game, and the steps that this window last saw in it."""

    id: int
    steps: str


class SavedGame:
    """All that is kept of one game. Its positions are replayed from the cards and the steps."""

    def __init__(self, game: str, order: CardOrder, helped: bool = False) -> None:
        self.game = game
        self.order = order
        self.helped = helped
        self.steps = ""
        self.cursor = self.moves = 0
        self.result: int | None = None
        self.par: int | None = None
        self.cost: float | None = None
        self.marked: int | None = None
        self.bookmark: str | None = None
        self.seconds: float | None = 0.0
        self.has_chosen = False
        self.row: Row | None = None


def select_game(where: str) -> str:
    return f"SELECT id, {_COLUMNS} FROM {GAMES} WHERE {where}"


def read_game(values: tuple[Any, ...]) -> SavedGame:
    """Raises ValueError if its cards are not cards."""
    row_id, game, deck, number, daily, layout, helped, has_chosen, *fields = values
    order = CardOrder(distinct_cards(deck), number, daily or "", layout)
    saved = SavedGame(game, order, bool(helped))
    vars(saved).update(zip(_FIELDS, fields, strict=True))
    saved.has_chosen, saved.row = bool(has_chosen), Row(row_id, saved.steps)
    return saved


def write_game(
    connection: sqlite3.Connection, saved: SavedGame, row: Row | None, is_played: bool
) -> Row:
    """If two windows have played on in one game, each gets a row, so that neither is lost.

    Only a game that `is_played`, as against merely added to, becomes the one to resume.
    """
    today, has_new_steps = time.strftime("%Y-%m-%d"), row is None or row.steps != saved.steps
    if has_new_steps and saved.moves:
        connection.execute("INSERT OR IGNORE INTO days VALUES (?)", [today])
    newest = f"SELECT turn FROM {GAMES} WHERE game = ? ORDER BY turn DESC LIMIT 1"
    [turn] = connection.execute(newest, [saved.game]).fetchone() or [0]
    stored = _merged_with_stored(connection, saved, row) if row else None
    if row and not is_played:
        return row
    if row and stored:
        stored_steps, stored_day = stored
        if stored_steps in (row.steps, saved.steps):
            _put(connection, saved, row.id, today if has_new_steps else stored_day, turn + 1)
            return Row(row.id, saved.steps)
        if not has_new_steps or stored_steps.startswith(f"{saved.steps} "):
            # The other window is ahead, and this one has no steps of its own to add.
            connection.execute("UPDATE games SET turn = ? WHERE id = ?", (turn + 1, row.id))
            return row
    # A game that was only looked at is not worth keeping.
    untouched = "moves = 0 AND NOT helped AND result IS NULL"
    delete = f"DELETE FROM games WHERE game = ? AND turn = ? AND {untouched}"
    connection.execute(delete, (saved.game, turn))
    return Row(_put(connection, saved, None, today, turn + 1), saved.steps)


def _merged_with_stored(
    connection: sqlite3.Connection, saved: SavedGame, row: Row
) -> tuple[str, str] | None:
    """Help and par that either window knows of count for both. Returns the row's steps and day."""
    own_row = (
        f"SELECT steps, day, helped, par, result FROM {GAMES} WHERE (id, game, deck) = (?,?,?)"
    )
    stored = connection.execute(own_row, (row.id, saved.game, saved.order.to_text())).fetchone()
    if stored is None:
        return None
    steps, day, helped, par, result = stored
    saved.helped, saved.par = saved.helped or bool(helped), saved.par or par
    # A result stands as it was reached.
    merged = (saved.helped if result is None else helped, saved.par, row.id)
    connection.execute("UPDATE games SET helped = ?, par = ? WHERE id = ?", merged)
    if saved.cost is not None and steps == saved.steps:
        connection.execute("UPDATE games SET cost = ? WHERE id = ?", (saved.cost, row.id))
    if result is None and steps == saved.steps:
        later = "UPDATE games SET seconds = max(seconds, ?) WHERE id = ?"
        connection.execute(later, (saved.seconds, row.id))
    return steps, day


def _put(
    connection: sqlite3.Connection, saved: SavedGame, row_id: int | None, day: str, turn: int
) -> int:
    order = saved.order
    values = (
        *(row_id, saved.game, order.to_text(), order.number, order.daily or None, order.layout),
        *(saved.helped, saved.has_chosen, *(getattr(saved, name) for name in _FIELDS), day, turn),
    )
    slots = ", ".join("?" * len(values))
    put = f"INSERT OR REPLACE INTO games (id, {_COLUMNS}, day, turn) VALUES ({slots})"
    return connection.execute(put, values).lastrowid or 0
