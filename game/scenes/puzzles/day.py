"""A day's three puzzles: how far they have got, which comes next, and the lines to pass on."""

from datetime import date
from typing import NamedTuple

from engine.deals import Deal, PuzzleSet
from engine.skip3.puzzles.sharing import tag_of_the_day
from game.scenes.puzzles.collection import DAILY_GRADES, GRADE_NAMES, puzzle_of_the_day
from game.scenes.puzzles.counting import PUZZLES
from game.solving.worker import Question
from game.storage import statistics
from game.storage.records import Record
from game.storage.store import Store
from game.words import clock_time, date_name, tr, tr_phrase


class Day(NamedTuple):
    when: date
    solves: dict[PuzzleSet, Record]

    @staticmethod
    def of(store: Store, day: date) -> "Day":
        results = statistics.results_of_the_day(store, PUZZLES, day)
        solves = {
            grade: each for grade in DAILY_GRADES for each in results if each.game.grade == grade
        }
        return Day(day, solves)

    @property
    def unsolved(self) -> list[PuzzleSet]:
        """The grades that are still to be solved, the easiest first."""
        return [grade for grade in DAILY_GRADES if grade not in self.solves]

    def marks(self) -> dict[str, bool]:
        """Map each solve's grade and time, in words, to whether it was clean."""
        return {
            f"{tr_phrase(GRADE_NAMES[grade])} {clock_time(solve.seconds or 0)}": solve.is_clean
            for grade, (_, solve) in self.solves.items()
        }

    def to_pass_on(self, streak: str) -> str:
        """Return a few lines for a chat, which give no move away and can be pasted back in."""
        name = tr("Puzzles of {date}", date=date_name(self.when))
        marks = [f"{'★' if is_clean else '✓'} {words}" for words, is_clean in self.marks().items()]
        lines = [
            tr("Skip-3 – {screen}", screen=name),
            *marks,
            streak,
            tag_of_the_day(str(self.when)),
        ]
        return "\n".join(filter(None, lines))


def next_of_the_day(store: Store, day: date) -> Question[Deal] | None:
    """Return the question that makes a day's first unsolved puzzle, or None if all are solved."""
    unsolved = Day.of(store, day).unsolved
    return Question(puzzle_of_the_day, (unsolved[0], day)) if unsolved else None
