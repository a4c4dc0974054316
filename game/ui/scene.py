"""The base class for screens, with `Elapsed` and `Activity`, which the main loop uses."""

from abc import ABC, abstractmethod
from enum import IntEnum
from typing import NamedTuple

from pygame.event import Event

from engine.deck_text.files import DeckFile
from game.solving.worker import AnyQuestion
from game.ui.actions import Action
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.labels import Label
from game.ui.pages import Page, Topic
from game.ui.speech.spoken import SpokenItem
from game.ui.status import Badge
from game.ui.widgets.buttons import Widget
from game.words import tr


class Elapsed(NamedTuple):
    """The seconds since the last frame, measured in three ways for three uses."""

    motion: float
    """The time for animations. It is capped, so that one slow frame cannot skip an animation."""
    play: float
    """The time for automatic steps, such as dealing. It is 0 while a dialog is open."""
    clock: float
    """The time for a game's clock. It is 0 while a dialog is open or the window lacks focus."""


class Activity(IntEnum):
    """How busy a scene is, from least to most. Combine several values with `max`."""

    RESTING = 0
    CHANGED = 1
    """The scene needs to be redrawn once."""
    WAITING = 2
    """The scene is about to take a step by itself."""
    MOVING = 3

    def when(self, condition: object) -> "Activity":
        """Return this activity if `condition` is true, and RESTING otherwise."""
        return self if condition else Activity.RESTING


class Scene(ABC):
    """One screen of the game. `Frame` draws the toolbar and the status line around it."""

    screen: str
    """The screen's id in the catalogue. It is saved so that the next launch can return here."""
    menu_keys: tuple[str, ...] = ("Esc", "F10")
    """The keys that open the menu. A screen that has its own use for Esc leaves Esc out."""

    has_cards = True
    """Whether the screen has cards that can be copied or read out."""

    # These methods follow the scene's life cycle and the passing of time.

    def enter(self) -> None:
        self.resized()

    def leave(self) -> None:
        self.let_go()

    def resized(self) -> None:
        """Lay the screen out again for the current window size and theme."""

    def follow_settings(self) -> None:
        """React to a change in the player's settings."""

    def advance(self, elapsed: Elapsed) -> Activity:
        """Advance the scene by the time since the last frame, and return how busy it is."""
        return Activity.RESTING

    def questions(self) -> list[AnyQuestion]:
        """Return the questions that the solver should work on, the most urgent first."""
        return []

    def take_answers(self) -> None:
        """React to new answers from the solver."""

    def count_help(self) -> None:
        """Record any answer that is on the screen now. Called after anything that may show one."""

    # These methods say what the scene shows.

    @abstractmethod
    def heading(self) -> str:
        """Return the heading to show in the toolbar."""

    def caption(self) -> str:
        """Return the title of the window."""
        return tr("Skip-3 – {screen}", screen=self.heading())

    @abstractmethod
    def prompt(self) -> str:
        """Return the status line's text that tells the player what to do next."""

    @abstractmethod
    def draw_table(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def help_pages(self) -> list[Page]:
        """Return this screen's help pages. The Help dialog adds a page that lists the keys."""

    def table_labels(self) -> list[Label]:
        return []

    def as_text(self) -> str:
        """Return the deal or the position as text to copy to the clipboard."""
        return ""

    def spoken_items(self) -> list[SpokenItem]:
        """Return the cards, piles or hands that a screen reader can visit."""
        return []

    def read_out(self) -> str:
        """Describe all the cards on the screen, for a screen reader."""
        return ". ".join(spot.name for spot in self.spoken_items())

    def badges(self) -> list[Badge]:
        return []

    # These methods say what the player can do, and handle input.

    @property
    def is_dragging(self) -> bool:
        """Whether a card is following the pointer."""
        return False

    def toolbar(self) -> list[Action]:
        return []

    def menu(self) -> list[Action]:
        return []

    def status_actions(self) -> list[Action]:
        """Return the actions to show as buttons at the right of the status line."""
        return []

    def table_widgets(self) -> list[Widget]:
        return []

    def table_keys(self) -> list[Topic]:
        """Return help topics for the keys that `on_key` handles directly, without an `Action`."""
        return []

    @abstractmethod
    def use_deck(self, deck: DeckFile, name: str) -> str:
        """Start afresh with a deck that the player opened. Return a note to show, or ""."""

    def on_key(self, key: str) -> bool:
        """Handle a key press, and return whether the key was used."""
        return False

    def on_event(self, event: Event) -> None:
        """Handle a pointer or wheel event that no widget took."""

    def let_go(self) -> None:
        """Cancel any press or drag. Called when the scene stops getting mouse input."""
