"""Asks for a deal's number."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from pygame import Rect
from pygame.event import Event

from engine.deck import CardOrder, parse_deal_number
from engine.errors import NotationError
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.dialog import Dialog
from game.ui.geometry import split_top
from game.ui.text_field import TextField
from game.ui.theme import MUTED, WARNING, Type

if TYPE_CHECKING:
    from game.app import App


class DealNumber(Dialog):
    title = "Deal number"

    def __init__(
        self, app: "App", number: int | None, chosen: Callable[[CardOrder], object]
    ) -> None:
        super().__init__(app)
        self._field = TextField(str(number or ""), "For example, 617")
        self._chosen = chosen
        self._complaint = ""

    def body_size(self) -> tuple[float, float]:
        return 420, 72

    def buttons(self) -> list[Action]:
        return [Action("Cancel", self.close, ("Esc",)), Action("Deal", self._accept, ("Enter",))]

    def on_key(self, key: str) -> bool:
        return self.focused is None and self._field.on_key(key)

    def on_event(self, event: Event) -> None:
        super().on_event(event)
        self._field.on_event(event, self._parts()[0])

    def draw_body(self, canvas: Canvas) -> None:
        field, note = self._parts()
        self._field.draw(canvas, field, self.focused is None)
        text = self._complaint or "The same number gives the same cards, on every screen."
        canvas.paragraph(text, note, Type.SMALL, WARNING if self._complaint else MUTED)

    def _parts(self) -> tuple[Rect, Rect]:
        return split_top(self.body, self.theme.px(42), self.theme.space)

    def _accept(self) -> None:
        try:
            number = parse_deal_number(self._field.text)
        except NotationError as error:
            self._complaint = f"{str(error).capitalize()}."
        else:
            self.close()
            self._chosen(CardOrder.shuffled(number))
