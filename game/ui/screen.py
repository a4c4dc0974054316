"""The declaration of a screen that is not a solitaire."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from engine.deck import CardOrder
from engine.reasons import Phrase
from game.storage.settings import Group
from game.ui.importer import Importer
from game.ui.tile import Tile

if TYPE_CHECKING:  # The text commands read the catalogue, and must not import pygame.
    from game.ui.host import Host
    from game.ui.scene import Scene


class Screen(NamedTuple):
    """`id` is stored, and used on the command line, so it can never change."""

    id: str
    title: Phrase
    scene: "Callable[[], Callable[[Host, str, CardOrder | None], Scene]]"
    """Imports the scene's class, when it is first shown. That takes the id second."""
    tile: Tile | None = None
    settings: Group | None = None
    importer: Importer | None = None

    @property
    def is_offered(self) -> bool:
        return bool(self.tile)

    @staticmethod
    def numbered(number: int) -> CardOrder:
        return CardOrder.shuffled(number)

    def open(self, host: "Host", order: CardOrder | None) -> "Scene":
        return self.scene()(host, self.id, order)
