"""The base class for dialogs that have text fields."""

import pygame
from pygame.event import Event

from game.ui.dialog import Dialog
from game.ui.drawing.canvas import Canvas
from game.ui.widgets.text_field import Field


class Form(Dialog):
    """A dialog with text fields. Typing goes to the active field, unless a button has the focus."""

    _active = 0

    @property
    def typing_in(self) -> Field | None:
        return self.fields()[self._active] if self.focused is None else None

    def type_in(self, index: int) -> None:
        self.focused = None
        self._active = index

    def on_key(self, key: str) -> bool:
        if key in ("Tab", "Shift+Tab"):
            self._go_round(1 if key == "Tab" else -1)
            return True
        return bool(self.typing_in and self.typing_in.editor.on_key(key))

    def on_event(self, event: Event) -> None:
        super().on_event(event)
        if event.type == pygame.TEXTINPUT and self.typing_in:
            self.scroller.bring_in(self.typing_in.rect)
        # The wheel sends button events too.
        is_a_press = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        for index, (_, rect, editor) in enumerate(self.fields()):
            if is_a_press and rect.collidepoint(event.pos):
                self.type_in(index)
            if index == self._active:
                editor.on_event(event, self.theme, rect, self.host.is_double_click)

    def draw_body(self, canvas: Canvas) -> None:
        for field in self.fields():
            field.editor.draw(canvas, field.rect, field == self.typing_in)

    def _go_round(self, way: int) -> None:
        """Move the focus one step forwards (`way` is 1) or back (-1).

        The order is the text fields, then the widgets, then the first field again.
        """
        fields = len(self.fields())
        keys = list(self.focusable())
        here = fields + keys.index(self.focused) if self.focused in keys else self._active
        there = (here + way) % (fields + len(keys))
        if there < fields:
            self.type_in(there)
        else:
            self.focused = keys[there - fields]
