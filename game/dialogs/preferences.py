"""The Settings dialog: a tab for each group of settings. Look has a preview of the cards."""

from functools import partial
from typing import Any

from pygame import Rect

from engine.cards import Card
from game.desktop.sound import Cue
from game.dialogs.backup import backup_actions
from game.dialogs.shortcut import shortcut_actions
from game.storage import settings
from game.storage.settings import Setting
from game.table.look import CardLook
from game.ui.actions import Action, switch
from game.ui.dialog import Dialog
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import split_left, split_top
from game.ui.drawing.labels import Label
from game.ui.host import Host
from game.ui.theme.measures import Type
from game.ui.theme.palette import ACCENT, EDGE, FELT, MUTED, PALETTES, TEXT
from game.ui.widgets.buttons import Button, MenuItem, Widget, WidgetState, button_row, row_height
from game.words import tr, tr_phrase
from sprites.style import card_size

_WIDTH = 740
_HEIGHT = 340
_PREVIEW = 150
_SWITCH = 40
_CAPTION = 26
_GAP = 8
_SAMPLE = (None, *map(Card.parse, ("AS", "7H", "JC", "QD")))


class _Swatch(Button):
    """A theme's button, in that theme's own colours. Its key is the setting and the theme."""

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        assert isinstance(self.key, tuple)
        colours = PALETTES[self.key[1]]
        is_chosen = self.action.checked
        canvas.box(
            self.rect, colours[FELT], ACCENT if is_chosen else EDGE, line=4 if is_chosen else 1
        )
        self.wash(canvas, state)
        canvas.text(self.action.label, Type.STRONG, colours[TEXT], center=self.rect.center)


class Preferences(Dialog):
    has_pages = True

    def __init__(self, host: Host) -> None:
        super().__init__(host, "")
        listed = (entry.settings for entry in host.catalogue.values() if entry.settings)
        # Several games may share a group of settings. `dict.fromkeys` drops the repeats.
        self._groups = list(dict.fromkeys([settings.LOOK, settings.GENERAL, *listed]))
        self._shown = self._groups[0]
        self._shortcut = shortcut_actions(host)

    def name(self) -> str:
        """Return the dialog's name, translated each time because the language may change."""
        return tr("Settings")

    def tabs(self) -> list[list[Action]]:
        return [
            [
                Action(
                    tr_phrase(each.heading),
                    partial(setattr, self, "_shown", each),
                    checked=each is self._shown,
                )
                for each in self._groups
            ]
        ]

    def body_size(self) -> tuple[float, float]:
        pixels = sum(map(self._height, self._shown.settings)) + self._buttons_height
        height = pixels / self.theme.scale
        if not self._is_beside:
            return _WIDTH, height + self._preview_size
        return _WIDTH, max(height, min(_HEIGHT, self.height_that_fits(_WIDTH)))

    def body_widgets(self) -> list[Widget]:
        values = self.host.settings
        widgets = list[Widget]()
        for rect, setting in self._lines():
            if not setting.choices:
                widgets.append(MenuItem(rect, switch(values, setting), key=setting.name))
                continue
            corner = rect.move(0, self.theme.px(_CAPTION)).topleft
            buttons = button_row(
                self.theme, self._choices(setting), width=rect.width, topleft=corner
            )
            for button, value in zip(buttons, setting.values, strict=True):
                kind = _Swatch if setting is settings.THEME else Button
                widgets.append(kind(button.rect, button.action, key=(setting.name, value)))
        area = self._parts()[0]
        return widgets + button_row(
            self.theme, self._general_actions(), width=area.width, bottomleft=area.bottomleft
        )

    def body_labels(self) -> list[Label]:
        return [
            Label(
                tr_phrase(setting.label),
                split_top(rect, self.theme.px(_CAPTION))[0],
                Type.SMALL,
                MUTED,
            )
            for rect, setting in self._lines()
            if setting.choices
        ]

    def draw_body(self, canvas: Canvas) -> None:
        if not self._preview_size:
            return
        area = self._parts()[1]
        look = CardLook.chosen(self.host.settings)
        canvas.box(area, FELT, EDGE)
        card = Rect((0, 0), card_size(self.theme.px(88 if self._is_beside else 72)))
        step = (0, card.height * 0.33) if self._is_beside else (card.width * 0.9, 0)
        for place, face in enumerate(_SAMPLE, start=-2):
            card.center = area.move(round(place * step[0]), round(place * step[1])).center
            look.draw(canvas, face, card)

    @property
    def _is_beside(self) -> bool:
        return self.room >= 600

    @property
    def _preview_size(self) -> int:
        """The room that the preview and its gap take, beside or below the list, on this tab."""
        return _PREVIEW + 2 * _GAP if self._shown is settings.LOOK else 0

    @property
    def _list_width(self) -> int:
        return self.theme.px(min(_WIDTH, self.room) - self._preview_size * self._is_beside)

    @property
    def _buttons_height(self) -> int:
        buttons = row_height(self.theme, self._general_actions(), self._list_width)
        return buttons and buttons + self.theme.px(2 * _GAP)

    def _general_actions(self) -> list[Action]:
        """Return the actions for backups and for the shortcut, if their tab is the one shown."""
        if self._shown is not settings.GENERAL:
            return []
        return [self.closing(action) for action in backup_actions(self.host) + self._shortcut]

    def _parts(self) -> tuple[Rect, Rect]:
        body = self.body
        px = self.theme.px
        if self._is_beside:
            return split_left(body, self._list_width, px(2 * _GAP))
        return split_top(body, body.height - px(self._preview_size), px(2 * _GAP))

    def _height(self, setting: Setting[Any]) -> int:
        buttons = row_height(self.theme, self._choices(setting), self._list_width)
        return buttons + self.theme.px(_CAPTION + _GAP if buttons else _SWITCH)

    def _lines(self) -> list[tuple[Rect, Setting[Any]]]:
        lines = []
        rest = self._parts()[0]
        for setting in self._shown.settings:
            rect, rest = split_top(rest, self._height(setting))
            lines.append((rect, setting))
        return lines

    def _choices(self, setting: Setting[Any]) -> list[Action]:
        values = self.host.settings
        return [
            Action(
                name if isinstance(name, str) else tr_phrase(name),
                partial(self._choose, setting, choice),
                checked=values[setting] == choice,
                about=tr_phrase(setting.label),
            )
            for choice, name in setting.choices
        ]

    def _choose(self, setting: Setting[Any], choice: object) -> None:
        self.host.settings[setting] = choice
        if setting is settings.VOLUME:
            self.host.sound(Cue.LONG_CHAIN)
