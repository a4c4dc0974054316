"""The dialogs for choosing a lesson, a graded puzzle or one of the hundred fixed puzzles."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from engine.reasons import Phrase
from game.scenes.puzzles.collection import GRADE_NAMES, HUNDRED
from game.scenes.puzzles.hundred import CHAPTER_LENGTH, CHAPTERS, LAST_PUZZLE
from game.scenes.puzzles.lessons import LESSON, LESSONS
from game.scenes.puzzles.progress import Progress
from game.ui.actions import Action
from game.ui.dialog import Dialog
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import grid, rows, split_bottom, split_left, split_top
from game.ui.drawing.glyphs import Glyph
from game.ui.drawing.labels import Label
from game.ui.host import Host
from game.ui.theme.measures import Type
from game.ui.theme.palette import MUTED
from game.ui.widgets.buttons import Offer, Widget, button_row
from game.ui.widgets.cells import Cell, Legend
from game.words import tr, worded

Open = Callable[[int | None, int], object]
"""A function that opens a puzzle, given its grade and number."""

_WIDTH, _ROW_HEIGHT, _LEGEND_HEIGHT, _HEADING, _GRADE_HEIGHT = 810, 46, 30, 40, 100
_GRADE_NOTES = {
    1: Phrase("Just check the matches"),
    2: Phrase("Look one move ahead"),
    3: Phrase("Look two moves ahead"),
    4: Phrase("Look three moves ahead"),
}


class _Map(Dialog):
    """A dialog of puzzles to choose from.

    A solved puzzle has a tick, or a star if it was solved cleanly: with no undo or hint.
    """

    def __init__(self, host: Host, title: str, progress: Progress, open_puzzle: Open) -> None:
        super().__init__(host, title)
        self._progress, self._open = progress, open_puzzle

    def draw_body(self, canvas: Canvas) -> None:
        self._legend().draw(canvas)

    def shortcuts(self) -> list[Action]:
        return [*super().shortcuts(), Action(tr("Close"), self.close, ("M",))]

    def _cells(self, grade: int | None, labels: list[str], rects: list[Rect]) -> list[Widget]:
        marks, meanings, cells = self._progress.marks(grade), self._legend().meanings, []
        for number, (label, rect) in enumerate(zip(labels, rects, strict=True), start=1):
            icons = [Glyph.STAR if marks[number] else Glyph.TICK] if number in marks else []
            state = "".join(meanings[icon] for icon in icons)
            action = Action(label, partial(self._open, grade, number), about=state)
            cells.append(Cell(rect, action, icons, key=(grade, number)))
        return list(cells)

    def _legend(self) -> Legend:
        meanings = {Glyph.TICK: tr("Solved"), Glyph.STAR: tr("Clean: no undo or hint")}
        return Legend(meanings, split_bottom(self.body, self.theme.px(_LEGEND_HEIGHT - 8))[1])


class PathMap(_Map):
    """Lists the lessons and then the grades. The focus starts on the suggested next puzzle."""

    def __init__(self, host: Host, progress: Progress, open_puzzle: Open) -> None:
        super().__init__(host, tr("Puzzles"), progress, open_puzzle)
        grade, number = progress.suggested()
        self.focused = (grade, number) if grade == LESSON else str(grade)

    def body_size(self) -> tuple[float, float]:
        legend = _LEGEND_HEIGHT if self._across[0] < 3 else 0
        return _WIDTH, 3 * _HEADING + sum(self._heights()) + legend

    def body_labels(self) -> list[Label]:
        first, _, second, _ = self._parts()
        return [
            Label(tr("First, the lessons"), first, Type.STRONG, MUTED),
            Label(tr("Then four grades, without end"), second, Type.STRONG, MUTED),
            *self._legend().labels(self.theme),
        ]

    def body_widgets(self) -> list[Widget]:
        px, (_, lessons, _, grades) = self.theme.px, self._parts()
        rects = grid(lessons, len(LESSONS), self._across[0], px(_ROW_HEIGHT - 6), px(6))
        names = [f"{at}. {worded(each.title)}" for at, each in enumerate(LESSONS, start=1)]
        widgets = self._cells(LESSON, names, rects)
        rects = grid(grades, len(GRADE_NAMES), self._across[1], px(_GRADE_HEIGHT - 8), px(8))
        extra = Action(tr("100 extra puzzles…"), self._show_the_hundred, ("X",))
        corner = grades.move(0, px(self._heights()[1])).topleft
        buttons = button_row(self.theme, [extra], width=grades.width, topleft=corner)
        return [*widgets, *map(self._grade, GRADE_NAMES, rects), *buttons]

    def _show_the_hundred(self) -> None:
        self.host.open_dialog(HundredMap(self.host, self._progress, self._open))

    def _grade(self, grade: int, rect: Rect) -> Offer:
        solved = self._progress.in_grade(grade)
        clean = sum(each.is_clean for each in solved)
        tally = tr("Solved: {solved}, clean: {clean}", solved=len(solved), clean=clean)
        action = Action(
            worded(GRADE_NAMES[grade]),
            partial(self._open, *self._progress.following(grade)),
            (str(grade),),
            about="\n".join([worded(_GRADE_NOTES[grade]), *([tally] if solved else [])]),
        )
        return Offer(rect, action)

    @property
    def _across(self) -> tuple[int, int]:
        """How many lessons, and how many grades, lie side by side."""
        return (3, 4) if self.room >= 740 else (2, 2) if self.room >= 500 else (1, 1)

    def _heights(self) -> tuple[int, int]:
        lessons, grades = self._across
        return len(LESSONS) // lessons * _ROW_HEIGHT, len(GRADE_NAMES) // grades * _GRADE_HEIGHT

    def _parts(self) -> tuple[Rect, Rect, Rect, Rect]:
        """Return the areas of the lessons' heading, lessons, grades' heading and grades."""
        px = self.theme.px
        first, rest = split_top(self.body, px(_HEADING - 6))
        lessons, rest = split_top(rest, px(self._heights()[0]), px(6))
        return first, lessons, *split_top(rest, px(_HEADING - 6))


class HundredMap(_Map):
    def __init__(self, host: Host, progress: Progress, open_puzzle: Open) -> None:
        super().__init__(host, tr("100 extra puzzles, for trial and error"), progress, open_puzzle)
        self.focused = progress.following(HUNDRED)

    def body_size(self) -> tuple[float, float]:
        return _WIDTH, len(CHAPTERS) * self._chapter_height + _LEGEND_HEIGHT

    def body_widgets(self) -> list[Widget]:
        px, across = self.theme.px, CHAPTER_LENGTH // (2 if self._is_stacked else 1)
        rects = [
            cell
            for _, line in self._lines()
            for cell in grid(line, CHAPTER_LENGTH, across, px(_ROW_HEIGHT - 5), px(5))
        ]
        return self._cells(HUNDRED, [str(each + 1) for each in range(LAST_PUZZLE)], rects)

    def body_labels(self) -> list[Label]:
        lines = zip(CHAPTERS, self._lines(), strict=True)
        labels = [Label(worded(chapter.title), rect) for chapter, (rect, _) in lines]
        return labels + self._legend().labels(self.theme)

    @property
    def _is_stacked(self) -> bool:
        return self.room < 740

    @property
    def _chapter_height(self) -> int:
        return 2 * _ROW_HEIGHT + 32 if self._is_stacked else _ROW_HEIGHT

    def _lines(self) -> list[tuple[Rect, Rect]]:
        """Return the place of each chapter's name, and of its ten puzzles."""
        lines = rows(self.body, len(CHAPTERS), self.theme.px(self._chapter_height))
        if self._is_stacked:
            return [split_top(line, self.theme.px(32)) for line in lines]
        return [split_left(line, line.width * 3 // 10) for line in lines]
