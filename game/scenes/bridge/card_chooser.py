"""The cards still in the deck, for the student to pick one."""

from collections.abc import Callable, Collection
from functools import partial

from engine.bridge.hand import BRIDGE_SUITS
from engine.cards import Card, Rank
from game.ui.actions import Action
from game.ui.cells import Cell
from game.ui.dialog import Dialog
from game.ui.geometry import grid, rows
from game.ui.host import Host
from game.ui.widgets import Widget
from game.words import tr

_ROW_HEIGHT = 48


class CardChooser(Dialog):
    def __init__(self, host: Host, gone: Collection[Card], add: Callable[[Card], object]) -> None:
        super().__init__(host, tr("Add a card"))
        self._gone, self._add = gone, add

    def body_size(self) -> tuple[float, float]:
        return 740, len(BRIDGE_SUITS) * _ROW_HEIGHT * self._lines_a_suit

    def body_widgets(self) -> list[Widget]:
        px = self.theme.px
        lines = rows(self.body, len(BRIDGE_SUITS), px(_ROW_HEIGHT * self._lines_a_suit))
        across = -(-len(Rank) // self._lines_a_suit)
        return [
            Cell(rect, self._action(card), [], is_gold=False, key=card)
            for suit, line in zip(BRIDGE_SUITS, lines, strict=True)
            for rank, rect in zip(
                reversed(Rank),
                grid(line, len(Rank), across, px(_ROW_HEIGHT - 5), px(4)),
                strict=True,
            )
            for card in [Card(rank, suit)]
        ]

    @property
    def _lines_a_suit(self) -> int:
        return 1 if self.room >= 620 else 2

    def _action(self, card: Card) -> Action:
        add = Action(card.label, partial(self._add, card), enabled=card not in self._gone)
        return self.closing(add)
