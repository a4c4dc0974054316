"""Turns text into words for a screen reader, so that `J♥` becomes "jack of hearts".

Also defines `SpokenItem`, an item on the table that a screen reader can visit.
"""

import re
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from pygame import Rect

from engine.cards import Card, Rank, Suit
from engine.reasons import Phrase
from game.words import tr, tr_phrase

_RANKS = (
    *(Phrase("two"), Phrase("three"), Phrase("four"), Phrase("five"), Phrase("six")),
    *(Phrase("seven"), Phrase("eight"), Phrase("nine"), Phrase("ten")),
    *(Phrase("jack"), Phrase("queen"), Phrase("king"), Phrase("ace")),
)
# Each suit has two phrases: its name alone, and its name as part of a card's name. Some languages
# use a different form of the word in each.
_SUITS = (
    (Phrase("clubs"), Phrase("{rank} of clubs")),
    (Phrase("diamonds"), Phrase("{rank} of diamonds")),
    (Phrase("hearts"), Phrase("{rank} of hearts")),
    (Phrase("spades"), Phrase("{rank} of spades")),
)
_BY_CODE = dict(zip((rank.code for rank in Rank), _RANKS, strict=True))
_BY_SYMBOL = dict(zip((suit.symbol for suit in Suit), _SUITS, strict=True))


def spoken(text: str) -> str:
    """Return `text` as it should be spoken, with card and suit symbols turned into words.

    Any "…" is removed, because a screen reader would read the dots aloud.
    """
    text = re.sub("(10|[2-9JQKA])?([♣♦♥♠])(?=(.?))", _card_in_words, text.replace("…", ""))
    return " ".join(text.split())


def _card_in_words(card: re.Match[str]) -> str:
    alone, with_rank = _BY_SYMBOL[card[2]]
    name = tr_phrase(with_rank, rank=tr_phrase(_BY_CODE[card[1]])) if card[1] else tr_phrase(alone)
    return f"{name} " if card[3].isalnum() else name


class SpokenItem(NamedTuple):
    """Something on the table that a screen reader can visit, such as a card, a pile or a hand.

    `run`, if given, is called when the player activates the item through the screen reader.
    """

    key: Hashable
    name: str
    rect: Rect
    run: Callable[[], object] | None = None
    has_focus: bool = False


def spoken_row(name: str, cards: Sequence[Card]) -> str:
    listed = ", ".join(card.label for card in cards) or tr("empty")
    return tr("{name}: {cards}", name=name, cards=listed)
