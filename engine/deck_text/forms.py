"""Rewrites labelled lists and spreadsheets as plain lines of cards, and finds groups of cards."""

import re
import string
from collections.abc import Iterator
from functools import partial
from itertools import dropwhile, pairwise

from engine.deck_text.grammar import is_card_word, is_suit_word, words_in
from engine.deck_text.lines import Line

_LABEL = r"(?:^|(?<=[\[{,;/|]))[^\[\]{},;/|:=]*+[:=]"
_RANK_CODE = "(?:10|[02-9TJQKA])"
_CODES = (f"{_RANK_CODE}[CDHS]", f"[CDHS]{_RANK_CODE}")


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


def with_codes_apart(line: Line) -> Line:
    """Return the line with a space between codes that were run together, as in `JD2D9H`."""
    text = line.text
    for code in _CODES:
        run = re.compile(rf"\b(?:{code}){{2,}}+\b", re.IGNORECASE)
        text = run.sub(partial(_spaced, code), text)
    return line.saying(text)


def with_zero_for_ten(lines: list[Line]) -> list[Line]:
    """Return the lines with the rank 0 as a ten, as in `0S`.

    They are unchanged if they have a 1, beside which a 0 may be an ace that is counted from nought.
    """
    # An odd word at the start of a line is its number.
    if any("1" in line.words[len(line.words) % 2 :] for line in lines):
        return lines
    return [
        line.saying(line.text, ["10" if word == "0" else word for word in line.words])
        for line in lines
    ]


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


def _spaced(code: str, run: re.Match[str]) -> str:
    return " ".join(re.findall(code, run[0], re.IGNORECASE))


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
    spelled = []
    suit = ""
    for word in words:
        if is_suit_word(word):
            suit = word
        else:
            spelled += [suit, word]
    return spelled
