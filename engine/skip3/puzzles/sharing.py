"""A puzzle as text to pass on, and finding one again in whatever text is pasted."""

import re
from itertools import chain, groupby
from typing import NamedTuple

from engine.cards import Card
from engine.deals import Puzzle, PuzzleSet
from engine.deck_text.forms import unlabelled
from engine.deck_text.grammar import is_card_word, is_suit_word
from engine.deck_text.lines import Line, line_faults, lines_in
from engine.errors import NotationError
from engine.reasons import Phrase, Reason, Statement

SHORTEST_ROW = 3
LONGEST_ROW = 18
_LONGEST_TEXT = 20_000
_LONGEST_QUOTE = 24

# Chat programs add a variation selector to a suit, or put its name between colons.
_SUITS = {":clubs:": "♣", ":diamonds:": "♦", ":hearts:": "♥", ":spades:": "♠", "\ufe0f": ""}
_SUITS |= {"\ufe0e": "", "\u200b": ""}
# Among other words, a suit's letter counts only as a capital, since "as" and "ah" are words too.
_RANK = "(?:10|[2-9TJQKA])"
_SYMBOL = "[♠-♧]"
_RANK_FIRST = rf"(?:(?i:{_RANK}){_SYMBOL}|{_RANK}[CDHS](?![^\W_]))"
_SUIT_FIRST = rf"(?:{_SYMBOL}(?i:{_RANK})|[CDHS]{_RANK})(?![^\W_])"
_RUNS = [
    rf"(?<![^\W_]){card}(?:[\s,]*{card}){{{SHORTEST_ROW - 1},}}"
    for card in (_RANK_FIRST, _SUIT_FIRST)
]
# A text with more ranks and suits than half a deck has is meant as a deck.
_MOST_CARD_WORDS = 52
# Markdown takes a line's first # for a heading, and drops it.
_TAG = re.compile(r"\bskip3-([0-57]|day)-(\d{4}-\d\d-\d\d|\d{1,10})\b", re.IGNORECASE)


class RowFault(Reason):
    REPEAT = Phrase("{card.label} is in the row twice")
    LENGTH = Phrase("A row has {least} to {most} cards, and this one has {found}.")
    SEVERAL = Phrase("It holds more than one row. Paste one at a time.")
    BROKEN = Phrase("Line {line}: “{rest}” is not part of a row of cards.")


class Shared(NamedTuple):
    """What a text holds of a puzzle: its row, and the set and the number or date in its tag.

    The tag of a whole day has a date and no set.
    """

    cards: tuple[Card, ...]
    puzzle_set: PuzzleSet | None = PuzzleSet.PASTED
    name: str = ""


def row_and_tag(puzzle: Puzzle) -> str:
    """Return a puzzle's row, and a tag that names it in the same way in every language."""
    row = " ".join(card.label for card in puzzle.cards)
    name = puzzle.daily or puzzle.number
    return f"{row}\n#skip3-{puzzle.puzzle_set:d}-{name}" if name else row


def tag_of_the_day(day: str) -> str:
    """Return the tag of all the puzzles of an ISO date."""
    return f"#skip3-day-{day}"


def holds_a_puzzle(text: str) -> bool:
    """Return whether a text has a puzzle's tag, or is meant as a row, perhaps a faulty one."""
    if len(text) > _LONGEST_TEXT or _TAG.search(text):
        return len(text) <= _LONGEST_TEXT
    lines = _lines_of(text)
    meant = [line for line in lines if _cards_on(line) or line_faults([line])]
    card_words = sum(is_card_word(word) for line in meant for word in line.words)
    has_suits = any(is_suit_word(word) for line in meant for word in line.words)
    return has_suits and card_words <= _MOST_CARD_WORDS


def read_shared(text: str) -> Shared:
    """Return the last tagged puzzle in a text, or else its one row.

    Raises NotationError if there is no tag, and the row is faulty.
    """
    if tags := list(_TAG.finditer(text)):
        since = tags[-2].end() if tags[1:] else 0
        *_, cards = (), *_rows_in(_lines_of(text[since : tags[-1].start()]))
        is_a_row = SHORTEST_ROW <= len(cards) <= LONGEST_ROW
        code, name = tags[-1].groups()
        puzzle_set = PuzzleSet(int(code)) if code.isdecimal() else None
        return Shared(cards if is_a_row else (), puzzle_set, name)
    lines = _lines_of(text)
    if faults := [fault for line in lines for fault in _faults_on(line)]:
        raise NotationError.listing(faults[0])
    cards, *others = dict.fromkeys(_rows_in(lines)) or [()]
    if others:
        raise NotationError.because(RowFault.SEVERAL)
    if not SHORTEST_ROW <= len(cards) <= LONGEST_ROW:
        raise NotationError.because(
            RowFault.LENGTH, least=SHORTEST_ROW, most=LONGEST_ROW, found=len(cards)
        )
    if repeats := [card for card in cards if cards.count(card) > 1]:
        raise NotationError.because(RowFault.REPEAT, card=repeats[0])
    return Shared(cards)


def _lines_of(text: str) -> list[Line]:
    for written, suit in _SUITS.items():
        text = text.replace(written, suit)
    return lines_in(text)


def _rows_in(lines: list[Line]) -> list[tuple[Card, ...]]:
    """Return the rows in a text. A row goes on for as long as line after line has cards."""
    runs = groupby(map(_cards_on, lines), key=bool)
    return [tuple(chain(*run)) for has_cards, run in runs if has_cards]


def _cards_on(line: Line) -> list[Card]:
    """Return a line's cards, in any spelling that a deck may have, or those among other words."""
    return line.cards or unlabelled(line).cards or line.saying(_run_in(line.text)).cards


def _run_in(text: str) -> str:
    runs: list[str] = [run for pattern in _RUNS for run in re.findall(pattern, text)]
    return max(runs, key=len, default="")


def _faults_on(line: Line) -> list[Statement]:
    """Return what is wrong with a line that was meant as cards, and leave other talk alone."""
    if line.cards or unlabelled(line).cards:
        return []
    run = _run_in(line.text)
    rest = line.saying(line.text.replace(run, " ", 1) if run else line.text)
    unknown = sum(not is_card_word(word) for word in rest.words)
    if unknown <= max(1, len(rest.words) // 4) and (faults := line_faults([rest])):
        return faults
    if run and (rest.text.isupper() or (rest.words and not unknown)):
        return [
            RowFault.BROKEN.about(line=line.number, rest=rest.text.strip(" ,")[:_LONGEST_QUOTE])
        ]
    return []
