"""Opens the system's window, with a drawing surface at the screen's full resolution.

Windows and X11 measure a window in pixels, so `pygame.display` is enough there.

macOS and Wayland measure it in points, each of which may be several pixels wide. They stretch the
picture unless the window asks for high DPI. `pygame.display` cannot ask for that, so on those
systems the window is opened by calling SDL directly.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import c_int, c_void_p

import pygame
from pygame import Rect, Surface

from game.desktop import sdl
from sprites.pen import Size

_HIDDEN = 0x8
_RESIZABLE = 0x20
_HIGH_DPI = 0x2000


class Display:
    """A window that the system measures in pixels. `handle` is SDL's pointer to it."""

    def __init__(self, title: str, size: Size, monitor: int, is_hidden: bool) -> None:
        pygame.display.set_caption(title)
        flags = pygame.RESIZABLE | (pygame.HIDDEN if is_hidden else 0)
        pygame.display.set_mode(size, flags, display=monitor)
        self.handle = sdl.open_window()

    @property
    def surface(self) -> Surface:
        surface = pygame.display.get_surface()
        assert surface is not None
        return surface

    def update(self, region: Rect) -> None:
        """Show the part of `surface` that lies in `region`."""
        pygame.display.update(region)

    def set_icon(self, icon: Surface) -> None:
        pygame.display.set_icon(icon)


class DenseDisplay(Display):
    """A window that the system measures in points. Its `size` is given in points."""

    def __init__(self, title: str, size: Size, monitor: int, is_hidden: bool) -> None:
        place = sdl.CENTRED_ON_MONITOR | monitor
        flags = _RESIZABLE | _HIGH_DPI | (_HIDDEN if is_hidden else 0)
        self.handle = sdl.pointer("SDL_CreateWindow", title.encode(), place, place, *size, flags)
        if not self.handle:
            raise pygame.error(pygame.get_error())
        self._surface = Surface((0, 0))

    @property
    def surface(self) -> Surface:
        size = sdl.pair("SDL_GetWindowSizeInPixels", self.handle)
        if size != self._surface.get_size():
            self._surface = Surface(size, depth=32)
        return self._surface

    def update(self, region: Rect) -> None:
        area = (c_int * 4)(*region.clip(self._surface.get_rect()))
        shown = sdl.pointer("SDL_GetWindowSurface", self.handle)
        with _lent_to_sdl(self._surface) as drawn:
            sdl.video().SDL_UpperBlit(drawn, area, shown, area)
        sdl.video().SDL_UpdateWindowSurfaceRects(self.handle, area, 1)

    def set_icon(self, icon: Surface) -> None:
        with _lent_to_sdl(icon) as picture:
            sdl.video().SDL_SetWindowIcon(self.handle, picture)


def open_display(title: str, size: Size, monitor: int, is_hidden: bool) -> Display:
    """Open the kind of window that this system needs, or raise pygame.error."""
    driver = pygame.display.get_driver()
    # On Wayland SDL shows even a software picture through EGL, and can crash if that fails to load.
    if driver == "wayland" and sdl.video().SDL_GL_LoadLibrary(None) != 0:
        raise pygame.error("Wayland needs EGL and OpenGL. Install them, or set SDL_VIDEODRIVER=x11")
    kind = DenseDisplay if driver in ("cocoa", "wayland") else Display
    return kind(title, size, monitor, is_hidden)


@contextmanager
def _lent_to_sdl(surface: Surface) -> Iterator[c_void_p]:
    """Yield an SDL surface that shares the pixels of a pygame surface."""
    shape = (*surface.get_size(), surface.get_bitsize(), surface.get_pitch(), *surface.get_masks())
    lent = sdl.pointer("SDL_CreateRGBSurfaceFrom", c_void_p(surface._pixels_address), *shape)
    yield lent
    sdl.video().SDL_FreeSurface(lent)
