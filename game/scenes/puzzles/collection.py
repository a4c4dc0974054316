"""Finds a puzzle by set and number: a lesson, or a generated puzzle of some grade."""

from datetime import date

from engine.deals import Puzzle, PuzzleSet
from engine.deck import LAST_DEAL
from engine.reasons import Phrase
from engine.skip3.puzzles.generator import fair_puzzle
from engine.skip3.puzzles.sharing import Shared
from engine.solving import Checkpoint, carry_on
from game.scenes.puzzles.lessons import LESSONS, lesson_puzzle
from game.solitaire.deals import shared_day

GRADE_NAMES = {
    PuzzleSet.EASY: Phrase("Easy"),
    PuzzleSet.MEDIUM: Phrase("Medium"),
    PuzzleSet.HARD: Phrase("Hard"),
    PuzzleSet.EXPERT: Phrase("Expert"),
    PuzzleSet.MASTER: Phrase("Master"),
}

DAILY_GRADES = (PuzzleSet.MEDIUM, PuzzleSet.HARD, PuzzleSet.EXPERT)


def puzzle(puzzle_set: PuzzleSet, number: int, checkpoint: Checkpoint = carry_on) -> Puzzle:
    """Return a puzzle's cards. Generating a graded puzzle can take longer than a frame."""
    if puzzle_set.grade:
        return Puzzle(fair_puzzle(puzzle_set.grade, number, checkpoint), puzzle_set, number)
    return lesson_puzzle(number)


def puzzle_of_the_day(grade: PuzzleSet, day: date, checkpoint: Checkpoint = carry_on) -> Puzzle:
    """Generate a day's puzzle of one grade. The date stands for its number."""
    return puzzle(grade, day.toordinal(), checkpoint)._replace(number=None, daily=day.isoformat())


def shared_puzzle(shared: Shared, today: date, checkpoint: Checkpoint = carry_on) -> Puzzle | None:
    """Return the puzzle that a pasted tag names, or else the pasted row, or None if there is none.

    A tag counts only if the row beside it, when there is one, is that puzzle's.
    """
    cards, puzzle_set, name = shared
    named = None
    if puzzle_set is not None and name.isdecimal():
        last = LAST_DEAL if puzzle_set.grade else len(LESSONS)
        if puzzle_set is not PuzzleSet.HUNDRED and 0 < int(name) <= last:
            named = puzzle(puzzle_set, int(name), checkpoint)
    elif puzzle_set in DAILY_GRADES and (day := shared_day(name, today)):
        named = puzzle_of_the_day(puzzle_set, day, checkpoint)
    if named and cards in ((), named.cards):
        return named
    return Puzzle(cards, PuzzleSet.PASTED) if 0 < len(cards) == len(set(cards)) else None
