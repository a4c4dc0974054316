"""Reads the text of a deck file into 52 cards, and writes cards back as text."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from engine.bridge.formats.kinds import is_lin, is_pbn
from engine.cards import ACE_TO_KING, ALL_CARDS, Card
from engine.deck_text.forms import (
    groupings,
    under_suit_headings,
    unlabelled,
    with_codes_apart,
    with_zero_for_ten,
)
from engine.deck_text.grammar import is_card_word, read_words
from engine.deck_text.lines import DeckFault, Line, count_faults, is_in_order, line_faults, lines_in
from engine.deck_text.positions import BOARD_SHAPE, ROWS_SHAPE, is_position
from engine.deck_text.records import as_records
from engine.errors import DeckError

FORMATS = ("words", "board")
Grid = tuple[tuple[str, ...], ...]

_SUIT_LENGTH = len(ACE_TO_KING)
_ABOUT_EIGHT = range(7, 10)


class DeckFile(NamedTuple):
    """The 52 cards in the file's order, and the numbers of the lines that were not cards."""

    cards: tuple[Card, ...]
    skipped_lines: tuple[int, ...] = ()

    @property
    def is_shuffled(self) -> bool:
        """Whether the cards are mixed, and go neither suit by suit nor rank by rank."""
        return not is_in_order(self.cards)

    @property
    def grid(self) -> Grid:
        """The cards as 4 rows of 13 strings. An unshuffled deck has a suit to a row."""
        cards = list(self.cards)
        if not self.is_shuffled:
            suits = [card.suit for card in cards]
            cards.sort(key=lambda card: suits.index(card.suit))
        return tuple(tuple(card.words for card in row) for row in _rows(cards))


class BoardFile(DeckFile):
    """A deck file that listed FreeCell's eight columns. Its cards are in dealing order."""


class LooseFile(DeckFile):
    """A deck file that looks like a FreeCell board but is not one.

    The file has seven to nine groups of cards, but their sizes are wrong for a board. The cards are
    kept in the order listed.
    """


def read_deck(text: str) -> DeckFile:
    """Return the deck that the text lists, accepting the many forms that people write.

    Raises DeckError if the text is not one whole deck. The message says how to correct the text.

    >>> text = ", ".join(f"{rank}{suit}" for suit in "SHDC" for rank in "A23456789TJQK")
    >>> deck = read_deck(text)
    >>> deck.cards[0].words, deck.is_shuffled
    ('ace spade', False)
    """
    if is_pbn(text):
        raise DeckError.because(DeckFault.PBN)
    if is_lin(text):
        raise DeckError.because(DeckFault.LIN)
    if is_position(text):
        raise DeckError.because(DeckFault.POSITION)
    lines = lines_in(text)
    if deck := _whole(lines):
        return deck
    if text.lstrip().startswith("{\\rtf"):
        raise DeckError.because(DeckFault.RICH_TEXT)
    if _is_two_decks(lines):
        raise DeckError.listing(*count_faults(lines))
    spaced = [unlabelled(with_codes_apart(line)) for line in lines]
    tries = [
        [] if _has_a_card_a_line(lines) else as_records(text),
        list(map(unlabelled, lines)),
        under_suit_headings(lines),
        spaced,
        with_zero_for_ten(spaced),
    ]
    if deck := next(filter(None, map(_whole, tries)), None):
        return deck
    nearest = max(lines, *tries, key=lambda each: sum(len(line.cards) for line in each))
    # The nearest try may have dropped a whole misspelt column, which a count would not explain.
    typos = [fault for fault in line_faults(lines) if fault.reason is DeckFault.TYPO]
    raise DeckError.listing(*line_faults(nearest) or typos or count_faults(nearest))


def write_deck(cards: Sequence[Card] | DeckFile, form: str = "words") -> str:
    """Return the cards, or a deck that `read_deck` returned, as the text of a deck file.

    The `words` form has one card on each line. The `board` form has one of FreeCell's eight columns
    on each line.

    >>> from engine import Deck
    >>> deck = Deck.numbered(1)
    >>> board = write_deck([deck.card() for _ in range(52)], "board")
    >>> board.splitlines()[0]
    'JD KD 2S 4C 3S 6D 6S'
    >>> write_deck(read_deck(board)).splitlines()[:2]
    ['jack diamond', 'two diamond']
    """
    if isinstance(cards, DeckFile):
        cards = cards.cards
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


def _whole(lines: list[Line]) -> DeckFile | None:
    good = [line for line in lines if line.cards]
    cards = [card for line in good for card in line.cards]
    if not _is_whole(cards):
        # Try again with the lines joined together, in case an editor wrapped a line between a rank
        # and its suit.
        good = [line for line in lines if line.words and all(map(is_card_word, line.words))]
        cards, fault = read_words([word for line in good for word in line.words])
        if fault or not _is_whole(cards):
            return None
    used = {line.number for line in good}
    skipped = tuple(line.number for line in lines if line.words or "#" in line.text)
    skipped = tuple(number for number in skipped if number not in used)
    shapes = [sizes for sizes in groupings(good) if sum(sizes) == len(cards)]
    if BOARD_SHAPE in shapes:
        return BoardFile(_across(cards, BOARD_SHAPE), skipped)
    if [4] * _SUIT_LENGTH in shapes:
        by_suit = DeckFile(_across(cards, [4] * _SUIT_LENGTH), skipped)
        if all(len({card.suit for card in row}) == 1 for row in _rows(by_suit.cards)):
            return by_suit
    is_loose = ROWS_SHAPE not in shapes and any(len(sizes) in _ABOUT_EIGHT for sizes in shapes)
    return (LooseFile if is_loose else DeckFile)(tuple(cards), skipped)


def _has_a_card_a_line(lines: list[Line]) -> bool:
    """Return whether most of a deck is there as one card on each line, with nothing beside it."""
    return sum(len(line.cards) == 1 for line in lines) > len(ALL_CARDS) / 2


def _is_two_decks(lines: list[Line]) -> bool:
    """Return whether each line has two cards, and mostly different ones: two decks side by side."""
    pairs = [line.cards for line in lines if len(line.cards) == 2]
    different = sum(first != second for first, second in pairs)
    return len(pairs) >= len(ALL_CARDS) and different > len(pairs) / 2


def _across(cards: list[Card], sizes: list[int]) -> tuple[Card, ...]:
    """Split the cards into groups of `sizes`, and return them read across the groups.

    The first card of each group comes first, then the second of each, and so on.
    """
    rest = iter(cards)
    groups = [[next(rest) for _ in range(size)] for size in sizes]
    return tuple(card for row in zip_longest(*groups) for card in row if card)
