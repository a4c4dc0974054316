"""Finds a puzzle by grade and number: a lesson, a generated puzzle, or one of 100 fixed ones."""

from datetime import date

from engine.deck import CardOrder
from engine.reasons import Phrase
from engine.skip3.puzzles.generator import fair_puzzle
from engine.solving import Checkpoint, carry_on
from game.scenes.puzzles.hundred import of_the_hundred
from game.scenes.puzzles.lessons import LESSON, lesson_order

PUZZLE_ID = "puzzle"
HUNDRED = None
"""The value passed as `grade` for the hundred fixed puzzles, which are not graded."""
GRADE_NAMES = {1: Phrase("Easy"), 2: Phrase("Medium"), 3: Phrase("Hard"), 4: Phrase("Expert")}
_GRADE_BY_WEEKDAY = (2, 2, 3, 3, 3, 4, 4)


def puzzle(grade: int | None, number: int, checkpoint: Checkpoint = carry_on) -> CardOrder:
    """Return a puzzle's cards. Generating a graded puzzle can take longer than a frame."""
    if grade is None:
        return of_the_hundred(number)
    if grade == LESSON:
        return lesson_order(number)
    return CardOrder(fair_puzzle(grade, number, checkpoint), number, grade=grade)


def puzzle_of_the_day(day: date, checkpoint: Checkpoint = carry_on) -> CardOrder:
    """Generate the puzzle for `day`. The weekday sets its grade, and the date its number."""
    order = puzzle(_GRADE_BY_WEEKDAY[day.weekday()], day.toordinal(), checkpoint)
    return order._replace(number=None, daily=day.isoformat())


def grade_of_the_day(day: date) -> Phrase:
    return GRADE_NAMES[_GRADE_BY_WEEKDAY[day.weekday()]]
