"""Paces the steps that a game takes by itself."""

from collections.abc import Callable
from typing import Generic

from engine.history import P, S
from game.solitaire.playthrough import Jumped, Playthrough, Stepped
from game.ui.timer import StepTimer


class AutoPlay(Generic[P, S]):
    """Takes the steps that a game makes by itself, such as dealing, one every `pace` seconds."""

    def __init__(
        self, game: Playthrough[P, S], next_step: Callable[[], S | None], pace: float
    ) -> None:
        self._game = game
        self._next_step = next_step
        self._pace = pace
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
