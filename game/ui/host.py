"""The interfaces through which a scene or a dialog uses the rest of the program."""

from collections.abc import Callable, Mapping
from datetime import date
from typing import Protocol

from engine.deals import Deal
from engine.deck import CardOrder
from engine.reasons import Phrase
from game.desktop.files.text import ReadText
from game.desktop.sound import Cue
from game.solving.answers import Answers
from game.solving.worker import Question, T
from game.storage.settings import Group, Settings
from game.storage.store import Store
from game.ui.actions import Action
from game.ui.declaration import Tile
from game.ui.layer import Layer
from game.ui.scene import Scene
from game.ui.status import StatusLine
from game.ui.theme.measures import Theme


class Entry(Protocol):
    """A game or another screen, as listed in the catalogue of all screens."""

    @property
    def id(self) -> str: ...

    @property
    def title(self) -> Phrase: ...

    @property
    def tile(self) -> Tile | None: ...

    @property
    def settings(self) -> Group | None: ...

    @property
    def recognises(self) -> Callable[[str], bool] | None: ...

    @property
    def recognises_pasted(self) -> Callable[[str], bool] | None: ...

    @property
    def is_offered(self) -> bool: ...

    def numbered(self, number: int) -> Deal: ...


class GameInPlay(Protocol):
    """A solitaire's game that has been begun already, for its screen to take up."""

    @property
    def deal(self) -> Deal: ...


Start = Deal | GameInPlay | None
"""What a screen is opened on. With None, it goes on from where the player left it."""


class Host(Protocol):
    """The services that the running program offers to scenes and dialogs."""

    theme: Theme
    settings: Settings
    store: Store
    answers: Answers
    status: StatusLine
    catalogue: Mapping[str, Entry]
    deck_screen: str
    """The id of the screen to switch to when the current screen cannot use an opened deck."""

    @property
    def scene(self) -> Scene: ...

    @property
    def is_double_click(self) -> bool:
        """Whether the last mouse press was the second of a double click."""

    @property
    def has_dialog(self) -> bool: ...

    def show(self, screen: str, start: Start = None) -> None:
        """Open the screen with this id."""

    def scene_class(self, screen: str) -> "type[ListedScene]": ...

    def go_home(self) -> None: ...

    def switch_to(self, scene: Scene) -> None: ...

    def open_dialog(self, dialog: Layer) -> None: ...

    def close_dialog(self, dialog: Layer) -> None: ...

    def ask(self, question: Question[T], use: Callable[[T], object]) -> None:
        """Have the solver answer `question` next, and call `use` with the answer.

        The status line says "Thinking…" in the meantime.
        """

    def sound(self, cue: Cue, step: int = 0) -> None:
        """Play a sound effect, raised by `step` notes of the scale."""

    def announce(self, news: str) -> None:
        """Tell a screen reader about something that the screen shows without words."""

    def general_actions(self) -> list[Action]:
        """Return the actions that are available on every screen."""


class ListedScene(Scene):
    """A scene that the catalogue lists, and so can be opened by its id."""

    def __init__(self, host: Host, screen: str, start: Start = None) -> None:
        self.host = host
        self.screen = screen
        self.opened_deck = start if isinstance(start, CardOrder) else None
        """The deck that the screen was opened on, or None if it goes on from where it was left."""

    @classmethod
    def opened(cls, host: Host, screen: str, start: Start) -> Scene:
        """Return a new scene for the screen with this id."""
        return cls(host, screen, start)

    @staticmethod
    def open_text(host: Host, source: ReadText) -> None:
        """Open a text that this screen recognises, and tell the player.

        Raises ExplainedError if the text is invalid. Nothing is changed in that case.
        """
        raise NotImplementedError

    @staticmethod
    def sum_up(host: Host, day: date) -> None:
        """Show how a finished day's games went, and leave the screen as it is."""
        raise NotImplementedError
