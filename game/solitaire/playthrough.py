"""A solitaire game in play, which keeps its own record by one rule.

A game is clean if it is the day's first try at those cards, with no hint and no undo. A try begins
with a real choice, or with help. Once a game has its result, its record stands.
"""

from collections.abc import Callable
from contextlib import suppress
from itertools import takewhile
from typing import Generic, NamedTuple

from engine.cards import Rank
from engine.deals import Deal
from engine.history import History, P, S
from game.solitaire.counting import Counting
from game.storage.rows import SavedGame, local_date
from game.storage.store import Store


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
    """

    def __init__(self, store: Store, saved: SavedGame, start: P, counting: Counting) -> None:
        """Replay the saved steps from `start`. Raise ValueError if they cannot be replayed."""
        self._counting = counting
        self._store = store
        self._saved = saved
        self.history = History[P, S].from_text(start, saved.steps, saved.cursor)
        self._earlier_tries = store.tries_today(saved)
        self._has_had_help, self._has_gone_back = False, self.history.can_redo and saved.tries > 1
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
    def helped(self) -> bool:
        return self._saved.helped

    @property
    def tries(self) -> int:
        return self._saved.tries

    @property
    def result(self) -> int | None:
        """The score with which the game ended, or None. Undoing does not change it."""
        return self._saved.result

    @property
    def par(self) -> int | None:
        return self._saved.par

    @property
    def cost(self) -> float | None:
        return self._saved.cost

    @property
    def seconds(self) -> float | None:
        """The time played, or None for a game begun in a release that had no clock."""
        return self._saved.seconds

    @property
    def marked(self) -> Rank | None:
        return Rank(self._saved.marked) if self._saved.marked else None

    @property
    def has_chosen(self) -> bool:
        """Whether the player has made a move in a position that had more than one legal move."""
        return self._saved.has_chosen

    @property
    def is_clean(self) -> bool:
        """Whether the game ended clean, or would if it were played on from here with no help."""
        if self.result is not None and self._counting.result_of(self.position) is not None:
            return self._saved.is_clean
        is_a_retry = self.history.can_redo and (self.result is not None or self.going_back_counts)
        return self._saved.is_clean and not (self._earlier_tries or is_a_retry)

    @property
    def going_back_counts(self) -> bool:
        """Whether an undo or a restart would begin another try."""
        return self.has_chosen and not self._counting.going_back_is_free

    @property
    def is_new(self) -> bool:
        return self._saved.row is None and self.history.cursor == 0

    @property
    def can_undo(self) -> bool:
        return self.history.can_undo or self._rewound_from is not None

    def make_latest(self) -> None:
        """Make this the game that is resumed when its solitaire is next opened."""
        self._store.make_latest(self._saved)

    def discard_if_blank(self) -> None:
        """Forget this game if it was only dealt, so that it hides no earlier one."""
        if self._saved.is_blank:
            self._store.discard(self._saved)

    def take(self, step: S, chosen: bool = True) -> None:
        """Take a step and save the game. An illegal step raises IllegalMoveError instead."""
        before = self.position
        self._take(step, chosen)
        self._changed(Stepped(before, step, self.position, chosen))

    def undo(self) -> None:
        """Take back the last move, or a `rewind` that no move has followed."""
        if self._rewound_from is not None:
            self.go_to(self._rewound_from)
            return
        self._note_going_back()
        self.history.undo()
        self._changed(Jumped())

    def rewind(self) -> None:
        """Go back to the start. That counts as going back only once a move is made from there."""
        cursor = self.history.cursor if self.history.can_undo else self._rewound_from
        self.history.seek(min(self.history.cursor, self.history.stops[0]))
        self._changed(Jumped())
        self._rewound_from = cursor

    def redo(self) -> None:
        self.previous_game = None
        self.history.redo()
        self._changed(Jumped())

    def go_to(self, cursor: int) -> None:
        """Go to the position after `cursor` steps, keeping the later steps for redo."""
        if cursor < self.history.cursor:
            self._note_going_back()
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
        """Add `seconds` to the game's clock, which stops at its end. The next save stores that."""
        has_begun = self._counting.is_timed_from_first_sight or self._saved.moves
        is_running = has_begun and self.result is None and not self.position.is_over
        if self._saved.seconds is not None and is_running:
            self._saved.seconds += seconds

    def save_time(self) -> None:
        if self._saved.seconds and self.result is None:
            self._store.save(self._saved, is_played=False)

    def mark(self, rank: Rank | None) -> None:
        """Record the rank that the player is keeping for last, or clear it with None."""
        self._saved.marked = int(rank) if rank else None
        self._store.save(self._saved)

    def set_bookmark(self) -> None:
        self.bookmark = self.history.branch()
        self._saved.bookmark = self.bookmark.to_text()
        self._store.save(self._saved)

    def note_help(self) -> None:
        """Record that the player was given help. After the end it spoils today's next try."""
        self._has_had_help, self._saved.tried_on = True, str(local_date())
        if self.result is None:
            self._saved.helped = True
        self._store.save(self._saved, is_played=self.result is None)

    def note_par(self, par: int) -> None:
        self._saved.par = par
        self._store.save(self._saved, is_played=False)

    def note_cost(self, cost: float) -> None:
        self._saved.cost = cost
        self._store.save(self._saved, is_played=False)

    def again(self) -> "Playthrough[P, S]":
        """Return a new game of this finished one's cards, from their start."""
        saved = self._another()
        is_a_retry = self.result != self._counting.win and self._saved.tried_on == str(local_date())
        if is_a_retry and self._counting.is_timed_from_first_sight:
            saved.seconds = self.seconds
        return Playthrough(self._store, saved, self.history.start, self._counting)

    def _another(self) -> SavedGame:
        """Return a new record of this deal, with the same par, marked rank and bookmark."""
        saved = SavedGame.new(self.game, self.deal)
        saved.par, saved.marked, saved.bookmark = self.par, self.marked, self._saved.bookmark
        return saved

    def _take(self, step: S, chosen: bool) -> None:
        before, is_a_retry = self.position, self.history.can_redo
        self.history.take(step, chosen=chosen)
        if self.result is not None and self._counting.result_of(before) is None:
            self._carry_on_as_another()
        elif is_a_retry:
            self._note_going_back()
        saved, self._has_gone_back = self._saved, False
        self.previous_game = None if chosen else self.previous_game
        saved.has_chosen = self.has_chosen or (chosen and len(before.legal_moves()) > 1)
        if saved.result is None and saved.has_chosen:
            self._earlier_tries = self._store.tries_today(saved)
            saved.tries, saved.tried_on = (
                max(saved.tries, self._earlier_tries + 1),
                str(local_date()),
            )
        if saved.result is None:
            saved.result = self._counting.result_of(self.position)

    def _carry_on_as_another(self) -> None:
        """Leave a finished game's record as it is, and give the play from here on its own."""
        ended, self._saved = self._saved, self._another()
        self._saved.helped, self._saved.tries = ended.helped or self._has_had_help, ended.tries + 1
        self._saved.seconds, self._saved.has_chosen = ended.seconds, True

    def _note_going_back(self) -> None:
        """Begin another try, unless the player has gone back since the last move already."""
        if self.result is None and self.going_back_counts and not self._has_gone_back:
            self._saved.tries, self._has_gone_back = self.tries + 1, True

    def _changed(self, event: Stepped[P, S] | Jumped) -> None:
        saved, history, self._rewound_from = self._saved, self.history, None
        saved.steps, saved.cursor = history.to_text(), history.cursor
        saved.moves = history.moves_chosen
        self._store.save(saved)
        for listener in self.listeners:
            listener(event)

    def _read_bookmark(self) -> History[P, S] | None:
        """Return the saved bookmark, or None if it is missing or damaged."""
        text = self._saved.bookmark
        with suppress(ValueError):
            return None if text is None else History[P, S].from_text(self.history.start, text)
        return None
