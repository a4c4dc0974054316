"""Which puzzles the player has solved, and which comes next. It is read off the saved games."""

from contextlib import suppress
from datetime import date
from itertools import count
from typing import NamedTuple

from engine.deals import Deal, Puzzle, Shelf
from engine.deck import LAST_DEAL
from game.scenes.puzzles.collection import DAILY_GRADES, GRADE_NAMES, puzzle, puzzle_of_the_day
from game.scenes.puzzles.lessons import LESSONS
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

    def on(self, shelf: Shelf) -> list[SolvedPuzzle]:
        """Return the solved puzzles of a shelf. For Easy to Expert, daily puzzles count too."""
        these = (each for each in self.solved if each.shelf is shelf)
        return [each for each in these if each.number or shelf.is_graded]

    def marks(self, shelf: Shelf) -> dict[int, bool]:
        """Map each solved puzzle's number to whether it was ever solved with no undo or hint."""
        return {each.number: each.is_clean for each in self.on(shelf) if each.number}

    def following(self, shelf: Shelf, after: int = 0) -> tuple[Shelf, int]:
        """Return the shelf and number of the next unsolved puzzle.

        After the last lesson comes grade 1. A grade has no last puzzle.
        """
        marks = self.marks(shelf)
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

    def after(self, shown: Puzzle) -> tuple[Shelf, int]:
        """Return the shelf and number of the puzzle that comes after this one."""
        _, shelf, number, daily = shown
        if daily and shelf.is_graded:
            # Whoever has done the day's three is past the lessons.
            return self.following(shelf)
        if number is None or number == LAST_DEAL or shelf is Shelf.HUNDRED:
            return self.suggested()
        return self.following(shelf, number)


def unsolved_on(store: Store, day: date) -> list[Shelf]:
    """Return the grades of a day's puzzles that are still to be solved, the easiest first."""
    solved = {saved.grade for saved in store.daily_games(PUZZLE_ID, day) if saved.result == 1}
    return [grade for grade in DAILY_GRADES if grade not in solved]


def next_to_play(store: Store) -> Deal | Question[Deal] | None:
    """Return the next puzzle or the question that makes it, or None if the last is unsolved."""
    last = store.latest(PUZZLE_ID)
    if last is None or last.result != 1 or not isinstance(last.deal, Puzzle):
        return None
    if last.daily and unsolved_on(store, day := date.fromisoformat(last.daily)):
        return next_of_the_day(store, day)
    shelf, number = Progress.of(store).after(last.deal)
    return Question(puzzle, (shelf, number)) if shelf.is_graded else puzzle(shelf, number)


def next_of_the_day(store: Store, day: date) -> Deal | Question[Deal]:
    """Return the day's puzzle that was left unsolved, or else the easiest that is still to do."""
    unsolved, last = unsolved_on(store, day), next(iter(store.daily_games(PUZZLE_ID, day)), None)
    if last and (last.grade in unsolved or not unsolved):
        with suppress(ValueError):
            return last.deal
    return Question(puzzle_of_the_day, (next(iter(unsolved), DAILY_GRADES[0]), day))


def progress_of_the_day(store: Store, day: date) -> str:
    done, total = len(DAILY_GRADES) - len(unsolved_on(store, day)), len(DAILY_GRADES)
    return tr("{number} of {total}", number=done, total=total) if 0 < done < total else ""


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
