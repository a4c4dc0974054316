"""Updates the theme and the language when the window or the settings change.

Also saves the window's placement: its size, its monitor, and whether it is maximised or full
screen.
"""

from game.desktop.sdl import preferred_languages
from game.desktop.window.window import Window, WindowPlacement
from game.storage.settings import (
    LANGUAGE,
    TEXT_SIZE,
    THEME,
    WINDOW_FULL_SCREEN,
    WINDOW_HEIGHT,
    WINDOW_MAXIMISED,
    WINDOW_MONITOR,
    WINDOW_WIDTH,
    Settings,
)
from game.ui.theme.measures import Theme
from game.words import use_language
from sprites.cache import cached

_RESIZE_REST_SECONDS = 0.12


class Appearance:
    def __init__(self, window: Window, settings: Settings) -> None:
        self._window = window
        self._settings = settings
        self._size = window.size
        self._scale = window.scale
        self._resting_for: float | None = None
        self._language: str | None = None
        self.follow_language()

    @property
    def theme(self) -> Theme:
        theme = Theme.for_window(self._size, self._scale, self._settings[TEXT_SIZE] / 100)
        return theme._replace(palette=self._settings[THEME])

    @property
    def is_resizing(self) -> bool:
        return self._resting_for is not None

    def follow_language(self) -> bool:
        """Switch to the language in the settings, and return whether that setting has changed."""
        chosen = self._settings[LANGUAGE]
        before = self._language
        if chosen != before:
            self._language = chosen
            use_language([chosen] if chosen else preferred_languages())
        return chosen != before

    def follow_window(self, dt: float) -> bool:
        """Track the window's size and scale, and return whether either changed since the last call.

        During a resize, the last frame is stretched to fit. When the size stops changing, the image
        cache is cleared and the window's placement is saved.
        """
        if (now := (self._window.size, self._window.scale)) != (self._size, self._scale):
            self._size, self._scale = now
            self._resting_for = 0
            self._window.stretch()
            return True
        if self._resting_for is not None:
            self._resting_for += dt
            if self._resting_for >= _RESIZE_REST_SECONDS:
                self._resting_for = None
                cached.clear()
                self.keep_placement()
        return False

    def toggle_full_screen(self) -> None:
        self._window.toggle_full_screen()
        # Start the resize timer even if the size is unchanged. When the timer runs out,
        # `follow_window` saves the new placement.
        self._resting_for = 0

    def keep_placement(self) -> None:
        _store_placement(self._settings, self._window.note_placement())


def stored_placement(settings: Settings) -> WindowPlacement:
    size = settings[WINDOW_WIDTH], settings[WINDOW_HEIGHT]
    return WindowPlacement(
        size if all(size) else None,
        settings[WINDOW_MAXIMISED],
        settings[WINDOW_FULL_SCREEN],
        settings[WINDOW_MONITOR],
    )


def _store_placement(settings: Settings, placement: WindowPlacement) -> None:
    if placement.size:
        settings[WINDOW_WIDTH], settings[WINDOW_HEIGHT] = placement.size
    settings[WINDOW_MAXIMISED] = placement.is_maximised
    settings[WINDOW_FULL_SCREEN] = placement.is_full_screen
    settings[WINDOW_MONITOR] = placement.monitor
