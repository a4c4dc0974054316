"""The calls of pygame's own SDL that pygame and pygame-ce do not both offer.

Unlike pygame's calls, these let other threads run meanwhile.
"""

import ctypes
import sys
from ctypes import CDLL, c_void_p
from functools import cache
from importlib import import_module

FULL_SCREEN_DESKTOP, MAXIMISED = 0x1001, 0x80


def video() -> CDLL:
    return _library("pygame.display", "SDL2.dll")


def mixer() -> CDLL:
    library = _library("pygame.mixer", "SDL2_mixer.dll")
    library.Mix_QuickLoad_RAW.restype = c_void_p
    return library


def open_window() -> c_void_p:
    """The game has only one, and SDL numbers them from 1."""
    find = video().SDL_GetWindowFromID
    find.restype = c_void_p
    return c_void_p(next(filter(None, map(find, range(1, 100_000)))))


@cache
def _library(module: str, windows_name: str) -> CDLL:
    """Windows finds a loaded library by its name; other systems, through a module that uses it."""
    path = import_module(module).__file__
    if sys.platform == "win32":
        # Loading it by name would, in the bundle, load a second copy.
        find = ctypes.WinDLL("kernel32").GetModuleHandleW
        find.restype = c_void_p
        return CDLL(windows_name, handle=find(windows_name))
    return CDLL(path)
