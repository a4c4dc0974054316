"""The table's size, and the list of rounds."""

from collections.abc import Callable
from functools import partial

from pygame import Rect
from pygame.event import Event

from engine.bridge.hand import ORDERS
from engine.cards import ALL_CARDS
from engine.reasons import Phrase
from game.scenes.bridge.sitting import PLAYER_COUNTS, Sitting
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.dialog import Dialog
from game.ui.geometry import columns, rows, split_left
from game.ui.host import Host
from game.ui.labels import Align, Label
from game.ui.scroller import Scroller
from game.ui.theme import ACCENT, BAR, EDGE, TEXT, Type
from game.ui.widgets import Button, Widget
from game.words import tr, worded

_ORDER_LABELS = dict(
    zip(ORDERS, (Phrase("Ace at the left"), Phrase("Newest at the left")), strict=True)
)


class TableSetup(Dialog):
    def __init__(self, host: Host, sitting: Sitting, chosen: Callable[[Sitting], None]) -> None:
        super().__init__(host, tr("Table"))
        self._sitting = sitting._replace(dealt=0, leads=())
        self._chosen = chosen

    def body_size(self) -> tuple[float, float]:
        return 520, 144

    def buttons(self) -> list[Action]:
        deal = Action(
            tr("Deal the same deck again"), lambda: self._chosen(self._sitting), ("Enter",)
        )
        return [Action(tr("Cancel"), self.close, ("Esc",)), self.closing(deal)]

    def body_widgets(self) -> list[Widget]:
        now, most = self._sitting, len(ALL_CARDS)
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
                self._option(worded(label), now._replace(order=order), order == now.order)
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
        lines, names = self._lines(), (tr("Players"), tr("Cards for each"), tr("Within a suit"))
        count = Label(
            str(self._sitting.cards_each), lines[1][1], Type.HEADING, ACCENT, Align.CENTRE
        )
        return [*(Label(name, rect) for (rect, _), name in zip(lines, names, strict=True)), count]

    def _lines(self) -> list[tuple[Rect, Rect]]:
        px = self.theme.px
        return [split_left(row.inflate(0, -px(12)), px(160)) for row in rows(self.body, 3, px(48))]

    def _option(self, label: str, sitting: Sitting, checked: bool = False) -> Action:
        return Action(label, partial(setattr, self, "_sitting", sitting), checked=checked)


class Rounds(Dialog):
    def __init__(self, host: Host, sitting: Sitting) -> None:
        super().__init__(host, tr("Every hand after each round"))
        # Each with whether it is a heading.
        self.lines: list[tuple[str, bool]] = []
        game = sitting.new_game()
        for number in range(1, sitting.cards_each + 1):
            game.get_card()
            self.lines.append((tr("Card {number:02}:", number=number), True))
            for player, hand in enumerate(game.hands, start=1):
                self.lines.append((tr("Player {number}: {hand}", number=player, hand=hand), False))
            self.lines.append(("", False))
        self._scroller = Scroller()
        self._rows()
        self._scroller.reveal(max(1, sitting.round) * (sitting.players + 2) - 2)

    def body_size(self) -> tuple[float, float]:
        widest = (
            max(self.theme.measure(line, Type.BODY) for line, _ in self.lines) / self.theme.scale
        )
        return min(max(widest + 50, 420), 830), 500

    def on_key(self, key: str) -> bool:
        if key == "R":
            self.close()
        return self._scroller.on_key(key)

    def on_event(self, event: Event) -> None:
        super().on_event(event)
        self._scroller.on_event(event)

    def draw_body(self, canvas: Canvas) -> None:
        canvas.box(self.body, BAR, EDGE)
        self._scroller.draw(canvas)

    def body_labels(self) -> list[Label]:
        labels = []
        for index, rect in self._rows():
            line, is_heading = self.lines[index]
            style, ink = (Type.STRONG, ACCENT) if is_heading else (Type.BODY, TEXT)
            if self.theme.measure(line, style) > rect.width:
                style = Type.SMALL
            labels.append(Label(line, rect.move(self.theme.space, 0), style, ink))
        return labels

    def _rows(self) -> list[tuple[int, Rect]]:
        inner = self.body.inflate(-self.theme.space, -2 * self.theme.space)
        return self._scroller.fit(inner, self.theme.px(24), len(self.lines))
