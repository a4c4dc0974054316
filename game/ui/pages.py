"""What a help page holds. The Help dialog lays it out."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from pygame import Rect

from game.storage.settings import Settings
from game.ui.actions import Action
from game.ui.drawing.canvas import Canvas

Picture = Callable[[Canvas, Rect, Settings], None]


class Topic(NamedTuple):
    title: str
    text: str
    picture: Picture | None = None


class Arrangement(Enum):
    MARGIN = auto()
    """Paragraphs, each with its title in the margin."""
    ROWS = auto()
    """A picture to a row, with its words beside it."""
    COLUMNS = auto()
    """A picture to a column, with its words above it."""
    KEYS = auto()
    """Each title is a key."""


class Page(NamedTuple):
    name: str
    topics: Sequence[Topic]
    introduction: str = ""
    arrangement: Arrangement = Arrangement.MARGIN
    action: Action | None = None
    """A button that Help offers with this page."""
