"""Reads and writes a FreeCell game in progress, in the text format of Freecell Solver."""

import re
from itertools import islice, pairwise

from engine.cards import ACE_TO_KING, ALL_CARDS, Card, Suit
from engine.deals import SetPosition
from engine.deck_text.forms import groupings, unlabelled
from engine.deck_text.grammar import is_suit_word
from engine.deck_text.lines import DeckFault, Line, line_faults, lines_in, missing_from, repeats
from engine.errors import DeckError
from engine.freecell.rules import CELLS, COLUMNS, Position, height
from engine.reasons import Phrase, Reason

BOARD_SHAPE = [7, 7, 7, 7, 6, 6, 6, 6]

# These are the cards per line when a board is written row by row, as it was dealt.
ROWS_SHAPE = [8, 8, 8, 8, 8, 8, 4]

_HOME = r"(?i)\s*+found(?:ation)?s?\s*+:"
_FREE = r"(?i)\s*+(?:(?:free ?)?cells?|fc)\s*+:"
_COLUMN = r"(?i)\s*+(?:(?:col|column|cascade|tableau|pile|stack) *+)?\d*+\s*+:"
_WRITTEN_SUITS = (Suit.HEART, Suit.CLUB, Suit.DIAMOND, Suit.SPADE)
_MOST_NAMED = 3


class PositionFault(Reason):
    COLUMNS = Phrase(
        "It has {count} column, and FreeCell has 8.", "It has {count} columns, and FreeCell has 8."
    )
    CELLS = Phrase("Line {line}: there are only 4 free cells.")
    SAME_SUIT = Phrase("Line {line}: two foundations have the same suit.")
    SECOND_LINE = Phrase("Line {line} starts a second position. Keep one to a file.")
    HOME_AND_IN_PLAY = Phrase("“{card.words}” is both home and in play, on line {line}.")
    MORE = Phrase("So is {count} more card.", "So are {count} more cards.")


def write_position(position: Position) -> str:
    ranks = ("0", *(rank.letter for rank in ACE_TO_KING))
    home = (f"{suit.letter}-{ranks[position.cards_home(suit)]}" for suit in _WRITTEN_SUITS)
    cells = (position.at(cell)[0].letters if position.at(cell) else "-" for cell in CELLS)
    columns = ([":", *(card.letters for card in position.at(column))] for column in COLUMNS)
    lines = (["Foundations:", *home], ["Freecells:", *cells], *columns)
    return "".join(f"{' '.join(line)}\n" for line in lines)


def starting_at(position: Position) -> SetPosition:
    return SetPosition(write_position(position))


def is_position(text: str) -> bool:
    """Return whether the text is meant as a FreeCell game in progress, rather than as a deck.

    A board on which no move has been made counts as a deck. A heading such as `Freecells:` settles
    the question only if it names a card, since a bare heading may be the title of a deck.
    """
    texts = text.splitlines()
    headings = [line for line in texts[:100] if re.match(_HOME, line) or re.match(_FREE, line)]
    has_colons = sum(line.lstrip()[:1] == ":" for line in texts) == len(COLUMNS)
    if not (headings or has_colons):
        return bool(_reordered_board(text))
    try:
        if any(_content(line).cards for line in lines_in("\n".join(headings))):
            return True
        lines = [line for line in map(unlabelled, lines_in(text)) if line.cards]
    except DeckError:
        return False
    shape = [len(line.cards) for line in lines]
    if sum(shape) != len(ALL_CARDS) or has_colons:
        return shape != BOARD_SHAPE and len(shape) <= len(COLUMNS) + 1
    return len(Suit) < len(shape) <= len(COLUMNS) and shape not in (BOARD_SHAPE, ROWS_SHAPE)


def read_position(text: str) -> Position:
    """Return the FreeCell position in the text.

    Raises DeckError if the text is not a valid position. The message says how to correct the text.
    """
    lines = lines_in(text)
    home = _heading(lines, _HOME)
    free = _heading(lines, _FREE)
    if not (home.number or free.number) and (columns := _reordered_board(text)):
        return Position((*columns, *[()] * len(CELLS)), (0,) * len(Suit))
    rest = [
        unlabelled(line) if re.match(_COLUMN, line.text) or ":" not in line.text else line
        for line in lines
        if line.number not in (home.number, free.number)
    ]
    for heading in (home, free):
        if fault := heading.reading.fault:
            raise DeckError.because(DeckFault.LINE, line=heading.number, fault=fault)
    if faults := line_faults(rest):
        raise DeckError.listing(*faults)
    if len({card.suit for card in home.cards}) < len(home.cards):
        raise DeckError.because(PositionFault.SAME_SUIT, line=home.number)
    tops = {card.suit: height(card) for card in home.cards}
    _check_cards(
        [free, *rest], [card for card in ALL_CARDS if height(card) <= tops.get(card.suit, 0)]
    )
    places = _columns(text, rest, max(home.number, free.number)) + _cells(free)
    return Position(tuple(places), tuple(tops.get(suit, 0) for suit in Suit))


def _reordered_board(text: str) -> list[tuple[Card, ...]]:
    """Return the columns of a whole board whose long columns do not all come first, or else [].

    No deck deals such a board, so it is a position. Cards that go suit by suit are a deck.
    """
    try:
        lines = [line for line in map(unlabelled, lines_in(text)) if line.cards]
    except DeckError:
        return []
    cards = [card for line in lines for card in line.cards]
    suit_changes = sum(card.suit is not following.suit for card, following in pairwise(cards))
    is_whole = len(cards) == len(set(cards)) == len(ALL_CARDS)
    if not is_whole or suit_changes < len(Suit):
        return []
    shapes = [sizes for sizes in groupings(lines) if sorted(sizes, reverse=True) == BOARD_SHAPE]
    if not shapes or BOARD_SHAPE in shapes:
        return []
    rest = iter(cards)
    return [tuple(islice(rest, size)) for size in min(shapes)]


def _heading(lines: list[Line], pattern: str) -> Line:
    """Return what follows the colon in the heading that matches `pattern`.

    If there is no such heading, an empty Line is returned. A line such as `FreeCell: my game` is
    not a heading, because its words include no suit.
    """
    found = [
        line
        for line in lines
        if re.match(pattern, line.text)
        if any(map(is_suit_word, _content(line).words)) or not _content(line).words
    ]
    if found[1:]:
        raise DeckError.because(PositionFault.SECOND_LINE, line=found[1].number)
    return _content(found[0]) if found else Line.empty()


def _content(heading: Line) -> Line:
    """Return the part of a heading after its colon, without empty foundations such as `H-0`."""
    return heading.saying(re.sub(r"(?i)[cdhs♠-♧][ -]*+0\b", "", heading.text.partition(":")[2]))


def _check_cards(lines: list[Line], home: list[Card]) -> None:
    places = [(card, line.number) for line in lines for card in line.cards]
    faults = [
        PositionFault.HOME_AND_IN_PLAY.about(card=card, line=line)
        for card, line in places
        if card in home
    ]
    if len(faults) > _MOST_NAMED:
        faults[_MOST_NAMED:] = [PositionFault.MORE.about(count=len(faults) - _MOST_NAMED)]
    faults += repeats(places) + missing_from([*home, *(card for card, _ in places)])
    if faults:
        raise DeckError.listing(*faults)


def _cells(line: Line) -> list[tuple[Card, ...]]:
    if len(line.cards) > len(CELLS):
        raise DeckError.because(PositionFault.CELLS, line=line.number)
    parts = [tuple(line.saying(part).cards) for part in line.text.split()[: len(CELLS)]]
    # `parts` has one entry for each cell only if each card is one word, as in `- 5H - KS`.
    # Otherwise there is no telling which cells are empty, so the cards fill the cells from the
    # left.
    cells = parts if sum(parts, ()) == tuple(line.cards) else []
    if not cells or max(map(len, cells)) > 1:
        cells = [(card,) for card in line.cards]
    return cells + [()] * (len(CELLS) - len(cells))


def _columns(text: str, lines: list[Line], headings_end: int) -> list[tuple[Card, ...]]:
    """Return the eight columns. If fewer are written, blank lines stand for the empty ones."""
    raw = dict(enumerate(map(str.strip, text.splitlines()), start=1))
    columns: dict[int, tuple[Card, ...]] = {
        number: () for number in raw if re.fullmatch(_COLUMN, raw[number])
    }
    columns |= {line.number: tuple(line.cards) for line in lines if line.cards}
    if len(columns) > len(COLUMNS):
        raise DeckError.because(PositionFault.COLUMNS, count=len(columns))
    first, last = min(columns, default=0), max(columns, default=0)
    between = [number for number in range(first, last) if not raw[number]]
    before = [number for number in range(first - 1, headings_end, -1) if not raw[number]]
    after = range(last + 1, last + 1 + len(COLUMNS))
    blank = [*between, *before, *after][: len(COLUMNS) - len(columns)]
    return [columns.get(number, ()) for number in sorted([*columns, *blank])]
