"""Encodes the game's icon as PNG, Windows ICO or macOS ICNS. The last two each wrap a PNG."""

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
    # The 22-byte header declares one image. A width and height of 0 stand for 256.
    return struct.pack("<3H4B2H2I", 0, 1, 1, 0, 0, 0, 0, 1, 32, len(image), 22) + image


def icns() -> bytes:
    image = png(512)
    return struct.pack(">4sI4sI", b"icns", len(image) + 16, b"ic09", len(image) + 8) + image
