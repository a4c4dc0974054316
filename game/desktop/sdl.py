"""Imports pygame quickly, and gives direct access to the SDL libraries that it loads.

The game calls SDL directly for features that pygame or pygame-ce lacks, such as reading the
player's preferred languages. A direct call also releases the GIL, so other threads keep running.
"""

import ctypes
import os
import sys
import warnings
from ctypes import CDLL, POINTER, Structure, byref, c_char_p, c_int, c_uint8, c_void_p
from functools import cache
from importlib import import_module

FULL_SCREEN_DESKTOP = 0x1001
MAXIMISED = 0x80
CENTRED_ON_MONITOR = 0x2FFF0000


def video() -> CDLL:
    return _library("pygame.display", "SDL2.dll")


def mixer() -> CDLL:
    library = _library("pygame.mixer", "SDL2_mixer.dll")
    library.Mix_QuickLoad_RAW.restype = c_void_p
    return library


def pointer(function: str, *arguments: object) -> c_void_p:
    """Call an SDL function that returns a pointer. The result is false if the call failed."""
    call = getattr(video(), function)
    call.restype = c_void_p
    return c_void_p(call(*arguments))


def pair(function: str, window: c_void_p) -> tuple[int, int]:
    """Call an SDL function that gives two numbers about a window, such as its width and height."""
    first = c_int()
    second = c_int()
    getattr(video(), function)(window, byref(first), byref(second))
    return first.value, second.value


def open_window() -> c_void_p:
    """Return SDL's handle for the game's only window, which must already be open.

    SDL numbers its windows from 1, so the handle is found by trying each number in turn.
    """
    return next(filter(None, (pointer("SDL_GetWindowFromID", each) for each in range(1, 100_000))))


class _SystemInfo(Structure):
    """SDL's `SDL_SysWMinfo` struct, which holds the operating system's handles for a window.

    On Windows and macOS, `handles[0]` is the handle of the window itself.
    """

    _fields_ = (("version", c_uint8 * 3), ("system", c_int), ("handles", c_void_p * 16))


def native_window(window: c_void_p) -> int:
    """Return the system's own handle for a window: an HWND on Windows, an NSWindow on macOS."""
    info = _SystemInfo()
    video().SDL_GetVersion(info.version)
    video().SDL_GetWindowWMInfo(window, byref(info))
    return int(info.handles[0])


@cache
def _library(module: str, windows_name: str) -> CDLL:
    """Return the copy of an SDL library that the pygame module `module` has loaded.

    On Windows, the library is looked up by its DLL name, `windows_name`. Elsewhere, opening the
    pygame module's own file gives access to the SDL functions that it links to.
    """
    path = import_module(module).__file__
    if sys.platform == "win32":
        # Use the handle of the DLL that is already loaded. In a self-contained build, loading the
        # DLL by name would load a second copy.
        find = ctypes.WinDLL("kernel32").GetModuleHandleW
        find.restype = c_void_p
        return CDLL(windows_name, handle=find(windows_name))
    return CDLL(path)


class _Locale(Structure):
    _fields_ = (("language", c_char_p), ("country", c_char_p))


def preferred_languages() -> list[str]:
    """Return the player's languages as codes such as `de`, the most preferred first."""
    names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    if chosen := next(filter(None, map(os.environ.get, names)), ""):
        return [each[:2] for each in chosen.split(":")]
    if sys.platform == "linux":
        return []
    ask = video().SDL_GetPreferredLocales
    ask.restype = POINTER(_Locale)
    locales = ask()
    found = list[str]()
    while locales and (language := locales[len(found)].language):
        found.append(language.decode())
    return found


# These pygame modules are skipped at launch. The mixer is imported later, for the first sound.
_PARTS = "mixer mixer_music sprite threads sysfont cursors mask pixelcopy pixelarray fastevent"
_OPTIONAL = ("numpy", "pkg_resources", *(f"pygame.{part}" for part in _PARTS.split()))


def import_pygame_lightly() -> None:
    """Import pygame without the optional modules that would slow down the launch."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    unwanted = [name for name in _OPTIONAL if name not in sys.modules]
    sys.modules.update(dict.fromkeys(unwanted))  # type: ignore[arg-type]  # None blocks an import
    try:
        with warnings.catch_warnings(action="ignore", category=RuntimeWarning):
            import pygame
    finally:
        for name in unwanted:
            del sys.modules[name]
    # Blocking pygame.sysfont above makes pygame mark pygame.font as missing too. Put it back.
    import pygame.font

    pygame.font = sys.modules["pygame.font"]
