"""Which puzzles the player has solved, and which comes next. It is read off the saved games."""

from datetime import date
from itertools import count
from typing import NamedTuple

from engine.deals import Deal, Puzzle, PuzzleSet
from engine.deck import LAST_DEAL
from game.scenes.puzzles.collection import GRADE_NAMES, puzzle
from game.scenes.puzzles.day import Day, next_of_the_day
from game.scenes.puzzles.lessons import LESSONS, lesson_puzzle
from game.scenes.row.entries import PUZZLE_ID
from game.solitaire.declaration import PuzzleReport
from game.solving.worker import Question
from game.storage import statistics
from game.storage.statistics import SolvedPuzzle
from game.storage.store import Store
from game.words import clock_time, tr, tr_phrase


class Progress(NamedTuple):
    solved: list[SolvedPuzzle]

    @staticmethod
    def of(store: Store) -> "Progress":
        return Progress(statistics.solved_puzzles(store, PUZZLE_ID))

    def on(self, puzzle_set: PuzzleSet) -> list[SolvedPuzzle]:
        """Return the solved puzzles of a set. In a grade, daily puzzles count too."""
        these = (each for each in self.solved if each.puzzle_set is puzzle_set)
        return [each for each in these if each.number or puzzle_set.grade]

    def marks(self, puzzle_set: PuzzleSet) -> dict[int, bool]:
        """Map each solved puzzle's number to whether it was ever solved with no undo or hint."""
        return {each.number: each.is_clean for each in self.on(puzzle_set) if each.number}

    def following(self, puzzle_set: PuzzleSet, after: int = 0) -> tuple[PuzzleSet, int]:
        """Return the set and number of the next unsolved puzzle.

        After the last lesson comes grade 1. A grade has no last puzzle.
        """
        marks = self.marks(puzzle_set)
        number = next(each for each in count(after + 1) if each not in marks)
        return (
            self.following(PuzzleSet.EASY)
            if puzzle_set == PuzzleSet.LESSONS and number > len(LESSONS)
            else (puzzle_set, number)
        )

    def suggested(self) -> tuple[PuzzleSet, int]:
        """Return the next puzzle of the highest grade in which the player has solved one.

        Daily puzzles do not count. If there is no such grade, start from the lessons.
        """
        return self.following(max(filter(self.marks, GRADE_NAMES), default=PuzzleSet.LESSONS))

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
    if last.daily and Day.of(store, day := date.fromisoformat(last.daily)).unsolved:
        return next_of_the_day(store, day)
    return cards_of(*Progress.of(store).after(last.deal))


def cards_of(puzzle_set: PuzzleSet, number: int) -> Deal | Question[Deal]:
    """Return a lesson, or the slow question that makes a graded puzzle."""
    return Question(puzzle, (puzzle_set, number)) if puzzle_set.grade else lesson_puzzle(number)


def report(store: Store) -> PuzzleReport:
    """Return the puzzles' page of the statistics."""
    progress, (run, longest) = Progress.of(store), statistics.clean_runs(store, PUZZLE_ID)
    figures = {
        tr("Solved"): len(progress.solved),
        tr("Clean"): sum(each.is_clean for each in progress.solved),
        tr("Clean in a row"): run,
        tr("Longest run"): longest,
    }
    table: list[tuple[str, ...]] = [("", tr("Solved"), tr("Clean"), tr("Best clean time"))]
    grades = {puzzle_set: tr_phrase(name) for puzzle_set, name in GRADE_NAMES.items()}
    for puzzle_set, name in (
        (PuzzleSet.LESSONS, tr("Lessons")),
        *grades.items(),
        (PuzzleSet.HUNDRED, tr("Extra")),
    ):
        solved = progress.on(puzzle_set)
        if puzzle_set is PuzzleSet.HUNDRED and not solved:
            continue
        best = min((each.seconds for each in solved if each.seconds), default=None)
        clean = sum(each.is_clean for each in solved)
        table.append((name, str(len(solved)), str(clean), clock_time(best) if best else "–"))
    return PuzzleReport({name: str(value) for name, value in figures.items()}, table)
