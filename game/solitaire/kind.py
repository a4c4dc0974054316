"""The declaration of a solitaire: all that the rest of the program knows about it."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from engine.cards import Card
from engine.deck import CardOrder
from engine.history import P, S
from engine.reasons import Phrase
from engine.solving import Solve
from game.solitaire.coach import Coach
from game.solitaire.numbers import random_order
from game.solitaire.playthrough import Playthrough
from game.solitaire.scoring import Scoring
from game.storage.rows import SavedGame
from game.storage.settings import Group
from game.storage.store import Store
from game.ui.tile import Tile

if TYPE_CHECKING:  # The text commands read the catalogue, and must not import pygame.
    from game.ui.host import Host
    from game.ui.scene import Scene


class Kind(NamedTuple, Generic[P, S]):
    """`id` is stored with its games, and used on the command line, so it can never change."""

    id: str
    title: Phrase
    start: Callable[[Sequence[Card]], P]
    scoring: Scoring
    scene: "Callable[[], Callable[[Host, Any, Playthrough[P, S]], Scene]]"
    """Imports the scene's class, when it is first shown."""
    solve: Solve[P, Any] | None = None
    coach: type[Coach[P, S]] | None = None
    """It needs `solve`."""
    tile: Tile | None = None
    settings: Group | None = None
    other_solvers: tuple[tuple[str, Solve[P, Any]], ...] = ()
    """By their names in `skip3 solve`."""

    def open(self, host: "Host", order: CardOrder | None) -> "Scene":
        left = None if order else self.resume(host.store, host.store.latest(self.id))
        return self.scene_for(host, left or self.begin(host.store, order or random_order()))

    def scene_for(self, host: "Host", playthrough: Playthrough[P, S]) -> "Scene":
        return self.scene()(host, self, playthrough)

    def begin(self, store: Store, order: CardOrder) -> Playthrough[P, S]:
        saved = SavedGame(self.id, order, helped=store.has_seen(self.id, order))
        return Playthrough(store, saved, self.start(order.cards))

    def resume(self, store: Store, saved: SavedGame | None) -> Playthrough[P, S] | None:
        try:
            return Playthrough(store, saved, self.start(saved.order.cards)) if saved else None
        except ValueError:
            store.report_damaged_game()
            return None


AnyKind = Kind[Any, Any]
