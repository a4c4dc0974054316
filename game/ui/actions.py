"""Defines `Action`, the one description of a command that buttons, menus and keys all use."""

import sys
from collections.abc import Callable
from typing import NamedTuple

_COMMAND_KEY = "Cmd" if sys.platform == "darwin" else "Ctrl"


class Action(NamedTuple):
    """A command that the player can give, with its label and its keyboard shortcuts.

    `keys` holds shortcuts such as "Ctrl+C", and the first is the one displayed. `why_not` is the
    message shown if the player tries the action while it is disabled. `about` is a longer
    description than the label. If `is_tucked` is true, the menu leaves the action out, but its keys
    still work.
    """

    label: str
    run: Callable[[], object]
    keys: tuple[str, ...] = ()
    enabled: bool = True
    checked: bool | None = None
    why_not: str = ""
    about: str = ""
    is_tucked: bool = False

    @property
    def shortcut(self) -> str:
        return key_name(self.keys[0]) if self.keys else ""


def key_name(chord: str) -> str:
    """Return a shortcut as it is displayed, with Cmd in place of Ctrl on macOS."""
    return chord.replace("Ctrl", _COMMAND_KEY)
