"""`Store`, which saves and loads games and settings, and lets play go on if the disk fails."""

import json
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from engine.deals import Deal
from engine.reasons import Phrase
from game.desktop.errors import log_error
from game.storage.database import FAULTS, QUERY_FAULTS, DatabaseFile, cause_of, in_memory, salvage
from game.storage.rows import (
    NEWEST_FIRST,
    SELECT_GAMES,
    SavedGame,
    local_date,
    read_game,
    write_game,
)
from game.storage.schema import NewerFormatError, transaction
from game.storage.settings import SCREEN, Settings, decoded_settings
from game.words import tr

T = TypeVar("T")

# Seconds to wait for a database lock: during play, and when opening or closing the store.
# Another window holds the lock for well under a millisecond per move.
_PATIENCE, _PATIENCE_AT_THE_ENDS = 0.25, 3


class _Unsaved(NamedTuple):
    """A game waiting to be written: its row in the file, and whether the change came from play."""

    row: int | None
    is_played: bool


class Store:
    """Saves and loads games and settings in the database file, without raising on disk errors.

    While the file cannot be written, an in-memory copy is used instead and `fault` says why.
    Unsaved changes are remembered, and `retry` writes them. `notices` collects messages for the
    player. A `game` parameter is the id of a solitaire.
    """

    def __init__(self, folder: Path) -> None:
        self.notices: list[str] = []
        self.fault: Phrase | None = None
        self.file = DatabaseFile(folder)
        self._latest: dict[str, SavedGame] = {}
        self._values: dict[str, object] = {}
        self._unsaved_games: dict[SavedGame, _Unsaved] = {}
        self._unsaved_settings: set[str] = set()
        self.settings = Settings(self._values, self._save_setting, self._reread_setting)
        try:
            self._use(self.file.open(_PATIENCE_AT_THE_ENDS)[0])
        except FAULTS as fault:
            self._connection = self.file.read_into_memory()
            self._stand_in(fault)
            self.retry()
        self._read_settings()

    def latest(self, game: str) -> SavedGame | None:
        if saved := self._latest.get(game):
            # Reload the game, since another window may have played on in it.
            return (self.load(saved.row) if saved.row else None) or saved
        newest = self._newest_id(game)
        return self.load(newest) if newest else None

    def is_under_way(self, game: str) -> bool:
        """Return whether this solitaire's latest game has been begun and not finished."""
        sql = "SELECT moves AND result IS NULL FROM valid_games WHERE id = ?"
        return self.query(sql, self._newest_id(game)) == [(1,)]

    def last_played(self, game: str) -> int:
        """Return when a solitaire was last played, as `SavedGame.played_at` has it, or else 0."""
        found = self.query("SELECT played_at FROM valid_games WHERE id = ?", self._newest_id(game))
        return int(found[0][0]) if found else 0

    def last_begun(self, game: str) -> int:
        """Return the same, leaving out any game that was only dealt."""
        begun = "SELECT played_at FROM valid_games WHERE game = ? AND (moves OR result NOT NULL)"
        return next((time for [time] in self.query(f"{begun} {NEWEST_FIRST} LIMIT 1", game)), 0)

    def tries_today(self, saved: SavedGame) -> int:
        """Return how many tries other games of the same cards have had, if any was tried today."""
        sql = (
            "SELECT max(tries) FROM valid_games "
            "WHERE game = ? AND tried_on = ? AND ifnull(layout, deck) = ? AND id IS NOT ?"
        )
        found = self.query(
            sql, saved.game, str(local_date()), saved.layout or saved.deck, saved.row
        )
        return int(found[0][0] or 0) if found else 0

    def unfinished(self, game: str, deal: Deal) -> SavedGame | None:
        """Return the latest game of these cards, or None if there is none or it has ended."""
        sql = (
            f"SELECT id FROM valid_games WHERE game = ? AND ifnull(layout, deck) = ? {NEWEST_FIRST}"
        )
        found = self.query(f"{sql} LIMIT 1", game, deal.to_text())
        saved = self.load(found[0][0]) if found else None
        return saved if saved and saved.result is None else None

    def load(self, row: int | None) -> SavedGame | None:
        for unsaved in self._unsaved_games:
            if unsaved.row == row:
                return unsaved
        for saved in map(read_game, self.query(f"{SELECT_GAMES} WHERE id = ?", row)):
            try:
                return saved if saved.deal else None
            except ValueError:
                self.report_damaged_game()
        return None

    def report_damaged_game(self) -> None:
        self.notices.append(tr("A saved game is damaged. It stays in {path}", path=self.file.path))

    def make_latest(self, saved: SavedGame) -> None:
        """Make `saved` the game that its solitaire resumes, saving it unless it already is."""
        if saved.row is None or saved.row != self._newest_id(saved.game):
            self.save(saved)
        self._latest[saved.game] = saved

    def discard(self, blank: SavedGame) -> None:
        """Delete a game that was only dealt, so that its solitaire resumes the one before."""
        self._unsaved_games.pop(blank, None)
        self._latest.pop(blank.game, None)
        these = "(id, uid, moves) = (?, ?, 0) AND tried_on IS NULL"
        self.query(f"DELETE FROM games WHERE {these}", blank.row, blank.uid)

    def save(self, saved: SavedGame, is_played: bool = True) -> None:
        """Save a game and make it the one to resume.

        If `is_played` is False, only its time, help flag, par and cost are updated, and the game to
        resume stays the same.
        """
        row, was_played = self._unsaved_games.pop(saved, _Unsaved(saved.row, False))
        self._unsaved_games[saved] = _Unsaved(row, is_played or was_played)
        if is_played:
            saved.extend_trail()
            self._latest[saved.game] = saved
            # This is rewritten on every save so that, with two windows open, the next launch
            # resumes the game that was played last.
            self._values[SCREEN.name] = saved.game
            self._unsaved_settings.add(SCREEN.name)
        self._write([saved])

    def query(self, sql: str, *values: object) -> list[Any]:
        """Run an SQL query and return its rows. If it fails, log the error and return []."""
        try:
            return self._connection.execute(sql, values).fetchall()
        except QUERY_FAULTS as error:
            log_error(error)
            if not self.fault and self.file.is_damaged(error):
                self._leave_the_file(error)
                self.retry()
            return []

    def retry(self, patience: float = 0) -> None:
        """If the file is out of use after a fault, reopen it and write the unsaved changes."""
        if not self.fault:
            return
        try:
            connection, is_a_copy = self.file.open(patience, seed=self._connection)
        except FAULTS as fault:
            self._stand_in(fault)
            return
        try:
            self._write_into(connection, {} if is_a_copy else self._unsaved_games)
        except FAULTS as fault:
            connection.close()
            self._stand_in(fault)
            return
        self._connection.close()
        self._use(connection)
        self._read_settings()

    def snapshot(self) -> sqlite3.Connection:
        """Return an in-memory copy of all that is saved. Raise one of FAULTS if that fails."""
        return in_memory(self._connection)

    def change(self, work: Callable[[sqlite3.Connection], T]) -> T | None:
        """Run `work` on the file in one transaction, and return its result.

        Return None if the file is out of use, and raise one of FAULTS if the transaction fails.
        """
        self._write([])
        if self.fault:
            return None
        with transaction(self._connection):
            result = work(self._connection)
        self._latest.clear()
        self._read_settings()
        return result

    def close(self) -> None:
        self._write([])
        self.retry(_PATIENCE_AT_THE_ENDS)
        self._connection.close()

    def _newest_id(self, game: str) -> int | None:
        sql = f"SELECT id FROM valid_games WHERE game = ? {NEWEST_FIRST} LIMIT 1"
        found = self.query(sql, game)
        return found[0][0] if found else None

    def _read_settings(self) -> None:
        for name, value in decoded_settings(self.query("SELECT name, value FROM settings")).items():
            self._values.setdefault(name, value)

    def _reread_setting(self, name: str) -> None:
        if name not in self._unsaved_settings:
            stored = self.query("SELECT name, value FROM settings WHERE name = ?", name)
            self._values.update(decoded_settings(stored))

    def _save_setting(self, name: str, value: object) -> None:
        # Some screens save their state as a setting, so the current screen is saved with it and
        # the next launch returns there.
        self._unsaved_settings |= {name, SCREEN.name} & self._values.keys()
        self._write([])

    def _use(self, connection: sqlite3.Connection) -> None:
        """Switch to `connection`, which is to the up-to-date file, and clear the fault."""
        connection.execute(f"PRAGMA busy_timeout = {round(_PATIENCE * 1000)}")
        self._connection, self.fault = connection, None
        self._unsaved_games, self._unsaved_settings = {}, set()

    def _write(self, changed: list[SavedGame]) -> None:
        if not self.fault:
            try:
                if self.file.is_gone:
                    self.file.drop_stale_log()
                    raise FileNotFoundError
                self._write_into(self._connection, self._unsaved_games)
                self._unsaved_games, self._unsaved_settings = {}, set()
                return
            except FAULTS as fault:
                self._leave_the_file(fault)
        self._write_to_stand_in(changed)
        self.retry()

    def _write_to_stand_in(self, games: Iterable[SavedGame]) -> None:
        unsaved = {saved: self._unsaved_games[saved]._replace(row=saved.row) for saved in games}
        with suppress(sqlite3.Error):
            self._write_into(self._connection, unsaved)

    def _write_into(self, connection: sqlite3.Connection, games: dict[SavedGame, _Unsaved]) -> None:
        settings = [(name, json.dumps(self._values[name])) for name in self._unsaved_settings]
        if not (games or settings):
            return
        with transaction(connection):
            rows = [write_game(connection, saved, *unsaved) for saved, unsaved in games.items()]
            connection.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", settings)
        for saved, row in zip(games, rows, strict=True):
            saved.row = row

    def _leave_the_file(self, fault: Exception) -> None:
        """Close the file after a fault, and carry on with an in-memory copy."""
        file = self._connection
        try:
            self._connection = in_memory(file)
        except FAULTS:
            self._connection = in_memory()
        file.close()
        self._stand_in(fault)

    def _stand_in(self, fault: Exception) -> None:
        """Record why the file is not in use and, if it is damaged, set it aside for a new one."""
        cause, path = cause_of(fault), self.file.path
        if isinstance(fault, NewerFormatError) and cause != self.fault:
            self.notices.append(
                tr(
                    "{path} was written by a newer version of Skip-3 and is left untouched. "
                    "You can play, but nothing is saved until you upgrade.",
                    path=path,
                )
            )
        self.fault = cause
        if self.file.is_damaged(fault):
            with suppress(OSError):
                self._start_afresh(self.file.set_aside())

    def _start_afresh(self, aside: Path) -> None:
        """Rebuild the in-memory database from the damaged file at `aside`, and tell the player.

        The games in progress and the settings are added, and marked to be written to the new file.
        """
        self.notices.append(
            tr(
                "The file of saved games was damaged, so a new one was made from what could be "
                "read. The old one is kept as {path}",
                path=aside,
            )
        )
        self._connection.close()
        self._connection = salvage(aside)
        games = [*self._unsaved_games, *self._latest.values()]
        self._unsaved_games = dict.fromkeys(games, _Unsaved(None, True))
        self._unsaved_settings = set(self._values)
        self._write_to_stand_in(self._unsaved_games)
