"""Starting SDL's video."""

import os

import pygame

from game.desktop import sdl
from game.desktop.errors import RefusalError

_VIDEO = 0x20


def start_video() -> None:
    """Other threads can run meanwhile. A second call does nothing."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    # The menu entry names this class, on Wayland too. Importing pygame has set another.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "skip3"
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    if not pygame.display.get_init():
        sdl.video().SDL_InitSubSystem(_VIDEO)
    try:
        pygame.display.init()
    except pygame.error as error:
        raise RefusalError(f"cannot open a window: {error}") from error
    driver = pygame.display.get_driver()
    # With no display SDL falls back on a driver that shows nothing, and the game would run unseen.
    if driver in ("offscreen", "dummy") and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise RefusalError("cannot open a window: there is no display")
    if driver == "x11":
        # Frames are drawn in software; sending them through OpenGL only costs time and memory.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
