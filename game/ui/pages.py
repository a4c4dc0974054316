"""The records that describe the contents of a help page. The Help dialog lays them out."""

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
    """The ways in which the topics of a help page can be laid out."""

    MARGIN = auto()
    """Each topic is a paragraph, with its title in the margin."""
    ROWS = auto()
    """Each topic is a row, with its text beside its picture."""
    KEYS = auto()
    """Each topic has a keyboard key as its title, and says what that key does."""


class Page(NamedTuple):
    name: str
    topics: Sequence[Topic]
    introduction: str = ""
    arrangement: Arrangement = Arrangement.MARGIN
    action: Action | None = None
    """A button that Help offers with this page."""
