"""A puzzle as text to pass on, and finding one again in whatever text is pasted."""

import re
from typing import NamedTuple

from engine.cards import Card
from engine.deals import Puzzle, Shelf
from engine.errors import NotationError
from engine.reasons import Phrase, Reason

SHORTEST_ROW, LONGEST_ROW = 3, 18
_LONGEST_TEXT = 20_000

# Chat programs add a variation selector to a suit, or put its name between colons.
_SUITS = {":clubs:": "♣", ":diamonds:": "♦", ":hearts:": "♥", ":spades:": "♠", "\ufe0f": ""}
_SUITS |= {"♧": "♣", "♢": "♦", "♡": "♥", "♤": "♠", "\ufe0e": "", "\u200b": ""}
_CARD = r"(?<![^\W_])(?:(?:10|[2-9TJQKA])(?:[♣♦♥♠]|[CDHS](?![^\W_]))|[tjqka][♣♦♥♠])"
_CARD_OR_TYPO = rf"(?:{_CARD}|\b\d\d?(?:[♣♦♥♠]|[CDHScdhs]\b))"
_ROW = rf"{_CARD}(?:(?:[^\S\n]|,)*{_CARD}){{{SHORTEST_ROW - 1},}}"
_TAG = re.compile(r"#skip3-([0-5])-(\d{4}-\d\d-\d\d|\d{1,10})\b", re.IGNORECASE)
# A message may name a few cards besides its row. A deck with some missing names far more.
_MOST_OTHER_CARDS = 6


class RowFault(Reason):
    REPEAT = Phrase("{card.label} is in the row twice")


class Shared(NamedTuple):
    """What a text holds of a puzzle: its row, and the shelf and the number or date in its tag."""

    cards: tuple[Card, ...]
    shelf: Shelf = Shelf.PASTED
    name: str = ""


def row_and_tag(puzzle: Puzzle) -> str:
    """Return a puzzle's row, and a tag that names it in the same way in every language."""
    row, name = " ".join(card.label for card in puzzle.cards), puzzle.daily or puzzle.number
    return f"{row}\n#skip3-{puzzle.shelf:d}-{name}" if name else row


def holds_a_puzzle(text: str) -> bool:
    return len(text) <= _LONGEST_TEXT and bool(_TAG.search(text) or _row_in(text))


def read_shared(text: str) -> Shared:
    """Return the last puzzle in a text. Raises NotationError if its row has a card twice."""
    if tags := list(_TAG.finditer(text)):
        since = tags[-2].end() if tags[1:] else 0
        cards = _row_in(text[since : tags[-1].start()], is_tagged=True)
        return Shared(cards, Shelf(int(tags[-1][1])), tags[-1][2])
    cards = _row_in(text)
    if repeats := [card for card in cards if cards.count(card) > 1]:
        raise NotationError.because(RowFault.REPEAT, card=repeats[0])
    return Shared(cards)


def _row_in(text: str, is_tagged: bool = False) -> tuple[Card, ...]:
    for written, suit in _SUITS.items():
        text = text.replace(written, suit)
    # Small letters count only where there is nothing else, since "as" and "ah" are words too.
    if re.fullmatch(_ROW, text.strip().upper()):
        text = text.upper()
    if is_tagged:
        text = re.sub(r"\s*\n[>\s]*", " ", text)
    elif _is_a_fragment(text):
        return ()
    rows = [re.findall(_CARD, row.upper()) for row in re.findall(_ROW, text)]
    row = rows[-1] if is_tagged and rows else max(rows, key=len, default=[])
    others = sum(len(each) for each in rows if each != row)
    strays = len(re.findall(_CARD, text)) - sum(map(len, rows))
    is_alone = is_tagged or (not others and strays <= _MOST_OTHER_CARDS)
    return tuple(map(Card.parse, row)) if is_alone and len(row) <= LONGEST_ROW else ()


def _is_a_fragment(text: str) -> bool:
    """Return whether a row in the text seems to go on past a line break or a mistyped card."""
    between = re.split(_ROW, text)
    goes_on = any(re.match(rf"[\s,]*{_CARD_OR_TYPO}", part) for part in between[1:])
    return goes_on or any(re.search(rf"{_CARD_OR_TYPO}[\s,]*\Z", part) for part in between[:-1])
