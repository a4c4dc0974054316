"""What a solitaire can start from: a deck in some order, a puzzle, or a set position."""

from enum import IntEnum
from typing import NamedTuple

from engine.cards import Card
from engine.deck import CardOrder


class Shelf(IntEnum):
    """The collection that a puzzle belongs to. The values are stored, and 1 to 4 are the grades."""

    LESSONS = 0
    EASY = 1
    MEDIUM = 2
    HARD = 3
    EXPERT = 4
    HUNDRED = 5
    """Ungraded puzzles that are no longer offered. A saved one holds its own cards."""
    PASTED = 6
    """Any row that a player pasted, which may not be winnable and earns no star."""

    @property
    def is_graded(self) -> bool:
        return Shelf.EASY <= self <= Shelf.EXPERT


class Puzzle(NamedTuple):
    """A row of cards, with its number on its shelf or the ISO date whose puzzle it is."""

    cards: tuple[Card, ...]
    shelf: Shelf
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
