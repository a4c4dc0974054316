"""A solitaire game in play, which saves its steps and reports what happens as facts."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from typing import Generic, NamedTuple

from engine.cards import Rank
from engine.deals import Deal
from engine.history import History, P, S
from game.solitaire.reporter import Reporter
from game.storage.counting import Counting, Standing, is_tried_afresh
from game.storage.facts import Kind
from game.storage.rows import SavedGame
from game.storage.store import Store

# The clock is saved with every move, and this often between moves.
_MOST_UNSAVED_SECONDS = 10


class Stepped(NamedTuple, Generic[P, S]):
    """The event for one step taken. `chosen` is False if the step was automatic."""

    before: P
    step: S
    after: P
    chosen: bool


class Jumped:
    """The event for a jump to another position, by undo, redo or the bookmark."""


Listener = Callable[[Stepped[P, S] | Jumped], None]


class Playthrough(Generic[P, S]):
    """One game in play, which saves every change and tells its listeners of each new position.

    Other code may read `history`, but must change it only through this class's methods.

    >>> from contextlib import closing
    >>> from pathlib import Path
    >>> from tempfile import TemporaryDirectory
    >>> from engine.deck import CardOrder
    >>> from game.catalogue import CATALOGUE
    >>> with TemporaryDirectory() as folder, closing(Store(Path(folder))) as store:
    ...     game = CATALOGUE["open"].new_game(store, CardOrder.shuffled(1))
    ...     game.take(game.position.legal_moves()[0])
    ...     print(game.position.score, game.standing.is_clean)
    ...     game.undo()
    ...     print(game.position.score, game.standing.is_clean)
    51 True
    52 False
    """

    def __init__(self, store: Store, saved: SavedGame, start: P, counting: Counting) -> None:
        """Replay the saved steps from `start`. Raise ValueError if they cannot be replayed."""
        self._counting = counting
        self._store = store
        self._saved = saved
        self.history = History[P, S].from_text(start, saved.steps, saved.cursor)
        self._reporter = Reporter(store, saved, counting)
        self._rewound_from: int | None = None
        self.previous_game: Playthrough[P, S] | None = None
        """The game that was left for this one, until a move is made here."""
        self.bookmark = self._read_bookmark()
        self.listeners: list[Listener[P, S]] = []

    @property
    def game(self) -> str:
        """The id of the solitaire that this is a game of."""
        return self._saved.game

    @property
    def position(self) -> P:
        return self.history.position

    @property
    def deal(self) -> Deal:
        return self._saved.deal

    @property
    def number(self) -> int | None:
        return self._saved.number

    @property
    def daily(self) -> str | None:
        return self._saved.daily

    @property
    def layout(self) -> str | None:
        """The position that the game began from, or None if it was dealt."""
        return self._saved.layout

    @property
    def uid(self) -> str:
        return self._saved.uid

    @property
    def result(self) -> int | None:
        """The score with which the game ended, or None. Undoing clears only a loss."""
        return self._saved.result

    @property
    def has_a_final_result(self) -> bool:
        """Whether the game has a result that stands, so that going back cannot change it."""
        return self._counting.stands(self.result)

    @property
    def par(self) -> int | None:
        return self._saved.par

    @property
    def house(self) -> int | None:
        """The level of the house that this game is played against, or None if there is none."""
        return self._saved.house

    @property
    def house_score(self) -> int | None:
        return self._saved.house_score

    @property
    def cost(self) -> float | None:
        return self._saved.cost

    @property
    def seconds(self) -> float | None:
        """The time on the game's clock, or None for a game from a release that had none."""
        stored = self.standing.seconds
        return None if stored is None else stored + self._reporter.unreported_seconds

    @property
    def marked(self) -> Rank | None:
        return Rank(self._saved.marked) if self._saved.marked else None

    @property
    def standing(self) -> Standing:
        """What the game counted as at its end or, short of that, would if it were played on."""
        has_result = self.result is not None
        is_at_its_end = has_result and self._counting.result_of(self.position) is not None
        return self._reporter.standing(is_at_its_end, has_gone_back=self.history.can_redo)

    @property
    def is_tried_afresh(self) -> bool:
        """Whether earlier games of these cards leave this one clean, as in a lesson."""
        return is_tried_afresh(self._saved.grade)

    @property
    def is_new(self) -> bool:
        """Whether the game has just been dealt, and never been saved."""
        return not self._saved.trail and self.history.cursor == 0

    @property
    def can_undo(self) -> bool:
        return self.history.can_undo or self._rewound_from is not None

    def make_latest(self) -> None:
        """Make this the game that is resumed when its solitaire is next opened."""
        self._store.make_latest(self._saved)

    def discard_if_blank(self) -> None:
        """Forget this game if it was only dealt, so that it hides no earlier one."""
        self._store.discard_if_blank(self._saved)

    def take(self, step: S, chosen: bool = True) -> None:
        """Take a step and save the game. An illegal step raises IllegalMoveError instead."""
        before = self.position
        self._take(step, chosen)
        self._changed(Stepped(before, step, self.position, chosen))

    def undo(self) -> None:
        """Take back the last move, or a `rewind` that no move has followed."""
        if self._rewound_from is not None:
            self.take_back_a_rewind()
            return
        if self.history.can_undo:
            self._report_going_back()
        self.history.undo()
        self._changed(Jumped())

    def rewind(self) -> None:
        """Go back to the start. That counts as going back only once a move is made from there."""
        cursor = self.history.cursor if self.history.can_undo else self._rewound_from
        self.history.seek(min(self.history.cursor, self.history.stops[0]))
        self._changed(Jumped())
        self._rewound_from = cursor

    def take_back_a_rewind(self) -> None:
        """Return to where the game was before a `rewind`, if no move has followed one."""
        if self._rewound_from is not None:
            self.go_to(self._rewound_from)

    def redo(self) -> None:
        self.previous_game = None
        self.history.redo()
        self._changed(Jumped())

    def go_to(self, cursor: int) -> None:
        """Go to the position after `cursor` steps, keeping the later steps for redo."""
        if cursor < self.history.cursor:
            self._report_going_back()
        self.previous_game = None
        self.history.seek(cursor)
        self._changed(Jumped())

    def follow(self, other: History[P, S]) -> None:
        """Go to the position that another line of play has reached, taking its steps if need be."""
        if self.history.leads_through(other):
            self.go_to(other.cursor)
            return
        pairs = zip(self.history.steps, other.steps, strict=False)
        shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        self.history.seek(shared)
        for step, chosen in other.taken[shared:]:
            self._take(step, chosen)
        self._changed(Jumped())

    def pass_time(self, seconds: float) -> None:
        """Add `seconds` to the game's clock, which stops at its end."""
        has_begun = self._counting.is_timed_from_first_sight or self._saved.moves
        if has_begun and self.result is None and not self.position.is_over:
            self._reporter.unreported_seconds += seconds
        if self._reporter.unreported_seconds >= _MOST_UNSAVED_SECONDS:
            self.save_time()

    def save_time(self) -> None:
        if facts := self._reporter.take_facts():
            self._store.add_to(self._saved, facts)

    def mark(self, rank: Rank | None) -> None:
        """Record the rank that the player is keeping for last, or clear it with None."""
        self._saved.marked = int(rank) if rank else None
        self._store.save(self._saved)

    def set_bookmark(self) -> None:
        self.bookmark = self.history.branch()
        self._saved.bookmark = self.bookmark.to_text()
        self._store.save(self._saved)

    def note_help(self) -> None:
        """Record that an answer about these cards is on the screen."""
        if not self._reporter.has_reported(Kind.HELPED):
            self._reporter.report(Kind.HELPED)
            self._store.add_to(self._saved, self._reporter.take_facts())

    def note_par(self, par: int) -> None:
        self._saved.par = par
        self._store.add_to(self._saved)

    def note_house_score(self, score: int) -> None:
        self._saved.house_score = score
        self._store.add_to(self._saved)

    def note_cost(self, cost: float) -> None:
        self._saved.cost = cost
        self._store.add_to(self._saved)

    def again(self) -> "Playthrough[P, S]":
        """Return a new game of these cards, from their start."""
        return Playthrough(self._store, self._another(), self.history.start, self._counting)

    def _another(self) -> SavedGame:
        """Return a new game of this deal, against the same house and with the same marks."""
        fresh = SavedGame.new(self.game, self.deal)
        old = self._saved
        return replace(
            fresh,
            par=old.par,
            house=old.house,
            house_score=old.house_score,
            marked=old.marked,
            bookmark=old.bookmark,
        )

    def _take(self, step: S, chosen: bool) -> None:
        if self.has_a_final_result and step == self.history.next_step:
            # The same step again leads to the same end, and so to no other game.
            self.history.seek(self.history.cursor + 1)
            return
        before = self.position
        is_a_branch = self.history.can_redo
        self.history.take(step, chosen=chosen)
        if is_a_branch and self._counting.result_of(before) is None:
            self._branch_off()
        if chosen:
            self.previous_game = None
            is_a_choice = len(before.legal_moves()) > 1
            if is_a_choice and not self._reporter.has_reported(Kind.CHOSE):
                self._reporter.report(Kind.CHOSE)
            self._reporter.report_a_move()

    def _branch_off(self) -> None:
        """Leave the steps that were undone. If their result stands, go on in another game."""
        if self.has_a_final_result:
            self._saved = self._another()
            self._reporter = Reporter(self._store, self._saved, self._counting)
        else:
            self._saved.result = None
            self._reporter.report_leaving_the_line(Kind.BRANCHED)

    def _report_going_back(self) -> None:
        if not self.history.can_redo:
            self._reporter.report_leaving_the_line(Kind.UNDID)

    def _changed(self, event: Stepped[P, S] | Jumped) -> None:
        saved = self._saved
        history = self.history
        self._rewound_from = None
        saved.steps = history.to_text()
        saved.cursor = history.cursor
        saved.moves = history.moves_chosen
        self._follow_the_result()
        self._store.save(saved, self._reporter.take_facts())
        for listener in self.listeners:
            listener(event)

    def _follow_the_result(self) -> None:
        """Give the saved game its position's result, unless it has one that stands."""
        saved = self._saved
        counting = self._counting
        if counting.stands(saved.result):
            return
        result = counting.result_of(self.position)
        if result is not None and saved.result is None:
            moves = saved.cursor + counting.moves_to_come(self.position)
            self._reporter.report_the_end(result, moves, saved.steps)
        saved.result = result

    def _read_bookmark(self) -> History[P, S] | None:
        """Return the saved bookmark, or None if it is missing or damaged."""
        text = self._saved.bookmark
        with suppress(ValueError):
            return None if text is None else History[P, S].from_text(self.history.start, text)
        return None
