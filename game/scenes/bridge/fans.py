"""How a hand lies in its seat: each suit in a fan of its own, on one line or several."""

import math
from collections.abc import Sequence
from itertools import groupby

from pygame import Rect

from engine.cards import Card, Suit
from sprites.faces import INDEX_WIDTH
from sprites.style import card_size

# Both are in card widths.
_SUIT_GAP = 0.14
_WIDEST_STEP = 0.42

_SHARE_ON_A_LINE = {1: 1.0, 2: 0.75, 4: 0.55}
"""For each number of lines, the share of a hand that one line has room for. Few hands need more."""
LINE_COUNTS = tuple(_SHARE_ON_A_LINE)


def line_width(cards_each: int, lines: int) -> float:
    """Return the width, in cards, to allow for a hand that lies on so many lines."""
    cards = math.ceil(cards_each * _SHARE_ON_A_LINE[lines])
    return _width(cards, min(cards, len(Suit) // lines), INDEX_WIDTH)


def fanned(cards: Sequence[Card], lines: Sequence[Rect], size: tuple[int, int]) -> list[Rect]:
    """Return a place for each card of a hand whose suits lie together, in the same order.

    The suits are shared equally among `lines`. Cards have `size`, unless their line holds so
    many that they must shrink to show their ranks.
    """
    lengths = [len(list(suit)) for _, suit in groupby(cards, key=lambda card: card.suit)]
    suits_a_line = len(Suit) // len(lines)
    places = []
    for number, line in enumerate(lines):
        on_this_line = lengths[number * suits_a_line :][:suits_a_line]
        if on_this_line:
            places += _on_a_line(on_this_line, line, size[0], is_centred=len(lines) == 1)
    return places


def _on_a_line(
    suit_lengths: Sequence[int], line: Rect, widest: int, is_centred: bool
) -> list[Rect]:
    cards = sum(suit_lengths)
    suits = len(suit_lengths)
    width = min(widest, int(line.width / _width(cards, suits, INDEX_WIDTH)))
    for_the_covered = line.width / width - _width(suits, suits, 0)
    step = min(_WIDEST_STEP, for_the_covered / max(1, cards - suits))
    spare = line.width - width * _width(cards, suits, step)
    left = line.left + (spare / 2 if is_centred else 0)
    places = []
    for length in suit_lengths:
        lefts = (round(left + width * step * index) for index in range(length))
        places += [Rect((each, line.top), card_size(width)) for each in lefts]
        left += width * (_width(length, 1, step) + _SUIT_GAP)
    return places


def _width(cards: int, suits: int, step: float) -> float:
    """Return the width, in cards, of fans in which `step` of each covered card shows."""
    return suits + (cards - suits) * step + (suits - 1) * _SUIT_GAP
