"""Splits Portable Bridge Notation (PBN) text into games, and reads each game's tags.

A game is PBN's word for one board's record. Comments, auctions and play are skipped.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import chain

from engine.bridge.boards import on_one_line
from engine.errors import NotationError
from engine.reasons import Phrase, Reason

CONDITIONS = {"Board", "Dealer", "Vulnerable"}
"""The tags that have defaults, which must not stand in for what was cut off a record."""

_AS_BEFORE, _FROM_NOW_ON = "#", "##"
_UNKNOWN = ("", "?")
_LONGEST_EXCERPT = 30
_HEADING_TAGS = {"Event", "Site", "Date"}
# A board can be played without these tags, so a broken one does not refuse the file.
_MINOR_TAGS = ("Site", "Date")

_Paragraph = list[tuple[str, str]]

# A comment, string or tag that is never closed still matches as a token. This keeps the scan linear
# in the length of the text, because the search does not restart inside that token.
_TOKEN = re.compile(
    r"""
    (?P<gap>\n(?:[ \t]*+\n)++)
    | (?<=\n)%[^\n]*+ | ;[^\n]*+
    | \{[^}]*+(?:\}|(?P<unclosed>))
    | "(?:[^"\\\n]|\\.)*+"?
    | \[\s*+(?P<tag>\w++)(?:
        \s*+"(?P<value>(?:[^"\\\n]|\\.)*+)"\s*+\]
        | [ \t]*+"(?P<unescaped>[^\n]*?)"[ \t]*+\]
        | [^\n]*+
    )
    """,
    re.VERBOSE,
)


class PbnFault(Reason):
    NO_DEALS = Phrase("It holds no deal")
    COMMENT = Phrase("The comment that opens on line {line} is never closed")
    TAG = Phrase("The {tag} tag on line {line} is cut short, or has lost a quotation mark")
    CUT = Phrase("A board is cut short, and may have lost its number, dealer or vulnerability")
    SIZE = Phrase("It holds over {most:,} boards, or over {records:,} records of them. Split it.")
    NUMBER = Phrase("“{text}” is not a board's number")
    VALUE = Phrase("Board {board}: the {tag} tag cannot be “{text}”")


def games_in(text: str, tags: Sequence[str]) -> Iterator[dict[str, str]]:
    """Yield each game in the PBN text as a dict of its values for the tags named in `tags`.

    In PBN, the value `#` repeats the tag's previous value, and `##text` sets the tag for later
    games too. Both are resolved here. A tag whose value is empty or `?` is left out.
    """
    latest: dict[str, str] = {}
    standing: dict[str, str] = {}
    for game in _games(_paragraphs(text, tags)):
        for tag, value in game.items():
            if value in (_AS_BEFORE, _FROM_NOW_ON):
                continue
            latest[tag] = value.removeprefix(_FROM_NOW_ON)
            standing.pop(tag, None)
            if value.startswith(_FROM_NOW_ON):
                standing[tag] = latest[tag]
        values = standing | {tag: latest.get(tag, "") for tag in game}
        yield {tag: value.strip() for tag, value in values.items() if _is_known(value)}


def is_literal(value: str) -> bool:
    """Return whether PBN reads a tag's value as plain text, not as "unknown" or "inherited"."""
    return _is_known(value) and value != _AS_BEFORE and not value.startswith(_FROM_NOW_ON)


def excerpt(text: str) -> str:
    """Return the start of the text on one line, short enough to quote in an error message."""
    return on_one_line(text[:_LONGEST_EXCERPT]) + "…" * (len(text) > _LONGEST_EXCERPT)


def _is_known(value: str) -> bool:
    return value not in _UNKNOWN and not value.isspace()


def _paragraphs(text: str, tags: Sequence[str]) -> list[_Paragraph]:
    """Return the wanted tags and their values, grouped by the empty lines of the PBN text."""
    wanted = {tag.lower(): tag for tag in tags}
    # A newline is put in front, so that `_TOKEN` needs no special case for the first line. A
    # token's line number is then the number of newlines before it.
    text = "\n" + text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    paragraphs: list[_Paragraph] = [[]]
    for token in _TOKEN.finditer(text):
        kind = token.lastgroup
        if kind == "gap" and paragraphs[-1]:
            paragraphs.append([])
        elif kind == "unclosed":
            raise NotationError.because(PbnFault.COMMENT, line=text.count("\n", 0, token.start()))
        elif token["tag"] and (tag := wanted.get(token["tag"].lower())):
            if kind != "tag":
                paragraphs[-1].append((tag, token["unescaped"] or _unescaped(token["value"] or "")))
            elif tag not in _MINOR_TAGS:
                line = text.count("\n", 0, token.start())
                raise NotationError.because(PbnFault.TAG, tag=tag, line=line)
    _, bracket, rest = text.rstrip().rpartition("\n")[2].rpartition("[")
    last = {tag for tag, _ in paragraphs[-1]}
    if bracket and "]" not in rest and "Deal" in last and not last >= CONDITIONS:
        raise NotationError.because(PbnFault.CUT)
    return paragraphs


def _unescaped(value: str) -> str:
    return re.sub(r'\\(["\\])', r"\1", value) if "\\" in value else value


def _games(paragraphs: list[_Paragraph]) -> Iterator[dict[str, str]]:
    """Yield the games in the paragraphs.

    By the standard a paragraph is one game, and a tag that it repeats is ignored. Three other
    layouts are plain enough to read: empty lines inside every game, a heading that only names the
    event, and several boards with no empty line between them.
    """
    if _is_spaced_out(paragraphs):
        paragraphs = [list(chain(*paragraphs))]
    heading: dict[str, str] = {}
    for paragraph in paragraphs:
        is_several = _holds_several_games(paragraph)
        for game in _run_together(paragraph) if is_several else [dict(reversed(paragraph))]:
            yield heading | game
            heading = game if game.keys() <= _HEADING_TAGS else {}


def _is_spaced_out(paragraphs: list[_Paragraph]) -> bool:
    """Return whether empty lines part every tag from the next, or every board from its deal."""
    if any({"Board", "Deal"} <= dict(paragraph).keys() for paragraph in paragraphs):
        return False
    tags = [tag for tag, _ in chain(*paragraphs)]
    outline = [tag for tag in tags if tag in ("Board", "Deal")]
    alternates = len(outline) > 2 and outline == ["Board", "Deal"] * (len(outline) // 2)
    return alternates or (max(map(len, paragraphs)) == 1 and len(set(tags)) > 2)


def _holds_several_games(paragraph: _Paragraph) -> bool:
    """Return whether a paragraph's repeated tags are further games, rather than stray repeats."""
    tags = [tag for tag, _ in paragraph]
    if tags.count("Deal") > 1:
        return tags.count("Board") != 1
    if len({value for tag, value in paragraph if tag == "Board"}) < 2:
        return False
    after_the_deal = tags[tags.index("Deal") :] if "Deal" in tags else []
    return "Board" in after_the_deal or tags.count("Dealer") > 1


def _run_together(paragraph: _Paragraph) -> Iterator[dict[str, str]]:
    """Yield a paragraph's games. One ends at a second Board tag, or any repeat after its Deal."""
    game: dict[str, str] = {}
    # The tags repeated just before a second Board tag belong to the game that it starts.
    repeats: dict[str, str] = {}
    for tag, value in paragraph:
        if tag not in game:
            game[tag] = value
            repeats = {}
        elif tag == "Board" or "Deal" in game:
            yield game
            game = repeats | {tag: value}
            repeats = {}
        else:
            repeats[tag] = value
    yield game
