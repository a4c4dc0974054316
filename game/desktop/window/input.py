"""Interprets raw input: key names, double-clicks, key repeats, focus and text-input mode."""

import math
import sys
from string import ascii_lowercase

import pygame
from pygame.event import Event

from game.desktop import sdl

_KEY_NAMES = {pygame.K_ESCAPE: "Esc", pygame.K_RETURN: "Enter", pygame.K_KP_ENTER: "Enter"}
_LETTER_PLACES = dict(enumerate(ascii_lowercase, start=pygame.KSCAN_A))
# These are the key codes of non-Latin characters, from Greek upwards. Keys such as the arrows are
# outside this range, because SDL gives them codes above the last Unicode character.
_OTHER_ALPHABETS = range(0x370, sys.maxunicode + 1)

DIRECTIONS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}


def chord(event: Event) -> str:
    """Return a key press as text, such as `H`, `Space`, `Page Up` or `Ctrl+Shift+Z`.

    On macOS, Cmd counts as Ctrl.
    """
    key = _latin_key(event)
    # pygame names the keypad's keys in brackets, such as [1], so the brackets are stripped.
    name = _KEY_NAMES.get(key) or pygame.key.name(key).strip("[]").title()
    command = pygame.KMOD_META if sys.platform == "darwin" else 0
    held = (
        ("Super+", pygame.KMOD_META & ~command),
        ("Ctrl+", pygame.KMOD_CTRL | command),
        ("Alt+", pygame.KMOD_ALT),
        ("Shift+", pygame.KMOD_SHIFT),
    )
    return "".join(prefix for prefix, mask in held if event.mod & mask) + name


def _latin_key(event: Event) -> int:
    """Return the event's key code, translated to a Latin letter where a shortcut needs one.

    This keeps letter shortcuts working on layouts such as Greek or Russian. A key that types a
    non-Latin letter becomes the letter at the same place on a US keyboard.

    Any other key is translated only if the layout has no key for that US letter. So the Greek `;`,
    at the place of Q, becomes Q. The French `,`, at the place of M, stays a comma because French
    has an M key.
    """
    key: int = event.key
    letter = _LETTER_PLACES.get(getattr(event, "scancode", 0))
    if letter and (key in _OTHER_ALPHABETS or not sdl.video().SDL_GetScancodeFromKey(ord(letter))):
        return ord(letter)
    return key


# These are SDL's own measures, which allow for a finger.
_DOUBLE_CLICK_SECONDS = 0.5
_DOUBLE_CLICK_PIXELS = 32
_HOLD_SECONDS = 0.5
HELD = pygame.event.custom_type()
"""The type of the event that says the left button, or a finger, has been down for a while."""
_REPEATING = {*DIRECTIONS, "Backspace", "Delete", "Page Up", "Page Down", "Ctrl+Z", "Ctrl+Y"}


class InputFilter:
    """Tracks double-clicks, holds and the window's focus, and filters out unwanted key repeats."""

    def __init__(self) -> None:
        self.double_click = False
        self.has_focus = True
        self._first_press, self._first_ended = (0, 0), -math.inf
        """Where the first press of the latest click or double click was, and when it ended."""
        self._keys_down: set[int] = set()
        self._hold_begins = math.inf

    def hold(self, now: float) -> list[Event]:
        """Return a HELD event, once, when a press has lasted long enough to be a hold."""
        if now < self._hold_begins:
            return []
        self._hold_begins = math.inf
        return [Event(HELD)]

    def admits(self, event: Event, now: float, scale: float) -> bool:
        """Record an event, and return whether the game should handle it.

        The answer is False only for the auto-repeat of a held key that is not in `_REPEATING`.
        `scale` is the size of one of the desktop's pixels, in those of the event.
        """
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            is_soon = now - self._first_ended < _DOUBLE_CLICK_SECONDS
            self.double_click = is_soon and self._is_near(event.pos, scale)
            if not self.double_click:
                self._first_press = event.pos
            self._hold_begins = now + _HOLD_SECONDS
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._hold_begins = math.inf
            if not self.double_click:
                # A drag is no first click, however soon the pointer is back where it began.
                self._first_ended = now if self._is_near(event.pos, scale) else -math.inf
        elif event.type == pygame.KEYDOWN:
            if event.key in self._keys_down:
                return chord(event) in _REPEATING
            self._keys_down.add(event.key)
        elif event.type == pygame.KEYUP:
            self._keys_down.discard(event.key)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._keys_down.clear()
            self.has_focus = False
        elif event.type == pygame.WINDOWFOCUSGAINED:
            self.has_focus = True
        return True

    def _is_near(self, point: tuple[int, int], scale: float) -> bool:
        return math.dist(self._first_press, point) <= _DOUBLE_CLICK_PIXELS * scale


class TextInput:
    """Switches SDL's text input on and off.

    Text input must be off unless a text field is being edited. Otherwise an input method, such as
    one for Japanese, would swallow the shortcut keys.
    """

    def __init__(self) -> None:
        self._is_on = False
        pygame.key.stop_text_input()

    def switch(self, on: bool) -> None:
        if on != self._is_on:
            self._is_on = on
            (pygame.key.start_text_input if on else pygame.key.stop_text_input)()
