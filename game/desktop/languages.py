"""The languages that the player has asked their system for."""

import os
import sys
from ctypes import POINTER, Structure, c_char_p

from game.desktop import sdl


class _Locale(Structure):
    _fields_ = (("language", c_char_p), ("country", c_char_p))


def preferred_languages() -> list[str]:
    """Codes such as `de`, the most wanted first."""
    names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    if chosen := next(filter(None, map(os.environ.get, names)), ""):
        return [each[:2] for each in chosen.split(":")]
    if sys.platform == "linux":
        return []
    ask = sdl.video().SDL_GetPreferredLocales
    ask.restype = POINTER(_Locale)
    locales, found = ask(), list[str]()
    while locales and (language := locales[len(found)].language):
        found.append(language.decode())
    return found
