"""Finds a puzzle by shelf and number: a lesson, or a generated puzzle of some grade."""

from contextlib import suppress
from datetime import date, timedelta

from engine.deals import Puzzle, Shelf
from engine.deck import LAST_DEAL
from engine.reasons import Phrase
from engine.skip3.puzzles.generator import fair_puzzle
from engine.skip3.puzzles.sharing import Shared
from engine.solving import Checkpoint, carry_on
from game.scenes.puzzles.lessons import lesson_puzzle

GRADE_NAMES = {
    Shelf.EASY: Phrase("Easy"),
    Shelf.MEDIUM: Phrase("Medium"),
    Shelf.HARD: Phrase("Hard"),
    Shelf.EXPERT: Phrase("Expert"),
}

DAILY_GRADES = (Shelf.MEDIUM, Shelf.HARD, Shelf.EXPERT)
_FIRST_DAY = "2000-01-01"


def puzzle(shelf: Shelf, number: int, checkpoint: Checkpoint = carry_on) -> Puzzle:
    """Return a puzzle's cards. Generating a graded puzzle can take longer than a frame."""
    if shelf.is_graded:
        return Puzzle(fair_puzzle(shelf, number, checkpoint), shelf, number)
    return lesson_puzzle(number)


def puzzle_of_the_day(grade: Shelf, day: date, checkpoint: Checkpoint = carry_on) -> Puzzle:
    """Generate a day's puzzle of one grade. The date stands for its number."""
    return puzzle(grade, day.toordinal(), checkpoint)._replace(number=None, daily=day.isoformat())


def shared_puzzle(shared: Shared, today: date, checkpoint: Checkpoint = carry_on) -> Puzzle | None:
    """Return the puzzle that a pasted tag names, or else the pasted row, or None if there is none.

    A tag counts only if the row beside it, when there is one, is that puzzle's.
    """
    cards, shelf, name = shared
    named = None
    with suppress(ValueError, IndexError):
        if shelf is not Shelf.HUNDRED and name.isdecimal() and 0 < int(name) <= LAST_DEAL:
            named = puzzle(shelf, int(name), checkpoint)
        # A friend's day may have begun before ours.
        elif shelf in DAILY_GRADES and _FIRST_DAY <= name <= str(today + timedelta(1)):
            named = puzzle_of_the_day(shelf, date.fromisoformat(name), checkpoint)
    if named and cards in ((), named.cards):
        return named
    return Puzzle(cards, Shelf.PASTED) if 0 < len(cards) == len(set(cards)) else None
