"""Reads bridge boards from LIN, Bridge Base Online's format, and from its hand viewer's links.

LIN is a run of `key|value|` pairs, such as `md|3SAK…,S…,S…,|ah|Board 1|sv|o|`. Each board is
restated as the tags of a Portable Bridge Notation (PBN) game, so that one reader checks both.
"""

import re
from collections.abc import Iterator, Mapping
from urllib.parse import unquote, unquote_plus

from engine.bridge.formats.hands import LEFT_OUT
from engine.bridge.formats.kinds import LINK
from engine.bridge.formats.tags import CONDITIONS, PbnFault, excerpt
from engine.errors import NotationError
from engine.reasons import Phrase, Reason

EMPTY_LINK = "EmptyLink"
"""The one tag given for a link with no cards. Its value is the link's place in the text."""

_PAIR = re.compile(r"\b([a-zA-Z]{2})\|([^|]*+)(\|?)")
_CUT_KEY = re.compile(r"[a-zA-Z]{1,2}\b|\.\.\.|…")
_FIELD = re.compile(r"""&([swnedvb])=([^\s&#"'<>\[\])]*+)""", re.IGNORECASE)
# Fields are cut short if they stop in a name, in a bid's explanation or at an ellipsis.
_CUT_FIELDS = re.compile(r"&(?:\w=?)?\s*+$|&a=[^\s&]*[({]|[\w&=](?:\.\.\.|…)\s*+$")
# An `md` value lists the hands in this order, and its digit counts the dealer in this order too.
_SEATS = "SWNE"
_DEALERS = dict(zip("1234", _SEATS, strict=True))
_VULNERABLE = {"o": "None", "0": "None", "n": "NS", "e": "EW", "b": "All"}


class LinFault(Reason):
    HANDS = Phrase("“{text}” is more than four hands")
    LINK = Phrase("The link holds no cards. Save its board as a LIN file, and open that.")


def games_in_lin(text: str) -> Iterator[dict[str, str]]:
    """Yield the PBN tags of each board in LIN text, or in the links that it lists."""
    # A LIN file's chat may quote a link, so only what comes before the first link tells them apart.
    start = re.search(rf"\b(?:md|qx|vg)\||{LINK}", text, re.IGNORECASE)
    if not (start and start[1]):
        yield from _games(text)
        return
    parts = re.split(LINK, text.replace("&amp;", "&"), flags=re.IGNORECASE)
    for place, (mark, link) in enumerate(zip(parts[1::2], parts[2::2], strict=True), 1):
        is_empty = True
        for game in _games(_lin_in(link)) if mark.endswith("=") else [_fields_in(link)]:
            is_empty = is_empty and "Deal" not in game
            yield game
        if is_empty:
            yield {EMPTY_LINK: str(place)}


def _lin_in(link: str) -> str:
    """Return the LIN in the text that follows a link's `lin=`."""
    # LIN may hold spaces and a raw `&`, and a mail program may wrap it, so it runs to its last bar.
    rest = re.split(r"\||%\s*+7\s*+[cC]", link)[-1]
    lin = link.removesuffix(rest) + re.split(r'[\s&"<)\]]', rest, maxsplit=1)[0]
    return unquote_plus("".join(lin.splitlines()))


def _fields_in(link: str) -> dict[str, str]:
    """Return the board in the text that follows a link's `?`, where each hand is a field."""
    # Names and the auction may hold any character, so fields are sought as far as the next address.
    link = re.sub("%(?:28|29|7[bBdD])", lambda code: unquote(code[0]), link)
    link = re.split(r"https?://", re.sub(r"\([^()]*+\)|\{[^{}]*+\}", "", link), maxsplit=1)[0]
    link = "&" + re.sub(r"(?<=[&=])\r?\n(?=.)|\r?\n(?=[^\s&=]*+[&=])", "", link)
    fields = {
        key.lower(): unquote_plus(value).strip(" .,;?!…")
        for key, value in reversed(_FIELD.findall(link))
    }
    hands = [fields.get(seat.lower(), "") for seat in _SEATS]
    game = _game(hands, fields.get("d"), fields.get("v"), Board=fields.get("b"))
    return _completed(game, is_cut=bool(_CUT_FIELDS.search(link)))


def _games(text: str) -> Iterator[dict[str, str]]:
    """Yield the boards in LIN text. One ends at a `qx`, or where a key recurs after its cards."""
    event = ""
    pair = None
    record: dict[str, str] = {}
    for pair in _PAIR.finditer(text):
        key = pair[1].lower()
        value = pair[2].strip()
        is_next = key in ("vg", "qx") and record.keys() != {"bn"}
        if is_next or (key in record and "md" in record):
            yield _completed(_recorded(record, event))
            record = {}
        # With no closing bar, a number may have lost a digit. The letter in `sv` is whole.
        is_whole = pair[3] or (key == "sv" and value)
        if key == "vg":
            event = value.partition(",")[0]
        elif key == "md" or (is_whole and key in ("qx", "ah", "bn", "sv")):
            record[key] = value
    is_cut = pair is not None and (not pair[3] or bool(_CUT_KEY.match(text, pair.end())))
    yield _completed(_recorded(record, event), is_cut)


def _completed(game: dict[str, str], is_cut: bool = False) -> dict[str, str]:
    """Return the game with nobody vulnerable unless it says so. A cut deal gets no defaults."""
    if is_cut and "Deal" in game and game["Deal"].count(LEFT_OUT) < 2 and CONDITIONS - game.keys():
        raise NotationError.because(PbnFault.CUT)
    return {"Vulnerable": "None"} | game


def _recorded(record: Mapping[str, str], event: str) -> dict[str, str]:
    # The heading, `ah`, is like "Board 7". `qx` is like "o7", for board 7 in the open room.
    heading = unquote(record.get("ah", ""))
    number = (
        re.search(r"board\D{0,6}(\d+)", heading, re.IGNORECASE)
        or re.fullmatch(r"(\d++)", record.get("bn", ""))
        or re.fullmatch(r"[^\W\d]*+[ #]*+(\d++)", heading)
        or re.match(r"\D?(\d++)", record.get("qx", ""))
    )
    deal = record.get("md", "")
    hands = re.sub(r"^\d", "", deal).rstrip(",").split(",", len(_SEATS))
    if len(hands) > len(_SEATS):
        raise NotationError.because(LinFault.HANDS, text=excerpt(deal))
    dealer = _DEALERS.get(deal[:1])
    vulnerable = record.get("sv")
    return _game(hands, dealer, vulnerable, Board=number[1] if number else None, Event=event)


def _game(
    hands: list[str], dealer: str | None, vulnerable: str | None, **tags: str | None
) -> dict[str, str]:
    """Return a board's PBN tags. `hands` starts at South, and may stop short or have blanks."""
    hands = ["".join(hand.upper().split()) for hand in hands] + [""] * (len(_SEATS) - len(hands))
    hands = [hand if hand.strip("SHDC") else LEFT_OUT for hand in hands]
    if set(hands) != {LEFT_OUT}:
        tags["Deal"] = f"{_SEATS[0]}:{' '.join(hands)}"
    tags["Dealer"] = dealer
    tags["Vulnerable"] = vulnerable and _VULNERABLE.get(vulnerable.lower(), vulnerable)
    return {tag: value for tag, value in tags.items() if value}
