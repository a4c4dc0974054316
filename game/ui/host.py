"""All that a scene or a dialog may ask of the program round it."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Protocol

from engine.deck import CardOrder
from engine.reasons import Phrase
from game.desktop.sound import Cue
from game.solving.answers import Answers
from game.solving.questions import Question, T
from game.storage.settings import Group, Settings
from game.storage.store import Store
from game.ui.actions import Action
from game.ui.importer import Importer
from game.ui.layer import Layer
from game.ui.scene import Scene
from game.ui.status import StatusLine
from game.ui.theme import Theme
from game.ui.tile import Tile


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
    def importer(self) -> Importer | None: ...

    @property
    def is_offered(self) -> bool: ...

    def numbered(self, number: int) -> CardOrder: ...

    def open(self, host: "Host", order: CardOrder | None) -> Scene:
        """With `order` a new game of it, and otherwise as it was left."""


class Host(Protocol):
    theme: Theme
    settings: Settings
    store: Store
    answers: Answers
    status: StatusLine
    catalogue: Mapping[str, Entry]

    @property
    def scene(self) -> Scene: ...

    @property
    def is_double_click(self) -> bool:
        """Whether the last press of the button was the second of a pair."""

    def show(self, screen: str, order: CardOrder | None = None) -> None:
        """Open an entry of the catalogue."""

    def go_home(self) -> None: ...

    def switch_to(self, scene: Scene) -> None: ...

    def open_dialog(self, dialog: Layer) -> None: ...

    def close_dialog(self, dialog: Layer) -> None: ...

    def open_file(self, path: Path) -> None:
        """Raises RefusalError, and changes nothing, if the file cannot be used."""

    def ask(self, question: Question[T], use: Callable[[T], object]) -> None:
        """Have the solver answer this next, while the status line says that it is thinking."""

    def sound(self, cue: Cue) -> None: ...

    def announce(self, news: str) -> None:
        """For a screen reader: what has happened, where the screen shows it without words."""

    def statistics_action(self) -> Action: ...

    def general_actions(self) -> list[Action]:
        """Those that every screen has."""
