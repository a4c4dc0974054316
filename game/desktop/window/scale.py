"""Works out how much to enlarge the game on a high-density display. A scale of 1 is 96 DPI."""

import ctypes
import re

import pygame

from game.desktop import sdl
from sprites.pen import Size

_ORDINARY_DPI = 96
_ORDINARY_SCREEN = (1920, 1080)
_LARGEST = 4


def display_scale(monitor: int) -> float:
    """Return the scale that the game must apply itself on a monitor.

    This leaves out the scale of macOS and Wayland, which give the window more pixels instead.
    """
    return scale_for(pygame.display.get_desktop_sizes()[monitor], _chosen_dpi(monitor))


def scale_for(desktop: Size, dpi: float) -> float:
    """Return the scale for a desktop of this size and this DPI setting.

    If `dpi` is above 96, the scale is `dpi / 96`, up to a limit. Otherwise the scale is how many
    whole times larger the desktop is than 1920 × 1080, so a 4K screen gives 2.
    """
    if dpi > _ORDINARY_DPI:
        return min(dpi / _ORDINARY_DPI, _LARGEST)
    return max(1, min(max(desktop) // _ORDINARY_SCREEN[0], min(desktop) // _ORDINARY_SCREEN[1]))


def _chosen_dpi(monitor: int) -> float:
    """Return the DPI set in the desktop's settings on Windows and X11, and 96 elsewhere."""
    if pygame.display.get_driver() == "windows":
        dpi = ctypes.c_float(_ORDINARY_DPI)
        sdl.video().SDL_GetDisplayDPI(monitor, None, ctypes.byref(dpi), None)
        return dpi.value
    if pygame.display.get_driver() == "x11":
        # Read Xft.dpi, because SDL gives the monitor's physical density, not the desktop's setting.
        found = re.search(rb"^Xft\.dpi:\s*(\d+(\.\d+)?)", _x_resources(), re.MULTILINE)
        return float(found[1]) if found else _ORDINARY_DPI
    return _ORDINARY_DPI


def _x_resources() -> bytes:
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    xlib.XResourceManagerString.restype = ctypes.c_char_p
    if not (display := ctypes.c_void_p(xlib.XOpenDisplay(None))):
        return b""
    resources: bytes | None = xlib.XResourceManagerString(display)
    xlib.XCloseDisplay(display)
    return resources or b""
