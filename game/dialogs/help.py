"""Help: a few pages of words and pictures, and the screen's keys."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import Rect

from game.table.look import CardLook
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.dialog import Dialog
from game.ui.geometry import columns, rows, split_left, split_top
from game.ui.theme import ACCENT, BAR, EDGE, Type
from game.ui.widgets import Widget, button_row

if TYPE_CHECKING:
    from game.app import App

Picture = Callable[[Canvas, Rect, CardLook], None]

SOLITAIRE_KEYS = (
    ("H", "Hint; again, play it"),
    ("S", "Show me the best line"),
    ("U", "Undo to a winnable position"),
    ("Ctrl+Z", "Undo"),
    ("Ctrl+Y", "Redo"),
    ("N", "Choose a new game"),
    ("Ctrl+N", "New game at once"),
    ("Esc", "Cancel, or open the menu"),
)


class Page(NamedTuple):
    name: str
    text: str
    picture: Picture


def topics_page(name: str, topics: dict[str, str]) -> Page:
    """A page of short paragraphs, each with its topic in the margin."""

    def picture(canvas: Canvas, area: Rect, look: CardLook) -> None:
        theme, top = canvas.theme, area.top
        margin, words = split_left(area, theme.px(140), theme.space)
        for index, (topic, text) in enumerate(topics.items()):
            if index:
                canvas.fill(Rect(area.left, top - theme.px(14), area.width, 1), EDGE)
            canvas.text(topic, Type.STRONG, ACCENT, topleft=(margin.left, top))
            top = canvas.paragraph(text, words.move(0, top - area.top)) + theme.px(28)

    return Page(name, "", picture)


def keys_page(keys: Sequence[tuple[str, str]]) -> Page:
    """A page that lists each key with what it does."""

    def picture(canvas: Canvas, area: Rect, look: CardLook) -> None:
        theme = canvas.theme
        each = -(-len(keys) // 2)
        height = min(theme.px(42), area.height // each)
        cells = [cell for half in columns(area, 2) for cell in rows(half, each, height)]
        for cell, (key, meaning) in zip(cells, keys, strict=False):
            cap = Rect(cell.topleft, (theme.px(104), height - theme.space))
            canvas.box(cap, BAR, EDGE, radius=6)
            canvas.text(key, Type.TAG, ACCENT, center=cap.center)
            canvas.text(meaning, midleft=cap.move(theme.px(12), 0).midright)

    return Page("Keys", "Tab goes round the buttons, and Enter presses the one in focus.", picture)


class Help(Dialog):
    title = "Help"

    def __init__(self, app: "App", pages: Sequence[Page]) -> None:
        super().__init__(app)
        self._pages = pages
        self._shown = 0

    def body_size(self) -> tuple[float, float]:
        return 790, 470

    def buttons(self) -> list[Action]:
        return [Action("Got it", self.close, ("Enter", "F1"))]

    def body_widgets(self) -> list[Widget]:
        tabs = [
            Action(page.name, partial(self._show, index), checked=index == self._shown)
            for index, page in enumerate(self._pages)
        ]
        return button_row(self.theme, tabs, midleft=self.footer.midleft)

    def on_key(self, key: str) -> bool:
        if key not in ("Left", "Right") or self.focused is not None:
            return False
        self._show((self._shown + (1 if key == "Right" else -1)) % len(self._pages))
        return True

    def draw_body(self, canvas: Canvas) -> None:
        page, body = self._pages[self._shown], self.body
        below = canvas.paragraph(page.text, body) if page.text else body.top
        area = split_top(body, below - body.top, 2 * self.theme.space)[1]
        page.picture(canvas, area, CardLook.chosen(self.app.settings))

    def _show(self, index: int) -> None:
        self._shown = index
