"""Saving and loading games and settings. A fault of the disk never reaches the game."""

import json
import sqlite3
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from engine.deck import Deal
from engine.history import History
from game.files import reason
from game.play import STARTS, AnyPlay, Play, Saved
from game.screens import Screen
from game.settings import SCREEN, Settings
from game.storage.database import Database, is_damage, transaction

_COLUMNS = "game, deck, number, steps, cursor, moves, result, par, helped, day, turn"


class Store:
    """What cannot be written is kept, and tried again with the next save."""

    def __init__(self, folder: Path) -> None:
        self._database = Database(folder)
        self._latest: dict[Screen, AnyPlay] = {}
        self._values: dict[str, object] = {}
        self._unsaved_plays: list[AnyPlay] = []
        self._unsaved_settings: dict[str, object] = {}
        self._write_fault = ""
        for name, value in self.query("SELECT name, value FROM settings"):
            with suppress(ValueError):
                self._values[name] = json.loads(value)
        self.settings = Settings(self._values, self._save_setting)

    @property
    def notices(self) -> list[str]:
        return self._database.notices

    @property
    def unsaved_because(self) -> str:
        """Why nothing is being saved, or the empty string if all is well."""
        return self._database.unsaved_because or self._write_fault

    def latest(self, screen: Screen) -> AnyPlay | None:
        if screen in self._latest:
            return self._latest[screen]
        found = self.query("SELECT id FROM games WHERE game = ? ORDER BY turn DESC LIMIT 1", screen)
        return self.load(found[0][0]) if found else None

    def load(self, game_id: int) -> AnyPlay | None:
        for row in self.query(f"SELECT {_COLUMNS} FROM games WHERE id = ?", game_id):
            game, deck, number, steps, cursor, _, result, par, helped, _, turn = row
            try:
                screen, deal = Screen(game), Deal.from_text(deck, number)
                history = History[Any, Any].from_text(STARTS[screen](deal.cards), steps, cursor)
            except (ValueError, LookupError, TypeError):
                self.notices.append(f"A saved game is damaged. It stays in {self._database.path}")
                return None
            play: AnyPlay = Play(screen, deal, history, bool(helped))
            play.result, play.par, play.saved = result, par, Saved(game_id, turn)
            return play
        return None

    def resume(self, play: AnyPlay) -> None:
        """Make this the game that its screen returns to, saving it only if that is news."""
        newest = self.query("SELECT max(turn) FROM games WHERE game = ?", play.screen)
        if play.saved is None or newest != [(play.saved.turn,)]:
            self.save(play)
        self._latest[play.screen] = play

    def save(self, play: AnyPlay) -> None:
        self._latest[play.screen] = play
        self._unsaved_plays = [*(each for each in self._unsaved_plays if each is not play), play]
        # Each time, so that of two windows the one played last is the one resumed.
        self._save_setting(SCREEN.name, play.screen.value)

    def query(self, sql: str, *values: object) -> list[Any]:
        try:
            return self._database.connection.execute(sql, values).fetchall()
        except sqlite3.Error as error:
            if is_damage(error):
                self._start_afresh()
            return []

    def close(self) -> None:
        self._flush()
        self._database.connection.close()

    def _save_setting(self, name: str, value: object) -> None:
        self._values[name] = self._unsaved_settings[name] = value
        self._flush()

    def _flush(self, may_start_afresh: bool = True) -> None:
        if not (self._unsaved_plays or self._unsaved_settings):
            return
        connection = self._database.connection
        settings = [(name, json.dumps(value)) for name, value in self._unsaved_settings.items()]
        try:
            with transaction(connection):
                saved = [_write_play(connection, play) for play in self._unsaved_plays]
                connection.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", settings)
        except sqlite3.Error as error:
            self._write_fault = reason(error)
            if is_damage(error) and may_start_afresh:
                self._start_afresh()
            return
        for play, where in zip(self._unsaved_plays, saved, strict=True):
            play.saved = where
        self._unsaved_plays, self._unsaved_settings, self._write_fault = [], {}, ""

    def _start_afresh(self) -> None:
        """The games in progress and the settings are still in memory, and go into the new file."""
        self._database.set_aside()
        self._unsaved_plays = list(dict.fromkeys([*self._unsaved_plays, *self._latest.values()]))
        self._unsaved_settings = dict(self._values)
        for play in self._unsaved_plays:
            play.saved = None
        self._flush(may_start_afresh=False)


def _write_play(connection: sqlite3.Connection, play: AnyPlay) -> Saved:
    history, today = play.history, time.strftime("%Y-%m-%d")
    newest = "SELECT coalesce(max(turn), 0) FROM games WHERE game = ?"
    [turn] = connection.execute(newest, [play.screen]).fetchone()
    state = (history.to_text(), history.cursor, history.moves_chosen, play.result, play.par)
    row = (play.screen, play.deal.to_text(), play.deal.number, *state, play.helped, today, turn + 1)
    slots = ", ".join("?" * len(row))
    if history.moves_chosen:
        connection.execute("INSERT OR IGNORE INTO days VALUES (?)", [today])
    if play.saved:
        # If another window has played on in this game, the turn differs, and both are kept.
        update = f"UPDATE games SET ({_COLUMNS}) = ({slots}) WHERE id = ? AND turn = ?"
        if connection.execute(update, (*row, *play.saved)).rowcount:
            return Saved(play.saved.id, turn + 1)
    # A game that was only looked at is not worth keeping.
    untouched = "DELETE FROM games WHERE game = ? AND turn = ? AND moves = 0 AND result IS NULL"
    connection.execute(untouched, (play.screen, turn))
    insert = f"INSERT INTO games ({_COLUMNS}) VALUES ({slots})"
    return Saved(connection.execute(insert, row).lastrowid or 0, turn + 1)
