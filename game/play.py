"""One game of solitaire as the player has it: its deal, its rules and its steps."""

import random
from collections.abc import Callable, Sequence
from typing import Any, Generic

from engine.cards import Card
from engine.deck import Deal
from engine.history import History, P, Playable, S
from engine.skip3 import rules as skip3
from game.screens import Screen

HIGHEST_RANDOM_DEAL = 1_000_000

STARTS: dict[Screen, Callable[[Sequence[Card]], Playable[Any]]] = {
    Screen.CLASSIC: skip3.Position.classic,
    Screen.OPEN: skip3.Position.open,
}


def random_deal() -> Deal:
    return Deal.shuffled(random.randint(1, HIGHEST_RANDOM_DEAL))


class Play(Generic[P, S]):
    def __init__(self, screen: Screen, deal: Deal, history: History[P, S]) -> None:
        self.screen = screen
        self.deal = deal
        self.history = history

    @staticmethod
    def begin(screen: Screen, deal: Deal) -> "Play[Any, Any]":
        return Play(screen, deal, History(STARTS[screen](deal.cards)))

    def take(self, step: S, chosen: bool) -> None:
        self.history.play(step, chosen=chosen)


class Games:
    """The game in progress on each screen."""

    def __init__(self) -> None:
        self._latest: dict[Screen, Play[Any, Any]] = {}

    def latest(self, screen: Screen) -> Play[Any, Any] | None:
        return self._latest.get(screen)

    def save(self, play: Play[Any, Any]) -> None:
        self._latest[play.screen] = play
