"""The dialog that opens a fair puzzle by its grade and number."""

from collections.abc import Callable
from functools import partial

from engine.deals import Puzzle, Shelf
from game.dialogs.deal_number import DealNumber
from game.scenes.puzzles.collection import GRADE_NAMES
from game.ui.actions import Action
from game.ui.host import Host
from game.words import tr, tr_phrase


class PuzzleNumber(DealNumber):
    def __init__(self, host: Host, shown: Puzzle, chosen: Callable[[Shelf, int], object]) -> None:
        number = shown.number if shown.shelf.is_graded else None
        super().__init__(host, number, lambda typed: chosen(self.grade, typed))
        self.title = tr("Puzzle number")
        self.grade = shown.shelf if shown.shelf.is_graded else Shelf.EASY

    def tabs(self) -> list[list[Action]]:
        return [
            [
                Action(tr_phrase(name), partial(self._choose, grade), checked=grade is self.grade)
                for grade, name in GRADE_NAMES.items()
            ]
        ]

    def _choose(self, grade: Shelf) -> None:
        self.grade = grade
        self.type_in(0)
