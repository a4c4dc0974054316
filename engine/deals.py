"""What a solitaire can start from: a deck in some order, a puzzle, or a set position."""

from enum import IntEnum
from typing import NamedTuple

from engine.cards import Card
from engine.deck import CardOrder


class PuzzleSet(IntEnum):
    """The collection that a puzzle belongs to. The values are stored, and appear in shared tags."""

    LESSONS = 0
    EASY = 1
    MEDIUM = 2
    HARD = 3
    EXPERT = 4
    HUNDRED = 5
    """Ungraded puzzles that are no longer offered. A saved one holds its own cards."""
    PASTED = 6
    """Any row that a player pasted, which may not be winnable and earns no star."""
    MASTER = 7

    @staticmethod
    def of_grade(grade: int) -> "PuzzleSet":
        return GRADED[grade - 1]

    @property
    def grade(self) -> int | None:
        """The grade, from 1 to 5, or None for a set that has none."""
        return GRADED.index(self) + 1 if self in GRADED else None


GRADED = (PuzzleSet.EASY, PuzzleSet.MEDIUM, PuzzleSet.HARD, PuzzleSet.EXPERT, PuzzleSet.MASTER)


class Puzzle(NamedTuple):
    """A row of cards, with its number on its set or the ISO date whose puzzle it is."""

    cards: tuple[Card, ...]
    puzzle_set: PuzzleSet
    number: int | None = None
    daily: str = ""

    def to_text(self) -> str:
        return CardOrder(self.cards).to_text()


class SetPosition(NamedTuple):
    """A position to start from, in its game's own notation. No deck lies behind it."""

    text: str

    def to_text(self) -> str:
        return self.text


Deal = CardOrder | Puzzle | SetPosition


def is_daily(deal: Deal) -> bool:
    """Return whether these are a day's cards, which are the same for everyone."""
    return not isinstance(deal, SetPosition) and bool(deal.daily)
