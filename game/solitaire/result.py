"""The panel shown when a game ends. It is not a dialog, so the last position stays in view."""

from typing import NamedTuple

from pygame import Rect

from game.ui.actions import Action
from game.ui.drawing.geometry import placed_rect, split_top
from game.ui.drawing.labels import Align, Label
from game.ui.theme.measures import Theme, Type
from game.ui.theme.palette import ACCENT
from game.ui.widgets.buttons import ButtonLook, Widget, button_row, row_height


class Result(NamedTuple):
    """The text and buttons of the end-of-game panel. The first action is the primary button."""

    headline: str
    detail: str
    actions: list[Action]

    def rect(self, theme: Theme) -> Rect:
        width = min(theme.px(800), theme.table.width)
        words = theme.text_height(self.detail, Type.BODY, width - 4 * theme.space)
        buttons = row_height(theme, self.actions, width - 2 * theme.space)
        height = (
            theme.px(20 if theme.is_short else 48) + self._headline_height(theme) + words + buttons
        )
        return placed_rect((width, height), midbottom=theme.table.midbottom)

    def widgets(self, theme: Theme) -> list[Widget]:
        room = self.rect(theme).inflate(-2 * theme.space, -theme.px(16 if theme.is_short else 32))
        buttons = button_row(
            theme,
            self.actions,
            ButtonLook.RAISED,
            self.actions[0],
            room.width,
            midbottom=room.midbottom,
        )
        for button in buttons:
            # The toolbar has some of the same actions, so these buttons need distinct keys.
            button.key = ("result", button.key)
        return buttons

    def labels(self, theme: Theme) -> list[Label]:
        inner = self.rect(theme).inflate(-4 * theme.space, -theme.px(8 if theme.is_short else 24))
        style = Type.HEADING if theme.is_short else Type.FIGURE
        headline, detail = split_top(inner, self._headline_height(theme), theme.px(4))
        return [
            Label(self.headline, headline, style, ACCENT, Align.CENTRE),
            Label(self.detail, detail, align=Align.CENTRE, wraps=True),
        ]

    def _headline_height(self, theme: Theme) -> int:
        is_long = theme.measure(self.headline, Type.HEADING) > theme.table.width - 4 * theme.space
        return theme.px(28 if theme.is_short else 56 if is_long else 38)
