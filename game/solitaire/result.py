"""The panel shown when a game ends. It is not a dialog, so the last position stays in view."""

from typing import NamedTuple

from pygame import Rect

from game.ui.actions import Action
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import placed_rect, split_top
from game.ui.drawing.glyphs import solved_mark
from game.ui.drawing.labels import Align, Label
from game.ui.theme.measures import Theme, Type
from game.ui.theme.palette import ACCENT
from game.ui.widgets.buttons import ButtonLook, Widget, button_row, row_height
from game.ui.widgets.cells import Legend


class Result(NamedTuple):
    """The text and buttons of the end-of-game panel. The first action is the primary button."""

    headline: str
    detail: str
    actions: list[Action]
    marks: dict[str, bool] | None = None
    """Results to show side by side, each with whether it earned a star and not just a tick."""

    def rect(self, theme: Theme) -> Rect:
        width = min(theme.px(800), theme.table.width)
        words = theme.text_height(self.detail, Type.BODY, width - 4 * theme.space)
        words += self._marks_height(theme)
        buttons = row_height(theme, self.actions, width - 2 * theme.space)
        height = (
            theme.px(20 if theme.is_short else 48) + self.headline_height(theme) + words + buttons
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
        headline, marks, detail = self._parts(theme)
        style = Type.HEADING if theme.is_short else Type.FIGURE
        return [
            Label(self.headline, headline, style, ACCENT, Align.CENTRE),
            *self._legend(marks).labels(theme),
            Label(self.detail, detail, align=Align.CENTRE, wraps=True),
        ]

    def draw_panel(self, canvas: Canvas) -> None:
        canvas.panel(self.rect(canvas.theme))
        self._legend(self._parts(canvas.theme)[1]).draw(canvas)

    def _legend(self, rect: Rect) -> Legend:
        marks = (self.marks or {}).items()
        icons = {words: solved_mark(is_clean) for words, is_clean in marks}
        return Legend(icons, rect, is_prominent=True)

    def _parts(self, theme: Theme) -> tuple[Rect, Rect, Rect]:
        """Return the areas of the headline, the marks and the detail."""
        inner = self.rect(theme).inflate(-4 * theme.space, -theme.px(8 if theme.is_short else 24))
        headline, rest = split_top(inner, self.headline_height(theme), theme.px(4))
        return headline, *split_top(rest, self._marks_height(theme))

    def _marks_height(self, theme: Theme) -> int:
        return theme.px(26 if theme.is_short else 40) if self.marks else 0

    def headline_height(self, theme: Theme) -> int:
        is_long = theme.measure(self.headline, Type.HEADING) > theme.table.width - 4 * theme.space
        return theme.px(28 if theme.is_short else 56 if is_long else 38)
