"""The ways to start a game."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from engine.deck import CardOrder
from game.solitaire.numbers import order_of_the_day, random_order
from game.solving.worker import Question
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.dialog import Dialog
from game.ui.geometry import rows
from game.ui.theme import EDGE, MUTED, RAISED, Type
from game.ui.widgets import State, Widget

if TYPE_CHECKING:
    from game.app import App

_ROW_HEIGHT = 68


class _Offer(Widget):
    def __init__(self, rect: Rect, action: Action, about: str) -> None:
        super().__init__(rect, action)
        self._about = about

    def paint(self, canvas: Canvas, state: State) -> None:
        canvas.box(self.rect, RAISED, EDGE)
        self.wash(canvas, state)
        inner = self.rect.inflate(-4 * canvas.theme.space, -canvas.theme.px(14))
        canvas.text(self.action.label, Type.STRONG, topleft=inner.topleft)
        canvas.text(self._about, Type.SMALL, MUTED, bottomleft=inner.bottomleft)
        canvas.text(self.action.shortcut, Type.SMALL, MUTED, midright=inner.midright)


class NewGame(Dialog):
    """`winnable` names a deal that can be won, and is the question that finds one."""

    title = "New game"

    def __init__(
        self,
        app: "App",
        start: Callable[[CardOrder], object],
        winnable: tuple[str, Question[CardOrder | None]],
        by_number: Action,
    ) -> None:
        super().__init__(app)
        self._start = start
        self._winnable = winnable
        self._by_number = by_number
        self._daily = order_of_the_day(date.today())

    def body_size(self) -> tuple[float, float]:
        return 440, len(self._offers()) * _ROW_HEIGHT - 8

    def body_widgets(self) -> list[Widget]:
        offers = self._offers()
        rects = rows(self.body, len(offers), self.theme.px(_ROW_HEIGHT))
        for rect in rects:
            rect.height -= self.theme.space
        return [_Offer(rect, *offer) for rect, offer in zip(rects, offers, strict=True)]

    def _offers(self) -> list[tuple[Action, str]]:
        label, question = self._winnable
        find = partial(self.app.scene.ask, question, self._found)
        return [
            (
                Action("Any deal", lambda: self._start(random_order()), ("Enter", "N", "Ctrl+N")),
                "One of a million, at random",
            ),
            (
                Action(label, find, ("W",)),
                "Looking for one…" if self.app.answers.is_awaited else "Checked by the solver",
            ),
            (
                Action("Deal of the day", partial(self._start, self._daily), ("D",)),
                f"Deal {self._daily.number}, the same for everyone today",
            ),
            (self.closing(self._by_number), "To play one again, or one that was shared"),
        ]

    def _found(self, deal: CardOrder | None) -> None:
        if deal:
            self._start(deal)
        else:
            self.close()
            self.app.scene.refuse("The solver found no such deal")
