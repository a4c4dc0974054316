"""What a screen supplies. The Frame puts the bar and the status line round it."""

from abc import ABC, abstractmethod

from pygame import Rect
from pygame.event import Event

from engine.deckfile import DeckFile
from game.solving.questions import AnyQuestion
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.labels import Label
from game.ui.pages import Page, Topic
from game.ui.spots import Spot
from game.ui.status import Badge
from game.ui.theme import Theme
from game.ui.widgets import Widget
from game.words import tr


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

    def update(self, dt: float) -> bool:
        """Let the game move on by itself; a dialog pauses this. Returns whether it is busy."""
        return False

    def pass_time(self, seconds: float) -> bool:
        """Real time, with the focus and no dialog. Returns whether there is news to draw."""
        return False

    def animate(self, dt: float) -> bool:
        """Advance whatever is in motion. Returns whether anything was."""
        return False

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
