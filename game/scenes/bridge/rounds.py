"""The dialog that lists every hand after each round, just as an export writes it."""

from pygame import Rect

from engine.bridge.formats.rounds import deal_as_rounds
from game.desktop import clipboard
from game.scenes.bridge.export import deal_export
from game.scenes.bridge.progress import DealProgress
from game.ui.actions import Action
from game.ui.dialog import Dialog
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.labels import Label
from game.ui.host import Host
from game.ui.theme.measures import Type
from game.ui.theme.palette import ACCENT, BAR, EDGE
from game.ui.widgets.scroller import Scroller
from game.words import tr

_WIDTH = 720
_HEIGHT = 500
_ROW_HEIGHT = 26


class Rounds(Dialog):
    def __init__(self, host: Host, progress: DealProgress) -> None:
        super().__init__(host, tr("Every hand after each round of dealing"))
        self._progress = progress
        self._scroller = Scroller()
        self._text = deal_as_rounds(progress.new_game())
        self._has_copied = False

    def body_size(self) -> tuple[float, float]:
        return _WIDTH, min(_HEIGHT, self.height_that_fits(_WIDTH))

    def buttons(self) -> list[Action]:
        def export() -> None:
            self.close()
            self.host.open_dialog(deal_export(self.host, self._progress, is_the_listing=True))

        return [
            Action(tr("Copied") if self._has_copied else tr("Copy"), self._copy, ("Ctrl+C",)),
            Action(tr("Export…"), export, ("Ctrl+E",)),
        ]

    def on_key(self, key: str) -> bool:
        return self._scroller.on_key(key)

    def scrollers(self) -> list[Scroller]:
        return [self._scroller]

    def draw_body(self, canvas: Canvas) -> None:
        canvas.box(self.body, BAR, EDGE)
        self._scroller.draw(canvas)

    def body_labels(self) -> list[Label]:
        return [
            Label(line, rect, Type.STRONG, ACCENT) if line.endswith(":") else Label(line, rect)
            for line, rect in self._rows()
        ]

    def _copy(self) -> None:
        clipboard.copy(self._text)
        self._has_copied = True

    def _rows(self) -> list[tuple[str, Rect]]:
        theme = self.theme
        inner = self.body.inflate(-2 * theme.space, -theme.space)
        width = inner.width - theme.px(_ROW_HEIGHT)
        lines = [
            part
            for line in filter(None, self._text.splitlines())
            for part in theme.wrap(line, Type.BODY, width)
        ]
        shown = self._scroller.fit(inner, theme.px(_ROW_HEIGHT), len(lines))
        return [(lines[index], rect) for index, rect in shown]
