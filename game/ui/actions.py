"""Defines `Action`, the one description of a command that buttons, menus and keys all use."""

import sys
from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from engine.reasons import Phrase
from game.storage.settings import Setting, Settings
from game.words import tr_phrase

_KEY_NAMES = {
    "Ctrl": Phrase("Cmd") if sys.platform == "darwin" else Phrase("Ctrl"),
    "Shift": Phrase("Shift"),
    "Enter": Phrase("Enter"),
    "Space": Phrase("Space"),
    "Left": Phrase("Left"),
    "Right": Phrase("Right"),
    "Up": Phrase("Up"),
    "End": Phrase("End"),
    "Page Up": Phrase("Page Up"),
    "Page Down": Phrase("Page Down"),
}


class Place(Enum):
    """Where the menu lists an action."""

    ANYWHERE = auto()
    """On the first level if there is room, and otherwise under "More actions"."""
    FIRST_LEVEL = auto()
    FILES = auto()
    """Under "Open, copy or paste"."""


class Action(NamedTuple):
    """A command that the player can give, with its label and its keyboard shortcuts.

    `keys` holds shortcuts such as "Ctrl+C", and the first is the one displayed. `why_not` is the
    message shown if the player tries the action while it is disabled. `about` is a longer
    description than the label. The menu leaves out an action that `is_key_only`.
    """

    label: str
    run: Callable[[], object]
    keys: tuple[str, ...] = ()
    enabled: bool = True
    checked: bool | None = None
    why_not: str = ""
    about: str = ""
    is_key_only: bool = False
    place: Place = Place.ANYWHERE
    caution: str = ""
    """What the action would cost the player. Its button bears a mark, and its tip says this."""

    @property
    def shortcut(self) -> str:
        return key_name(self.keys[0]) if self.keys else ""


def key_name(chord: str) -> str:
    """Return a shortcut as it is displayed: in the player's language, and with Cmd on macOS."""
    return "+".join(
        tr_phrase(_KEY_NAMES[key]) if key in _KEY_NAMES else key for key in chord.split("+")
    )


def switch(settings: Settings, setting: Setting[bool], *keys: str) -> Action:
    """Return the action that turns a setting on or off."""
    toggle = partial(settings.toggle, setting)
    return Action(tr_phrase(setting.label), toggle, keys, checked=settings[setting])
