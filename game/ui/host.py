"""All that a scene or a dialog may ask of the program round it."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol

from engine.deck import CardOrder
from engine.reasons import Phrase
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
    """A game or another screen, as the catalogue lists it."""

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
    def is_offered(self) -> bool: ...

    def numbered(self, number: int) -> CardOrder: ...


class Host(Protocol):
    theme: Theme
    settings: Settings
    store: Store
    answers: Answers
    status: StatusLine
    catalogue: Mapping[str, Entry]
    deck_screen: str
    """The id of the screen that shows a deck when the present one has no use for it."""

    @property
    def scene(self) -> Scene: ...

    @property
    def is_double_click(self) -> bool:
        """Whether the last press of the button was the second of a pair."""

    def show(self, screen: str, order: CardOrder | None = None) -> None:
        """Open an entry of the catalogue."""

    def scene_class(self, screen: str) -> Any:
        """Return the class of the scene that shows an entry of the catalogue."""

    def go_home(self) -> None: ...

    def switch_to(self, scene: Scene) -> None: ...

    def open_dialog(self, dialog: Layer) -> None: ...

    def close_dialog(self, dialog: Layer) -> None: ...

    def ask(self, question: Question[T], use: Callable[[T], object]) -> None:
        """Have the solver answer this next, while the status line says that it is thinking."""

    def sound(self, cue: Cue) -> None: ...

    def announce(self, news: str) -> None:
        """For a screen reader: what has happened, where the screen shows it without words."""

    def general_actions(self) -> list[Action]:
        """Those that every screen has."""
