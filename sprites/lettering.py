"""Loads the font, and measures and draws text.

The font has no ♣ ♦ ♥ ♠, so those are drawn as shapes.
"""

import functools
import re

import font_source_sans_pro
import pygame
from pygame import Surface

from engine.cards import Suit
from sprites.cache import cached
from sprites.pen import Colour, blank
from sprites.suits import pip

_SUITS = {suit.symbol: suit for suit in Suit}
_PIP_SIZE, _PIP_ADVANCE = 0.72, 0.8


def font_file(bold: bool) -> str:
    name = "SourceSansProSemibold" if bold else "SourceSansPro"
    return str(font_source_sans_pro.font_files_ttf[name])


@functools.lru_cache(maxsize=24)
def font(size: int, bold: bool = False) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(font_file(bold), max(size, 4))


@functools.lru_cache(maxsize=2048)
def text_width(text: str, size: int, bold: bool = False) -> int:
    return sum(
        round(size * _PIP_ADVANCE) if run in _SUITS else font(size, bold).size(run)[0]
        for run in _runs(text)
    )


@cached
def lettering(text: str, size: int, colour: Colour, bold: bool = False) -> Surface:
    """Return one line of text, drawn on a transparent surface."""
    face = font(size, bold)
    line = blank((text_width(text, size, bold), face.get_height()), colour)
    left = 0
    for run in _runs(text):
        width = text_width(run, size, bold)
        if run in _SUITS:
            shape = pip(_SUITS[run], round(size * _PIP_SIZE), colour)
            baseline = face.get_ascent() + round(size * 0.04)
            line.blit(shape, shape.get_rect(bottomright=(left + width, baseline)))
        elif width:
            line.blit(face.render(run, True, colour), (left, 0))
        left += width
    return line


def _runs(text: str) -> list[str]:
    # SDL cannot draw control characters or lone surrogates, so they become "?". Both can occur in
    # file names.
    if not text.isprintable():
        text = "".join(char if char.isprintable() else "?" for char in text)
    return [run for run in re.split("([♣♦♥♠])", text) if run]
