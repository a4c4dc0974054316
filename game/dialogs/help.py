"""Help: a few pages of words and pictures, and the screen's keys."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.dialog import Dialog
from game.ui.geometry import columns, rows, split_left, split_top
from game.ui.host import Host
from game.ui.labels import Align, Label
from game.ui.pages import Arrangement, Page, Topic
from game.ui.theme import ACCENT, BAR, EDGE, MUTED, Theme, Type
from game.ui.widgets import Widget, button_row
from game.words import tr


def keys_page(table_keys: Sequence[Topic], actions: Iterable[Action]) -> Page:
    """Made from the actions themselves, so that it cannot disagree with them."""
    meanings = {action.shortcut: action.about or action.label for action in actions if action.keys}
    topics = [*table_keys, *(Topic(key, meaning) for key, meaning in meanings.items())]
    introduction = tr("Tab goes round the buttons, and Enter presses the one in focus.")
    return Page(tr("Keys"), topics, introduction, Arrangement.KEYS)


class _Placed(NamedTuple):
    """A topic's words, and where its picture, its key's cap or the rule above it goes."""

    title: Label
    text: Label
    art: Rect


def _in_margin(theme: Theme, area: Rect, topics: Sequence[Topic]) -> Iterator[_Placed]:
    margin, words = split_left(area, theme.px(140), theme.space)
    heights = [theme.text_height(topic.text, Type.BODY, words.width) for topic in topics]
    gap = min(theme.px(28), (area.height - sum(heights)) // max(1, len(topics) - 1))
    down = 0
    for topic, height in zip(topics, heights, strict=True):
        yield _Placed(
            Label(topic.title, margin.move(0, down), Type.STRONG, ACCENT, wraps=True),
            Label(topic.text, words.move(0, down), wraps=True),
            Rect(area.left, area.top + down - gap // 2, area.width, 1 if down else 0),
        )
        down += height + gap


def _in_rows(theme: Theme, area: Rect, topics: Sequence[Topic]) -> Iterator[_Placed]:
    for topic, row in zip(topics, rows(area, len(topics), area.height // len(topics)), strict=True):
        picture, words = split_left(row, theme.px(410), 2 * theme.space)
        title, text = split_top(words, theme.line_height(Type.STRONG))
        yield _Placed(
            Label(topic.title, title, Type.STRONG, ACCENT),
            Label(topic.text, text, wraps=True),
            picture,
        )


def _in_columns(theme: Theme, area: Rect, topics: Sequence[Topic]) -> Iterator[_Placed]:
    for topic, column in zip(topics, columns(area, len(topics), theme.px(24)), strict=True):
        title, rest = split_top(column, theme.px(30), theme.px(4))
        text, picture = split_top(rest, theme.px(90))
        yield _Placed(
            Label(topic.title, title, Type.HEADING, ACCENT, Align.CENTRE),
            Label(topic.text, text, Type.BODY, MUTED, Align.CENTRE, wraps=True),
            picture,
        )


def _as_keys(theme: Theme, area: Rect, topics: Sequence[Topic]) -> Iterator[_Placed]:
    each = -(-len(topics) // 2)
    height = min(theme.px(42), area.height // each)
    cells = [cell for half in columns(area, 2, theme.space) for cell in rows(half, each, height)]
    for topic, cell in zip(topics, cells, strict=False):
        cap, text = split_left(cell.inflate(0, -height // 6), theme.px(96), theme.px(12))
        yield _Placed(
            Label(topic.title, cap, Type.TAG, ACCENT, Align.CENTRE), Label(topic.text, text), cap
        )


_LAYOUTS: dict[Arrangement, Callable[[Theme, Rect, Sequence[Topic]], Iterator[_Placed]]] = {
    Arrangement.MARGIN: _in_margin,
    Arrangement.ROWS: _in_rows,
    Arrangement.COLUMNS: _in_columns,
    Arrangement.KEYS: _as_keys,
}


class Help(Dialog):
    def __init__(self, host: Host, pages: Sequence[Page]) -> None:
        super().__init__(host, tr("Help"))
        self.pages = pages
        self._shown = 0

    @property
    def page(self) -> Page:
        return self.pages[self._shown]

    def body_size(self) -> tuple[float, float]:
        return 790, 470

    def buttons(self) -> list[Action]:
        offered = [self.closing(self.page.action)] if self.page.action else []
        return [*offered, Action(tr("Got it"), self.close, ("Enter", "F1"))]

    def body_widgets(self) -> list[Widget]:
        tabs = [
            Action(page.name, partial(self._show, index), checked=index == self._shown)
            for index, page in enumerate(self.pages)
        ]
        return button_row(self.theme, tabs, midleft=self.footer.midleft)

    def body_labels(self) -> list[Label]:
        words = (label for placed in self._placed() for label in (placed.title, placed.text))
        return [Label(self.page.introduction, self.body, wraps=True), *words]

    def on_key(self, key: str) -> bool:
        if key not in ("Left", "Right") or self.focused is not None:
            return False
        self._show((self._shown + (1 if key == "Right" else -1)) % len(self.pages))
        return True

    def draw_body(self, canvas: Canvas) -> None:
        for topic, placed in zip(self.page.topics, self._placed(), strict=True):
            if topic.picture:
                topic.picture(canvas, placed.art, self.host.settings)
            elif self.page.arrangement is Arrangement.KEYS:
                canvas.box(placed.art, BAR, EDGE, radius=6)
            else:
                canvas.fill(placed.art, EDGE)

    def _placed(self) -> Iterator[_Placed]:
        theme, page = self.theme, self.page
        height = theme.text_height(page.introduction, Type.BODY, self.body.width)
        area = split_top(self.body, height, 2 * theme.space)[1]
        return _LAYOUTS[page.arrangement](theme, area, page.topics)

    def _show(self, index: int) -> None:
        self._shown = index
