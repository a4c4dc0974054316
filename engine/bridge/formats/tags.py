"""The outer syntax of PBN: its games and their tags, with everything else passed over."""

import re
from collections.abc import Iterator, Sequence

from engine.bridge.boards import on_one_line
from engine.errors import NotationError
from engine.reasons import Phrase, Reason

_AS_BEFORE, _FROM_NOW_ON = "#", "##"
_UNKNOWN = ("", "?")
_LONGEST_EXCERPT = 30

# Whatever starts a token is consumed even if it is never closed. Nothing is scanned more than
# twice, so the time grows in step with the text.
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
    NUMBER = Phrase("“{text}” is not a board's number")
    VALUE = Phrase("Board {board}: the {tag} tag cannot be “{text}”")


def games_in(text: str, tags: Sequence[str]) -> Iterator[dict[str, str]]:
    """Each game's values for `tags`, with inherited ones filled in and unknown ones left out."""
    latest: dict[str, str] = {}
    standing: dict[str, str] = {}
    for game in _joined(_paragraphs(text, tags)):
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
    """Whether a tag with this value means just what it says."""
    return _is_known(value) and value != _AS_BEFORE and not value.startswith(_FROM_NOW_ON)


def excerpt(text: str) -> str:
    """As much of a file's text as a message should quote."""
    return on_one_line(text[:_LONGEST_EXCERPT]) + "…" * (len(text) > _LONGEST_EXCERPT)


def _is_known(value: str) -> bool:
    return value not in _UNKNOWN and not value.isspace()


def _paragraphs(text: str, tags: Sequence[str]) -> Iterator[dict[str, str]]:
    """An empty line ends one, and so does a tag that it already has."""
    wanted = {tag.lower(): tag for tag in tags}
    # With a line end in front, the first line is like any other, and counting them numbers a line.
    text = "\n" + text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    paragraph: dict[str, str] = {}
    for token in _TOKEN.finditer(text):
        kind = token.lastgroup
        if kind == "gap" and paragraph:
            yield paragraph
            paragraph = {}
        elif kind == "unclosed":
            raise NotationError.because(PbnFault.COMMENT, line=text.count("\n", 0, token.start()))
        elif token["tag"] and (tag := wanted.get(token["tag"].lower())):
            if kind == "tag":
                line = text.count("\n", 0, token.start())
                raise NotationError.because(PbnFault.TAG, tag=tag, line=line)
            if tag in paragraph:
                yield paragraph
                paragraph = {}
            paragraph[tag] = token["unescaped"] or _unescaped(token["value"] or "")
    yield paragraph


def _unescaped(value: str) -> str:
    return re.sub(r'\\(["\\])', r"\1", value) if "\\" in value else value


def _joined(paragraphs: Iterator[dict[str, str]]) -> Iterator[dict[str, str]]:
    """A stray empty line above a deal does not part it from its number and dealer."""
    game: dict[str, str] = {}
    for paragraph in paragraphs:
        if "Deal" in game or game.keys() & paragraph.keys():
            yield game
            game = {}
        game |= paragraph
    yield game
