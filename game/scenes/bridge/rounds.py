"""The dialog that lists, for each round of dealing, every player's new card and whole hand."""

from itertools import groupby
from typing import NamedTuple

from pygame import Rect

from engine.cards import Card
from game.scenes.bridge.progress import DealProgress
from game.ui.dialog import Dialog
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import split_left
from game.ui.drawing.labels import Label
from game.ui.host import Host
from game.ui.theme.measures import Type
from game.ui.theme.palette import ACCENT, BAR, EDGE, MUTED, RAISED
from game.ui.widgets.scroller import Scroller
from game.words import tr


class _Line(NamedTuple):
    """One line of the list: a player's name, the card that just `arrived`, and the whole hand.

    If `arrived` is None, the line is the heading of a round.
    """

    name: str
    arrived: Card | None = None
    hand: tuple[Card, ...] = ()


class Rounds(Dialog):
    def __init__(self, host: Host, progress: DealProgress) -> None:
        super().__init__(host, tr("Every hand after each round"))
        self._lines: list[_Line] = []
        game = progress.new_game()
        for number in range(1, progress.cards_each + 1):
            self._lines.append(_Line(tr("Round {number}", number=number)))
            for player, (card, hand) in enumerate(zip(game.get_card(), game.hands, strict=True), 1):
                self._lines.append(_Line(tr("Player {number}", number=player), card, tuple(hand)))
        self._scroller = Scroller()
        self._rows()
        self._scroller.reveal(max(1, progress.round) * (progress.players + 1) - 1)

    def body_size(self) -> tuple[float, float]:
        return 700, min(520, self.theme.size[1] / self.theme.scale - 100)

    def on_key(self, key: str) -> bool:
        if key == "R":
            self.close()
        return self._scroller.on_key(key)

    def scrollers(self) -> list[Scroller]:
        return [self._scroller, *super().scrollers()]

    def draw_body(self, canvas: Canvas) -> None:
        canvas.box(self.body, BAR, EDGE)
        for line, rect in self._rows():
            if line.arrived is None:
                canvas.box(rect.inflate(0, -2), RAISED, radius=4)
        self._scroller.draw(canvas)

    def body_labels(self) -> list[Label]:
        labels, px = [], self.theme.px
        for (name, arrived, hand), rect in self._rows():
            who, rest = split_left(rect.inflate(-px(16), 0), px(84))
            new, cards = split_left(rest, px(70))
            if arrived is None:
                labels += [
                    Label(name, who, Type.STRONG),
                    Label(tr("Gets"), new, Type.SMALL, MUTED),
                    Label(tr("Holds"), cards, Type.SMALL, MUTED),
                ]
                continue
            suits = groupby(hand, key=lambda card: card.suit)
            within, between = ("", "  ") if self.theme.is_narrow else ("  ", "      ")
            text = between.join(
                within.join([suit.symbol, *(card.rank.code for card in run)]) for suit, run in suits
            )
            labels += [
                Label(name, who, colour=MUTED),
                Label(arrived.label, new, Type.STRONG, ACCENT),
                Label(text, cards),
            ]
        return labels

    def _rows(self) -> list[tuple[_Line, Rect]]:
        inner = self.body.inflate(-self.theme.space, -self.theme.space)
        shown = self._scroller.fit(
            inner, self.theme.px(40 if self.theme.is_narrow else 28), len(self._lines)
        )
        return [(self._lines[index], rect) for index, rect in shown]
