"""Saving and loading games and settings. A fault of the disk never reaches the game."""

import json
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import Any

from engine.deck import CardOrder
from game.desktop.files import reason
from game.screens import Screen
from game.solitaire.playthrough import AnyPlay
from game.storage.database import Database, is_damage, transaction
from game.storage.rows import COLUMNS, read_play, write_play
from game.storage.settings import SCREEN, Settings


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
        if play := self._latest.get(screen):
            # Read anew, since another window may have played on in it.
            return (play.saved and self.load(play.saved.id)) or play
        newest = self._newest_id(screen)
        return self.load(newest) if newest else None

    def is_under_way(self, screen: Screen) -> bool:
        """Whether the screen's last game has been begun and not finished."""
        sql = "SELECT moves AND result IS NULL FROM games WHERE id = ?"
        return self.query(sql, self._newest_id(screen)) == [(1,)]

    def has_seen(self, screen: Screen, deal: CardOrder) -> bool:
        """Whether the player has made a move in this deal before, or was shown one."""
        sql = "SELECT 1 FROM games WHERE game = ? AND deck = ? AND (moves OR helped) LIMIT 1"
        return bool(self.query(sql, screen, deal.to_text()))

    def load(self, game_id: int) -> AnyPlay | None:
        for unsaved in self._unsaved_plays:
            if unsaved.saved and unsaved.saved.id == game_id:
                return unsaved
        for row in self.query(f"SELECT {COLUMNS} FROM games WHERE id = ?", game_id):
            try:
                return read_play(game_id, row)
            except (ValueError, LookupError, TypeError):
                self.notices.append(f"A saved game is damaged. It stays in {self._database.path}")
        return None

    def resume(self, play: AnyPlay) -> None:
        """Make this the game that its screen returns to, saving it only if that is news."""
        if play.saved is None or play.saved.id != self._newest_id(play.screen):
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

    def _newest_id(self, screen: Screen) -> int | None:
        found = self.query("SELECT id FROM games WHERE game = ? ORDER BY turn DESC LIMIT 1", screen)
        return found[0][0] if found else None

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
                saved = [write_play(connection, play) for play in self._unsaved_plays]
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
