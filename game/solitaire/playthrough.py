"""A solitaire game in play (`Playthrough`), its events, and its automatic steps (`AutoPlay`)."""

from collections.abc import Callable
from contextlib import suppress
from typing import Generic, NamedTuple

from engine.cards import Rank
from engine.deals import Deal
from engine.history import History, P, S
from game.solitaire.counting import Counting
from game.storage.rows import SavedGame
from game.storage.store import Store
from game.ui.timer import StepTimer


class Stepped(NamedTuple, Generic[P, S]):
    """The event for one step taken. `chosen` is False if the step was automatic."""

    before: P
    step: S
    after: P
    chosen: bool


class Jumped:
    """The event for a jump to another position, by undo, redo, the timeline or the bookmark."""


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
        self._was_shown = False
        self._rewound_from: int | None = None
        self.replaces: Playthrough[P, S] | None = None
        """The game that was left to start this one, which Undo returns to from this one's start."""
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
        """The score with which the game ended, or None.

        Undoing does not change it, except where going back is ordinary play.
        """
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
    def can_go_back_freely(self) -> bool:
        """Whether going back is ordinary play that continues this same game."""
        return not (self._counting.dead_end_is_final or self.history.end.is_won)

    @property
    def is_new(self) -> bool:
        return self._saved.row is None and self.history.cursor == 0

    def make_latest(self) -> None:
        """Make this the game that is resumed when its solitaire is next opened."""
        self._store.make_latest(self._saved)

    def take(self, step: S, chosen: bool = True) -> None:
        """Take a step and save the game. An illegal step raises IllegalMoveError instead."""
        before = self.position
        self.history.take(step, chosen=chosen)
        if self.result is not None:
            self._saved = self._another(is_retry=True)
        self._saved.has_chosen = self.has_chosen or (chosen and len(before.legal_moves()) > 1)
        if self.position.is_over:
            self._saved.result = self.position.score
        self._changed(Stepped(before, step, self.position, chosen))

    @property
    def can_undo(self) -> bool:
        return self.history.can_undo or self._rewound_from is not None

    def undo(self) -> None:
        """Take back the last move, or a `rewind` that no move has followed."""
        if self._rewound_from is not None:
            self.go_to(self._rewound_from)
            return
        self._note_retry()
        self.history.undo()
        self._changed(Jumped())

    def rewind(self) -> None:
        """Go back to the start of this same game."""
        cursor = self.history.cursor if self.history.can_undo else self._rewound_from
        self.go_to(self.history.stops[0])
        self._rewound_from = cursor

    def redo(self) -> None:
        self.history.redo()
        self._changed(Jumped())

    def give_way_to(self, left: "Playthrough[P, S]") -> None:
        """Take back the start of this game, and go on with the one that was `left` for it.

        That game counts as if it had never been left, unless its cards were tried out here.
        """
        if self.deal == left.deal and self._saved.moves:
            left._note_retry()
        if self.deal == left.deal and self._was_shown:
            left.note_help()
        if self.deal == left.deal and self._counting.clock_spans_tries and left._is_open:
            left._saved.seconds = self.seconds
        # Help that was given for other cards has to be remembered, in case they are dealt again.
        if self.deal == left.deal or not self._was_shown:
            self._store.discard(self._saved)
        self._store.save(left._saved)

    def go_to(self, cursor: int) -> None:
        """Go to the position after `cursor` steps, keeping the later steps for redo."""
        if cursor < self.history.cursor:
            self._note_retry()
        self.history.seek(cursor)
        self._changed(Jumped())

    def pass_time(self, seconds: float) -> None:
        """Add `seconds` to the game's clock, which runs from the first move to the game's end.

        The new time is not stored until the next save.
        """
        has_begun = self._counting.clock_spans_tries or self._saved.moves
        if self._saved.seconds is not None and has_begun and self.result is None:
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

    def go_to_bookmark(self) -> None:
        """Go to the bookmarked position, replaying its steps if play has since branched away."""
        if self.bookmark and self.history.leads_through(self.bookmark):
            self.go_to(self.bookmark.cursor)
        elif self.bookmark:
            if self._is_open:
                self._note_retry()
            else:
                self._saved = self._another(is_retry=True)
            self.history.seek(0)
            for step, chosen in self.bookmark.taken:
                self.history.take(step, chosen=chosen)
            self._changed(Jumped())

    def note_help(self) -> None:
        """Record that the player was given help. A game that is over for good is not affected."""
        self._was_shown = True
        self._count_as_help()
        self._store.save(self._saved)

    def note_verdict_shown(self) -> None:
        """Count the game as helped, because the status line says whether it can be won."""
        if not self.helped and self._is_open:
            self.note_help()

    def note_par(self, par: int) -> None:
        self._saved.par = par
        self._store.save(self._saved, is_played=False)

    def note_cost(self, cost: float) -> None:
        self._saved.cost = cost
        self._store.save(self._saved, is_played=False)

    def again(self) -> "Playthrough[P, S]":
        """Return a new game of the same deal, from its start.

        If the player had made a choice between moves, restarting counts as help, as an undo does.
        """
        saved = self._another(is_retry=self.has_chosen)
        if not self._counting.clock_spans_tries:
            saved.seconds = 0.0
        return self._from_the_start(saved)

    def continued(self, history: History[P, S]) -> "Playthrough[P, S]":
        """Return a game that has been played up to the present position of `history`.

        It is this game if this one is unfinished and `history` only adds steps to it. Otherwise it
        is a new game, so that this one's record is kept.
        """
        steps = self.history.steps
        if self.result is not None or history.steps[: len(steps)] != steps:
            return self._from_the_start(self._another(is_retry=True)).continued(history)
        for step, chosen in history.taken[len(steps) :]:
            self.take(step, chosen)
        return self

    @property
    def _is_open(self) -> bool:
        """Whether the game's record can still change: it is unfinished, or can be reopened."""
        return self.result is None or self.can_go_back_freely

    def _read_bookmark(self) -> History[P, S] | None:
        """Return the saved bookmark, or None if it is missing or damaged."""
        text = self._saved.bookmark
        with suppress(ValueError):
            return None if text is None else History[P, S].from_text(self.history.start, text)
        return None

    def _from_the_start(self, saved: SavedGame) -> "Playthrough[P, S]":
        return Playthrough(self._store, saved, self.history.start, self._counting)

    def _another(self, is_retry: bool) -> SavedGame:
        """Return a new record for this deal, with the same par, marked rank, bookmark and time."""
        # Replaying a won game counts as help even where going back is free, or it would win twice.
        helped = self.helped or self._was_shown or (is_retry and self._counting.replay_is_help)
        saved = SavedGame.new(self.game, self.deal, helped)
        saved.par, saved.marked, saved.bookmark = self.par, self.marked, self._saved.bookmark
        saved.seconds = self.seconds
        saved.tries = self.tries + (is_retry and not self._is_going_back)
        return saved

    @property
    def _is_going_back(self) -> bool:
        """Whether an undo has begun a new try. Several undos in a row are one try."""
        return self.result is None and self.history.can_redo

    def _note_retry(self) -> None:
        if self.result is None and not self._is_going_back:
            self._saved.tries += 1
        if self._counting.undo_is_help:
            self._count_as_help()

    def _count_as_help(self) -> None:
        if self._is_open:
            self._saved.count_as_helped()

    def _changed(self, event: Stepped[P, S] | Jumped) -> None:
        saved, history, self._rewound_from = self._saved, self.history, None
        saved.steps, saved.cursor = history.to_text(), history.cursor
        saved.moves = history.moves_chosen
        if self.can_go_back_freely:
            saved.result = self.position.score if self.position.is_over else None
        self._store.save(saved)
        for listener in self.listeners:
            listener(event)


class AutoPlay(Generic[P, S]):
    """Takes the steps that a game makes by itself, such as dealing, one every `pace` seconds."""

    def __init__(
        self, game: Playthrough[P, S], next_step: Callable[[], S | None], pace: float
    ) -> None:
        self._game, self._next_step, self._pace = game, next_step, pace
        self._timer = StepTimer()

    @property
    def due(self) -> S | None:
        """The next automatic step, or None if there is none.

        It is also None after an undo, because taking a step would discard the moves to redo.
        """
        return None if self._game.history.can_redo else self._next_step()

    def hear(self, event: Stepped[P, S] | Jumped) -> None:
        self._timer.reset()

    def advance(self, seconds: float) -> bool:
        """Let time pass, and take the next automatic step once `pace` seconds have gone by.

        Return whether there was an automatic step to wait for.
        """
        if (step := self.due) is None:
            return False
        if self._timer.has_waited(self._pace, seconds):
            self._game.take(step, chosen=False)
        return True

    def catch_up(self) -> None:
        """Take all the pending automatic steps without waiting."""
        while (step := self.due) is not None:
            self._game.take(step, chosen=False)
