"""The status line at the bottom of the window, which shows prompts, news and warnings."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect

from game.ui.drawing.geometry import placed_rect
from game.ui.drawing.glyphs import Glyph
from game.ui.drawing.labels import Align, Label
from game.ui.theme.measures import Theme, Type
from game.ui.theme.palette import ACCENT, TEXT, WARNING, Paint


class Badge(NamedTuple):
    """A short label at the left of the status line. It stays there while the messages change."""

    text: str
    icon: Glyph | None = None
    fill: Paint | None = None


class Notice(NamedTuple):
    """A message in the status line."""

    text: str
    colour: Paint = TEXT
    is_an_answer: bool = False
    """Whether the message tells the player something about the cards that counts as a hint."""


class StatusLine:
    def __init__(self, sound_refusal: Callable[[], None]) -> None:
        self._sound_refusal = sound_refusal
        self.notice: Notice | None = None

    def say(self, news: str, is_an_answer: bool = False) -> None:
        """Show `news` in the status line until `hush` is called or another notice replaces it."""
        self.notice = Notice(news, ACCENT, is_an_answer)

    def answer(self, news: str) -> None:
        """Say what the solver has found about the cards, which counts as a hint."""
        self.say(news, is_an_answer=True)

    def refuse(self, reason: str) -> None:
        self.notice = Notice(reason, WARNING)
        self._sound_refusal()

    def hush(self) -> None:
        self.notice = None


def status_labels(theme: Theme, room: Rect, notice: Notice, warning: str) -> list[Label]:
    labels = []
    if warning:
        width = min(theme.measure(warning, Type.TAG), room.width // 2)
        rect = placed_rect((width, room.height), midright=room.midright)
        labels.append(Label(warning, rect, Type.TAG, WARNING))
        room = Rect(room.topleft, (room.width - width - theme.space, room.height))
    width = min(theme.measure(notice.text, Type.BODY), room.width)
    # Centre the notice on the whole status line rather than on `room`, so that it does not shift
    # when a badge or a button takes up space.
    rect = placed_rect((width, room.height), center=theme.status.center).clamp(room)
    return [Label(notice.text, rect, Type.BODY, notice.colour, Align.CENTRE), *labels]
