"""Reads a deck file that has a record for each card, with other fields beside it.

A record is a spreadsheet's row, a JSON object, an XML element or the like. Its card is found by
comparing all the records: the ranks are in one place in each of them, and the suits in another.
Numbers such as an id or a value are taken for the ranks only if nothing else spells them.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple, TypeVar

from engine.cards import ALL_CARDS, Card, Rank, Suit
from engine.deck_text.grammar import is_card_word, rank_named, read_words, suit_named, words_in
from engine.deck_text.lines import DeckFault, Line, is_in_order
from engine.errors import DeckError

_Place = tuple[str | int, int]
"""Where a word stands in a record: its field's name or number, and its number in that field."""
_Part = TypeVar("_Part", Rank, Suit)

# A place counts as a column if this many records have it.
_MOST_RECORDS = len(ALL_CARDS) // 2 + 1
# Without these limits, a huge text would have too many records, or pairs of columns, to try.
_MOST_PIECES = 2_000
_MOST_COLUMNS = 12
_NAME = r"\b[^\W\d]{1,40}+"
_OPENER = re.compile(rf"<{_NAME}|{_NAME}[\"']? *+[:=]")
_LABEL = re.compile(rf"\W*+({_NAME})[\"']? *+[:=]")


class _Record(NamedTuple):
    line: int
    text: str
    words: dict[_Place, str]
    """The record's numbers, ranks and suits."""


class _Table(NamedTuple):
    """Records, with the columns that hold their ranks and suits. A column is indexed by record."""

    records: list[_Record]
    ranks: list[dict[int, Rank]]
    suits: list[dict[int, Suit]]
    cards: dict[int, Card]
    """The cards in the pair of columns that comes nearest to a whole deck."""


def as_records(text: str) -> list[Line]:
    """Return a line for each record that names only its card, or [] if the text has no records.

    Raises DeckError if a record names two cards, or if numbers give the cards another order.
    """
    tables = map(_table_of, _splittings("\n".join(text.splitlines())))
    table = max(tables, key=lambda each: _nearness(each.cards), default=None)
    if table is None or len(table.cards) < _MOST_RECORDS:
        return []
    _refuse_two_cards(table)
    _refuse_another_order(table)
    return [
        Line.of(record.line, f" {table.cards[at]}")
        if at in table.cards
        else Line.without_cards(record.line, record.text)
        for at, record in enumerate(table.records)
    ]


def _splittings(text: str) -> list[list[_Record]]:
    """Return each way of cutting the text into records, those with about 52 of them first."""
    counts = Counter(_OPENER.findall(text))
    first_field = [name for name, count in counts.items() if count >= _MOST_RECORDS][:1]
    ways = [
        list(_cut_before(opener, text))
        for opener in ("\n", "{", *first_field, "[", "(")
        if _MOST_RECORDS <= text.count(opener) <= _MOST_PIECES
    ]
    return sorted(ways, key=lambda records: abs(len(records) - len(ALL_CARDS)))


def _cut_before(opener: str, text: str) -> Iterator[_Record]:
    whole_name = r"\b" if opener[0].isalpha() else ""
    line = 1
    for piece in re.split(f"(?={whole_name}{re.escape(opener)})", text):
        if piece.strip():
            words = dict(_placed_words(piece.strip("\n")))
            yield _Record(line + piece.startswith("\n"), piece, words)
        line += piece.count("\n")


def _placed_words(record: str) -> Iterator[tuple[_Place, str]]:
    quoted = re.sub(r'"[^"\n]*"', lambda each: re.sub("[,;\t|]", " ", each[0]), record)
    for number, field in enumerate(re.split("[,;\t|\n]", quoted)):
        label = _LABEL.match(field)
        name = label[1] if label and not any(map(is_card_word, words_in(label[1]))) else number
        kept = (word for word in words_in(field) if is_card_word(word) or word.isdecimal())
        yield from (((name, at), word) for at, word in enumerate(kept))


def _columns(records: list[_Record]) -> dict[_Place, dict[int, str]]:
    columns = defaultdict[_Place, dict[int, str]](dict)
    for at, record in enumerate(records):
        for place, word in record.words.items():
            columns[place][at] = word
    return {place: words for place, words in columns.items() if len(words) >= _MOST_RECORDS}


def _table_of(records: list[_Record]) -> _Table:
    columns = list(_columns(records).values())
    with_ranks = [words for words in columns if len(_ranks_in(words)) >= _MOST_RECORDS]
    spelled = [words for words in with_ranks if _has_lettered_ranks(words)]
    ranks = [_ranks_in(words) for words in spelled or with_ranks][:_MOST_COLUMNS]
    suits = [each for each in map(_suits_in, columns) if len(each) >= _MOST_RECORDS][:_MOST_COLUMNS]
    readings = (_cards_in(*pair) for pair in product(ranks, suits))
    return _Table(records, ranks, suits, max(readings, key=_nearness, default={}))


def _has_lettered_ranks(words: dict[int, str]) -> bool:
    lettered = [word for word in words.values() if word.isalpha() and rank_named(word)]
    return len(lettered) > len(Suit)


def _ranks_in(words: dict[int, str]) -> dict[int, Rank]:
    # Beside a 1, a 0 may be an ace that is counted from nought, and not a ten.
    zero = None if "1" in words.values() else Rank.TEN
    named = {at: zero if word == "0" else rank_named(word) for at, word in words.items()}
    return {at: rank for at, rank in named.items() if rank}


def _suits_in(words: dict[int, str]) -> dict[int, Suit]:
    return {at: suit for at, word in words.items() if (suit := suit_named(word))}


def _cards_in(ranks: dict[int, Rank], suits: dict[int, Suit]) -> dict[int, Card]:
    return {at: Card(rank, suits[at]) for at, rank in ranks.items() if at in suits}


def _nearness(cards: dict[int, Card]) -> tuple[int, int]:
    """Return a key that is greatest for a whole deck."""
    return len(set(cards.values())), -len(cards)


def _refuse_two_cards(table: _Table) -> None:
    """Raise DeckError for the first record that names a second card."""
    named = [
        (at, other)
        for at, other in [*_in_other_columns(table), *_outside_the_columns(table)]
        if other != table.cards[at]
    ]
    if named:
        at, other = min(named, key=lambda pair: pair[0])
        line = table.records[at].line
        raise DeckError.because(DeckFault.TWO_CARDS, line=line, card=table.cards[at], other=other)


def _in_other_columns(table: _Table) -> Iterator[tuple[int, Card]]:
    """Yield each record's card as the other columns that spell the deck have it."""
    own_ranks = {at: card.rank for at, card in table.cards.items()}
    own_suits = {at: card.suit for at, card in table.cards.items()}
    for ranks, suits in product(table.ranks, table.suits):
        cards = {at: card for at, card in _cards_in(ranks, suits).items() if at in table.cards}
        is_a_spelling = _mostly_agree(ranks, own_ranks) and _mostly_agree(suits, own_suits)
        if is_a_spelling or len(set(cards.values())) == len(ALL_CARDS):
            yield from cards.items()


def _mostly_agree(column: dict[int, _Part], other: dict[int, _Part]) -> bool:
    return len(column.items() & other.items()) >= _MOST_RECORDS


def _outside_the_columns(table: _Table) -> Iterator[tuple[int, Card]]:
    """Yield the cards in places that few records have."""
    columns = _columns(table.records)
    for at in table.cards:
        words = table.records[at].words
        cards, fault = read_words([word for place, word in words.items() if place not in columns])
        yield from ((at, card) for card in cards if not fault)


def _refuse_another_order(table: _Table) -> None:
    """Raise DeckError if a column numbers the cards into another shuffle than the records'.

    Numbers that sort the cards into an unshuffled deck are only ids.
    """
    for words in _columns(table.records).values():
        numbered = {
            int(word): table.cards[at]
            for at, word in words.items()
            if at in table.cards and word.isdecimal() and len(word) <= 2
        }
        by_number = [numbered[number] for number in sorted(numbered)]
        is_another_order = len(by_number) == len(ALL_CARDS) and by_number != list(numbered.values())
        if is_another_order and not is_in_order(by_number):
            raise DeckError.because(DeckFault.OTHER_ORDER)
