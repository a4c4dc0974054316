"""The settings screen."""

from functools import partial
from typing import Any

from pygame import Rect

from engine.cards import Card
from game.storage import settings
from game.storage.settings import Group, Setting
from game.table.look import CardLook
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.dialog import Dialog
from game.ui.geometry import in_a_line, rows, split_left
from game.ui.host import Host
from game.ui.labels import Label
from game.ui.theme import ACCENT, WELL, Type
from game.ui.widgets import Button, MenuItem, Widget
from game.words import tr, worded

_ROW_HEIGHT = 36


class Preferences(Dialog):
    def __init__(self, host: Host) -> None:
        super().__init__(host, tr("Settings"))
        listed = (entry.settings for entry in host.catalogue.values() if entry.settings)
        # Several games may share a group.
        groups = dict.fromkeys([settings.TABLE, settings.AIDS, *listed])
        self._rows: list[Group | Setting[Any]] = []
        for group in groups:
            self._rows += [group, *group.settings]

    def body_size(self) -> tuple[float, float]:
        return 700, len(self._rows) * _ROW_HEIGHT

    def body_widgets(self) -> list[Widget]:
        values = self.host.settings
        widgets: list[Widget] = []
        for rect, line in self._lines():
            if isinstance(line, Setting) and line.choices:
                widgets += self._choices(rect, line)
            elif isinstance(line, Setting):
                toggle = Action(
                    worded(line.label), partial(values.toggle, line), checked=values[line]
                )
                widgets.append(MenuItem(rect, toggle))
        return widgets

    def body_labels(self) -> list[Label]:
        labels = []
        for rect, line in self._lines():
            inner = rect.inflate(-3 * self.theme.space, 0)
            if isinstance(line, Group):
                labels.append(
                    Label(worded(line.heading).upper(), inner.move(0, 4), Type.TAG, ACCENT)
                )
            elif line.choices:
                labels.append(Label(worded(line.label), inner))
        return labels

    def draw_body(self, canvas: Canvas) -> None:
        self._draw_sample(canvas, self._parts()[1])

    def _parts(self) -> tuple[Rect, Rect]:
        return split_left(self.body, self.theme.px(470), self.theme.px(20))

    def _lines(self) -> list[tuple[Rect, Group | Setting[Any]]]:
        rects = rows(self._parts()[0], len(self._rows), self.theme.px(_ROW_HEIGHT))
        return list(zip(rects, self._rows, strict=True))

    def _choices(self, row: Rect, setting: Setting[str]) -> list[Widget]:
        values, px = self.host.settings, self.theme.px
        actions = [
            Action(
                worded(label),
                partial(values.__setitem__, setting, choice),
                checked=values[setting] == choice,
            )
            for choice, label in setting.choices
        ]
        widths = [(px(312) + px(4)) // len(actions) - px(4)] * len(actions)
        rects = in_a_line(widths, px(31), px(4), midright=row.move(-px(12), 0).midright)
        return [
            Button(rect, action, key=(setting.name, action.label))
            for rect, action in zip(rects, actions, strict=True)
        ]

    def _draw_sample(self, canvas: Canvas, area: Rect) -> None:
        canvas.box(area, WELL)
        look, width = CardLook.chosen(self.host.settings), self.theme.px(120)
        cards = [None, *map(Card.parse, ("AS", "7H", "JC", "QD"))]
        sample = [look.art(card, width) for card in cards]
        step = min(width * 0.55, (area.height - width * 1.7) / 4)
        for index, card in enumerate(sample):
            canvas.put(card, center=area.move(0, round((index - 2) * step)).center)
