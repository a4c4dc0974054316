"""Which puzzles the player has solved, and which comes next. It is read off the saved games."""

from itertools import count
from typing import NamedTuple

from engine.deals import Shelf
from game.scenes.puzzles.collection import GRADE_NAMES, PUZZLE_ID
from game.scenes.puzzles.hundred import LAST_PUZZLE
from game.scenes.puzzles.lessons import LESSONS
from game.solitaire.declaration import PuzzleReport
from game.storage import statistics
from game.storage.statistics import SolvedPuzzle
from game.storage.store import Store
from game.words import clock_time, tr, tr_phrase


class Progress(NamedTuple):
    solved: list[SolvedPuzzle]

    @staticmethod
    def of(store: Store) -> "Progress":
        return Progress(statistics.solved_puzzles(store, PUZZLE_ID))

    def on(self, shelf: Shelf) -> list[SolvedPuzzle]:
        """Return the solved puzzles of a shelf. For Easy to Expert, daily puzzles count too."""
        these = (each for each in self.solved if each.shelf is shelf)
        return [each for each in these if each.number or shelf.is_graded]

    def marks(self, shelf: Shelf) -> dict[int, bool]:
        """Map each solved puzzle's number to whether it was ever solved with no undo or hint."""
        return {each.number: each.is_clean for each in self.on(shelf) if each.number}

    def following(self, shelf: Shelf, after: int = 0) -> tuple[Shelf, int]:
        """Return the shelf and number of the next unsolved puzzle.

        After the last lesson comes grade 1. A grade has no last puzzle. The hundred fixed puzzles
        wrap round from 100 to 1.
        """
        marks = self.marks(shelf)
        if shelf is Shelf.HUNDRED:
            numbers = ((after + step) % LAST_PUZZLE + 1 for step in range(LAST_PUZZLE))
            return shelf, min(numbers, key=lambda each: (each in marks, marks.get(each, False)))
        number = next(each for each in count(after + 1) if each not in marks)
        return (
            self.following(Shelf.EASY)
            if shelf == Shelf.LESSONS and number > len(LESSONS)
            else (shelf, number)
        )

    def suggested(self) -> tuple[Shelf, int]:
        """Return the next puzzle of the highest grade in which the player has solved one.

        Daily puzzles do not count. If there is no such grade, start from the lessons.
        """
        return self.following(max(filter(self.marks, GRADE_NAMES), default=Shelf.LESSONS))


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
    grades = {shelf: tr_phrase(name) for shelf, name in GRADE_NAMES.items()}
    for shelf, name in (
        (Shelf.LESSONS, tr("Lessons")),
        *grades.items(),
        (Shelf.HUNDRED, tr("Extra")),
    ):
        solved = progress.on(shelf)
        if shelf is Shelf.HUNDRED and not solved:
            continue
        best = min((each.seconds for each in solved if each.seconds), default=None)
        clean = sum(each.is_clean for each in solved)
        table.append((name, str(len(solved)), str(clean), clock_time(best) if best else "–"))
    return PuzzleReport({name: str(value) for name, value in figures.items()}, table)
