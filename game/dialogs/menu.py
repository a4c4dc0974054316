"""The in-game menu. It shows at most eight lines, and the rest are one level down."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.ui.actions import Action, Place
from game.ui.dialog import Dialog
from game.ui.drawing.geometry import rows
from game.ui.host import Host
from game.ui.widgets.buttons import MenuItem, Widget
from game.words import tr

MOST_LINES = 8
_WIDTH = 420
_ROW_HEIGHT = 40
_SHORT_ROW_HEIGHT = 37


class Submenu(NamedTuple):
    label: str
    lines: Sequence["Action | Submenu"]


class Menu(Dialog):
    """A list of actions and submenus. Back, in a submenu, returns to the menu that opened it."""

    def __init__(
        self,
        host: Host,
        title: str,
        lines: Sequence[Action | Submenu],
        parent: "Menu | None" = None,
    ) -> None:
        super().__init__(host, title)
        self.lines = lines
        self._parent = parent

    def body_size(self) -> tuple[float, float]:
        return _WIDTH, len(self.lines) * (_SHORT_ROW_HEIGHT if self.theme.is_short else _ROW_HEIGHT)

    def body_widgets(self) -> list[Widget]:
        rects = rows(self.body, len(self.lines), self.body.height // len(self.lines))
        return [
            MenuItem(rect, self._action(line), leads_on=isinstance(line, Submenu))
            for rect, line in zip(rects, self.lines, strict=True)
        ]

    def buttons(self) -> list[Action]:
        return [Action(tr("Back"), self.close, ("Esc",))] if self._parent else []

    def dismiss(self) -> None:
        self.close()
        if self._parent:
            self._parent.dismiss()

    def closing(self, action: Action) -> Action:
        """Return the same action, made to close this menu and those above it first."""
        action = super().closing(action)
        return self._parent.closing(action) if self._parent else action

    def _action(self, line: Action | Submenu) -> Action:
        if isinstance(line, Action):
            return self.closing(line)
        return Action(line.label, partial(self.host.open_dialog, Menu(self.host, *line, self)))


def main_menu(host: Host, own: list[Action], general: list[Action]) -> Menu:
    """Return the menu of a screen's `own` actions, and those that every screen has."""
    own, general = ([each for each in both if not each.is_key_only] for both in (own, general))
    files = [each for each in general if each.place is Place.FILES]
    shared: list[Action | Submenu] = [Submenu(tr("Open, copy or paste"), files)]
    shared += [each for each in general if each not in files]
    lines = [*_fitted(own, MOST_LINES - len(shared)), *shared]
    return Menu(host, host.scene.heading() or tr("Menu"), lines)


def _fitted(actions: list[Action], room: int) -> Sequence[Action | Submenu]:
    """Return at most `room` lines, the last of which leads to the actions that do not fit."""
    if len(actions) <= room:
        return actions
    first = sorted(actions, key=lambda each: each.place is not Place.FIRST_LEVEL)[: room - 1]
    rest = _fitted([each for each in actions if each not in first], MOST_LINES)
    return [*(each for each in actions if each in first), Submenu(tr("More actions"), rest)]
