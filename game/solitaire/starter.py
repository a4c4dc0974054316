"""The ways from one game to the next."""

from functools import partial
from typing import Generic

from engine.deck import LAST_DEAL, CardOrder
from engine.history import P, S
from game.dialogs.openers import deal_number_action
from game.solitaire.kind import Kind
from game.solitaire.numbers import random_order
from game.solitaire.playthrough import Playthrough
from game.ui.actions import Action
from game.ui.host import Host
from game.words import tr


class Starter(Generic[P, S]):
    def __init__(self, host: Host, kind: Kind[P, S], playthrough: Playthrough[P, S]) -> None:
        self._host = host
        self._kind = kind
        self._playthrough = playthrough

    def menu(self) -> list[Action]:
        any_deal = Action(tr("Any new deal"), lambda: self.start(random_order()), ("Ctrl+N",))
        # New game offers both.
        tucked = [each._replace(is_tucked=True) for each in (any_deal, self._number_action())]
        return [self.new_game_action(), *tucked, self.restart_action()]

    def new_game_action(self) -> Action:
        return Action(tr("New game…"), self._offer, ("N",))

    def next_deal_actions(self) -> list[Action]:
        """For those who work through the numbers in order."""
        number = self._playthrough.order.number
        if number is None or number == LAST_DEAL:
            return []
        play = partial(self.start, CardOrder.shuffled(number + 1))
        return [Action(tr("Next deal"), play, ("Ctrl+Right",))]

    def restart_action(self) -> Action:
        about = tr("Restart; after a real choice it counts as help")
        return Action(tr("Restart"), self.restart, ("Ctrl+R",), about=about)

    def start(self, order: CardOrder | None, game: str = "") -> None:
        self._host.show(game or self._kind.id, order)
        if game in ("", self._kind.id):
            self._say_it_is_kept()

    def _number_action(self) -> Action:
        return deal_number_action(self._host, self._playthrough.order.number, self.start)

    def restart(self) -> None:
        again = self._playthrough.again()
        self._host.switch_to(self._kind.scene_for(self._host, again))
        if again.helped and not (self._kind.series or again.order.layout):
            self._host.status.say(
                tr("A restart counts as helped. The game that you left is kept in Statistics (F3)")
            )

    def _say_it_is_kept(self) -> None:
        if self._playthrough.has_chosen and self._playthrough.result is None:
            self._host.status.say(
                tr("The game that you left is kept: Statistics (F3) can continue it")
            )

    def _offer(self) -> None:
        from game.solitaire.new_game import NewGame

        self._host.open_dialog(
            NewGame(self._host, self._kind, self.start, self._playthrough.order.number)
        )
