"""Text on the system's clipboard. It needs an open window."""

from contextlib import suppress

import pygame


def copy(text: str) -> None:
    import pygame.scrap as scrap

    with suppress(pygame.error):
        if hasattr(scrap, "put_text"):
            scrap.put_text(text)
        else:
            scrap.init()
            scrap.put(_PLAIN_TEXT, text.encode())


def paste() -> str:
    import pygame.scrap as scrap

    with suppress(pygame.error):
        if hasattr(scrap, "get_text"):
            return str(scrap.get_text())
        scrap.init()
        return (scrap.get(_PLAIN_TEXT) or b"").decode(errors="replace").rstrip("\0")
    return ""


_PLAIN_TEXT = "text/plain;charset=utf-8"
