"""Key presses as text."""

import sys
from string import ascii_lowercase

import pygame
from pygame.event import Event

from game.desktop import sdl

_KEY_NAMES = {pygame.K_ESCAPE: "Esc", pygame.K_RETURN: "Enter", pygame.K_KP_ENTER: "Enter"}
_LETTER_PLACES = dict(enumerate(ascii_lowercase, start=pygame.KSCAN_A))
# From Greek on. SDL numbers the keys that type nothing above every character.
_OTHER_ALPHABETS = range(0x370, sys.maxunicode + 1)

DIRECTIONS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}


def chord(event: Event) -> str:
    """A key press as text: `H`, `Space`, `Page Up`, `Ctrl+Shift+Z`. macOS's Cmd counts as Ctrl."""
    key = _latin_key(event)
    # The keypad's keys are named in brackets.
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
    """In a layout with no Latin letters, a key stands for the one at its place on a US keyboard.

    Greek has `;` at the place of Q, but French has `,` at the place of M, and an M elsewhere.
    """
    key: int = event.key
    letter = _LETTER_PLACES.get(getattr(event, "scancode", 0))
    if letter and (key in _OTHER_ALPHABETS or not sdl.video().SDL_GetScancodeFromKey(ord(letter))):
        return ord(letter)
    return key
