"""Which puzzles the player has solved, and which comes next. It is read off the saved games."""

from datetime import date
from itertools import count
from typing import NamedTuple

from engine.deals import Deal, Puzzle, PuzzleSet
from engine.deck import LAST_DEAL
from game.scenes.puzzles.collection import GRADE_NAMES, puzzle
from game.scenes.puzzles.day import next_of_the_day
from game.scenes.puzzles.lessons import LESSONS, lesson_puzzle
from game.scenes.row.entries import PUZZLE_ID
from game.solving.worker import Question
from game.storage.store import Store


class Solved(NamedTuple):
    """A puzzle that has been solved."""

    puzzle_set: PuzzleSet
    number: int | None
    daily: str | None


class Progress(NamedTuple):
    solved: set[Solved]

    @staticmethod
    def of(store: Store) -> "Progress":
        # A win stands, so no game needs to be judged. That keeps Home quick.
        sql = "SELECT DISTINCT grade, number, daily FROM valid_games WHERE game = ? AND result = 1"
        rows = store.query(f"{sql} AND grade != {PuzzleSet.PASTED}", PUZZLE_ID)
        return Progress({Solved(PuzzleSet(grade), number, daily) for grade, number, daily in rows})

    def on(self, puzzle_set: PuzzleSet) -> list[Solved]:
        """Return the solved puzzles of a set. In a grade, daily puzzles count too."""
        these = (each for each in self.solved if each.puzzle_set is puzzle_set)
        return [each for each in these if each.number or puzzle_set.grade]

    def numbers(self, puzzle_set: PuzzleSet) -> set[int]:
        """Return the numbers of a set's solved puzzles."""
        return {each.number for each in self.on(puzzle_set) if each.number}

    def following(self, puzzle_set: PuzzleSet, after: int = 0) -> tuple[PuzzleSet, int]:
        """Return the set and number of the next unsolved puzzle.

        After the last lesson comes grade 1. A grade has no last puzzle.
        """
        solved = self.numbers(puzzle_set)
        number = next(each for each in count(after + 1) if each not in solved)
        return (
            self.following(PuzzleSet.EASY)
            if puzzle_set == PuzzleSet.LESSONS and number > len(LESSONS)
            else (puzzle_set, number)
        )

    def suggested(self) -> tuple[PuzzleSet, int]:
        """Return the next puzzle of the highest grade in which the player has solved one.

        Daily puzzles do not count. If there is no such grade, start from the lessons.
        """
        return self.following(max(filter(self.numbers, GRADE_NAMES), default=PuzzleSet.LESSONS))

    def after(self, shown: Puzzle) -> tuple[PuzzleSet, int]:
        """Return the set and number of the puzzle that comes after this one."""
        _, puzzle_set, number, daily = shown
        if daily and puzzle_set.grade:
            # Whoever has done the day's three is past the lessons.
            return self.following(puzzle_set)
        if number is None or number == LAST_DEAL or puzzle_set is PuzzleSet.HUNDRED:
            return self.suggested()
        return self.following(puzzle_set, number)


def next_to_play(store: Store) -> Deal | Question[Deal] | None:
    """Return the next puzzle or the question that makes it, or None if the last is unsolved."""
    last = store.latest(PUZZLE_ID)
    if last is None or last.result != 1 or not isinstance(last.deal, Puzzle):
        return None
    if last.daily and (following := next_of_the_day(store, date.fromisoformat(last.daily))):
        return following
    return cards_of(*Progress.of(store).after(last.deal))


def cards_of(puzzle_set: PuzzleSet, number: int) -> Deal | Question[Deal]:
    """Return a lesson, or the slow question that makes a graded puzzle."""
    return Question(puzzle, (puzzle_set, number)) if puzzle_set.grade else lesson_puzzle(number)
