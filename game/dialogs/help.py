"""The Help dialog, the layouts of its pages, and the page that lists a screen's keys."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.ui.actions import Action, key_name
from game.ui.dialog import Dialog
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import columns, rows, split_left, split_top
from game.ui.drawing.labels import Align, Label
from game.ui.host import Host
from game.ui.pages import Arrangement, Page, Topic
from game.ui.theme.measures import Theme, Type
from game.ui.theme.palette import ACCENT, BAR, EDGE
from game.ui.widgets.scroller import Scroller
from game.words import tr

_WIDTH = 800
_HEIGHT = 446
_WIDE = 640
_PICTURE_HEIGHT = 124


def keys_page(table_keys: Sequence[Topic], actions: Iterable[Action]) -> Page:
    """Return the help page that lists a screen's keys.

    It lists `table_keys`, which are the keys that belong to no action, and then the shortcut of
    each of `actions`.
    """
    meanings = {action.shortcut: action.about or action.label for action in actions if action.keys}
    named = (topic._replace(title=key_name(topic.title)) for topic in table_keys)
    topics = [*named, *(Topic(key, meaning) for key, meaning in meanings.items())]
    introduction = tr("Tab goes round the buttons, and Enter presses the one in focus.")
    return Page(tr("Keys"), topics, introduction, Arrangement.KEYS)


class _Placed(NamedTuple):
    """One help topic, laid out on the page.

    What `art` holds depends on the page's arrangement. It is the area for a picture, for the box
    round a key's name, or for the dividing line above the topic.
    """

    title: Label
    text: Label
    art: Rect


def _words(theme: Theme, area: Rect, topic: Topic) -> tuple[Label, Label]:
    """Return a label for the topic's title and one below it for the text, both wrapped to fit."""
    title, rest = split_top(area, theme.text_height(topic.title, Type.STRONG, area.width))
    text = split_top(rest, theme.text_height(topic.text, Type.BODY, area.width))[0]
    return (
        Label(topic.title, title, Type.STRONG, ACCENT, wraps=True),
        Label(topic.text, text, wraps=True),
    )


def _stacked(theme: Theme, area: Rect, topics: Sequence[Topic]) -> Iterator[_Placed]:
    for topic in topics:
        title, text = _words(theme, area, topic)
        height = theme.px(_PICTURE_HEIGHT) if topic.picture else 0
        art = Rect(text.rect.move(0, theme.space).bottomleft, (area.width, height))
        yield _Placed(title, text, art)
        area = Rect(art.move(0, theme.space).bottomleft, area.size)


def _in_margin(theme: Theme, area: Rect, topics: Sequence[Topic]) -> Iterator[_Placed]:
    gap = theme.px(22)
    for index, topic in enumerate(topics):
        margin, words = split_left(area, theme.px(150), theme.space)
        margin.height = theme.text_height(topic.title, Type.STRONG, margin.width)
        words.height = theme.text_height(topic.text, Type.BODY, words.width)
        yield _Placed(
            Label(topic.title, margin, Type.STRONG, ACCENT, wraps=True),
            Label(topic.text, words, wraps=True),
            Rect(area.left, area.top - gap // 2, area.width, 1 if index else 0),
        )
        area = area.move(0, max(margin.height, words.height) + gap)


def _in_rows(theme: Theme, area: Rect, topics: Sequence[Topic]) -> Iterator[_Placed]:
    for topic in topics:
        picture, words = split_left(area, area.width * 48 // 100, 2 * theme.space)
        picture.height = theme.px(_PICTURE_HEIGHT if len(topics) < 4 else _PICTURE_HEIGHT * 0.8)
        title, text = _words(theme, words, topic)
        yield _Placed(title, text, picture)
        area = area.move(0, max(picture.bottom, text.rect.bottom + theme.space) - area.top)


def _as_keys(theme: Theme, area: Rect, topics: Sequence[Topic]) -> Iterator[_Placed]:
    parts = columns(area, 2 if area.width >= theme.px(_WIDE) else 1, theme.space)
    each = -(-len(topics) // len(parts))
    height = theme.px(38)
    cells = [cell for part in parts for cell in rows(part, each, height)]
    for topic, cell in zip(topics, cells, strict=False):
        cap, text = split_left(cell, theme.px(104), theme.px(10))
        cap = cap.inflate(0, -theme.px(8))
        yield _Placed(
            Label(topic.title, cap, Type.TAG, ACCENT, Align.CENTRE), Label(topic.text, text), cap
        )


_LAYOUTS: dict[Arrangement, Callable[[Theme, Rect, Sequence[Topic]], Iterator[_Placed]]] = {
    Arrangement.MARGIN: _in_margin,
    Arrangement.ROWS: _in_rows,
    Arrangement.KEYS: _as_keys,
}


class Help(Dialog):
    has_pages = True

    def __init__(self, host: Host, pages: Sequence[Page]) -> None:
        super().__init__(host, tr("Help"))
        self.pages = pages
        self._shown = 0

    @property
    def page(self) -> Page:
        return self.pages[self._shown]

    def body_size(self) -> tuple[float, float]:
        placed = self._placed(Rect(0, 0, self.theme.px(min(_WIDTH, self.room)), 0))
        bottom = max(max(each.text.rect.bottom, each.art.bottom) for each in placed)
        return _WIDTH, max(_HEIGHT, bottom / self.theme.scale)

    def buttons(self) -> list[Action]:
        offered = [self.closing(self.page.action)] if self.page.action else []
        return [*offered, Action(tr("Got it"), self.close, ("Enter", "F1"))]

    def tabs(self) -> list[list[Action]]:
        return [
            [
                Action(page.name, partial(self._show, index), checked=index == self._shown)
                for index, page in enumerate(self.pages)
            ]
        ]

    def body_labels(self) -> list[Label]:
        words = (
            label for placed in self._placed(self.body) for label in (placed.title, placed.text)
        )
        return [Label(self.page.introduction, self.body, wraps=True), *words]

    def on_key(self, key: str) -> bool:
        if self.focused is None and self.scroller.on_key(key):
            return True
        if key not in ("Left", "Right") or self.focused is not None:
            return False
        self._show((self._shown + (1 if key == "Right" else -1)) % len(self.pages))
        return True

    def draw_body(self, canvas: Canvas) -> None:
        for topic, placed in zip(self.page.topics, self._placed(self.body), strict=True):
            if topic.picture:
                topic.picture(canvas, placed.art, self.host.settings)
            elif self.page.arrangement is Arrangement.KEYS:
                canvas.box(placed.art, BAR, EDGE, radius=6)
            else:
                canvas.fill(placed.art, EDGE)

    def _placed(self, body: Rect) -> Iterator[_Placed]:
        theme = self.theme
        page = self.page
        height = theme.text_height(page.introduction, Type.BODY, body.width)
        area = body.move(0, height + theme.space + theme.space // 2)
        is_stacked = body.width < theme.px(_WIDE) and page.arrangement is not Arrangement.KEYS
        return (_stacked if is_stacked else _LAYOUTS[page.arrangement])(theme, area, page.topics)

    def _show(self, index: int) -> None:
        self._shown = index
        self.scroller = Scroller()
