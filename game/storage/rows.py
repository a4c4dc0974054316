"""A game as a row of the `games` table, in both directions."""

import sqlite3
import time
from collections.abc import Sequence
from typing import Any

from engine.deck import CardOrder
from engine.history import History
from game.screens import Screen
from game.solitaire.playthrough import STARTS, AnyPlay, Play, Saved

COLUMNS = "game, deck, number, steps, cursor, moves, result, par, helped, day, turn"
_SLOTS = ", ".join("?" for _ in COLUMNS.split(","))


def read_play(game_id: int, row: Sequence[Any]) -> AnyPlay:
    game, deck, number, steps, cursor, _, result, par, helped, *_ = row
    screen, deal = Screen(game), CardOrder.from_text(deck, number)
    history = History[Any, Any].from_text(STARTS[screen](deal.cards), steps, cursor)
    play: AnyPlay = Play(screen, deal, history, bool(helped))
    play.result, play.par, play.saved = result, par, Saved(game_id, steps)
    return play


def write_play(connection: sqlite3.Connection, play: AnyPlay) -> Saved:
    """If two windows have played on in one game, each gets a row, so that neither is lost."""
    saved, steps, day = play.saved, play.history.to_text(), time.strftime("%Y-%m-%d")
    is_played = saved is None or saved.steps != steps
    if is_played and play.history.moves_chosen:
        connection.execute("INSERT OR IGNORE INTO days VALUES (?)", [day])
    newest = "SELECT coalesce(max(turn), 0) FROM games WHERE game = ?"
    [turn] = connection.execute(newest, [play.screen]).fetchone()
    own_row = "SELECT steps, day FROM games WHERE id = ?"
    if saved and (stored := connection.execute(own_row, [saved.id]).fetchone()):
        stored_steps, stored_day = stored
        if stored_steps in (saved.steps, steps):
            row = _row(play, day if is_played else stored_day, turn + 1)
            update = f"UPDATE games SET ({COLUMNS}) = ({_SLOTS}) WHERE id = ?"
            connection.execute(update, (*row, saved.id))
            return Saved(saved.id, steps)
        if not is_played or stored_steps.startswith(f"{steps} "):
            # The other window is ahead, and this one has nothing of its own to add.
            return saved
    # A game that was only looked at is not worth keeping.
    untouched = "moves = 0 AND NOT helped AND result IS NULL"
    delete = f"DELETE FROM games WHERE game = ? AND turn = ? AND {untouched}"
    connection.execute(delete, (play.screen, turn))
    insert = f"INSERT INTO games ({COLUMNS}) VALUES ({_SLOTS})"
    return Saved(connection.execute(insert, _row(play, day, turn + 1)).lastrowid or 0, steps)


def _row(play: AnyPlay, day: str, turn: int) -> tuple[object, ...]:
    history, deal = play.history, play.deal
    state = (history.to_text(), history.cursor, history.moves_chosen, play.result, play.par)
    return (play.screen, deal.to_text(), deal.number, *state, play.helped, day, turn)
