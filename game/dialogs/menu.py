"""The in-game menu, which lists the screen's own actions beside those that every screen has."""

from game.ui.actions import Action
from game.ui.dialog import Dialog
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import columns, placed_rect, rows
from game.ui.host import Host
from game.ui.theme.palette import EDGE
from game.ui.widgets.buttons import MenuItem, Widget

_COLUMN_WIDTH, _ROW_HEIGHT, _GUTTER = 330, 38, 24
_LEAST_WIDTH = 400


class Menu(Dialog):
    def __init__(self, host: Host, title: str, *groups: list[Action]) -> None:
        super().__init__(host, title)
        listed = ([self.closing(each) for each in group if not each.is_tucked] for group in groups)
        self._listed = list(filter(None, listed))

    @property
    def _groups(self) -> list[list[Action]]:
        fits = len(self._listed) * (_COLUMN_WIDTH + _GUTTER) - _GUTTER <= self.room
        return self._listed if fits else [[each for group in self._listed for each in group]]

    def body_size(self) -> tuple[float, float]:
        width = len(self._groups) * (_COLUMN_WIDTH + _GUTTER) - _GUTTER
        return max(width, _LEAST_WIDTH), max(map(len, self._groups)) * _ROW_HEIGHT

    def body_widgets(self) -> list[Widget]:
        px = self.theme.px
        areas = columns(self.body, len(self._groups), px(_GUTTER))
        return [
            MenuItem(rect, action)
            for area, group in zip(areas, self._groups, strict=True)
            for rect, action in zip(rows(area, len(group), px(_ROW_HEIGHT)), group, strict=True)
        ]

    def draw_body(self, canvas: Canvas) -> None:
        if len(self._groups) > 1:
            canvas.fill(placed_rect((1, self.body.height), center=self.body.center), EDGE)
