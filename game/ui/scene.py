"""The base class for screens, and the timing types that the main loop exchanges with them."""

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
    """The seconds since the last frame, counted separately for animation, play and the clock."""

    motion: float
    """The time for animations. It is capped, so that one slow frame cannot skip an animation."""
    play: float
    """The time for steps that the game takes by itself. It is 0 while a dialog is open."""
    clock: float
    """The real time, for a game's clock. It is 0 while a dialog is open or the window unfocused."""


class Activity(IntEnum):
    """How busy a scene is. When several values apply, the highest one counts."""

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
        """Lay the screen out for the host's theme."""

    def follow_settings(self) -> None:
        """Act on the player's settings, one of which has just changed."""

    def advance(self, elapsed: Elapsed) -> Activity:
        """Advance the scene by the time since the last frame, and return how busy it is."""
        return Activity.RESTING

    def questions(self) -> list[AnyQuestion]:
        """Return the questions that the solver should work on, the most urgent first."""
        return []

    def take_answers(self) -> None:
        """React to new answers from the solver."""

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

    def spots(self) -> list[Spot]:
        """Return the cards, piles or hands that a screen reader can visit."""
        return []

    def read_out(self) -> str:
        """Describe all the cards on the screen, for a screen reader."""
        return ". ".join(spot.name for spot in self.spots())

    def least_height(self, theme: Theme) -> int:
        """Return the height in pixels that the table needs. With less room, it scrolls."""
        return 0

    def centre_of_attention(self) -> Rect | None:
        """Return the rectangle to keep in view when the table scrolls, if there is one."""
        return None

    def badge(self) -> Badge | None:
        return None

    # These methods say what the player can do, and handle input.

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
        """Return help topics for the keys that `on_key` handles, which belong to no action."""
        return []

    @staticmethod
    def open_text(host: Any, text: str, name: str) -> None:
        """Open the text of a file that this screen recognises, and tell the player what it is.

        Raises ExplainedError, having changed nothing, if the text has faults.
        """
        raise NotImplementedError

    @abstractmethod
    def use_deck(self, deck: DeckFile, name: str) -> str:
        """Start afresh with a deck that the player opened. Return a note to show, or ""."""

    def on_key(self, key: str) -> bool:
        """Handle a key press, and return whether the key was used."""
        return False

    def on_event(self, event: Event) -> None:
        """Handle a pointer or wheel event that no widget took."""

    def let_go(self) -> None:
        """Cancel any press or drag in progress, because the scene has lost the pointer."""
