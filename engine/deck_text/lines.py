"""Splits a deck file into numbered lines of cards, and describes what is wrong with them."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import groupby
from typing import NamedTuple

from engine.cards import ACE_TO_KING, ALL_CARDS, Card, Suit
from engine.deck_text.grammar import Reading, is_card_word, likely_word, read_words, words_in
from engine.errors import DeckError
from engine.reasons import Phrase, Reason, Statement

_MOST_FAULTS = 3
_MOST_NAMED = 13
# Without these limits, a 1 MB file of one-letter lines would take seconds to read.
_MOST_LINES = 2_000
_MOST_WORDS = 20_000
_MOST_CHARACTERS = 2_000_000


class DeckFault(Reason):
    TOO_LONG = Phrase("The file holds far more text than a deck of 52 cards.")
    NO_CARDS = Phrase(
        "The file holds no cards. Write them as “ace heart”, “Ace of Hearts” or “AH”."
    )
    LINE = Phrase("Line {line}: {fault}.")
    TYPO = Phrase("Line {line}: {fault}. Did you mean “{likely}”?")
    MORE_LINES = Phrase("{count} more line has faults.", "{count} more lines have faults.")
    COUNT = Phrase(
        "The file holds {count} card where 52 are needed.",
        "The file holds {count} cards where 52 are needed.",
    )
    REPEATS = Phrase(
        "{count} card is there more than once.", "{count} cards are there more than once."
    )
    TWICE_ON_A_LINE = Phrase("“{card.words}” is there twice, on line {line}.")
    TWICE = Phrase("“{card.words}” is there twice, on line {first} and line {second}.")
    OFTEN = Phrase(
        "“{card.words}” is there {count} time, from line {line} on.",
        "“{card.words}” is there {count} times, from line {line} on.",
    )
    MISSING = Phrase("Missing: {cards}.")
    MANY_MISSING = Phrase("Missing: {cards} and {more} more.")
    OTHER_ORDER = Phrase(
        "Its numbers give the cards another order than its lines. Sort by them, or delete them."
    )
    TWO_CARDS = Phrase("Line {line} names two cards, “{card.words}” and “{other.words}”.")
    POSITION = Phrase("It is a FreeCell game in progress, and a whole deck is needed here.")
    PBN = Phrase("It is a PBN file of bridge boards, which the four-player deal opens.")
    LIN = Phrase("It holds bridge boards in LIN, which the four-player deal opens.")
    RICH_TEXT = Phrase("It is rich text. Save it as plain text.")


class Line(NamedTuple):
    number: int
    text: str
    words: list[str]
    reading: Reading

    @staticmethod
    def empty() -> "Line":
        return Line(0, "", [], Reading([]))

    @staticmethod
    def of(number: int, text: str) -> "Line":
        words = words_in(text)
        return Line(number, text, words, read_words(words))

    @staticmethod
    def without_cards(number: int, text: str) -> "Line":
        """Return a line that is to be skipped, whatever its words are."""
        return Line(number, text, ["-"] if words_in(text) else [], Reading([]))

    @property
    def cards(self) -> list[Card]:
        return [] if self.reading.fault else self.reading.cards

    def saying(self, text: str, words: list[str] | None = None) -> "Line":
        """Return a line with the same number but new text.

        The cards are read from `words` if that is given, and otherwise from `text`.
        """
        words = words_in(text) if words is None else words
        return Line(self.number, text, words, read_words(words))


def lines_in(text: str) -> list[Line]:
    """Return the text's lines, leaving out blank ones and a spreadsheet's empty rows.

    Raises DeckError if the text is far too long to be a deck.
    """
    if len(text) > _MOST_CHARACTERS:
        raise DeckError.because(DeckFault.TOO_LONG)
    lines: list[Line] = []
    total = 0
    for number, line in enumerate(text.splitlines(), start=1):
        words = words_in(line) if line.strip() else []
        total += len(words)
        if total > _MOST_WORDS or len(lines) > _MOST_LINES:
            raise DeckError.because(DeckFault.TOO_LONG)
        if words or "#" in line:
            lines.append(Line(number, line, words, read_words(words)))
    return lines


def is_in_order(cards: Sequence[Card]) -> bool:
    """Return whether a deck is unshuffled: it goes suit by suit, or rank by rank."""
    suits = list(groupby(card.suit for card in cards))
    ranks = list(groupby(card.rank for card in cards))
    return len(suits) == len(Suit) or len(ranks) == len(ACE_TO_KING)


def line_faults(lines: list[Line]) -> list[Statement]:
    """Return the faults in the lines that were meant as cards.

    A line of one word, or of mostly unknown words, is taken for a title and is not reported.
    """
    faults = []
    for number, _, words, (_, fault) in lines:
        unknown = [word for word in words if not is_card_word(word)]
        meant_as_cards = len(words) > 1 and len(unknown) <= len(words) / 2
        if fault and meant_as_cards:
            likely = likely_word(unknown[0]) if unknown else None
            reason = DeckFault.TYPO if likely else DeckFault.LINE
            faults.append(reason.about(line=number, fault=fault, likely=likely))
    if len(faults) > _MOST_FAULTS + 1:
        faults[_MOST_FAULTS:] = [DeckFault.MORE_LINES.about(count=len(faults) - _MOST_FAULTS)]
    return faults


def count_faults(lines: list[Line]) -> list[Statement]:
    places = [(card, line.number) for line in lines for card in line.cards]
    counts = Counter(card for card, _ in places)
    if not counts:
        return [DeckFault.NO_CARDS.about()]
    faults = []
    if len(places) != len(ALL_CARDS):
        faults.append(DeckFault.COUNT.about(count=len(places)))
    return faults + repeats(places) + missing_from(counts)


def repeats(places: list[tuple[Card, int]]) -> list[Statement]:
    """Return a fault for each card that appears more than once, or one summary if many do.

    `places` pairs each card with the number of the line that it is on.
    """
    counts = Counter(card for card, _ in places)
    repeated = [card for card, count in counts.items() if count > 1]
    if len(repeated) > _MOST_FAULTS:
        return [DeckFault.REPEATS.about(count=len(repeated))]
    return [_repeat(card, [line for each, line in places if each == card]) for card in repeated]


def missing_from(cards: Collection[Card]) -> list[Statement]:
    deck = (Card(rank, suit) for suit in Suit for rank in ACE_TO_KING)
    missing = [card.words for card in deck if card not in cards]
    more = len(missing) - _MOST_NAMED
    reason = DeckFault.MANY_MISSING if more > 0 else DeckFault.MISSING
    return [reason.about(cards=", ".join(missing[:_MOST_NAMED]), more=more)] if missing else []


def _repeat(card: Card, lines: list[int]) -> Statement:
    if len(lines) > 2:
        return DeckFault.OFTEN.about(card=card, count=len(lines), line=lines[0])
    if lines[0] == lines[1]:
        return DeckFault.TWICE_ON_A_LINE.about(card=card, line=lines[0])
    return DeckFault.TWICE.about(card=card, first=lines[0], second=lines[1])
