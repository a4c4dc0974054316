"""What SDL's events leave unsaid: double-clicks, repeats of a key, and when keys are text."""

import math

import pygame
from pygame.event import Event

from game.desktop.keys import DIRECTIONS, chord

_DOUBLE_CLICK_SECONDS, _DOUBLE_CLICK_PIXELS = 0.35, 6
_REPEATING = {*DIRECTIONS, "Backspace", "Delete", "Page Up", "Page Down", "Ctrl+Z", "Ctrl+Y"}


class InputFilter:
    def __init__(self) -> None:
        self.double_click = False
        self._last_press = (-math.inf, (0, 0))
        self._keys_down: set[int] = set()

    def admits(self, event: Event, now: float) -> bool:
        """Note an event. False for the repeats of a held key that should act only once."""
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            then, where = self._last_press
            self.double_click = (
                not self.double_click
                and now - then < _DOUBLE_CLICK_SECONDS
                and math.dist(where, event.pos) <= _DOUBLE_CLICK_PIXELS
            )
            self._last_press = (now, event.pos)
        elif event.type == pygame.KEYDOWN:
            if event.key in self._keys_down:
                return chord(event) in _REPEATING
            self._keys_down.add(event.key)
        elif event.type == pygame.KEYUP:
            self._keys_down.discard(event.key)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._keys_down.clear()
        return True


class TextInput:
    """Off outside a text field, where an input method would swallow the shortcuts."""

    def __init__(self) -> None:
        self._is_on = False
        pygame.key.stop_text_input()

    def switch(self, on: bool) -> None:
        if on != self._is_on:
            self._is_on = on
            (pygame.key.start_text_input if on else pygame.key.stop_text_input)()
