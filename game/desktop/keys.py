"""Key presses as text."""

import pygame
from pygame.event import Event

_KEY_NAMES = {pygame.K_ESCAPE: "Esc", pygame.K_RETURN: "Enter", pygame.K_KP_ENTER: "Enter"}

DIRECTIONS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}


def chord(event: Event) -> str:
    """A key press as text: `H`, `Space`, `Page Up`, `Ctrl+Shift+Z`. Cmd counts as Ctrl."""
    # The keypad's keys are named in brackets.
    name = _KEY_NAMES.get(event.key) or pygame.key.name(event.key).strip("[]").title()
    held = (
        ("Ctrl+", pygame.KMOD_CTRL | pygame.KMOD_META),
        ("Alt+", pygame.KMOD_ALT),
        ("Shift+", pygame.KMOD_SHIFT),
    )
    return "".join(prefix for prefix, mask in held if event.mod & mask) + name
