"""The summary of a finished day, from which each of its puzzles can be opened again."""

from datetime import date
from functools import partial

from engine.deals import PuzzleSet
from game.desktop import clipboard
from game.scenes.puzzles.day import Day
from game.scenes.puzzles.entries import PUZZLE
from game.solitaire.daily import Streak
from game.ui.actions import Action
from game.ui.dialog import Dialog
from game.ui.drawing.geometry import grid, split_top
from game.ui.drawing.glyphs import solved_mark
from game.ui.drawing.labels import Align, Label
from game.ui.host import Host
from game.ui.widgets.buttons import Widget
from game.ui.widgets.cells import Cell
from game.words import date_name, tr

_WIDTH = 520
_TEXT_HEIGHT = 58
_CELL_HEIGHT = 52
_GAP = 8


class DaySummary(Dialog):
    def __init__(self, host: Host, day: Day) -> None:
        super().__init__(host, tr("Puzzles of {date}", date=date_name(day.when)))
        self.day = day
        self._streak = Streak.of(host.store, date.today()).in_words()

    def body_size(self) -> tuple[float, float]:
        return _WIDTH, _TEXT_HEIGHT + _CELL_HEIGHT

    def body_labels(self) -> list[Label]:
        text = tr("All three are solved. Choose one to play it again.")
        return [Label(f"{text}\n{self._streak}", self.body, align=Align.CENTRE, wraps=True)]

    def body_widgets(self) -> list[Widget]:
        px = self.theme.px
        marks = self.day.marks()
        area = split_top(self.body, px(_TEXT_HEIGHT))[1]
        rects = grid(area, len(marks), len(marks), px(_CELL_HEIGHT), px(_GAP))
        cells: list[Widget] = []
        for rect, grade, (words, is_clean) in zip(
            rects, self.day.solves, marks.items(), strict=True
        ):
            about = tr("Clean") if is_clean else tr("Solved")
            action = Action(words, partial(self._play_again, grade), about=about)
            cells.append(Cell(rect, action, [solved_mark(is_clean)], key=grade))
        return cells

    def buttons(self) -> list[Action]:
        return [self.closing(Action(tr("Copy result"), self._copy, ("C",)))]

    def _copy(self) -> None:
        text = self.day.to_pass_on(self._streak)
        clipboard.copy(text)
        self.host.status.say(tr("Copied: {text}", text=text.splitlines()[0]))

    def _play_again(self, grade: PuzzleSet) -> None:
        if solved := self.host.store.load(self.day.solves[grade].game.id):
            self.host.show(PUZZLE.id, solved.deal)
