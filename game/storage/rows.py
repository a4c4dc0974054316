"""`SavedGame`, and the code that reads and writes it as a row of the `saved_games` table."""

import os
import sqlite3
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Any
from zlib import crc32

from engine.deals import Deal, Puzzle, PuzzleSet, SetPosition
from engine.deck import LAST_DEAL, CardOrder, distinct_cards
from game.storage.columns import IS_A_DATE, IS_A_SCORE, IS_A_TIME, Column, columns_of

_IS_A_GRADE = f"{{0}} BETWEEN 0 AND {max(PuzzleSet)}"
_IS_A_RANK = "{0} BETWEEN 2 AND 14"


@dataclass
class SavedGame:
    """A game's cards and steps, from which it is resumed. What it counts as is in its facts."""

    game: Annotated[str, Column("TEXT NOT NULL")]
    """The id of the solitaire being played, such as "classic"."""
    uid: Annotated[str, Column("TEXT NOT NULL")]
    """The game's id, which is the same in every file that it has been restored to."""
    deck: Annotated[str, Column("TEXT NOT NULL")] = ""
    """The cards' codes, in dealing order. It is not used if there is a `layout`."""
    layout: Annotated[str | None, Column("TEXT")] = None
    """The starting position as text, or None if the game starts from a deal."""
    number: Annotated[int | None, Column("INTEGER", f"{{0}} BETWEEN 1 AND {LAST_DEAL}")] = None
    daily: Annotated[str | None, Column("TEXT", IS_A_DATE)] = None
    """The date for which this is the daily puzzle or deal, or None for any other game."""
    grade: Annotated[int | None, Column("INTEGER", _IS_A_GRADE)] = None
    """A puzzle's `PuzzleSet`, or None if the game is no puzzle."""
    cursor: Annotated[int, Column("INTEGER NOT NULL")] = 0
    """How many of the steps lead to the present position. The rest have been undone."""
    moves: Annotated[int, Column("INTEGER NOT NULL")] = 0
    """How many of the steps the player chose."""
    result: Annotated[int | None, Column("INTEGER", IS_A_SCORE, can_be_cleared=True)] = None
    """The score that the steps have come to, or None while there is more to play."""
    day: Annotated[str, Column("TEXT NOT NULL", IS_A_DATE)] = ""
    """The local date of the last move or, before any, of the deal."""
    opened_at: Annotated[int, Column("INTEGER NOT NULL", IS_A_TIME)] = 0
    """When the game was last opened or played. It decides what is resumed, and nothing else."""
    par: Annotated[int | None, Column("INTEGER", IS_A_SCORE)] = None
    cost: Annotated[float | None, Column("REAL", "{0} BETWEEN 0 AND 999")] = None
    """The expected number of piles that the player's choices lost, in a finished Classic game."""
    house: Annotated[int | None, Column("INTEGER", "{0} BETWEEN 1 AND 3")] = None
    """The level of the house that the game is played against, or None if there is no house."""
    house_score: Annotated[int | None, Column("INTEGER", IS_A_SCORE)] = None
    marked: Annotated[int | None, Column("INTEGER", _IS_A_RANK, can_be_cleared=True)] = None
    """The rank that the player is keeping for last."""
    bookmark: Annotated[str | None, Column("TEXT")] = None
    """The steps that lead to the bookmark."""
    steps: Annotated[str, Column("TEXT NOT NULL")] = ""
    """Every step as text, including undone ones. Positions are rebuilt by replaying the steps."""
    trail: Annotated[str, Column("TEXT NOT NULL")] = ""
    """A `footprint` of each state that the game has been saved in, so it only ever grows.

    Of two copies of a game, one is the later if its trail begins with the other's. If neither is,
    different moves were made in each, and both are kept.
    """

    @staticmethod
    def new(game: str, deal: Deal) -> "SavedGame":
        saved = SavedGame(game, uid=os.urandom(12).hex())
        if isinstance(deal, SetPosition):
            saved.layout = deal.text
        else:
            saved.deck = deal.to_text()
            saved.number = deal.number
            saved.daily = deal.daily or None
            saved.grade = int(deal.puzzle_set) if isinstance(deal, Puzzle) else None
        return saved

    @cached_property
    def deal(self) -> Deal:
        """What the game starts from. Raises ValueError if `deck` cannot be parsed."""
        if self.layout:
            return SetPosition(self.layout)
        cards = distinct_cards(self.deck)
        daily = self.daily or ""
        if self.grade is None:
            return CardOrder(cards, self.number, daily)
        return Puzzle(cards, PuzzleSet(self.grade), self.number, daily)

    def named_after(self, deal: Deal) -> "SavedGame":
        """Return this game with any number, date or grade that only `deal`, of its cards, has."""
        named = SavedGame.new(self.game, deal)
        return replace(
            self,
            number=self.number or named.number,
            daily=self.daily or named.daily,
            grade=named.grade if self.grade == PuzzleSet.PASTED else self.grade,
        )

    @property
    def is_idle(self) -> bool:
        """Whether the game was only dealt."""
        return not self.moves and self.result is None

    def follows(self, other: "SavedGame") -> bool:
        """Return whether this copy of a game is `other`, or was played on from it."""
        return self.trail.startswith(other.trail)

    def extend_trail(self) -> None:
        if not self.trail.endswith(latest := footprint(self.steps, self.result)):
            self.trail += latest


def footprint(steps: str, result: int | None) -> str:
    return f"{crc32(f'{steps}={result}'.encode(errors='replace')) % 16**6:06x}"


COLUMNS = columns_of(SavedGame)
COLUMN_NAMES = ", ".join(COLUMNS)
SELECT_GAMES = f"SELECT {COLUMN_NAMES} FROM valid_games"
# The id and the trail settle a tie, so that every computer puts the games in the same order.
NEWEST_FIRST = "ORDER BY opened_at DESC, uid DESC, trail DESC"
CARDS_KEY = "substr(ifnull(layout, deck), 1, 24)"
"""The start of a game's cards, which is indexed in place of them all."""
HAS_THE_CARDS = f"game = ?1 AND {CARDS_KEY} = substr(?2, 1, 24) AND ifnull(layout, deck) = ?2"
IS_BLANK = "moves = 0 AND result IS NULL AND uid NOT IN (SELECT uid FROM facts)"
"""True of a game that was only dealt, and has no facts. Only a solitaire's latest is kept."""


def stored_copy(connection: sqlite3.Connection, saved: SavedGame) -> tuple[int, SavedGame] | None:
    """Return the id and contents of the row that is on the same line of play, if there is one."""
    rows = f"SELECT id, {COLUMN_NAMES} FROM valid_games WHERE uid = ? ORDER BY trail"
    copies = [(row, SavedGame(*values)) for row, *values in connection.execute(rows, [saved.uid])]
    related = [(row, own) for row, own in copies if own.follows(saved) or saved.follows(own)]
    return min(related, key=lambda each: abs(len(each[1].trail) - len(saved.trail)), default=None)


def keep_game(connection: sqlite3.Connection, saved: SavedGame) -> int:
    """Add a game to the table, or combine it with its copy there. Return the id of its row."""
    row, stored = stored_copy(connection, saved) or (None, saved)
    return put_game(connection, row, vars(_combined(saved, stored)))


def put_game(connection: sqlite3.Connection, row: int | None, values: dict[str, Any]) -> int:
    """Write a game over the row with this id, or into a new row if that is None. Return the id."""
    put = (
        f"INSERT OR REPLACE INTO saved_games (id, {COLUMN_NAMES}) VALUES (?{', ?' * len(COLUMNS)})"
    )
    return connection.execute(put, [row, *map(values.get, COLUMNS)]).lastrowid or 0


def _combined(one: SavedGame, other: SavedGame) -> SavedGame:
    """Return the later of two copies of a game, with whatever only the earlier one knows."""
    later = max(one, other, key=lambda each: (len(each.trail), each.opened_at))
    earlier = other if later is one else one
    learnt = {
        name: getattr(earlier, name)
        for name, column in COLUMNS.items()
        if getattr(later, name) is None and not column.can_be_cleared
    }
    return replace(later, opened_at=max(one.opened_at, other.opened_at), **learnt)
