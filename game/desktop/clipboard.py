"""Copies text to the system's clipboard and pastes text from it. The window must be open.

pygame-ce has clipboard functions that take and return strings. Plain pygame handles only raw bytes,
so this module encodes and decodes them. On Windows those bytes must be UTF-16 with CRLF line ends
and a final zero, even though pygame calls the format UTF-8.
"""

import sys
from contextlib import suppress

import pygame
from pygame import scrap

_PLAIN_TEXT = "text/plain;charset=utf-8"
_IS_WINDOWS = sys.platform == "win32"


def copy(text: str) -> None:
    # Replace lone surrogates, which cannot be encoded. They occur when the text holds a file name.
    text = text.encode(errors="replace").decode()
    with suppress(pygame.error):
        if hasattr(scrap, "put_text"):
            scrap.put_text(text)
        else:
            scrap.init()
            scrap.put(_PLAIN_TEXT, _encoded(text))


def paste() -> str:
    """Return the clipboard's text with LF line ends, or an empty string if it holds no text."""
    # pygame-ce raises UnicodeError if the clipboard holds bytes that are not valid text.
    with suppress(pygame.error, UnicodeError):
        if hasattr(scrap, "get_text"):
            text = str(scrap.get_text())
        else:
            scrap.init()
            text = _decoded(scrap.get(_PLAIN_TEXT) or b"")
        return text.replace("\r\n", "\n")
    return ""


def _encoded(text: str) -> bytes:
    if _IS_WINDOWS:
        return (text.replace("\n", "\r\n") + "\0").encode("utf-16-le")
    return text.encode()


def _decoded(data: bytes) -> str:
    """Decode the clipboard's bytes as far as the first zero character.

    Windows hands over its whole block of memory, including whatever lies after the zero.
    """
    return data.decode("utf-16-le" if _IS_WINDOWS else "utf-8", "replace").partition("\0")[0]
