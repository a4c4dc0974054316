"""Which puzzles the player has solved, and which comes next. It is read off the saved games."""

from itertools import count
from typing import NamedTuple

from game.scenes.puzzles.collection import GRADE_NAMES, HUNDRED, PUZZLE_ID
from game.scenes.puzzles.hundred import LAST_PUZZLE
from game.scenes.puzzles.lessons import LESSON, LESSONS
from game.solitaire.declaration import PuzzleReport
from game.storage import statistics
from game.storage.statistics import SolvedPuzzle
from game.storage.store import Store
from game.words import clock_time, tr, worded


class Progress(NamedTuple):
    solved: list[SolvedPuzzle]

    @staticmethod
    def of(store: Store) -> "Progress":
        return Progress(statistics.solved_puzzles(store, PUZZLE_ID))

    def in_grade(self, grade: int | None) -> list[SolvedPuzzle]:
        """Return the solved puzzles of a grade. For Easy to Expert, daily puzzles count too."""
        return [each for each in self.solved if each.grade == grade and (each.number or grade)]

    def marks(self, grade: int | None) -> dict[int, bool]:
        """Map each solved puzzle's number to whether it was ever solved with no undo or hint."""
        return {each.number: each.is_clean for each in self.in_grade(grade) if each.number}

    def following(self, grade: int | None, after: int = 0) -> tuple[int | None, int]:
        """Return the grade and number of the next unsolved puzzle.

        After the last lesson comes grade 1. A grade has no last puzzle. The hundred fixed puzzles
        wrap round from 100 to 1.
        """
        marks = self.marks(grade)
        if grade is HUNDRED:
            numbers = ((after + step) % LAST_PUZZLE + 1 for step in range(LAST_PUZZLE))
            return grade, min(numbers, key=lambda each: (each in marks, marks.get(each, False)))
        number = next(each for each in count(after + 1) if each not in marks)
        return self.following(1) if grade == LESSON and number > len(LESSONS) else (grade, number)

    def suggested(self) -> tuple[int | None, int]:
        """Return the next puzzle of the highest grade in which the player has solved one.

        Daily puzzles do not count. If there is no such grade, start from the lessons.
        """
        return self.following(max(filter(self.marks, GRADE_NAMES), default=LESSON))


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
    grades = {grade: worded(name) for grade, name in GRADE_NAMES.items()}
    for grade, name in (LESSON, tr("Lessons")), *grades.items(), (HUNDRED, tr("Extra")):
        solved = progress.in_grade(grade)
        best = min((each.seconds for each in solved if each.seconds), default=None)
        clean = sum(each.is_clean for each in solved)
        table.append((name, str(len(solved)), str(clean), clock_time(best) if best else "–"))
    return PuzzleReport({name: str(value) for name, value in figures.items()}, table)
