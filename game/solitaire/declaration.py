"""`Solitaire` and its parts, which describe a solitaire game to the rest of the program.

A `Solitaire` also begins new games and resumes saved ones.
"""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from typing import Any, Generic, NamedTuple

from engine.cards import ALL_CARDS, Card
from engine.deck import CardOrder
from engine.history import P, S
from engine.reasons import Phrase
from engine.solving import Solve
from game.solitaire.deals import random_order
from game.solitaire.playthrough import GoingBack, Playthrough
from game.solitaire.statistics.scoring import Scoring
from game.storage.rows import SavedGame
from game.storage.settings import Group
from game.storage.statistics import daily_results
from game.storage.store import Store
from game.ui.declaration import Tile


class PuzzleReport(NamedTuple):
    """The statistics of a game of puzzles: figures by name, and a table with its headings first."""

    figures: dict[str, str]
    table: list[tuple[str, ...]]


class PuzzleSet(NamedTuple):
    """The source of the cards for a game that is played on numbered puzzles, not shuffled deals.

    Hints and earlier tries count against a new attempt at a puzzle only on the same day.
    """

    numbered: Callable[[int | None, int], CardOrder]
    """Returns the puzzle of a grade and number. An unknown one raises RefusalError."""
    first: CardOrder
    """The puzzle that a new player gets."""
    report: Callable[[Store], PuzzleReport] | None = None


class Daily(NamedTuple):
    """A solitaire's daily game, which the home screen offers with new cards each day."""

    title: Phrase
    play: Phrase
    """The label of the calendar's button that plays a past day's game."""
    key: str
    """The keyboard key that opens today's game from the home screen."""
    icon: str
    """The name of the `Glyph` that marks a day as done in the calendar."""
    order: Callable[..., CardOrder]
    """Returns the cards for a date."""
    grade: Callable[[date], Phrase] | None = None
    """Returns how hard a date's game is."""
    is_slow: bool = False
    """Whether `order` must run in the solvers' process. It then takes a checkpoint too."""


class Variant(NamedTuple):
    """Marks a solitaire as one of several rule variants, chosen among in the New game dialog.

    `head` is the id of the main variant, whose tile on the home screen stands for them all.
    """

    head: str
    short_title: Phrase
    rule: Phrase


class Solitaire(NamedTuple, Generic[P, S]):
    """The description of one solitaire game: its rules, scoring, scene and optional features.

    `id` is stored with saved games and used on the command line, so it must never change.
    """

    id: str
    title: Phrase
    start: Callable[[Sequence[Card]], P]
    scoring: Scoring
    scene: str
    """The game's scene class, as `package.module:Class`. It is imported when first shown."""
    solve: Solve[P, Any] | None = None
    tile: Tile | None = None
    settings: Group | None = None
    other_solvers: tuple[tuple[str, Solve[P, Any]], ...] = ()
    """Alternative solvers, each paired with the name that selects it in `skip3 solve`."""
    puzzles: PuzzleSet | None = None
    going_back: GoingBack = GoingBack.IS_HELP
    daily: Daily | None = None
    variant: Variant | None = None
    first_deal: int | None = None
    """The number of the deal that a new player gets first.

    It should offer choices early, and end well for most ways of playing it.
    """
    recognises: Callable[[str], bool] | None = None
    """Says whether a text is in a file format that the scene's `open_text` can read."""
    read_layout: Callable[[str], P] | None = None
    """Parses text into a starting position, in a game that need not start from a deal."""

    def playthrough(self, store: Store, order: CardOrder | None) -> Playthrough[P, S]:
        """Return a new game of the cards in `order`, or the last game played if `order` is None.

        An unfinished daily game or puzzle with these cards is resumed instead of begun again. If
        there is no game to resume and no `order`, the cards are chosen here.
        """
        saved = None
        if order is None:
            saved = store.latest(self.id)
            if not self.is_offered and saved and saved.result == self.scoring.win:
                # The guided game, once won, is only ever opened to be played again.
                saved = None
        elif self.puzzles or order.daily:
            saved = store.unfinished(self.id, order)
        left = self.resume(store, saved)
        return left or self.begin(store, order or self._any_order())

    @property
    def is_offered(self) -> bool:
        """Whether the player can pick this game from a home screen tile or the New game dialog."""
        return bool(self.tile or self.variant)

    def relative(self, entries: Iterable[object], game: str) -> "Solitaire[P, S]":
        """Return the variant of this game whose id is `game`, or else this game."""
        return next((each for each in self.variants(entries) if each.id == game), self)

    def variants(self, entries: Iterable[object]) -> "list[Solitaire[Any, Any]]":
        """Return all of this game's rule variants in `entries`, itself included, or [] if none."""
        head = self.variant and self.variant.head
        solitaires = (entry for entry in entries if isinstance(entry, Solitaire))
        return [
            solitaire
            for solitaire in solitaires
            if solitaire.variant and solitaire.variant.head == head
        ]

    def numbered(self, number: int) -> CardOrder:
        return self.puzzles.numbered(None, number) if self.puzzles else CardOrder.shuffled(number)

    def start_of(self, order: CardOrder) -> P:
        if order.layout and self.read_layout:
            return self.read_layout(order.layout)
        return self.start(order.cards)

    def days_done(self, store: Store) -> set[date]:
        """Return the dates whose daily game was finished or, if only a win counts, was won."""
        results, scoring = daily_results(store, self.id), self.scoring
        return {
            day
            for day, result in results.items()
            if result == scoring.win or not scoring.is_all_or_nothing
        }

    def begin(self, store: Store, order: CardOrder) -> Playthrough[P, S]:
        """Start a new game, which counts as helped if earlier play of these cards gives an edge."""
        is_known = store.was_helped_today if self.puzzles else store.has_seen
        saved = SavedGame.new(self.id, order, is_known(self.id, order))
        if self.puzzles:
            saved.tries += store.tries_today(self.id, order)
        return self._replayed(store, saved)

    def resume(self, store: Store, saved: SavedGame | None) -> Playthrough[P, S] | None:
        """Return the saved game ready to play, or None if it is missing or damaged."""
        try:
            return self._replayed(store, saved) if saved else None
        except ValueError:
            store.report_damaged_game()
            return None

    def _any_order(self) -> CardOrder:
        if self.puzzles:
            return self.puzzles.first
        return CardOrder.shuffled(self.first_deal) if self.first_deal else random_order()

    def _replayed(self, store: Store, saved: SavedGame) -> Playthrough[P, S]:
        if not self.puzzles and len(saved.order.cards) != len(ALL_CARDS):
            raise ValueError("the game needs a whole deck")
        return Playthrough(store, saved, self.start_of(saved.order), self.going_back)


AnySolitaire = Solitaire[Any, Any]
