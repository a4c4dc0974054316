"""The icon as a file, in each system's format. Both wrappers just hold a PNG."""

import io
import struct

import pygame

from sprites.icon import icon


def png(size: int) -> bytes:
    file = io.BytesIO()
    pygame.image.save(icon(size), file, "icon.png")
    return file.getvalue()


def ico() -> bytes:
    image = png(256)
    # One image, whose width and height of 0 stand for 256, after these 22 bytes.
    return struct.pack("<3H4B2H2I", 0, 1, 1, 0, 0, 0, 0, 1, 32, len(image), 22) + image


def icns() -> bytes:
    image = png(512)
    return struct.pack(">4sI4sI", b"icns", len(image) + 16, b"ic09", len(image) + 8) + image
