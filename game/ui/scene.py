"""What a screen supplies. The Frame puts the bar and the status line round it."""

from abc import ABC, abstractmethod
from enum import IntEnum
from typing import Any, NamedTuple

from pygame import Rect
from pygame.event import Event

from engine.deck_text.files import DeckFile
from game.solving.worker import AnyQuestion
from game.ui.actions import Action
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.labels import Label
from game.ui.pages import Page, Topic
from game.ui.speech.spoken import Spot
from game.ui.status import Badge
from game.ui.theme.measures import Theme
from game.ui.widgets.buttons import Widget
from game.words import tr


class Elapsed(NamedTuple):
    """The seconds since the last frame, as three things count them."""

    motion: float
    """For animations. It is capped, so that one slow frame does not swallow a slide."""
    play: float
    """For steps that the game takes by itself. It is 0 while a dialog is open."""
    clock: float
    """For a game's clock. It is real time, but 0 under a dialog or without the focus."""


class Activity(IntEnum):
    """What a scene is doing. Of several, the highest counts."""

    RESTING = 0
    CHANGED = 1
    """It needs one new frame."""
    WAITING = 2
    """It is about to take a step by itself."""
    MOVING = 3

    def when(self, condition: object) -> "Activity":
        return self if condition else Activity.RESTING


class Scene(ABC):
    screen: str
    """Its id in the catalogue: where a launch returns to."""
    menu_keys: tuple[str, ...] = ("Esc", "F10")
    """A screen that has its own use for Esc leaves it out."""

    has_cards = True
    """Whether there is anything for `as_text` to give."""

    # Time.

    def enter(self) -> None:
        self.resized()

    def leave(self) -> None:
        self.let_go()

    def resized(self) -> None:
        """Lay the screen out for the host's theme."""

    def follow_settings(self) -> None:
        """Act on the player's settings, one of which has just changed."""

    def advance(self, elapsed: Elapsed) -> Activity:
        """Move everything on by the time since the last frame, and say what is going on."""
        return Activity.RESTING

    def questions(self) -> list[AnyQuestion]:
        """What the solver should work on, the most pressing first."""
        return []

    def take_answers(self) -> None:
        """The solver has answered something."""

    # What it shows.

    @abstractmethod
    def heading(self) -> str:
        """For the bar."""

    def caption(self) -> str:
        """For the window's title."""
        return tr("Skip-3 – {screen}", screen=self.heading())

    @abstractmethod
    def prompt(self) -> str:
        """What to do next, for the status line."""

    @abstractmethod
    def draw_table(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def help_pages(self) -> list[Page]:
        """The page of keys is added to these."""

    def table_labels(self) -> list[Label]:
        return []

    def as_text(self) -> str:
        """The deal or the position, for the clipboard."""
        return ""

    def spots(self) -> list[Spot]:
        return []

    def read_out(self) -> str:
        """All the cards, for a screen reader."""
        return ". ".join(spot.name for spot in self.spots())

    def least_height(self, theme: Theme) -> int:
        """Of the table, in pixels. With less room than that, it scrolls."""
        return 0

    def centre_of_attention(self) -> Rect | None:
        return None

    def badge(self) -> Badge | None:
        return None

    # What can be done.

    def toolbar(self) -> list[Action]:
        return []

    def menu(self) -> list[Action]:
        return []

    def status_actions(self) -> list[Action]:
        """Buttons at the right of the status line."""
        return []

    def table_widgets(self) -> list[Widget]:
        return []

    def table_keys(self) -> list[Topic]:
        """For Help: the keys that `on_key` takes, which belong to no action."""
        return []

    @staticmethod
    def open_text(host: Any, text: str, name: str) -> None:
        """Show a file that this screen's declaration recognises, and say what it was taken for.

        Raises ExplainedError, having changed nothing, if the text has faults.
        """
        raise NotImplementedError

    @abstractmethod
    def use_deck(self, deck: DeckFile, name: str) -> str:
        """Start afresh with a deck that was opened. Returns any note about it."""

    def on_key(self, key: str) -> bool:
        """Returns whether the key was used."""
        return False

    def on_event(self, event: Event) -> None:
        """Pointer and wheel events that no widget took."""

    def let_go(self) -> None:
        """Abandon whatever is half done: the pointer has been taken away."""
