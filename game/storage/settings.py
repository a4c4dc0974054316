"""What the player can choose, and what the game remembers between launches."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from game.screens import Screen

T = TypeVar("T")


class Setting(NamedTuple, Generic[T]):
    """`name` is the stored key, so it is fixed. With `choices`, no other value is valid."""

    name: str
    default: T
    label: str = ""
    choices: tuple[T, ...] = ()


FOUR_COLOUR = Setting("four_colour", False, "Four-colour deck")
BACK = Setting("back", "crimson", "Card back", ("crimson", "navy", "plum"))
ANIMATION = Setting("animation", "normal", "Animation", ("off", "slow", "normal", "fast"))
SOUND = Setting("sound", True, "Sound")
MARK_MOVES = Setting("mark_moves", True, "Mark the piles that can move")
AUTO_DEAL = Setting("auto_deal", True, "Deal until a move exists")
AUTO_FORCED = Setting("auto_forced", False, "Play a move that is the only one")
SHOW_PAR = Setting("show_par", True, "Show par during a Classic game")
AUTO_HOME = Setting("auto_home", True, "Send cards home when it is safe")
FINGERS = Setting("fingers", False, "Show each hand's fingers")
DEAL_SPEED = Setting("deal_speed", "normal", "Dealing speed", ("slow", "normal", "fast"))

DEAL_STATE: Setting[dict[str, Any]] = Setting("deal_screen", {})
SCREEN = Setting("screen", "home", choices=tuple(Screen))
WINDOW_WIDTH = Setting("window_width", 1280)
WINDOW_HEIGHT = Setting("window_height", 800)
LAST_FOLDER = Setting("last_folder", "")
DECK_STATE: Setting[dict[str, Any]] = Setting("deck_screen", {})

_TIME_SCALES = {"off": 0.0, "slow": 1.7, "normal": 1.0, "fast": 0.55}


class Settings:
    def __init__(self, values: dict[str, object], save: Callable[[str, object], None]) -> None:
        self._values = values
        self._save = save

    def __getitem__(self, setting: Setting[T]) -> T:
        value = self._values.get(setting.name)
        if isinstance(value, type(setting.default)) and value in (setting.choices or [value]):
            return value
        return setting.default

    def __setitem__(self, setting: Setting[T], value: T) -> None:
        if self._values.get(setting.name) != value:
            self._values[setting.name] = value
            self._save(setting.name, value)

    def toggle(self, setting: Setting[bool]) -> None:
        self[setting] = not self[setting]

    def cycle(self, setting: Setting[T]) -> None:
        following = setting.choices.index(self[setting]) + 1
        self[setting] = setting.choices[following % len(setting.choices)]

    @property
    def time_scale(self) -> float:
        """What every animation's duration is multiplied by."""
        return _TIME_SCALES[self[ANIMATION]]
