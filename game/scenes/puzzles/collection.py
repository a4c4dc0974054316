"""Finds a puzzle by shelf and number: a lesson, a generated puzzle, or one of 100 fixed ones."""

from datetime import date

from engine.deals import Puzzle, Shelf
from engine.reasons import Phrase
from engine.skip3.puzzles.generator import fair_puzzle
from engine.solving import Checkpoint, carry_on
from game.scenes.puzzles.hundred import of_the_hundred
from game.scenes.puzzles.lessons import lesson_puzzle

PUZZLE_ID = "puzzle"
GRADE_NAMES = {
    Shelf.EASY: Phrase("Easy"),
    Shelf.MEDIUM: Phrase("Medium"),
    Shelf.HARD: Phrase("Hard"),
    Shelf.EXPERT: Phrase("Expert"),
}
_GRADE_BY_WEEKDAY = (*[Shelf.MEDIUM] * 2, *[Shelf.HARD] * 3, *[Shelf.EXPERT] * 2)


def puzzle(shelf: Shelf, number: int, checkpoint: Checkpoint = carry_on) -> Puzzle:
    """Return a puzzle's cards. Generating a graded puzzle can take longer than a frame."""
    if shelf.is_graded:
        return Puzzle(fair_puzzle(shelf, number, checkpoint), shelf, number)
    return lesson_puzzle(number) if shelf is Shelf.LESSONS else of_the_hundred(number)


def puzzle_of_the_day(day: date, checkpoint: Checkpoint = carry_on) -> Puzzle:
    """Generate the puzzle for `day`. The weekday sets its grade, and the date its number."""
    todays = puzzle(_GRADE_BY_WEEKDAY[day.weekday()], day.toordinal(), checkpoint)
    return todays._replace(number=None, daily=day.isoformat())


def grade_of_the_day(day: date) -> Phrase:
    return GRADE_NAMES[_GRADE_BY_WEEKDAY[day.weekday()]]
