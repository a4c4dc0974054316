"""The declaration of a solitaire: all that the rest of the program knows about it."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from typing import Any, Generic, NamedTuple

from engine.cards import ALL_CARDS, Card
from engine.deck import CardOrder
from engine.history import P, S
from engine.reasons import Phrase
from engine.solving import Solve
from game.solitaire.deals import random_order
from game.solitaire.playthrough import Playthrough
from game.solitaire.statistics.scoring import Scoring
from game.storage.rows import SavedGame
from game.storage.settings import Group
from game.storage.statistics import daily_results
from game.storage.store import Store
from game.ui.declaration import Tile


class PuzzleSet(NamedTuple):
    """For a game that has rows of its own in place of deals, and progress in place of statistics.

    Trying again is part of solving a row, so only a hint is help, and only for that day.
    """

    numbered: Callable[[int], CardOrder]
    """Raises RefusalError if there is no such row."""
    upcoming: Callable[[Store], CardOrder]


class Daily(NamedTuple):
    """A game that Home offers anew each day."""

    title: Phrase
    play: Phrase
    """The label of the calendar's button that plays a past day's game."""
    key: str
    """The key that opens today's game on Home."""
    order: Callable[[date], CardOrder]


class Variant(NamedTuple):
    """Games that share one tile, the head's, and are chosen among in New game."""

    head: str
    short_title: Phrase
    rule: Phrase


class Solitaire(NamedTuple, Generic[P, S]):
    """`id` is stored with its games, and used on the command line, so it can never change."""

    id: str
    title: Phrase
    start: Callable[[Sequence[Card]], P]
    scoring: Scoring
    scene: str
    """Its scene's class, as `package.module:Class`. The catalogue imports it when first shown."""
    solve: Solve[P, Any] | None = None
    tile: Tile | None = None
    settings: Group | None = None
    other_solvers: tuple[tuple[str, Solve[P, Any]], ...] = ()
    """By their names in `skip3 solve`."""
    puzzles: PuzzleSet | None = None
    daily: Daily | None = None
    variant: Variant | None = None
    first_deal: int | None = None
    """For a newcomer: one with early choices, on which most ways of playing end well."""
    recognises: Callable[[str], bool] | None = None
    """Says whether some text is a kind of file that the scene's `open_text` reads."""
    read_layout: Callable[[str], P] | None = None
    """For a game that can start from a position, as well as from a deal."""

    def playthrough(self, store: Store, order: CardOrder | None) -> Playthrough[P, S]:
        """Return a new game of these cards, or without cards the game that was left.

        A daily game or a puzzle that was begun before is resumed, not begun again.
        """
        saved = None
        if order is None:
            saved = store.latest(self.id)
            if self.puzzles and saved and saved.result == self.scoring.win:
                saved = None
        elif self.puzzles or order.daily:
            saved = store.unfinished(self.id, order)
        left = self.resume(store, saved)
        return left or self.begin(store, order or self._any_order(store))

    @property
    def is_offered(self) -> bool:
        """Whether it is a game to choose, as against one that the player is only led to."""
        return bool(self.tile or self.variant)

    def variants(self, entries: Iterable[object]) -> "list[Solitaire[Any, Any]]":
        """Its family, itself included, or nothing if it has none."""
        head = self.variant and self.variant.head
        solitaires = (entry for entry in entries if isinstance(entry, Solitaire))
        return [
            solitaire
            for solitaire in solitaires
            if solitaire.variant and solitaire.variant.head == head
        ]

    def numbered(self, number: int) -> CardOrder:
        return self.puzzles.numbered(number) if self.puzzles else CardOrder.shuffled(number)

    def start_of(self, order: CardOrder) -> P:
        if order.layout and self.read_layout:
            return self.read_layout(order.layout)
        return self.start(order.cards)

    def days_done(self, store: Store) -> set[date]:
        """Those whose daily game has been finished or, where only a win counts, won."""
        results, scoring = daily_results(store, self.id), self.scoring
        return {
            day
            for day, result in results.items()
            if result == scoring.win or not scoring.is_all_or_nothing
        }

    def begin(self, store: Store, order: CardOrder) -> Playthrough[P, S]:
        is_known = store.was_helped_today if self.puzzles else store.has_seen
        return self._replayed(store, SavedGame.new(self.id, order, is_known(self.id, order)))

    def resume(self, store: Store, saved: SavedGame | None) -> Playthrough[P, S] | None:
        try:
            return self._replayed(store, saved) if saved else None
        except ValueError:
            store.report_damaged_game()
            return None

    def _any_order(self, store: Store) -> CardOrder:
        if self.puzzles:
            return self.puzzles.upcoming(store)
        return CardOrder.shuffled(self.first_deal) if self.first_deal else random_order()

    def _replayed(self, store: Store, saved: SavedGame) -> Playthrough[P, S]:
        if not self.puzzles and len(saved.order.cards) != len(ALL_CARDS):
            raise ValueError("the game needs a whole deck")
        return Playthrough(store, saved, self.start_of(saved.order), not self.puzzles)


AnySolitaire = Solitaire[Any, Any]
