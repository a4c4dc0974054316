"""The map of the ladder: what is solved, and what without a hint. Nothing is locked."""

from functools import partial

from pygame import Rect

from game.scenes.puzzles.ladder import CHAPTER_LENGTH, CHAPTERS, LAST_PUZZLE, puzzle
from game.scenes.puzzles.progress import PUZZLE_ID, Progress
from game.ui.actions import Action
from game.ui.dialog import Dialog
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import grid, rows, split_bottom, split_left, split_top
from game.ui.drawing.glyphs import Glyph
from game.ui.drawing.labels import Label
from game.ui.host import Host
from game.ui.widgets.buttons import Widget
from game.ui.widgets.cells import Cell, Legend
from game.words import tr, worded

_ROW_HEIGHT, _LEGEND_HEIGHT = 46, 30


class PuzzleMap(Dialog):
    def __init__(self, host: Host, progress: Progress, present: int) -> None:
        title = tr("{solved} of {last} solved", solved=len(progress.solved), last=LAST_PUZZLE)
        super().__init__(host, title)
        self._solved = progress.solved
        self.focused = present or progress.upcoming()

    def body_size(self) -> tuple[float, float]:
        return 810, len(CHAPTERS) * self._chapter_height + _LEGEND_HEIGHT

    def body_widgets(self) -> list[Widget]:
        px, across = self.theme.px, CHAPTER_LENGTH // (2 if self._is_stacked else 1)
        cells = (
            cell
            for _, line in self._lines()
            for cell in grid(line, CHAPTER_LENGTH, across, px(_ROW_HEIGHT - 5), px(5))
        )
        return [self._cell(number, rect) for number, rect in enumerate(cells, start=1)]

    def body_labels(self) -> list[Label]:
        names = (
            tr("{number}. {title}", number=number, title=worded(chapter.title))
            for number, chapter in enumerate(CHAPTERS, start=1)
        )
        labels = [Label(name, rect) for name, (rect, _) in zip(names, self._lines(), strict=True)]
        return labels + self._legend().labels(self.theme)

    def draw_body(self, canvas: Canvas) -> None:
        self._legend().draw(canvas)

    def shortcuts(self) -> list[Action]:
        return [*super().shortcuts(), Action(tr("Close"), self.close, ("M",))]

    def _cell(self, number: int, rect: Rect) -> Cell:
        icon = {True: Glyph.STAR, False: Glyph.TICK, None: None}[self._solved.get(number)]
        state = self._legend().meanings[icon] if icon else ""
        action = Action(str(number), partial(self._open, number), about=state)
        return Cell(rect, action, [icon] if icon else [], icon is Glyph.STAR, key=number)

    def _legend(self) -> Legend:
        meanings = {Glyph.TICK: tr("Solved"), Glyph.STAR: tr("Solved without a hint")}
        return Legend(meanings, split_bottom(self.body, self.theme.px(_LEGEND_HEIGHT - 8))[1])

    @property
    def _is_stacked(self) -> bool:
        return self.room < 740

    @property
    def _chapter_height(self) -> int:
        return 2 * _ROW_HEIGHT + 32 if self._is_stacked else _ROW_HEIGHT

    def _lines(self) -> list[tuple[Rect, Rect]]:
        lines = rows(self.body, len(CHAPTERS), self.theme.px(self._chapter_height))
        if self._is_stacked:
            return [split_top(line, self.theme.px(32)) for line in lines]
        return [split_left(line, line.width * 3 // 10) for line in lines]

    def _open(self, number: int) -> None:
        self.host.show(PUZZLE_ID, puzzle(number))
