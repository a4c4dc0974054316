"""Splits a line of a deck file into words, and reads the words as cards.

A card is a rank and a suit, in either order. A rank is a word, a letter or digits; a suit is a
word, a letter or a symbol. Letter case, separators, plural suits and "of" are ignored.
"""

import re
import unicodedata
from collections.abc import Iterator
from difflib import get_close_matches
from typing import NamedTuple

from engine.cards import Card, Rank, Suit
from engine.reasons import Phrase, Reason, Statement

_RANKS = {name.lower(): rank for rank in Rank for name in (rank.word, rank.letter, str(rank.value))}
_RANKS["1"] = Rank.ACE
_SUITS = {name: suit for suit in Suit for name in (suit.value, f"{suit}s", suit.letter.lower())}
_VOCABULARY: dict[str, Rank | Suit] = {**_RANKS, **_SUITS}
_FULL_WORDS = [rank.word for rank in Rank] + [suit.value for suit in Suit]

_RANK = "|".join(_RANKS)
_SUIT = "|".join(_SUITS)
_JOINED = f"({_RANK})(?:of)?({_SUIT})|({_SUIT})({_RANK})|of({_SUIT})"
_WORD = r"[^\W\d_]+|\d+|[♠-♧🂡-🃟]"
_LONGEST_QUOTE = 24


class WordFault(Reason):
    UNKNOWN = Phrase("“{word}” is not a rank or a suit")
    NO_SUIT = Phrase("“{word}” has no suit")
    NO_RANK = Phrase("“{word}” has no rank")


class Reading(NamedTuple):
    """The cards read from a list of words. If `fault` is set, the words are not all valid cards."""

    cards: list[Card]
    fault: Statement | None = None


def words_in(line: str) -> list[str]:
    """Return a line's words in lower case, with codes such as `10H` split into rank and suit.

    Suit and card symbols become words too. A `#` starts a comment.
    """
    plain = unicodedata.normalize("NFKC", line).casefold()
    return [part for word in re.findall(_WORD, _uncommented(plain)) for part in _parts(word)]


def read_words(words: list[str]) -> Reading:
    reading = _paired(words)
    if reading.fault and words[0].isdecimal():
        # The leading number may be a list's or a spreadsheet's row number, so try without it.
        unnumbered = _paired(words[1:])
        if unnumbered.cards and not unnumbered.fault:
            return unnumbered
    return reading


def is_card_word(word: str) -> bool:
    return word in _VOCABULARY


def is_suit_word(word: str) -> bool:
    return word in _SUITS


def rank_named(word: str) -> Rank | None:
    return _RANKS.get(word)


def suit_named(word: str) -> Suit | None:
    return _SUITS.get(word)


def likely_word(word: str) -> str | None:
    return next(iter(get_close_matches(word[:_LONGEST_QUOTE], _FULL_WORDS, 1, 0.7)), None)


def _uncommented(line: str) -> str:
    return re.split(r"(?:^|\s)#(?!\d)", line, maxsplit=1)[0]


def _parts(word: str) -> Iterator[str]:
    if not word.isalnum():
        # A symbol is read from its Unicode name, such as PLAYING CARD TEN OF HEARTS.
        named = [part for part in unicodedata.name(word, "").lower().split() if is_card_word(part)]
        yield from named or [word]
    elif not is_card_word(word) and (joined := re.fullmatch(_JOINED, word)):
        yield from filter(None, joined.groups())
    elif word != "of":
        yield word.lstrip("0") or word


def _paired(words: list[str]) -> Reading:
    if unknown := next((word for word in words if not is_card_word(word)), None):
        return Reading([], WordFault.UNKNOWN.about(word=unknown[:_LONGEST_QUOTE]))
    cards = []
    for first, second in zip(words[::2], [*words[1::2], ""], strict=False):
        if first in _RANKS and second in _SUITS:
            cards.append(Card(_RANKS[first], _SUITS[second]))
        elif first in _SUITS and second in _RANKS and words[0] in _SUITS:
            cards.append(Card(_RANKS[second], _SUITS[first]))
        else:
            reason = WordFault.NO_SUIT if first in _RANKS else WordFault.NO_RANK
            return Reading(cards, reason.about(word=first))
    return Reading(cards)
