"""A banner at the top of the table, with a title and a sentence or two about the cards below."""

from typing import NamedTuple

from pygame import Rect

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import placed_rect, split_bottom, split_top
from game.ui.drawing.labels import Align, Label
from game.ui.theme.measures import Theme, Type
from game.ui.theme.palette import ACCENT, EDGE, PANEL, Paint


class Banner(NamedTuple):
    """A panel at the top of the table that shows a title and a short text.

    The panel always has room for at least `lines` lines of text. This keeps the cards below from
    jumping when the text changes.
    """

    title: str
    text: str
    ink: Paint = ACCENT
    lines: int = 2
    width: int = 820
    is_below: bool = False
    """Whether it lies at the bottom of the table, and not at the top."""

    def rect(self, theme: Theme) -> Rect:
        words = self.lines_in(theme) * theme.line_height(Type.BODY)
        height = self._title_height(theme) + words + self._padding(theme)
        size = (self._width(theme), height)
        table = theme.table
        if self.is_below:
            return placed_rect(size, midbottom=table.midbottom)
        return placed_rect(size, midtop=table.midtop)

    def lines_in(self, theme: Theme) -> int:
        """Return how many lines of text the panel has room for."""
        wrapped = theme.wrap(self.text, Type.BODY, self._width(theme) - 4 * theme.space)
        return max(self.lines, len(wrapped) if self.text else 0)

    def _width(self, theme: Theme) -> int:
        return theme.table.width if theme.is_short else min(theme.px(self.width), theme.table.width)

    def labels(self, theme: Theme) -> list[Label]:
        inner = self.rect(theme).inflate(-4 * theme.space, -self._padding(theme))
        title, text = split_top(inner, self._title_height(theme))
        style = Type.STRONG if theme.is_short else Type.HEADING
        height = theme.text_height(self.text, Type.BODY, text.width)
        text = placed_rect((text.width, height), center=text.center)
        return [
            Label(self.title, title, style, self.ink, Align.CENTRE),
            Label(self.text, text, align=Align.CENTRE, wraps=True),
        ]

    def _title_height(self, theme: Theme) -> int:
        return theme.px(22 if theme.is_short else 42 if theme.is_narrow else 32)

    def _padding(self, theme: Theme) -> int:
        return theme.px(8 if theme.is_short else 20)

    def draw_panel(self, canvas: Canvas) -> None:
        canvas.box(self.rect(canvas.theme), PANEL, EDGE, radius=12)

    def beside(self, theme: Theme, area: Rect) -> Rect:
        """Return the part of `area` that the banner leaves."""
        if self.is_below:
            return split_bottom(area, self.rect(theme).height, theme.space)[0]
        return split_top(area, self.rect(theme).height, theme.space)[1]
