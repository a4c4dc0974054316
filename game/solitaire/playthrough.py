"""A game in play. Every change to it is made here, saved, and told to its listeners."""

from collections.abc import Callable
from contextlib import suppress
from typing import Generic, NamedTuple

from engine.cards import Rank
from engine.deck import CardOrder
from engine.history import History, P, S
from game.storage.rows import SavedGame
from game.storage.store import Store


class Stepped(NamedTuple, Generic[P, S]):
    before: P
    step: S
    after: P
    chosen: bool


class Jumped:
    """By an undo or a redo, the game has gone to another of its positions."""


Listener = Callable[[Stepped[P, S] | Jumped], None]


class Playthrough(Generic[P, S]):
    """`history` is for reading: change it only through these methods."""

    def __init__(
        self, store: Store, saved: SavedGame, start: P, retrying_is_help: bool = True
    ) -> None:
        """Raises ValueError if the saved steps cannot be taken."""
        self._retrying_is_help = retrying_is_help
        self._store = store
        self._saved = saved
        self.history = History[P, S].from_text(start, saved.steps, saved.cursor)
        self._was_shown = False
        self.bookmark = self._read_bookmark()
        self.listeners: list[Listener[P, S]] = []

    @property
    def position(self) -> P:
        return self.history.position

    @property
    def order(self) -> CardOrder:
        return self._saved.order

    @property
    def helped(self) -> bool:
        return self._saved.helped

    @property
    def result(self) -> int | None:
        """Set when the game first ends, and then it stands for good."""
        return self._saved.result

    @property
    def par(self) -> int | None:
        return self._saved.par

    @property
    def cost(self) -> float | None:
        return self._saved.cost

    @property
    def seconds(self) -> float | None:
        """None in a game that was begun before there was a clock."""
        return self._saved.seconds

    @property
    def marked(self) -> Rank | None:
        return Rank(self._saved.marked) if self._saved.marked else None

    @property
    def has_chosen(self) -> bool:
        """Whether the player has made a move that was not the only one."""
        return self._saved.has_chosen

    @property
    def is_new(self) -> bool:
        return self._saved.row is None and self.history.cursor == 0

    def make_latest(self) -> None:
        """Make this the game that its screen returns to."""
        self._store.make_latest(self._saved)

    def take(self, step: S, chosen: bool = True) -> None:
        """Raises IllegalMoveError, and then changes nothing."""
        before = self.position
        self.history.take(step, chosen=chosen)
        if self.result is not None:
            # Playing on after undoing the end is another game: the finished one keeps its row.
            self._saved = self._another(is_retry=True)
        self._saved.has_chosen = self.has_chosen or (chosen and len(before.legal_moves()) > 1)
        if self.position.is_over:
            self._saved.result = self.position.score
        self._changed(Stepped(before, step, self.position, chosen))

    def undo(self) -> None:
        self.history.undo()
        self._note_retry()
        self._changed(Jumped())

    def redo(self) -> None:
        self.history.redo()
        self._changed(Jumped())

    def go_to(self, cursor: int) -> None:
        """To the position after that many steps, keeping the later ones."""
        if cursor < self.history.cursor:
            self._note_retry()
        self.history.seek(cursor)
        self._changed(Jumped())

    def pass_time(self, seconds: float) -> None:
        """The clock runs from the first move to the end. The next save stores it."""
        if self._saved.seconds is not None and self._saved.moves and self.result is None:
            self._saved.seconds += seconds

    def save_time(self) -> None:
        if self._saved.seconds and self.result is None:
            self._store.save(self._saved, is_played=False)

    def mark(self, rank: Rank | None) -> None:
        self._saved.marked = int(rank) if rank else None
        self._store.save(self._saved)

    def set_bookmark(self) -> None:
        self.bookmark = self.history.branch()
        self._saved.bookmark = self.bookmark.to_text()
        self._store.save(self._saved)

    def go_to_bookmark(self) -> None:
        """Even if the game has since gone another way from before it."""
        if self.bookmark and self.history.leads_through(self.bookmark):
            self.go_to(self.bookmark.cursor)
        elif self.bookmark:
            if self.result is not None:
                self._saved = self._another(is_retry=True)
            self._note_retry()
            self.history.seek(0)
            for step, chosen in self.bookmark.taken:
                self.history.take(step, chosen=chosen)
            self._changed(Jumped())

    def note_help(self) -> None:
        self._was_shown = True
        self._count_as_help()
        self._store.save(self._saved)

    def note_verdict_shown(self) -> None:
        """Count the game as helped, since the status line keeps saying whether it can be won."""
        if not self.helped and self.result is None:
            self.note_help()

    def note_par(self, par: int) -> None:
        self._saved.par = par
        self._store.save(self._saved, is_played=False)

    def note_cost(self, cost: float) -> None:
        self._saved.cost = cost
        self._store.save(self._saved, is_played=False)

    def again(self) -> "Playthrough[P, S]":
        """The same deal from its start. Having made a real choice in it is help, as an undo is."""
        saved = self._another(is_retry=self.has_chosen)
        saved.seconds = 0.0
        return self._from_the_start(saved)

    def continued(self, history: History[P, S]) -> "Playthrough[P, S]":
        """This game if `history` only adds to it; otherwise another, so that this one is kept."""
        steps = self.history.steps
        if self.result is not None or history.steps[: len(steps)] != steps:
            return self._from_the_start(self._another(is_retry=True)).continued(history)
        for step, chosen in history.taken[len(steps) :]:
            self.take(step, chosen)
        return self

    def _read_bookmark(self) -> History[P, S] | None:
        """One that is damaged costs only itself."""
        text = self._saved.bookmark
        with suppress(ValueError):
            return None if text is None else History[P, S].from_text(self.history.start, text)
        return None

    def _from_the_start(self, saved: SavedGame) -> "Playthrough[P, S]":
        return Playthrough(self._store, saved, self.history.start, self._retrying_is_help)

    def _another(self, is_retry: bool) -> SavedGame:
        helped = self.helped or self._was_shown or (is_retry and self._retrying_is_help)
        saved = SavedGame.new(self._saved.game, self.order, helped)
        saved.par, saved.marked, saved.bookmark = self.par, self.marked, self._saved.bookmark
        saved.seconds = self.seconds
        return saved

    def _note_retry(self) -> None:
        if self._retrying_is_help:
            self._count_as_help()

    def _count_as_help(self) -> None:
        if self.result is None:
            self._saved.helped = True

    def _changed(self, event: Stepped[P, S] | Jumped) -> None:
        saved, history = self._saved, self.history
        saved.steps, saved.cursor = history.to_text(), history.cursor
        saved.moves = history.moves_chosen
        self._store.save(saved)
        for listener in self.listeners:
            listener(event)


class AutoPlay(Generic[P, S]):
    """Takes the steps that a game makes by itself, such as dealing, one every `pace` seconds."""

    def __init__(
        self, game: Playthrough[P, S], next_step: Callable[[], S | None], pace: float
    ) -> None:
        self._game, self._next_step, self._pace = game, next_step, pace
        self._waited = 0.0

    @property
    def due(self) -> S | None:
        """The step that is coming. After an undo there is none: it would wipe out the redo."""
        return None if self._game.history.can_redo else self._next_step()

    def hear(self, event: Stepped[P, S] | Jumped) -> None:
        self._waited = 0.0

    def advance(self, seconds: float) -> bool:
        """Let time pass, and take the step if its time has come. Returns whether one was due."""
        if (step := self.due) is None:
            return False
        self._waited += seconds
        if self._waited >= self._pace:
            self._game.take(step, chosen=False)
        return True

    def catch_up(self) -> None:
        """Take every step that is due, at once."""
        while (step := self.due) is not None:
            self._game.take(step, chosen=False)
