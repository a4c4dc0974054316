"""What the window's size and the settings make of the theme and the language."""

from game.desktop.languages import preferred_languages
from game.desktop.window import Window
from game.storage import placement
from game.storage.settings import LANGUAGE, TEXT_SIZE, THEME, Settings
from game.ui.theme import Theme
from game.words import use_language
from sprites.cache import cached

_RESIZE_REST_SECONDS = 0.12


class Appearance:
    def __init__(self, window: Window, settings: Settings) -> None:
        self._window, self._settings = window, settings
        self._size = window.size
        self._resting_for: float | None = None
        self._language: str | None = None
        self.follow_language()

    @property
    def theme(self) -> Theme:
        theme = Theme.for_window(self._size, self._window.scale, self._settings[TEXT_SIZE] / 100)
        return theme._replace(palette=self._settings[THEME])

    @property
    def is_resizing(self) -> bool:
        return self._resting_for is not None

    def follow_language(self) -> bool:
        """Returns whether it has changed."""
        chosen, before = self._settings[LANGUAGE], self._language
        if chosen != before:
            self._language = chosen
            use_language([chosen] if chosen else preferred_languages())
        return chosen != before

    def follow_window(self, dt: float) -> bool:
        """While the edge is dragged the last frame is stretched. Returns whether it was now."""
        if self._window.size != self._size:
            self._size, self._resting_for = self._window.size, 0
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
        # The size may stay as it is, but the placement has to be stored all the same.
        self._resting_for = 0

    def keep_placement(self) -> None:
        placement.save(self._settings, self._window.note_placement())
