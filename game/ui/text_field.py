"""One line of editable text."""

import pygame
from pygame import Rect
from pygame.event import Event

from game.ui.canvas import Canvas
from game.ui.geometry import placed_rect
from game.ui.theme import ACCENT, BAR, EDGE, MUTED, TEXT, Type
from sprites.pen import faded

_LONGEST = 1024


class TextField:
    """Text that is set from outside starts selected, so that typing replaces it."""

    def __init__(self, text: str = "", placeholder: str = "") -> None:
        self._placeholder = placeholder
        self.set(text)

    def set(self, text: str) -> None:
        self.text = text
        self._caret = len(text)
        self._selected = bool(text)

    def on_event(self, event: Event, rect: Rect) -> None:
        if event.type == pygame.TEXTINPUT:
            self._replace(self._caret, self._caret, event.text)
        elif event.type == pygame.MOUSEBUTTONDOWN and rect.collidepoint(event.pos):
            self._selected, self._caret = False, len(self.text)

    def on_key(self, key: str) -> bool:
        caret, end = self._caret, len(self.text)
        carets = {"Left": max(caret - 1, 0), "Right": min(caret + 1, end), "Home": 0, "End": end}
        if key in carets:
            self._selected, self._caret = False, carets[key]
        elif key == "Backspace":
            self._replace(carets["Left"], caret)
        elif key == "Delete":
            self._replace(caret, carets["Right"])
        elif key == "Ctrl+A":
            self.set(self.text)
        else:
            return False
        return True

    def draw(self, canvas: Canvas, rect: Rect, active: bool) -> None:
        theme = canvas.theme
        canvas.box(rect, BAR, ACCENT if active else EDGE)
        inner = rect.inflate(-3 * theme.space, -theme.px(12))
        before_caret = theme.measure(self.text[: self._caret], Type.BODY)
        left = inner.left - max(0, before_caret - inner.width + 2)
        with canvas.clipped(inner.inflate(4, 0)):
            if active and self._selected:
                canvas.fill(Rect(left, inner.top, before_caret, inner.height), faded(ACCENT, 90))
            shown, ink = (self.text, TEXT) if self.text else (self._placeholder, MUTED)
            canvas.text(shown, Type.BODY, ink, midleft=(left, inner.centery))
            if active:
                size = (max(1, theme.px(1.5)), inner.height)
                canvas.fill(placed_rect(size, topleft=(left + before_caret, inner.top)), ACCENT)

    def _replace(self, start: int, end: int, typed: str = "") -> None:
        if self._selected:
            start, end = 0, len(self.text)
        self.text = (self.text[:start] + typed + self.text[end:])[:_LONGEST]
        self._selected, self._caret = False, min(start + len(typed), len(self.text))
