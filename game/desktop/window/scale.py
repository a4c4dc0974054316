"""Works out how much to enlarge the game on a high-density display. A scale of 1 is 96 DPI."""

import ctypes
import re
import sys

import pygame

from sprites.pen import Size

_ORDINARY_DPI, _ORDINARY_SCREEN, _LARGEST = 96, (1920, 1080), 4


def display_scale(desktop: Size) -> float:
    return scale_for(desktop, _chosen_dpi())


def scale_for(desktop: Size, dpi: float) -> float:
    """Return the scale for a desktop of this size and this DPI setting.

    If `dpi` is above 96, the scale is `dpi / 96`, up to a limit. Otherwise the scale is how many
    whole times larger the desktop is than 1920 × 1080, so a 4K screen gives 2.
    """
    if dpi > _ORDINARY_DPI:
        return min(dpi / _ORDINARY_DPI, _LARGEST)
    return max(1, min(max(desktop) // _ORDINARY_SCREEN[0], min(desktop) // _ORDINARY_SCREEN[1]))


def _chosen_dpi() -> float:
    """Return the DPI set in the desktop's settings on Windows and X11, and 96 elsewhere.

    macOS and Wayland need no DPI, because they enlarge the window themselves.
    """
    if sys.platform == "win32":
        return float(ctypes.windll.user32.GetDpiForSystem())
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
