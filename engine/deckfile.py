"""Deck text to cards and back."""

from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from engine.cards import ACE_TO_KING, ALL_CARDS, Card, Suit
from engine.decktext import Reading, is_card_word, likely_word, read_words, words_in
from engine.errors import DeckError
from engine.reasons import Phrase, Reason, Statement

FORMATS = ("words", "board")
Grid = tuple[tuple[str, ...], ...]

_BOARD_SHAPE = [7, 7, 7, 7, 6, 6, 6, 6]
_SUIT_LENGTH = len(ACE_TO_KING)
_MOST_FAULTS, _MOST_NAMED = 3, 13
# A 1 MB file of one-letter lines would take seconds to read through.
_MOST_LINES, _MOST_WORDS = 2_000, 20_000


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


class DeckFile(NamedTuple):
    """The 52 cards in the file's order, and the numbers of the lines that were not cards."""

    cards: tuple[Card, ...]
    skipped_lines: tuple[int, ...] = ()

    @property
    def is_shuffled(self) -> bool:
        """Whether it does not go suit by suit."""
        return any(len({card.suit for card in row}) > 1 for row in _rows(self.cards))

    @property
    def grid(self) -> Grid:
        """The cards as 4 rows of 13 strings."""
        return tuple(tuple(card.words for card in row) for row in _rows(self.cards))


class _Line(NamedTuple):
    number: int
    words: list[str]
    reading: Reading


def read_deck(text: str) -> DeckFile:
    """Read a deck as people write one. Raises DeckError, saying how to mend the text."""
    lines = _lines(text)
    good = [line for line in lines if line.reading.cards and not line.reading.fault]
    cards = [card for line in good for card in line.reading.cards]
    if _is_whole(cards):
        if [len(line.reading.cards) for line in good] == _BOARD_SHAPE:
            rows = zip_longest(*(line.reading.cards for line in good))
            cards = [card for row in rows for card in row if card is not None]
    else:
        # An editor may have wrapped a line between a rank and its suit.
        good = [line for line in lines if line.words and all(map(is_card_word, line.words))]
        cards, fault = read_words([word for line in good for word in line.words])
        if fault or not _is_whole(cards):
            raise DeckError.listing(*_line_faults(lines) or _count_faults(lines))
    used = {line.number for line in good}
    return DeckFile(tuple(cards), tuple(line.number for line in lines if line.number not in used))


def write_deck(cards: Sequence[Card], form: str = "words") -> str:
    """`words` is a card a line; `board` is FreeCell's eight columns, a column a line."""
    if form == "words":
        lines = [card.words for card in cards]
    elif form == "board":
        lines = [" ".join(card.letters for card in cards[column::8]) for column in range(8)]
    else:
        raise ValueError(f"a deck's format is {' or '.join(FORMATS)}, not {form!r}")
    return "".join(f"{line}\n" for line in lines)


def write_grid(grid: Grid) -> str:
    return "".join(f"{' '.join(row)}\n" for row in grid)


def _rows(cards: Sequence[Card]) -> list[Sequence[Card]]:
    return [cards[start : start + _SUIT_LENGTH] for start in range(0, len(cards), _SUIT_LENGTH)]


def _is_whole(cards: list[Card]) -> bool:
    return len(cards) == len(set(cards)) == len(ALL_CARDS)


def _lines(text: str) -> list[_Line]:
    """The lines that say anything: blank ones and a spreadsheet's empty rows do not."""
    lines: list[_Line] = []
    total = 0
    for number, line in enumerate(text.splitlines(), start=1):
        words = words_in(line) if line.strip() else []
        total += len(words)
        if total > _MOST_WORDS or len(lines) > _MOST_LINES:
            raise DeckError.because(DeckFault.TOO_LONG)
        if words or "#" in line:
            lines.append(_Line(number, words, read_words(words)))
    return lines


def _line_faults(lines: list[_Line]) -> list[Statement]:
    """What is wrong in the lines that were meant as cards; a title is not to blame."""
    faults = []
    for number, words, (_, fault) in lines:
        unknown = [word for word in words if not is_card_word(word)]
        meant_as_cards = len(words) > 1 and len(unknown) <= len(words) / 2
        if fault and meant_as_cards:
            likely = likely_word(unknown[0]) if unknown else None
            reason = DeckFault.TYPO if likely else DeckFault.LINE
            faults.append(reason.about(line=number, fault=fault, likely=likely))
    if len(faults) > _MOST_FAULTS + 1:
        faults[_MOST_FAULTS:] = [DeckFault.MORE_LINES.about(count=len(faults) - _MOST_FAULTS)]
    return faults


def _count_faults(lines: list[_Line]) -> list[Statement]:
    places = [
        (card, line.number)
        for line in lines
        if not line.reading.fault
        for card in line.reading.cards
    ]
    counts = Counter(card for card, _ in places)
    if not counts:
        return [DeckFault.NO_CARDS.about()]
    faults = []
    if len(places) != len(ALL_CARDS):
        faults.append(DeckFault.COUNT.about(count=len(places)))
    repeated = [card for card, count in counts.items() if count > 1]
    if len(repeated) > _MOST_FAULTS:
        faults.append(DeckFault.REPEATS.about(count=len(repeated)))
    else:
        faults += [
            _repeat(card, [number for each, number in places if each == card]) for card in repeated
        ]
    deck = (Card(rank, suit) for suit in Suit for rank in ACE_TO_KING)
    if missing := [card.words for card in deck if card not in counts]:
        more = len(missing) - _MOST_NAMED
        reason = DeckFault.MANY_MISSING if more > 0 else DeckFault.MISSING
        faults.append(reason.about(cards=", ".join(missing[:_MOST_NAMED]), more=more))
    return faults


def _repeat(card: Card, lines: list[int]) -> Statement:
    if len(lines) > 2:
        return DeckFault.OFTEN.about(card=card, count=len(lines), line=lines[0])
    if lines[0] == lines[1]:
        return DeckFault.TWICE_ON_A_LINE.about(card=card, line=lines[0])
    return DeckFault.TWICE.about(card=card, first=lines[0], second=lines[1])
