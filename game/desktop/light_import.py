"""Importing pygame without the optional parts, which take longer to import than it does."""

import os
import sys

# The mixer is imported with the first sound.
_OPTIONAL = ("numpy", "pkg_resources", "pygame.mixer", "pygame.mixer_music", "pygame.scrap")


def import_pygame_lightly() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    unwanted = [name for name in _OPTIONAL if name not in sys.modules]
    sys.modules.update(dict.fromkeys(unwanted))  # type: ignore[arg-type]  # None blocks an import
    try:
        import pygame  # noqa: F401
    finally:
        for name in unwanted:
            del sys.modules[name]
