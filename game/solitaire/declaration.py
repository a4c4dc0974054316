"""`Solitaire` and its parts, which describe a solitaire game to the rest of the program.

A `Solitaire` also begins new games and resumes saved ones.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from typing import Any, Generic, NamedTuple
from zlib import crc32

from engine.cards import ALL_CARDS, Card
from engine.deals import Deal, PuzzleSet, SetPosition, is_daily
from engine.deck import CardOrder
from engine.history import P, S
from engine.reasons import Phrase
from engine.solving import Checkpoint, Solution, Solve
from game.solitaire.deals import order_of_the_day, random_order
from game.solitaire.playthrough import Playthrough
from game.solitaire.statistics.scoring import Scoring
from game.solving.worker import Question
from game.storage.counting import Counting
from game.storage.rows import SavedGame
from game.storage.settings import Group, Setting
from game.storage.store import Store
from game.ui.declaration import Tile
from game.words import tr_phrase


class PuzzleReport(NamedTuple):
    """The statistics of a game of puzzles: figures by name, and a table with its headings first."""

    figures: dict[str, str]
    table: list[tuple[str, ...]]


class Source(NamedTuple):
    """Where a solitaire's cards come from."""

    numbered: Callable[[int], Deal] = CardOrder.shuffled
    """Returns the cards that a number stands for. An unknown one raises RefusalError."""
    first: Callable[[], Deal] = random_order
    """Returns the cards for a player who has no game to resume."""
    graded: Callable[[PuzzleSet, int], Deal] | None = None
    takes_a_deck: bool = True
    """Whether the game is played with a whole deck, in any order."""


class Daily(NamedTuple):
    """A solitaire's daily game, which the home screen offers with new cards each day."""

    title: Phrase
    play: Phrase
    """The label of the calendar's button that plays a past day's game."""
    key: str
    """The keyboard key that opens today's game from the home screen."""
    deal_for: Callable[[Store, date], Deal | Question[Deal] | None]
    """Returns the cards to play next for a date, or the slow question that makes them.

    It returns None for a day that is done, if the game's scene has a `sum_up` for that.
    """
    games: int = 1
    """How many games each day has."""


class House(NamedTuple):
    """A solitaire's opponent, which plays the same cards. The lower score wins."""

    level: Setting[int]
    """The setting that holds the level for new games, or 0 for no house."""
    daily_level: int
    play: Callable[[int, Any, Checkpoint], Solution[Any]]
    """Returns the house's game, given its level and the start position."""
    descriptions: Mapping[int, Phrase]
    """What the New game dialog says of each level, and of 0, which is no house."""

    @property
    def levels(self) -> list[int]:
        return [level for level in self.level.values if level]

    def name_of(self, level: int) -> str:
        name = dict(self.level.choices)[level]
        return name if isinstance(name, str) else tr_phrase(name)


class Variant(NamedTuple):
    """Marks a solitaire as one of several rule variants, chosen among in the New game dialog.

    `head` is the id of the main variant, whose tile on the home screen stands for them all.
    """

    head: str
    short_title: Phrase
    rule: Phrase
    cards: int = len(ALL_CARDS)
    """How many cards it is played with. With fewer than all, it is a size of the main variant."""
    is_listed: bool = True
    """Whether the window offers it to someone who has not played it."""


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
    source: Source = Source()
    counting: Counting = Counting()
    cost_of: Callable[[P, tuple[S, ...], Checkpoint], float] | None = None
    """Works out how many piles the player's choices lost, given a start and the steps from it."""
    report: Callable[[Store], PuzzleReport] | None = None
    """Returns the statistics of a game that has a page of its own."""
    daily: Daily | None = None
    house: House | None = None
    variant: Variant | None = None
    recognises: Callable[[str], bool] | None = None
    """Says whether a text is in a file format that the scene's `open_text` can read."""
    recognises_pasted: Callable[[str], bool] | None = None
    """The same, for text that can be pasted but is no file format."""
    read_layout: Callable[[str], P] | None = None
    """Parses text into a starting position, in a game that need not start from a deal."""

    is_a_guide: bool = False
    """Whether it only teaches, so that it starts afresh once won and is never called clean."""

    def playthrough(self, store: Store, deal: Deal | None) -> Playthrough[P, S]:
        """Return the unfinished game of these cards or a new one, or with None the last played.

        A game against another level of the house is left as it is. If there is no last game, the
        cards are chosen here.
        """
        saved = store.unfinished(self.id, deal) if deal else store.latest(self.id)
        if saved and deal and not saved.daily and saved.house != self.house_for(store, deal):
            saved = None
        if saved and deal and saved.deal != deal:
            saved = saved.named_after(deal)
            store.save(saved)
        if saved and self.is_a_guide and not self._has_more_to_teach(saved):
            saved = None
        return self.resume(store, saved) or self.begin(store, deal or self.source.first())

    def new_game(self, store: Store, deal: Deal) -> Playthrough[P, S]:
        """Return a game of these cards at its start, or a day's game where it was left.

        An unfinished game is never counted twice.
        """
        game = self.playthrough(store, deal)
        if game.history.can_undo and not is_daily(deal):
            game.rewind()
        return game

    @property
    def is_offered(self) -> bool:
        """Whether the player can pick this game from a home screen tile or the New game dialog."""
        return bool(self.tile or self.variant)

    @property
    def is_short(self) -> bool:
        """Whether this is a size of another game, with fewer cards."""
        return self.variant is not None and self.variant.cards < len(ALL_CARDS)

    def sizes(self, entries: Iterable[object]) -> "list[Solitaire[Any, Any]]":
        """Return this game in each size of deck, the smallest first, or [] if it has only one."""
        family = self.family(entries)
        sizes = [each for each in family if each.is_short] + family[:1]
        return sizes if self.variant and self in sizes else []

    def next_size(self, entries: Iterable[object]) -> "Solitaire[Any, Any] | None":
        """Return the next larger size that the window offers, or None if there is none."""
        sizes = self.sizes(entries)
        larger = sizes[sizes.index(self) + 1 :] if sizes else []
        return next((each for each in larger if each.variant and each.variant.is_listed), None)

    def variants(self, entries: Iterable[object]) -> "list[Solitaire[Any, Any]]":
        """Return all of this game's rule variants in `entries`, the main one first, or []."""
        return [each for each in self.family(entries) if each.variant and not each.is_short]

    def family(self, entries: Iterable[object]) -> "list[Solitaire[Any, Any]]":
        """Return this game in all its sizes and variants, the main one first."""
        head = self.variant and self.variant.head
        solitaires = (entry for entry in entries if isinstance(entry, Solitaire))
        return [each for each in solitaires if each.variant and each.variant.head == head] or [self]

    def numbered(self, number: int) -> Deal:
        return self.source.numbered(number)

    def deal_of_the_day(self, day: date) -> CardOrder:
        """Return this game's own deal for a day, so that no game shows another's hidden deck.

        The game that Home offers daily has the unshifted deals, which past days were played with.
        """
        return order_of_the_day(day, 0 if self.daily else crc32(self.id.encode()))

    def start_of(self, deal: Deal) -> P:
        """Return the position that `deal` starts from, or raise ValueError if it does not suit."""
        if isinstance(deal, SetPosition):
            if self.read_layout is None:
                raise ValueError("the game cannot start from a position")
            return self.read_layout(deal.text)
        if self.source.takes_a_deck and len(deal.cards) != len(ALL_CARDS):
            raise ValueError("the game needs a whole deck")
        return self.start(deal.cards)

    def house_for(self, store: Store, deal: Deal) -> int | None:
        """Return the level of the house that a new game of `deal` is against, or None for none."""
        if self.house is None:
            return None
        return (
            self.house.daily_level if is_daily(deal) else store.settings[self.house.level] or None
        )

    def begin(self, store: Store, deal: Deal) -> Playthrough[P, S]:
        saved = SavedGame.new(self.id, deal)
        saved.house = self.house_for(store, deal)
        return self._replayed(store, saved)

    def resume(self, store: Store, saved: SavedGame | None) -> Playthrough[P, S] | None:
        """Return the saved game ready to play, or None if it is missing or damaged."""
        try:
            return self._replayed(store, saved) if saved else None
        except ValueError:
            store.report_damaged_game()
            return None

    def _has_more_to_teach(self, saved: SavedGame) -> bool:
        """Return whether a guide's saved game is unwon, and has the cards that it speaks of."""
        return saved.result != self.counting.win and saved.deal == self.source.first()

    def _replayed(self, store: Store, saved: SavedGame) -> Playthrough[P, S]:
        return Playthrough(store, saved, self.start_of(saved.deal), self.counting)


AnySolitaire = Solitaire[Any, Any]
