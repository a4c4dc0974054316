"""Importing pygame without the optional parts, which take longer to import than it does."""

import os
import sys
import warnings

# The mixer is imported with the first sound.
_PARTS = (
    "mixer mixer_music scrap sprite threads sysfont cursors mask pixelcopy pixelarray fastevent"
)
_OPTIONAL = ("numpy", "pkg_resources", *(f"pygame.{part}" for part in _PARTS.split()))


def import_pygame_lightly() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    unwanted = [name for name in _OPTIONAL if name not in sys.modules]
    sys.modules.update(dict.fromkeys(unwanted))  # type: ignore[arg-type]  # None blocks an import
    try:
        with warnings.catch_warnings(action="ignore", category=RuntimeWarning):
            import pygame
    finally:
        for name in unwanted:
            del sys.modules[name]
    # pygame takes the lack of system fonts for the lack of all fonts.
    import pygame.font

    pygame.font = sys.modules["pygame.font"]
