"""One game of solitaire as the player has it: its deal, its rules and its steps."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple

from engine.cards import Card
from engine.deck import CardOrder
from engine.freecell import rules as freecell
from engine.history import History, P, Playable, S
from engine.skip3 import rules as skip3
from game.screens import Screen

STARTS: dict[Screen, Callable[[Sequence[Card]], Playable[Any]]] = {
    Screen.CLASSIC: skip3.CLASSIC.start,
    Screen.OPEN: skip3.OPEN.start,
    Screen.FREECELL: freecell.Position.dealt,
}


class Saved(NamedTuple):
    """Which row of the store holds a game, and the steps that this window last saw in it."""

    id: int
    steps: str


class Play(Generic[P, S]):
    """`result` is set when the game first ends, and then stands for good."""

    def __init__(
        self, screen: Screen, deal: CardOrder, history: History[P, S], helped: bool = False
    ) -> None:
        self.screen = screen
        self.deal = deal
        self.history = history
        self.helped = helped
        self.result: int | None = None
        self.par: int | None = None
        self.saved: Saved | None = None

    @staticmethod
    def begin(screen: Screen, deal: CardOrder) -> "AnyPlay":
        return Play(screen, deal, History(STARTS[screen](deal.cards)))

    def again(self) -> "Play[P, S]":
        """The same deal from its start. Having played it before is help, as an undo is."""
        seen = self.helped or self.result is not None or self.history.moves_chosen > 0
        return self.from_history(History(self.history.start), seen)

    def from_history(self, history: History[P, S], helped: bool = True) -> "Play[P, S]":
        play = Play(self.screen, self.deal, history, helped)
        play.par = self.par
        return play

    def continued(self, history: History[P, S]) -> "Play[P, S]":
        """This game if `history` only adds to it; otherwise another, so that this one is kept."""
        steps = self.history.steps
        if self.result is not None or history.steps[: len(steps)] != steps:
            return self.from_history(history)
        for step, chosen in history.taken[len(steps) :]:
            self.take(step, chosen)
        return self

    def take(self, step: S, chosen: bool) -> None:
        self.history.take(step, chosen=chosen)
        if self.result is not None:
            # Playing on after undoing the end is another game: the finished one keeps its row.
            self.result, self.saved, self.helped = None, None, True
        if self.history.position.is_over:
            self.result = self.history.position.score

    def note_help(self) -> None:
        self.helped = self.helped or self.result is None


AnyPlay = Play[Any, Any]
