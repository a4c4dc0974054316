"""Which puzzles were solved clean, and the puzzles' page of the statistics."""

from typing import NamedTuple

from engine.deals import PuzzleSet
from game.scenes.puzzles.collection import GRADE_NAMES
from game.scenes.puzzles.counting import PUZZLES
from game.scenes.puzzles.progress import Progress, Solved
from game.solitaire.declaration import PuzzleReport
from game.storage.counting import Standing
from game.storage.records import records_of
from game.storage.statistics import Run
from game.storage.store import Store
from game.words import clock_time, tr, tr_phrase


class Stars(NamedTuple):
    times: dict[Solved, float]
    """Each puzzle that was solved clean, with its best clean time, or 0 if there was no clock."""
    run: Run
    """The clean solves in a row. Each lesson and fair puzzle counts once, by its first try."""
    seconds: float
    """All the time that was spent on puzzles."""

    @staticmethod
    def of(store: Store) -> "Stars":
        records = records_of(store, PUZZLES)
        games = [
            (Solved(PuzzleSet(game.grade), game.number, game.daily), standing)
            for game, standing in records.games
            if game.grade is not None and game.grade != PuzzleSet.PASTED
        ]
        times: dict[Solved, float] = {}
        for puzzle, standing in games:
            if _is_a_clean_solve(standing):
                known = (times.get(puzzle), standing.seconds)
                times[puzzle] = min(filter(None, known), default=0)
        return Stars(times, _run_of(games), records.seconds)


def _is_a_clean_solve(standing: Standing) -> bool:
    return standing.result == PUZZLES.counting.win and standing.is_clean


def _run_of(games: list[tuple[Solved, Standing]]) -> Run:
    """Return the run of clean solves. A dead end breaks it, and a replay adds nothing."""
    first_tries: dict[Solved, bool] = {}
    for puzzle, standing in sorted(games, key=lambda game: (game[1].began_at, game[1].uid)):
        is_decided = standing.began_at and (standing.result is not None or not standing.is_clean)
        if is_decided and puzzle.puzzle_set is not PuzzleSet.HUNDRED:
            first_tries.setdefault(puzzle, _is_a_clean_solve(standing))
    return Run.of(first_tries.values())


def report(store: Store) -> PuzzleReport:
    """Return the puzzles' page of the statistics."""
    progress = Progress.of(store)
    stars = Stars.of(store)
    figures = {
        tr("Solved"): str(len(progress.solved)),
        tr("Clean"): str(len(stars.times)),
        tr("Clean solves in a row"): str(stars.run.now),
        tr("Most clean solves in a row"): str(stars.run.longest),
        tr("Time played"): clock_time(stars.seconds),
    }
    table: list[tuple[str, ...]] = [("", tr("Solved"), tr("Clean"), tr("Best clean time"))]
    grades = {puzzle_set: tr_phrase(name) for puzzle_set, name in GRADE_NAMES.items()}
    names = {PuzzleSet.LESSONS: tr("Lessons"), **grades, PuzzleSet.HUNDRED: tr("Extra")}
    for puzzle_set, name in names.items():
        solved = progress.on(puzzle_set)
        if puzzle_set is PuzzleSet.HUNDRED and not solved:
            continue
        times = [stars.times[each] for each in solved if each in stars.times]
        best = min(filter(None, times), default=None)
        table.append((name, str(len(solved)), str(len(times)), clock_time(best) if best else "–"))
    return PuzzleReport(figures, table)
