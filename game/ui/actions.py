"""An action is described once; the bar, the menu and the keyboard all work from that."""

import sys
from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame.event import Event

_COMMAND_KEY = "Cmd" if sys.platform == "darwin" else "Ctrl"
_KEY_NAMES = {pygame.K_ESCAPE: "Esc", pygame.K_RETURN: "Enter", pygame.K_KP_ENTER: "Enter"}

DIRECTIONS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}


class Action(NamedTuple):
    """`keys` are chords as `chord` spells them; the first is the one shown.

    `why_not` is said if its key is pressed while it is disabled.
    """

    label: str
    run: Callable[[], object]
    keys: tuple[str, ...] = ()
    enabled: bool = True
    checked: bool | None = None
    why_not: str = ""

    @property
    def shortcut(self) -> str:
        return self.keys[0].replace("Ctrl", _COMMAND_KEY) if self.keys else ""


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
