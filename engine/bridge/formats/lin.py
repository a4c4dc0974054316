"""Reads bridge boards from LIN, Bridge Base Online's format, and from its hand viewer's links.

LIN is a run of `key|value|` pairs, such as `md|3SAK…,S…,S…,|ah|Board 1|sv|o|`. Each board is
restated as the tags of a Portable Bridge Notation (PBN) game, so that one reader checks both.
"""

import re
from collections.abc import Iterator, Mapping
from urllib.parse import parse_qsl, unquote

from engine.bridge.formats.hands import LEFT_OUT
from engine.bridge.formats.kinds import LINK
from engine.bridge.formats.tags import excerpt
from engine.errors import NotationError
from engine.reasons import Phrase, Reason

_PAIR = re.compile(r"\b([a-zA-Z]{2})\|([^|]*+)\|?")
# An `md` value lists the hands in this order, and its digit counts the dealer in this order too.
_SEATS = "SWNE"
_DEALERS = dict(zip("1234", _SEATS, strict=True))
_VULNERABLE = {"": "None", "o": "None", "0": "None", "n": "NS", "e": "EW", "b": "All"}


class LinFault(Reason):
    HANDS = Phrase("“{text}” is more than four hands")
    LINK = Phrase("The link holds no cards. Save its board as a LIN file, and open that.")


def games_in_lin(text: str) -> Iterator[dict[str, str]]:
    """Yield the PBN tags of each board in LIN text, or in the hand viewer links that it lists."""
    # A LIN file's chat may quote a link, so only what comes before the first link tells them apart.
    before, *links = re.split(LINK, text, flags=re.IGNORECASE)
    if not links or "md|" in before.lower():
        yield from _games(text)
        return
    for link in links:
        yield from _linked(_query(link.replace("&amp;", "&")))


def _query(text: str) -> str:
    """Return the query of a link, given the text from its question mark on."""
    if re.search(r"\blin=", text, re.IGNORECASE):
        # LIN may hold spaces, and is long enough for a mail program to wrap. Any words after it
        # are passed over as its auction is.
        return "".join(text.splitlines())
    return re.split(r'[\s"<>\])]', text, maxsplit=1)[0].rstrip(".,;?!")


def _linked(query: str) -> Iterator[dict[str, str]]:
    """Yield the boards in a link's query, which holds either LIN or a field for each hand."""
    fields = {key.lower(): value.strip() for key, value in parse_qsl(query)}
    hands = [fields.get(seat.lower(), "") for seat in _SEATS]
    if "lin" in fields:
        yield from _games(fields["lin"])
    elif any(hands):
        yield _game(hands, fields.get("d"), fields.get("v", ""), Board=fields.get("b"))
    else:
        raise NotationError.because(LinFault.LINK)


def _games(text: str) -> Iterator[dict[str, str]]:
    """Yield the boards in LIN text. One ends at a `qx`, or where a key recurs after its cards."""
    event = ""
    record: dict[str, str] = {}
    for pair in _PAIR.finditer(text):
        key, value = pair[1].lower(), pair[2].strip()
        if key in ("vg", "qx") or (key in record and "md" in record):
            yield _recorded(record, event)
            record = {}
        if key == "vg":
            event = value.partition(",")[0]
        elif key in ("qx", "md", "ah", "sv"):
            record[key] = value
    yield _recorded(record, event)


def _recorded(record: Mapping[str, str], event: str) -> dict[str, str]:
    # The heading, `ah`, is like "Board 7". `qx` is like "o7", for board 7 in the open room.
    heading = unquote(record.get("ah", ""))
    number = (
        re.search(r"board\D{0,6}(\d+)", heading, re.IGNORECASE)
        or re.fullmatch(r"[^\W\d]*+[ #]*+(\d++)", heading)
        or re.match(r"\D?(\d++)", record.get("qx", ""))
    )
    deal = record.get("md", "")
    hands = re.sub(r"^\d", "", deal).rstrip(",").split(",", len(_SEATS))
    if len(hands) > len(_SEATS):
        raise NotationError.because(LinFault.HANDS, text=excerpt(deal))
    dealer, vulnerable = _DEALERS.get(deal[:1]), record.get("sv", "")
    return _game(hands, dealer, vulnerable, Board=number[1] if number else None, Event=event)


def _game(
    hands: list[str], dealer: str | None, vulnerable: str, **tags: str | None
) -> dict[str, str]:
    """Return a board's PBN tags. `hands` starts at South, and may stop short or have blanks."""
    hands = ["".join(hand.upper().split()) for hand in hands] + [""] * (len(_SEATS) - len(hands))
    hands = [hand if hand.strip("SHDC") else LEFT_OUT for hand in hands]
    if set(hands) != {LEFT_OUT}:
        tags["Deal"] = f"{_SEATS[0]}:{' '.join(hands)}"
    tags |= {"Dealer": dealer, "Vulnerable": _VULNERABLE.get(vulnerable.lower(), vulnerable)}
    return {tag: value for tag, value in tags.items() if value}
