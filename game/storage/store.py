"""`Store`, which saves and loads games and settings, and lets play go on if the disk fails."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import date, timedelta
from pathlib import Path
from typing import Any, TypeVar

from engine.deals import Deal
from engine.reasons import Phrase
from game.desktop.errors import log_error
from game.storage.changes import Changes
from game.storage.counting import is_tried_afresh
from game.storage.database import FAULTS, QUERY_FAULTS, DatabaseFile, cause_of, in_memory, salvage
from game.storage.facts import SELECT_FACTS, Fact, Kind
from game.storage.rows import HAS_THE_CARDS, IS_BLANK, NEWEST_FIRST, SELECT_GAMES, SavedGame
from game.storage.schema import NewerFormatError, transaction
from game.storage.settings import SCREEN, Settings, decoded_settings
from game.words import tr

T = TypeVar("T")

# Seconds to wait for a database lock: during play, and when opening or closing the store.
# Another window holds the lock for well under a millisecond per move.
_PATIENCE = 0.25
_PATIENCE_AT_THE_ENDS = 3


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
        self._unsaved = Changes()
        self._connections_used = 0
        self.settings = Settings(self._values, self._save_setting, self._reread_setting)
        try:
            self._use(self.file.open(_PATIENCE_AT_THE_ENDS))
        except FAULTS as fault:
            self._switch_to(self.file.read_into_memory())
            self._stand_in(fault)
            self.retry()
        self._read_settings()

    @property
    def revision(self) -> object:
        """A value that changes whenever anything stored does, in this window or in another."""
        changed_elsewhere = self.query("PRAGMA data_version")
        return self._connections_used, self._connection.total_changes, changed_elsewhere

    def latest(self, game: str) -> SavedGame | None:
        """Return the game that a solitaire resumes: this window's, or else the one opened last."""
        if own := self._latest.get(game):
            # Another window may have played on in it.
            copies = self._games(f"WHERE uid = ? {NEWEST_FIRST}", own.uid)
            return next((each for each in copies if each.follows(own)), own)
        return self._first_of(self._games(f"WHERE game = ? {NEWEST_FIRST} LIMIT 1", game))

    def is_under_way(self, game: str) -> bool:
        """Return whether this solitaire's latest game has been begun and not finished."""
        return bool(self._of_the_newest("moves AND result IS NULL", "game = ?", game))

    def last_opened(self, game: str) -> int:
        """Return when a game of this solitaire was last opened, or else 0."""
        return self._of_the_newest("opened_at", "game = ?", game)

    def last_begun(self, game: str) -> int:
        """Return the same, leaving out any game that was only dealt."""
        return self._of_the_newest("opened_at", "game = ? AND (moves OR result NOT NULL)", game)

    def unfinished(self, game: str, deal: Deal) -> SavedGame | None:
        """Return the latest game of these cards, or None if there is none or it has ended."""
        these = f"INDEXED BY games_by_cards WHERE {HAS_THE_CARDS}"
        rows = f"WHERE id IN (SELECT id FROM saved_games {these}) {NEWEST_FIRST} LIMIT 1"
        saved = self._first_of(self._games(rows, game, deal.to_text()))
        return saved if saved and saved.result is None else None

    def load(self, row: int) -> SavedGame | None:
        return self._first_of(self._games("WHERE id = ?", row))

    def facts_bearing_on(self, saved: SavedGame) -> list[Fact]:
        """Return the facts from which a game is judged: those of every game of its cards."""
        if is_tried_afresh(saved.grade):
            rows = self.query(f"{SELECT_FACTS} WHERE uid = ?", saved.uid)
        else:
            uids = f"SELECT uid FROM saved_games WHERE {HAS_THE_CARDS}"
            cards = saved.layout or saved.deck
            rows = self.query(f"{SELECT_FACTS} WHERE uid IN ({uids})", saved.game, cards)
        return list(map(Fact._make, rows))

    def next_time(self) -> int:
        """Return the present time, or just after the last one stored if the clock is behind."""
        stored = [
            *self.query("SELECT opened_at FROM valid_games ORDER BY opened_at DESC LIMIT 1"),
            *self.query("SELECT at FROM valid_facts ORDER BY at DESC LIMIT 1"),
        ]
        return max([int(time.time() * 1000), *(last + 1 for [last] in stored)])

    def report_damaged_game(self) -> None:
        self.notices.append(tr("A saved game is damaged. It stays in {path}", path=self.file.path))

    def make_latest(self, saved: SavedGame) -> None:
        """Make `saved` the game that its solitaire resumes, saving it unless it already is."""
        newest = f"SELECT uid, trail FROM valid_games WHERE game = ? {NEWEST_FIRST} LIMIT 1"
        if self.query(newest, saved.game) != [(saved.uid, saved.trail)]:
            self.save(saved)
        self._latest[saved.game] = saved

    def discard_if_blank(self, saved: SavedGame) -> None:
        """Delete a game that was only dealt, so that its solitaire resumes the one before."""
        blank = f"FROM saved_games WHERE uid = ? AND {IS_BLANK}"
        if self.query(f"SELECT 1 {blank}", saved.uid):
            self._unsaved.games.pop(id(saved), None)
            self._latest.pop(saved.game, None)
            self.query(f"DELETE {blank}", saved.uid)

    def save(self, saved: SavedGame, facts: Sequence[Fact] = ()) -> None:
        """Save a game with what has just happened in it, and make it the one to resume."""
        # What is dealt before the first move on a new computer must not displace a restored game.
        is_a_greeting = saved.is_idle and not (facts or saved.opened_at or self._has_games(saved))
        saved.opened_at = 0 if is_a_greeting else self.next_time()
        self._latest[saved.game] = saved
        # This is rewritten on every save so that, with two windows open, the next launch resumes
        # the game that was played last.
        self._values[SCREEN.name] = saved.game
        self._write(_changes_to(saved, facts, {SCREEN.name: saved.game}))

    def add_to(self, saved: SavedGame, facts: Sequence[Fact] = ()) -> None:
        """Save facts or a solver's findings about a game. The game to resume stays the same."""
        self._write(_changes_to(saved, facts, {}))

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
            connection = self.file.open(patience, seed=self._connection)
        except FAULTS as fault:
            self._stand_in(fault)
            return
        try:
            self._unsaved.write_into(connection)
        except FAULTS as fault:
            connection.close()
            self._stand_in(fault)
            return
        self._connection.close()
        self._use(connection)
        self._read_settings()

    @contextmanager
    def reading(self, backup: Path | None = None) -> Iterator[sqlite3.Connection]:
        """Yield a connection that sees everything as it is now, and perhaps a `backup` beside it.

        Raises one of FAULTS if that fails.
        """
        with _attached(self._connection, backup) as connection, connection:
            connection.execute("BEGIN")
            yield connection

    def change(self, work: Callable[[sqlite3.Connection], T], backup: Path) -> T | None:
        """Run `work` on the file in one transaction, with `backup` attached. Return its result.

        Return None if the file is out of use, and raise one of FAULTS if the transaction fails.
        """
        self._write(Changes())
        if self.fault:
            return None
        with _attached(self._connection, backup) as connection, transaction(connection):
            result = work(connection)
        self._latest.clear()
        self._read_settings()
        return result

    def close(self) -> None:
        self._write(Changes())
        self.retry(_PATIENCE_AT_THE_ENDS)
        self._connection.close()

    def _games(self, clauses: str, *values: object) -> list[SavedGame]:
        return [SavedGame(*row) for row in self.query(f"{SELECT_GAMES} {clauses}", *values)]

    def _first_of(self, games: list[SavedGame]) -> SavedGame | None:
        """Return the first of `games`, or None if there is none or its cards cannot be read."""
        try:
            return games[0] if games and games[0].deal else None
        except ValueError:
            self.report_damaged_game()
            return None

    def _of_the_newest(self, value: str, condition: str, game: str) -> int:
        sql = f"SELECT {value} FROM valid_games WHERE {condition} {NEWEST_FIRST} LIMIT 1"
        return next((int(found) for [found] in self.query(sql, game)), 0)

    def _has_games(self, saved: SavedGame) -> bool:
        """Return whether the solitaire of `saved` has another game that is more than a greeting."""
        others = f"game = ? AND uid != ? AND (opened_at OR NOT ({IS_BLANK}))"
        sql = f"SELECT 1 FROM saved_games WHERE {others} LIMIT 1"
        return bool(self.query(sql, saved.game, saved.uid))

    def _read_settings(self) -> None:
        for name, value in decoded_settings(self.query("SELECT name, value FROM settings")).items():
            self._values.setdefault(name, value)

    def _reread_setting(self, name: str) -> None:
        if name not in self._unsaved.settings:
            stored = self.query("SELECT name, value FROM settings WHERE name = ?", name)
            self._values.update(decoded_settings(stored))

    def _save_setting(self, name: str, value: object) -> None:
        # Some screens save their state as a setting, so the current screen is saved with it and
        # the next launch returns there.
        names = {name, SCREEN.name} & self._values.keys()
        self._write(Changes(settings={each: self._values[each] for each in names}))

    def _switch_to(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._connections_used += 1

    def _use(self, connection: sqlite3.Connection) -> None:
        """Switch to `connection`, which is to the up-to-date file, and clear the fault."""
        connection.execute(f"PRAGMA busy_timeout = {round(_PATIENCE * 1000)}")
        self._switch_to(connection)
        self.fault = None
        self._unsaved = Changes()

    def _write(self, changes: Changes) -> None:
        self._unsaved.add(changes)
        if not self.fault:
            try:
                if self.file.is_gone:
                    self.file.drop_stale_log()
                    raise FileNotFoundError
                self._unsaved.write_into(self._connection)
                self._unsaved = Changes()
                return
            except FAULTS as fault:
                self._leave_the_file(fault)
        with suppress(sqlite3.Error):
            changes.write_into(self._connection)
        self.retry()

    def _leave_the_file(self, fault: Exception) -> None:
        """Close the file after a fault, and carry on with an in-memory copy."""
        file = self._connection
        try:
            self._switch_to(in_memory(file))
        except FAULTS:
            self._switch_to(in_memory())
        file.close()
        self._stand_in(fault)

    def _stand_in(self, fault: Exception) -> None:
        """Record why the file is not in use and, if it is damaged, set it aside for a new one."""
        cause = cause_of(fault)
        path = self.file.path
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
        self._switch_to(salvage(aside))
        in_play = {id(saved): saved for saved in self._latest.values()}
        self._unsaved.add(Changes(in_play, settings=dict(self._values)))
        with suppress(sqlite3.Error):
            self._unsaved.write_into(self._connection)


def _changes_to(saved: SavedGame, facts: Sequence[Fact], settings: dict[str, object]) -> Changes:
    """Stamp a game with its trail and its day, and return all that saving it changes."""
    saved.extend_trail()
    today = date.fromtimestamp(time.time())
    yesterday = str(today - timedelta(1))
    days = set()
    if any(fact.kind == Kind.MOVED for fact in facts):
        # A daily game that was opened before midnight and played after it counts for both days.
        days = {str(today), yesterday} if saved.daily == saved.day == yesterday else {str(today)}
    if days or not saved.day:
        saved.day = str(today)
    return Changes({id(saved): saved}, list(facts), days, settings)


@contextmanager
def _attached(connection: sqlite3.Connection, backup: Path | None) -> Iterator[sqlite3.Connection]:
    if backup:
        connection.execute("ATTACH CAST(? AS TEXT) AS backup", [os.fsencode(backup)])
    try:
        yield connection
    finally:
        if backup:
            connection.execute("DETACH backup")
