"""Rewrites labelled lists and spreadsheets as plain lines of cards, and finds groups of cards."""

import re
import string
from collections.abc import Iterator
from itertools import dropwhile, pairwise

from engine.deck_text.grammar import is_card_word, is_suit_word, words_in
from engine.deck_text.lines import Line

_LABEL = r"(?:^|(?<=[\[{,;/|]))[^\[\]{},;/|:=]*+[:=]"
_MOST_COLUMNS = 12


def unlabelled(line: Line) -> Line:
    """Return the line without labels such as `Column 1:` or `deck =`.

    A label that names a suit, as in `Hearts: A 2 3`, is applied to each rank after it.
    """
    text = re.sub(_LABEL, lambda label: label[0] if _names_a_suit(label[0]) else ":", line.text)
    words = words_in(text)
    bare = list(dropwhile(lambda word: not is_card_word(word), words))
    tries = (line.saying(text, each) for each in (words, _suits_repeated(bare), bare))
    return next((each for each in tries if each.cards), line.saying(text, words))


def under_suit_headings(lines: list[Line]) -> list[Line]:
    """Return a spreadsheet's lines with each bare rank joined to the suit that heads its column.

    The lines are unchanged if no line is a heading of the four suits.
    """
    heading = next((each for each in lines if _is_the_four_suits(each.words)), None)
    return [
        line.saying(" ".join(map(" ".join, zip(line.words[-4:], heading.words, strict=True))))
        if heading and line.number > heading.number and len(line.words) in (4, 5)
        else line
        for line in lines
    ]


def sheet_columns(lines: list[Line]) -> Iterator[list[Line]]:
    """Yield a spreadsheet's lines cut down to each pair of adjacent columns, then to each column.

    This finds the cards in a sheet that has one card on each row among other data.
    """
    rows = [
        re.split("[,;\t|]", line.text, maxsplit=_MOST_COLUMNS)[:_MOST_COLUMNS] for line in lines
    ]
    width = max(map(len, rows), default=0)
    for size in (2, 1):
        for first in range(width - size + 1) if width > size else ():
            cells = (" ".join(row[first : first + size]) for row in rows)
            yield [line.saying(text) for line, text in zip(lines, cells, strict=True)]


def groupings(lines: list[Line]) -> Iterator[list[int]]:
    """Yield each way of splitting the cards into groups, as a list of the groups' sizes.

    Each way uses a different separator, such as a line end, a blank line or a comma.
    """
    text = lines[0].text + "".join(
        "\n" * min(2, line.number - last.number) + line.text for last, line in pairwise(lines)
    )
    for mark in {"\n\n", "  ", *"\n\t", *string.punctuation, *re.findall(r"[\W_]+", text)}:
        if text.count(mark) < 100:
            sizes = (sum(map(is_suit_word, _words_over_lines(part))) for part in text.split(mark))
            yield list(filter(None, sizes))


def _words_over_lines(text: str) -> list[str]:
    return [word for line in text.split("\n") for word in words_in(line)]


def _names_a_suit(label: str) -> bool:
    return [is_suit_word(word) for word in words_in(label)] == [True]


def _is_the_four_suits(words: list[str]) -> bool:
    return len(set(words)) == len(words) == 4 and all(map(is_suit_word, words))


def _suits_repeated(words: list[str]) -> list[str]:
    """Put the most recent suit before each rank, so that `h a 2` becomes `h a h 2`."""
    if not (words and is_suit_word(words[0])) or is_suit_word(words[-1]):
        return words
    spelled, suit = [], ""
    for word in words:
        if is_suit_word(word):
            suit = word
        else:
            spelled += [suit, word]
    return spelled
