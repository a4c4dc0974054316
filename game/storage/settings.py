"""The general settings, and the classes for declaring, reading and changing any setting.

Settings hold both the player's preferences and state remembered between launches. A setting that
belongs to one game is declared in that game's folder.
"""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, Generic, NamedTuple, TypeVar

from engine.deck import LAST_DEAL, CardOrder
from engine.reasons import Phrase

T = TypeVar("T")


class Setting(NamedTuple, Generic[T]):
    """The declaration of one setting: its name, default, label and allowed values.

    `name` is the key in the database, so it must not change. If `choices` is not empty, only the
    values in it are valid.
    """

    name: str
    default: T
    label: Phrase = Phrase("")
    choices: tuple[tuple[T, Phrase | str], ...] = ()

    @property
    def values(self) -> list[T]:
        return [value for value, _ in self.choices]

    @property
    def is_a_preference(self) -> bool:
        """Whether the player chooses the value, by the setting's label."""
        return bool(self.label.one)


class Group(NamedTuple):
    """Settings that the Settings dialog shows under one heading."""

    heading: Phrase
    settings: tuple[Setting[Any], ...]


class PlayerCreation(NamedTuple):
    """Cards that a screen keeps among the settings, and that could never be dealt again."""

    cards_in: "Callable[[Settings], str]"
    """Returns the cards as text, or "" if the settings hold none."""
    left_out: Phrase
    """What a restore says if it keeps this computer's, and the backup holds others."""
    would_be_lost: Phrase
    """What is said of an old backup that holds others than the new one."""


SPEEDS = (("slow", Phrase("Slow")), ("normal", Phrase("Normal")), ("fast", Phrase("Fast")))
_BACKS = (("crimson", Phrase("Crimson")), ("navy", Phrase("Navy")), ("plum", Phrase("Plum")))

FOUR_COLOUR = Setting("four_colour", False, Phrase("Four-colour deck"))
LARGE_PRINT = Setting("large_print", False, Phrase("Large-print deck"))
BACK = Setting("back", "crimson", Phrase("Card back"), _BACKS)
ANIMATION = Setting("animation", "normal", Phrase("Animation"), (("off", Phrase("Off")), *SPEEDS))
SOUND = Setting("sound", True, Phrase("Sound"))
_VOLUMES = ((40, Phrase("Quiet")), (100, Phrase("Normal")), (200, Phrase("Loud")))
VOLUME = Setting("volume", 100, Phrase("Volume"), _VOLUMES)
_THEMES = (
    ("green", Phrase("Green")),
    ("blue", Phrase("Blue")),
    ("wine", Phrase("Wine")),
    ("light", Phrase("Light")),
    ("contrast", Phrase("Contrast")),
)
_TEXT_SIZES = tuple((size, f"{size}%") for size in (100, 125, 150, 175, 200))
# Each language is named in that language, so its speakers can find it whichever one is in use.
LANGUAGES = (("en", "English"), ("de", "Deutsch"), ("es", "Español"), ("ru", "Русский"))

THEME = Setting("theme", "green", Phrase("Theme"), _THEMES)
TEXT_SIZE = Setting("text_size", 100, Phrase("Text size"), _TEXT_SIZES)
LANGUAGE = Setting("language", "", Phrase("Language"), (("", Phrase("System")), *LANGUAGES))
SHOW_VERDICT = Setting("show_verdict", False, Phrase("Say if it can be won (counts as help)"))

LOOK = Group(Phrase("Look"), (THEME, TEXT_SIZE, BACK, LARGE_PRINT, FOUR_COLOUR))
GENERAL = Group(Phrase("General"), (LANGUAGE, ANIMATION, SOUND, VOLUME, SHOW_VERDICT))

SCREEN = Setting("screen", "")
WINDOW_WIDTH = Setting("window_width", 0)
WINDOW_HEIGHT = Setting("window_height", 0)
WINDOW_MAXIMISED = Setting("window_maximised", False)
WINDOW_FULL_SCREEN = Setting("window_full_screen", False)
WINDOW_MONITOR = Setting("window_monitor", 0)
SHORTCUT_WAS_OFFERED = Setting("shortcut_was_offered", False)
LAST_FOLDER = Setting("last_folder", "")
EXPORT_FOLDER = Setting("export_folder", "")
FILES_READ: Setting[dict[str, str]] = Setting("files_read", {})
"""For each screen, the path of the last file that was opened on it."""

_TIME_SCALES = {"off": 0.0, "slow": 1.7, "normal": 1.0, "fast": 0.55}


class Settings:
    """The settings' current values, indexed by `Setting`. Each change is saved at once.

    A missing or invalid value reads as the setting's default. A preference stays as this window
    has it. Any other setting is state, which is read afresh, since another window may change it.
    """

    def __init__(
        self,
        values: dict[str, object],
        save: Callable[[str, object], None],
        reread: Callable[[str], None] = lambda name: None,
    ) -> None:
        """`save` stores a changed value, and `reread` brings one in `values` up to date."""
        self._values = values
        self._save = save
        self._reread = reread
        self.on_choice: Callable[[], None] = lambda: None
        """A callback run after any preference changes."""

    def __getitem__(self, setting: Setting[T]) -> T:
        value = self._value_of(setting)
        is_allowed = not setting.choices or value in setting.values
        return value if isinstance(value, type(setting.default)) and is_allowed else setting.default

    def __setitem__(self, setting: Setting[T], value: T) -> None:
        if self._value_of(setting) != value:
            self._values[setting.name] = value
            self._save(setting.name, value)
            if setting.is_a_preference:
                self.on_choice()

    def toggle(self, setting: Setting[bool]) -> None:
        self[setting] = not self[setting]

    @property
    def time_scale(self) -> float:
        """The factor by which every animation's duration is multiplied. It is 0 if they are off."""
        return _TIME_SCALES[self[ANIMATION]]

    def _value_of(self, setting: Setting[Any]) -> object:
        if not setting.is_a_preference:
            self._reread(setting.name)
        return self._values.get(setting.name)


def decoded_settings(rows: Iterable[tuple[str, str]]) -> dict[str, object]:
    """Return the values in rows of the `settings` table, leaving out any that are damaged."""
    values = {}
    for name, value in rows:
        with suppress(ValueError, TypeError, RecursionError):
            values[name] = json.loads(value)
    return values


class StoredState(NamedTuple):
    """A checked reader for the dictionary in which a screen keeps its state as one setting.

    Each method raises ValueError if the value is missing or invalid.
    """

    values: dict[str, Any]

    def get(self, key: str, kind: type[T]) -> T:
        value = self.values.get(key)
        if type(value) is not kind:
            raise ValueError(f"{key} is not of type {kind.__name__}")
        return value

    def number(self, key: str, allowed: range) -> int:
        if (value := self.get(key, int)) not in allowed:
            raise ValueError(f"{key} is out of range")
        return value

    def card_order(self, key: str, number_key: str = "") -> CardOrder:
        is_numbered = self.values.get(number_key) is not None
        number = self.number(number_key, range(1, LAST_DEAL + 1)) if is_numbered else None
        return CardOrder.from_text(self.get(key, str), number)
