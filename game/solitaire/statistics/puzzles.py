"""The Statistics dialog's page for puzzles: a few figures, and a table by grade."""

from collections.abc import Callable

from pygame import Rect

from game.solitaire.declaration import PuzzleReport
from game.ui.actions import Action
from game.ui.dialog import Dialog
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import columns, rows, split_top
from game.ui.drawing.labels import Align, Label, counter, with_heading
from game.ui.host import Host
from game.ui.theme.measures import Type
from game.ui.theme.palette import BAR, EDGE, MUTED, TEXT
from game.words import tr

PAGE_WIDTH = 810
PAGE_HEIGHT = 590
_FIGURE_HEIGHT = 96
_ROW_HEIGHT = 52


class PuzzleStatistics(Dialog):
    has_pages = True
    page_height = PAGE_HEIGHT

    def __init__(
        self, host: Host, report: PuzzleReport, game_tabs: Callable[[Dialog], list[Action]]
    ) -> None:
        super().__init__(host, tr("Statistics"))
        self.report = report
        self._game_tabs = game_tabs

    def tabs(self) -> list[list[Action]]:
        return [self._game_tabs(self)]

    def body_size(self) -> tuple[float, float]:
        return PAGE_WIDTH, _FIGURE_HEIGHT + len(self.report.table) * _ROW_HEIGHT

    def body_labels(self) -> list[Label]:
        figures = self.report.figures
        labels = []
        cells = columns(self._parts()[0], len(figures), self.theme.px(4))
        for rect, (name, value) in zip(cells, figures.items(), strict=True):
            labels += counter(self.theme, name, value, rect)
        for index, (line, texts) in enumerate(zip(self._lines(), self.report.table, strict=True)):
            first, *rest = columns(line.inflate(-3 * self.theme.space, 0), len(texts))
            # A screen reader gets each row whole, with the column's heading before each figure.
            cells_said = map(with_heading, self.report.table[0][1:], texts[1:])
            said = ". ".join((texts[0], *cells_said)) if index else ""
            labels.append(Label(texts[0], first, Type.STRONG, speech=said))
            labels += [
                Label(text, rect, colour=TEXT if index else MUTED, align=Align.RIGHT, speech="")
                for text, rect in zip(texts[1:], rest, strict=True)
            ]
        return labels

    def draw_body(self, canvas: Canvas) -> None:
        canvas.box(self._parts()[1], BAR, EDGE)
        for line in self._lines()[1:]:
            canvas.fill(Rect(line.topleft, (line.width, 1)), EDGE)

    def _parts(self) -> tuple[Rect, Rect]:
        """Return the areas of the figures and of the table."""
        return split_top(self.body, self.theme.px(_FIGURE_HEIGHT - 12), self.theme.px(12))

    def _lines(self) -> list[Rect]:
        return rows(self._parts()[1], len(self.report.table), self.theme.px(_ROW_HEIGHT))
