"""Loads the font, and measures and draws text.

The font has no ♣ ♦ ♥ ♠, so those are drawn as shapes.
"""

import functools
import math
import re

import font_source_sans_pro
import pygame
from pygame import Surface

from engine.cards import Suit
from sprites.cache import cached
from sprites.pen import Colour, blank
from sprites.suits import pip

_SUITS = {suit.symbol: suit for suit in Suit}
_PIP_SIZE = 0.8
_PIP_ADVANCE = 0.84

# SDL_ttf rounds each letter's width and place to whole pixels, which in small text is enough to
# close a space or to open a gap inside a word. So text is set at least this large, and scaled down.
_SETTING_SIZE = 64
# The font's own space is only 0.2 of its size, so this much is added to it.
_EXTRA_SPACE = 0.03


def font_file(bold: bool) -> str:
    name = "SourceSansProSemibold" if bold else "SourceSansPro"
    return str(font_source_sans_pro.font_files_ttf[name])


@functools.lru_cache(maxsize=48)
def font(size: int, bold: bool = False) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(font_file(bold), max(size, 4))


@functools.lru_cache(maxsize=2048)
def text_width(text: str, size: int, bold: bool = False) -> int:
    oversize = _oversize(size)
    return math.ceil(sum(_advance(run, size * oversize, bold) for run in _runs(text)) / oversize)


@cached
def lettering(text: str, size: int, colour: Colour, bold: bool = False) -> Surface:
    """Return one line of text, drawn on a transparent surface."""
    oversize = _oversize(size)
    face = font(size, bold)
    large = font(size * oversize, bold)
    width, height = max(1, text_width(text, size, bold)), face.get_height()
    sheet = blank((width * oversize, height * oversize), colour)
    # The baseline and the suits lie on whole pixels of the finished line, to stay sharp.
    baseline = face.get_ascent() * oversize
    left = 0
    for run in _runs(text):
        advance = _advance(run, size * oversize, bold)
        if run in _SUITS:
            shape = pip(_SUITS[run], round(size * _PIP_SIZE) * oversize, colour)
            right = (left + advance) // oversize * oversize
            foot = baseline + round(size * 0.07) * oversize
            sheet.blit(shape, shape.get_rect(bottomright=(right, foot)))
        elif advance and run != " ":
            sheet.blit(large.render(run, True, colour), (left, baseline - large.get_ascent()))
        left += advance
    return pygame.transform.smoothscale(sheet, (width, height))


def _oversize(size: int) -> int:
    return math.ceil(_SETTING_SIZE / max(size, 1))


def _advance(run: str, size: int, bold: bool) -> int:
    """Return how many pixels a word, a space or a suit symbol takes up in the line."""
    if run in _SUITS:
        return round(size * _PIP_ADVANCE)
    return font(size, bold).size(run)[0] + (round(size * _EXTRA_SPACE) if run == " " else 0)


def _runs(text: str) -> list[str]:
    """Split the text into words, spaces and suit symbols."""
    # SDL cannot draw control characters or lone surrogates, so they become "?". Both can occur in
    # file names.
    if not text.isprintable():
        text = "".join(char if char.isprintable() else "?" for char in text)
    return [run for run in re.split("([ ♣♦♥♠])", text) if run]
