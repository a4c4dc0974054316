"""A single-line text field, with selection and clipboard support."""

import re
from bisect import bisect_left
from typing import NamedTuple

import pygame
from pygame import Rect
from pygame.event import Event

from game.desktop import clipboard
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import placed_rect
from game.ui.theme.measures import Theme, Type
from game.ui.theme.palette import ACCENT, BAR, EDGE, MUTED, TEXT

_LONGEST = 1024
_WORD = re.compile(r"\w+")
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]+")


class Field(NamedTuple):
    """A text field together with its name and its place on the screen."""

    name: str
    rect: Rect
    editor: "TextField"


class TextField:
    """An editor for one line of text.

    Text given to the constructor or to `set` starts selected, so that typing replaces it. The
    selection lies between two positions: `_anchor` is where it began, and `_caret` is the cursor.
    """

    def __init__(self, text: str = "", placeholder: str = "") -> None:
        self._placeholder = placeholder
        self._scroll = 0
        self._is_dragging = False
        self.set(text)

    def set(self, text: str) -> None:
        self.text = text
        self._anchor = 0
        self._caret = len(text)

    @property
    def selection(self) -> str:
        start, end = self._span
        return self.text[start:end]

    @property
    def anchor_and_caret(self) -> tuple[int, int]:
        return self._anchor, self._caret

    def on_event(self, event: Event, theme: Theme, rect: Rect, is_double_click: bool) -> None:
        if event.type == pygame.TEXTINPUT:
            self.insert(event.text)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            is_inside = rect.collidepoint(event.pos)
            self._is_dragging = is_inside and not is_double_click
            if is_inside:
                extends = bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
                self._move(self._place_at(event.pos[0], theme, rect), extends)
                if is_double_click:
                    self._select_word()
        elif event.type == pygame.MOUSEMOTION and self._is_dragging and event.buttons[0]:
            self._move(self._place_at(event.pos[0], theme, rect), extends=True)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._is_dragging = False

    def on_key(self, key: str) -> bool:
        moves = self._moves()
        erasures = {
            "Backspace": moves["Left"],
            "Shift+Backspace": moves["Left"],
            "Delete": moves["Right"],
            "Ctrl+Backspace": moves["Ctrl+Left"],
            "Ctrl+Delete": moves["Ctrl+Right"],
        }
        if key in ("Left", "Right") and self.selection:
            self._move(self._span[key == "Right"])
        elif (plain := key.replace("Shift+", "")) in moves:
            self._move(moves[plain], extends=plain != key)
        elif key in erasures:
            if not self.selection:
                self._caret = erasures[key]
            self.insert("")
        elif key == "Ctrl+A":
            self.set(self.text)
        elif key in ("Ctrl+C", "Ctrl+Insert"):
            self._copy()
        elif key in ("Ctrl+X", "Shift+Delete"):
            self._copy()
            self.insert("")
        elif key in ("Ctrl+V", "Shift+Insert"):
            self._paste()
        else:
            return False
        return True

    def draw(self, canvas: Canvas, rect: Rect, active: bool) -> None:
        theme = canvas.theme
        canvas.box(rect, BAR, ACCENT if active else EDGE)
        inner = _inner(theme, rect)
        caret = self._width_to(self._caret, theme)
        self._scroll_to(caret, self._width_to(len(self.text), theme), inner.width - 2)
        left = inner.left - self._scroll
        with canvas.clipped(inner.inflate(4, 0)):
            if active and self.selection:
                start, end = (self._width_to(place, theme) for place in self._span)
                band = Rect(left + start, inner.top, end - start, inner.height)
                canvas.fill(band, theme.faded(ACCENT, 70))
            shown, ink = (self.text, TEXT) if self.text else (self._placeholder, MUTED)
            canvas.text(shown, Type.BODY, ink, midleft=(left, inner.centery))
            if active:
                size = (max(1, theme.px(1.5)), inner.height)
                canvas.fill(placed_rect(size, topleft=(left + caret, inner.top)), ACCENT)

    @property
    def _span(self) -> tuple[int, int]:
        return min(self._anchor, self._caret), max(self._anchor, self._caret)

    def _moves(self) -> dict[str, int]:
        """Return the position that each movement key would take the caret to."""
        caret = self._caret
        end = len(self.text)
        words = [word.span() for word in _WORD.finditer(self.text)]
        return {
            "Left": max(caret - 1, 0),
            "Right": min(caret + 1, end),
            "Ctrl+Left": max((start for start, _ in words if start < caret), default=0),
            "Ctrl+Right": min((stop for _, stop in words if stop > caret), default=end),
            "Home": 0,
            "End": end,
        }

    def _move(self, place: int, extends: bool = False) -> None:
        self._caret = place
        if not extends:
            self._anchor = place

    def _select_word(self) -> None:
        for word in _WORD.finditer(self.text):
            if word.start() <= self._caret <= word.end():
                self._anchor, self._caret = word.span()
                return

    def insert(self, typed: str) -> None:
        """Replace the selection with `typed`, cut short if the text would exceed _LONGEST."""
        start, end = self._span
        typed = typed[: max(0, _LONGEST - len(self.text) + end - start)]
        self.text = self.text[:start] + typed + self.text[end:]
        self._move(start + len(typed))

    def _copy(self) -> None:
        if self.selection:
            clipboard.copy(self.selection)

    def _paste(self) -> None:
        """Insert the clipboard's text as one line, with spaces in place of its line breaks."""
        if pasted := " ".join(filter(None, _CONTROLS.split(clipboard.paste()[:_LONGEST]))):
            self.insert(pasted)

    def _width_to(self, place: int, theme: Theme) -> int:
        return theme.measure(self.text[:place], Type.BODY)

    def _place_at(self, x: int, theme: Theme, rect: Rect) -> int:
        """Return the caret position that is nearest to the window coordinate `x`."""

        def middle_of(letter: int) -> int:
            return (self._width_to(letter, theme) + self._width_to(letter + 1, theme)) // 2

        along = x - _inner(theme, rect).left + self._scroll
        return bisect_left(range(len(self.text)), along, key=middle_of)

    def _scroll_to(self, caret: int, whole: int, room: int) -> None:
        """Scroll sideways as little as possible to keep the caret in view.

        Scrolling any further would move the text under the pointer when the player clicks.
        """
        self._scroll = max(0, caret - room, min(self._scroll, caret, whole - room))


def _inner(theme: Theme, rect: Rect) -> Rect:
    return rect.inflate(-3 * theme.space, -theme.px(12))
