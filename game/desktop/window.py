"""The real window: opening it, and putting frames in it."""

import os
import warnings

import pygame
from pygame import Surface

from game.desktop.errors import RefusalError
from game.desktop.repaint import Blit, changed_region
from sprites.felt import felt
from sprites.icon import icon
from sprites.pen import Size

DEFAULT_SIZE = (1280, 800)
_SMALLEST = (320, 240)


class Window:
    def __init__(self, size: Size | None = None) -> None:
        _start_video()
        desktop = pygame.display.get_desktop_sizes()[0]
        pygame.display.set_caption("Skip-3")
        pygame.display.set_icon(icon(64))
        pygame.display.set_mode(fitted_size(size or DEFAULT_SIZE, desktop), pygame.RESIZABLE)
        pygame.key.set_repeat(350, 45)
        self._windowed_size: Size | None = None
        self._felt = Surface((0, 0))
        self._shown: list[Blit] | None = None
        self._snapshot: Surface | None = None

    @property
    def surface(self) -> Surface:
        surface = pygame.display.get_surface()
        assert surface is not None
        return surface

    @property
    def size(self) -> Size:
        return self.surface.get_size()

    @property
    def is_full_screen(self) -> bool:
        return self._windowed_size is not None

    def toggle_full_screen(self) -> None:
        if self._windowed_size:
            # X11 ignores the size that comes with leaving full screen, and pygame-ce warns of it.
            with warnings.catch_warnings(action="ignore"):
                pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE)
                pygame.event.pump()
                pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE)
            self._windowed_size = None
        else:
            self._windowed_size = self.size
            pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
        self.invalidate()

    def set_title(self, title: str) -> None:
        if pygame.display.get_caption()[0] != title:
            pygame.display.set_caption(title)

    def invalidate(self) -> None:
        """Have the next frame painted whole."""
        self._shown = None

    def present(self, blits: list[Blit], size: Size) -> None:
        surface, self._snapshot = self.surface, None
        if self._felt.get_size() != size:
            self._felt, self._shown = felt(size), None
        whole = self._shown is None
        region = surface.get_rect() if whole else changed_region(self._shown or [], blits)
        self._shown = blits
        if region:
            surface.set_clip(region)
            surface.blit(self._felt, (0, 0))
            surface.blits(blits, False)
            surface.set_clip(None)
            pygame.display.update(region)

    def stretch(self) -> None:
        """Scale the last frame to the window: quick enough to follow a dragged edge."""
        if self._snapshot is None:
            # The felt is made anew for the new size anyway, so it can serve as the snapshot.
            self._snapshot, self._felt = self._felt, Surface((0, 0))
            self._snapshot.blits(self._shown or [], False)
        surface = self.surface
        if self._snapshot.get_bitsize() != surface.get_bitsize():
            self._snapshot = self._snapshot.convert(surface)
        pygame.transform.scale(self._snapshot, surface.get_size(), surface)
        pygame.display.flip()


def fitted_size(wanted: Size, desktop: Size) -> Size:
    """Leaves room for the title bar and a panel."""
    width = max(_SMALLEST[0], min(wanted[0], desktop[0]))
    return width, max(_SMALLEST[1], min(wanted[1], desktop[1] - 80))


def _start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "skip3")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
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
