"""`Fact`, which says that something happened in a game, and when.

A fact never changes. A report of moves or time is dropped, once a later one includes it.
"""

import sqlite3
from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated, NamedTuple
from zlib import crc32

from game.storage.columns import IS_A_SCORE, IS_A_TIME, Column, columns_of


class Kind(StrEnum):
    MOVED = "moved"
    """The player made a move."""
    CHOSE = "chose"
    """The player made a move where there was more than one."""
    HELPED = "helped"
    """An answer from the solver was put on the screen."""
    UNDID = "undid"
    """The player went back from the furthest position."""
    BRANCHED = "branched"
    """A step was taken from an earlier position, in place of those that had followed."""
    SPENT = "spent"
    """The game's clock ran for `seconds`."""
    ENDED = "ended"
    """The game came to a `result`."""
    INHERITED = "inherited"
    """An earlier format recorded the game, with a verdict and no facts to derive it from."""


_KINDS = ", ".join(f"'{kind}'" for kind in Kind)
_IS_A_COUNT = "{0} BETWEEN 0 AND 1e9"


class Fact(NamedTuple):
    """One row of the `facts` table. A field that its kind has no use for is None."""

    uid: Annotated[str, Column("TEXT NOT NULL")]
    """The id of the game."""
    at: Annotated[int, Column("INTEGER NOT NULL", IS_A_TIME)]
    """When it happened, in milliseconds since 1970."""
    kind: Annotated[str, Column("TEXT NOT NULL", f"{{0}} IN ({_KINDS})")]
    since: Annotated[int, Column("INTEGER NOT NULL")]
    """When the stretch of play that the fact covers began.

    Moves and time are reported again and again in a sitting. Each report covers the whole sitting
    so far, and so includes the earlier ones, which need not be kept.
    """
    seconds: Annotated[float | None, Column("REAL", _IS_A_COUNT)] = None
    result: Annotated[int | None, Column("INTEGER", IS_A_SCORE)] = None
    moves: Annotated[int | None, Column("INTEGER", _IS_A_COUNT)] = None
    """How many steps the result took, with the automatic ones that were still to come."""
    line: Annotated[int | None, Column("INTEGER")] = None
    """The `line_of` the steps that led to the result, or that the player went back along.

    It tells apart what two windows did in one game.
    """
    tries: Annotated[int | None, Column("INTEGER", _IS_A_COUNT)] = None
    """Which try an inherited game was."""
    was_helped: Annotated[bool | None, Column("INTEGER", "{0} IN (0, 1)")] = None
    had_chosen: Annotated[bool | None, Column("INTEGER", "{0} IN (0, 1)")] = None


FACT_COLUMNS = columns_of(Fact)
SELECT_FACTS = f"SELECT {', '.join(FACT_COLUMNS)} FROM valid_facts"
INSERT_FACT = f"INSERT OR IGNORE INTO facts VALUES ({', '.join('?' * len(FACT_COLUMNS))})"


def line_of(steps: str) -> int:
    """Return a checksum of the steps that the player chose, given all a game's steps as text."""
    chosen = " ".join(step for step in steps.split() if not step.startswith("~"))
    return crc32(chosen.encode(errors="replace"))


def write_facts(connection: sqlite3.Connection, facts: Iterable[Fact]) -> None:
    """Add facts to the table, and drop the earlier reports that they include."""
    included = "DELETE FROM facts WHERE uid = ? AND at < ? AND kind = ? AND since = ?"
    for fact in facts:
        connection.execute(included, (fact.uid, fact.at, fact.kind, fact.since))
        connection.execute(INSERT_FACT, fact)
