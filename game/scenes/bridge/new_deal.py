"""The New deal dialog, which sets the number of players, their cards and how a suit lies."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from engine.bridge.hand import ORDERS
from engine.cards import ALL_CARDS
from engine.deck import CardOrder
from engine.reasons import Phrase
from game.dialogs.deal_number import deal_number_action
from game.scenes.bridge.progress import PLAYER_COUNTS, DealProgress
from game.solitaire.deals import random_order
from game.ui.actions import Action
from game.ui.dialog import Dialog
from game.ui.drawing.geometry import columns, rows, split_left, split_top
from game.ui.drawing.labels import Align, Label
from game.ui.host import Host
from game.ui.theme.measures import Type
from game.ui.theme.palette import ACCENT
from game.ui.widgets.buttons import Button, Widget
from game.words import tr, tr_phrase

_ORDER_LABELS = dict(
    zip(ORDERS, (Phrase("Ace at the left"), Phrase("Newest at the left")), strict=True)
)


class NewDeal(Dialog):
    def __init__(
        self, host: Host, progress: DealProgress, chosen: Callable[[DealProgress], None]
    ) -> None:
        super().__init__(host, tr("New deal"))
        self._progress = progress._replace(dealt=0, tricks=())
        self._chosen = chosen

    def body_size(self) -> tuple[float, float]:
        return 640, 3 * self._line_height

    def buttons(self) -> list[Action]:
        def deal(order: CardOrder) -> None:
            self.close()
            self._chosen(self._progress._replace(card_order=order))

        order = self._progress.card_order
        return [
            Action(tr("Same cards"), partial(deal, order), ("R",)),
            deal_number_action(self.host, order.number, deal),
            Action(
                tr("Shuffle with a number"),
                lambda: deal(random_order()),
                ("N",),
                about=tr("A random deal with a number to note down"),
            ),
            Action(tr("Shuffle and deal"), lambda: deal(CardOrder.shuffled()), ("Enter",)),
        ]

    def body_widgets(self) -> list[Widget]:
        now = self._progress
        most = len(ALL_CARDS)
        fewer, more = (now._replace(cards_each=now.cards_each + step) for step in (-1, 1))
        lines: list[list[Action | None]] = [
            [
                self._option(
                    str(n), now._replace(players=n, cards_each=most // n), n == now.players
                )
                for n in PLAYER_COUNTS
            ],
            [
                self._option(tr("Fewer"), fewer)._replace(enabled=fewer.total > 0),
                None,
                self._option(tr("More"), more)._replace(enabled=more.total <= most),
            ],
            [
                self._option(tr_phrase(label), now._replace(order=order), order == now.order)
                for order, label in _ORDER_LABELS.items()
            ],
        ]
        return [
            Button(rect, action)
            for (_, area), line in zip(self._lines(), lines, strict=True)
            for rect, action in zip(columns(area, len(line), self.theme.px(4)), line, strict=True)
            if action
        ]

    def body_labels(self) -> list[Label]:
        lines = self._lines()
        names = (tr("Players"), tr("Cards for each"), tr("Within a suit"))
        count = Label(
            str(self._progress.cards_each), lines[1][1], Type.HEADING, ACCENT, Align.CENTRE
        )
        return [*(Label(name, rect) for (rect, _), name in zip(lines, names, strict=True)), count]

    def _lines(self) -> list[tuple[Rect, Rect]]:
        px = self.theme.px
        lines = [row.inflate(0, -px(10)) for row in rows(self.body, 3, px(self._line_height))]
        if self.theme.is_narrow:
            return [split_top(line, px(26)) for line in lines]
        return [split_left(line, px(190)) for line in lines]

    @property
    def _line_height(self) -> int:
        return 74 if self.theme.is_narrow else 48

    def _option(self, label: str, progress: DealProgress, checked: bool = False) -> Action:
        return Action(label, partial(setattr, self, "_progress", progress), checked=checked)
