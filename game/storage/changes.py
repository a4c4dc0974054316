"""`Changes`, which are written to the database together, or kept until they can be."""

import json
import sqlite3
from dataclasses import dataclass, field

from game.storage.facts import Fact, write_facts
from game.storage.rows import IS_BLANK, NEWEST_FIRST, SavedGame, keep_game
from game.storage.schema import transaction


@dataclass
class Changes:
    """Games, facts, days and settings to write. Writing them twice does no harm."""

    games: dict[int, SavedGame] = field(default_factory=dict)
    """The games by their objects' ids, so that each is written once, as it is by then."""
    facts: list[Fact] = field(default_factory=list)
    days: set[str] = field(default_factory=set)
    settings: dict[str, object] = field(default_factory=dict)

    def add(self, later: "Changes") -> None:
        self.games |= later.games
        self.facts += later.facts
        self.days |= later.days
        self.settings |= later.settings

    def write_into(self, connection: sqlite3.Connection) -> None:
        """Write everything in one transaction."""
        if not (self.games or self.settings):
            return
        days = [[day] for day in self.days]
        settings = [(name, json.dumps(value)) for name, value in self.settings.items()]
        with transaction(connection):
            write_facts(connection, self.facts)
            for saved in self.games.values():
                _drop_a_replaced_blank(connection, saved, keep_game(connection, saved))
            connection.executemany("INSERT OR IGNORE INTO days VALUES (?)", days)
            connection.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", settings)


def _drop_a_replaced_blank(connection: sqlite3.Connection, saved: SavedGame, row: int) -> None:
    """Delete the older of this game and its solitaire's latest other one, if that is blank."""
    others = f"SELECT id, opened_at FROM valid_games WHERE game = ? AND id != ? {NEWEST_FIRST}"
    if other := connection.execute(f"{others} LIMIT 1", (saved.game, row)).fetchone():
        other_row, opened_at = other
        older = other_row if opened_at <= saved.opened_at else row
        connection.execute(f"DELETE FROM saved_games WHERE id = ? AND {IS_BLANK}", [older])
