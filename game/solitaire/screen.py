"""The interface through which other code uses a solitaire's scene."""

from typing import Protocol

from engine.deck_text.files import DeckFile
from engine.history import History, P, S
from game.solitaire.autoplay import AutoPlay
from game.solitaire.coach import Coach
from game.solitaire.declaration import Solitaire
from game.solitaire.playthrough import Playthrough
from game.table.board import BoardView
from game.table.picker import Picker
from game.ui.host import Host
from game.ui.pages import Page


class GameScreen(Protocol[P, S]):
    """The parts of a solitaire's scene that its controls, replay and review need."""

    host: Host
    solitaire: Solitaire[P, S]
    playthrough: Playthrough[P, S]
    picker: Picker[P, S]
    autoplay: AutoPlay[P, S]

    @property
    def board(self) -> BoardView[P, S]: ...

    @property
    def coach(self) -> Coach[P, S] | None: ...

    @property
    def can_be_clean(self) -> bool: ...

    @property
    def hides_cards(self) -> bool: ...

    def make_board(self, history: History[P, S]) -> BoardView[P, S]: ...

    def arrange(self) -> None: ...

    def help_pages(self) -> list[Page]: ...

    def as_text(self) -> str: ...

    def use_deck(self, deck: DeckFile, name: str) -> str: ...
