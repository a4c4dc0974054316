"""The dialog that opens a fair puzzle by its grade and number."""

from collections.abc import Callable
from functools import partial

from engine.deals import Puzzle, PuzzleSet
from game.dialogs.deal_number import NumberPad
from game.scenes.puzzles.collection import GRADE_NAMES
from game.ui.actions import Action
from game.ui.host import Host
from game.words import tr, tr_phrase


class PuzzleNumber(NumberPad):
    def __init__(
        self, host: Host, shown: Puzzle, chosen: Callable[[PuzzleSet, int], object]
    ) -> None:
        number = shown.number if shown.puzzle_set.grade else None
        title = tr("Puzzle number")
        verb = tr("Open the puzzle")
        super().__init__(host, title, verb, number, lambda typed: chosen(self.grade, typed))
        self.grade = shown.puzzle_set if shown.puzzle_set.grade else PuzzleSet.EASY

    def tabs(self) -> list[list[Action]]:
        return [
            [
                Action(tr_phrase(name), partial(self._choose, grade), checked=grade is self.grade)
                for grade, name in GRADE_NAMES.items()
            ]
        ]

    def _choose(self, grade: PuzzleSet) -> None:
        self.grade = grade
        self.type_in(0)
