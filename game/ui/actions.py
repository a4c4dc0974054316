"""An action is described once; the bar, the menu and the keyboard all work from that."""

import sys
from collections.abc import Callable
from typing import NamedTuple

_COMMAND_KEY = "Cmd" if sys.platform == "darwin" else "Ctrl"


class Action(NamedTuple):
    """`keys` are chords as `chord` spells them; the first is the one shown.

    `why_not` is said if its key is pressed while it is disabled. `about` is for Help, where the
    label alone would say too little. One that `is_tucked` has its key, but no place in the menu.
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
    return chord.replace("Ctrl", _COMMAND_KEY)
