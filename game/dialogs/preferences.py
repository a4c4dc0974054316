"""The settings screen."""

from functools import partial
from typing import Any

from pygame import Rect

from game.storage import settings
from game.storage.settings import Setting
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.dialog import Dialog
from game.ui.geometry import in_a_line, rows, split_left
from game.ui.theme import ACCENT, WELL, Type
from game.ui.widgets import Button, MenuItem, Widget
from sprites import card_back, card_face

_ROW_HEIGHT = 36
# A string is a heading.
_LINES: list[str | Setting[Any]] = [
    "Table",
    settings.FOUR_COLOUR,
    settings.BACK,
    settings.ANIMATION,
    settings.SOUND,
    "Skip-3",
    settings.MARK_MOVES,
    settings.AUTO_DEAL,
    settings.AUTO_FORCED,
    settings.SHOW_PAR,
    "FreeCell",
    settings.AUTO_HOME,
    "Four-player deal",
    settings.FINGERS,
    settings.DEAL_SPEED,
]


class Preferences(Dialog):
    title = "Settings"

    def body_size(self) -> tuple[float, float]:
        return 700, len(_LINES) * _ROW_HEIGHT

    def body_widgets(self) -> list[Widget]:
        values = self.app.settings
        widgets: list[Widget] = []
        for rect, line in self._lines():
            if isinstance(line, Setting) and line.choices:
                widgets += self._choices(rect, line)
            elif isinstance(line, Setting):
                toggle = Action(line.label, partial(values.toggle, line), checked=values[line])
                widgets.append(MenuItem(rect, toggle))
        return widgets

    def draw_body(self, canvas: Canvas) -> None:
        for rect, line in self._lines():
            inner = rect.inflate(-3 * self.theme.space, 0)
            if isinstance(line, str):
                canvas.text(line.upper(), Type.TAG, ACCENT, midleft=inner.move(0, 4).midleft)
            elif line.choices:
                canvas.text(line.label, midleft=inner.midleft)
        self._draw_sample(canvas, self._parts()[1])

    def _parts(self) -> tuple[Rect, Rect]:
        return split_left(self.body, self.theme.px(470), self.theme.px(20))

    def _lines(self) -> list[tuple[Rect, str | Setting[Any]]]:
        rects = rows(self._parts()[0], len(_LINES), self.theme.px(_ROW_HEIGHT))
        return list(zip(rects, _LINES, strict=True))

    def _choices(self, row: Rect, setting: Setting[str]) -> list[Widget]:
        values, px = self.app.settings, self.theme.px
        actions = [
            Action(
                choice.capitalize(),
                partial(values.__setitem__, setting, choice),
                checked=values[setting] == choice,
            )
            for choice in setting.choices
        ]
        widths = [(px(312) + px(4)) // len(actions) - px(4)] * len(actions)
        rects = in_a_line(widths, px(31), px(4), midright=row.move(-px(12), 0).midright)
        return [
            Button(rect, action, key=(setting.name, action.label))
            for rect, action in zip(rects, actions, strict=True)
        ]

    def _draw_sample(self, canvas: Canvas, area: Rect) -> None:
        canvas.box(area, WELL)
        values, width = self.app.settings, self.theme.px(120)
        sample = [card_back(width, values[settings.BACK])] + [
            card_face(code, width, four_colour=values[settings.FOUR_COLOUR])
            for code in ("AS", "7H", "JC", "QD")
        ]
        step = min(width * 0.55, (area.height - width * 1.7) / 4)
        for index, card in enumerate(sample):
            canvas.put(card, center=area.move(0, round((index - 2) * step)).center)
