"""The panel that ends a game. It is not a dialog, so the last position stays in view."""

from typing import NamedTuple

from pygame import Rect

from game.ui.actions import Action
from game.ui.geometry import placed_rect, split_top
from game.ui.labels import Align, Label
from game.ui.theme import ACCENT, Theme, Type
from game.ui.widgets import Widget, button_row


class Result(NamedTuple):
    """The first action is the primary one."""

    headline: str
    detail: str
    actions: list[Action]

    def rect(self, theme: Theme) -> Rect:
        width = min(theme.px(800), theme.table.width)
        words = theme.text_height(self.detail, Type.BODY, width - 4 * theme.space)
        return placed_rect((width, theme.px(122) + words), midbottom=theme.table.midbottom)

    def widgets(self, theme: Theme) -> list[Widget]:
        bottom = self.rect(theme).move(0, -2 * theme.space).midbottom
        buttons = button_row(theme, self.actions, primary=self.actions[0], midbottom=bottom)
        for button in buttons:
            # The bar has some of the same actions.
            button.key = ("result", button.key)
        return buttons

    def labels(self, theme: Theme) -> list[Label]:
        inner = self.rect(theme).inflate(-4 * theme.space, -theme.px(24))
        headline, detail = split_top(inner, theme.px(38), theme.px(4))
        return [
            Label(self.headline, headline, Type.FIGURE, ACCENT, Align.CENTRE),
            Label(self.detail, detail, align=Align.CENTRE, wraps=True),
        ]
