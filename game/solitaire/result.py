"""The panel that ends a game. It is not a dialog, so the last position stays in view."""

from typing import NamedTuple

from pygame import Rect

from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.geometry import placed_rect
from game.ui.theme import ACCENT, Theme, Type
from game.ui.widgets import Widget, button_row


class Result(NamedTuple):
    """The first action is the primary one. The panel is as tall as `detail` has lines."""

    headline: str
    detail: str
    actions: list[Action]

    def rect(self, theme: Theme) -> Rect:
        height = theme.px(122) + (self.detail.count("\n") + 1) * theme.line_height(Type.BODY)
        return placed_rect((theme.px(720), height), midbottom=theme.table.midbottom)

    def widgets(self, theme: Theme) -> list[Widget]:
        bottom = self.rect(theme).move(0, -2 * theme.space).midbottom
        buttons = button_row(theme, self.actions, primary=self.actions[0], midbottom=bottom)
        for button in buttons:
            # The bar has some of the same actions.
            button.key = ("result", button.key)
        return buttons

    def draw(self, canvas: Canvas) -> None:
        theme, rect = canvas.theme, self.rect(canvas.theme)
        canvas.panel(rect)
        top = rect.move(0, theme.px(12)).midtop
        headline = canvas.text(self.headline, Type.FIGURE, ACCENT, midtop=top)
        below = rect.inflate(-4 * theme.space, 0)
        below.top = headline.bottom + theme.px(4)
        canvas.paragraph(self.detail, below, centred=True)
