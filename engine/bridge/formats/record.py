"""Writes a hand record: a self-contained, printable HTML page with a diagram of each board."""

from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby

from engine.bridge.boards import LONGEST_EVENT, Board, Seat, Vulnerable, holdings
from engine.bridge.hand import BRIDGE_SUITS, high_card_points
from engine.cards import Rank, Suit

BOARDS_A_SHEET = 12

_UNTITLED = "Hand record"
_LONG_SUIT = 8
_LONG_TITLE = 60
_LONGEST_FACT = 36
_VULNERABLE = {
    Vulnerable.NONE: "None vul.",
    Vulnerable.NORTH_SOUTH: "N–S vul.",
    Vulnerable.EAST_WEST: "E–W vul.",
    Vulnerable.ALL: "Both vul.",
}
# A sheet is at most 190 × 255 mm, so that it fits both A4 and Letter.
_STYLE = """
@page { margin: 10mm }
* { box-sizing: border-box; margin: 0 }
body { font: 9.5pt/4.1mm "Helvetica Neue", Arial, sans-serif; color: #111; background: #fff }
section { max-width: 190mm; margin: 0 auto; break-inside: avoid }
section + section { break-before: page }
header { display: flex; gap: 6mm; justify-content: space-between; align-items: end }
header { margin-bottom: 2.5mm }
header p { white-space: nowrap; color: #444 }
h1 { font-size: 15pt; line-height: 1.2; min-width: 0; overflow-wrap: anywhere }
h1.long { font-size: 9.5pt }
.boards { display: grid; grid-template-columns: repeat(auto-fill, minmax(60mm, 1fr)); gap: 1.5mm }
article { display: grid; grid-template-columns: repeat(6, 1fr); gap: 0.6mm 0; padding: 2mm;
  border: 0.25mm solid #555; border-radius: 1.5mm; break-inside: avoid; white-space: nowrap }
article > * { min-width: 0 }
h2 { font-size: 11pt; line-height: 5mm }
.about { grid-area: 1 / 1 / 2 / 3; font-size: 8pt }
.N { grid-area: 1 / 3 / 2 / 7 } .W { grid-area: 2 / 1 / 3 / 4 }
.E { grid-area: 2 / 5 / 3 / 7 } .S { grid-area: 3 / 3 / 4 / 7 }
.E { justify-self: end; min-width: 100% }
.hand p { letter-spacing: 0.25mm }
.hand p.long { font-size: 8pt; letter-spacing: 0 }
.hand b { display: inline-block; width: 3.4mm; font-weight: normal }
.red { color: #c01c28 }
.points { grid-area: 3 / 1 / 4 / 3; align-self: end; width: 17mm; font-size: 7.5pt; color: #444;
  display: grid; grid-template-columns: 1fr 1fr; text-align: center; line-height: 3.3mm }
.points .wide { grid-column: span 2 }
@media screen { body { padding: 8mm } section { margin-bottom: 10mm } }
"""


def write_record(boards: Sequence[Board]) -> str:
    return (
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(_title(boards[0]))}</title>\n<style>{_STYLE}</style>\n</head>\n<body>\n"
        f"{''.join(map(_sheet, _sheets(boards)))}</body>\n</html>\n"
    )


def _title(board: Board) -> str:
    """Return the board's event name, cut to fit a sheet, or a default title if it has none."""
    return _cut(board.event, LONGEST_EVENT) or _UNTITLED


def _sheets(boards: Sequence[Board]) -> Iterator[list[Board]]:
    for _, group in groupby(boards, key=lambda board: board.event):
        event = list(group)
        for start in range(0, len(event), BOARDS_A_SHEET):
            yield event[start : start + BOARDS_A_SHEET]


def _sheet(boards: Sequence[Board]) -> str:
    title = _title(boards[0])
    first = boards[0].number
    last = boards[-1].number
    span = f"Boards {first}–{last}" if len(boards) > 1 else f"Board {first}"
    return (
        f'<section>\n<header><h1 dir="auto"{_long(len(title) > _LONG_TITLE)}>{escape(title)}</h1>'
        f'<p>{_place_and_day(boards)}{span}</p></header>\n<div class="boards">\n'
        f"{''.join(map(_diagram, boards))}</div>\n</section>\n"
    )


def _place_and_day(boards: Sequence[Board]) -> str:
    """Return the boards' known sites and dates as HTML, each followed by a dot."""
    sites = [board.site for board in boards]
    days = [board.day for board in boards]
    facts = (", ".join(dict.fromkeys(filter(None, each))) for each in (sites, days))
    return "".join(f"<bdi>{escape(_cut(fact, _LONGEST_FACT))}</bdi> · " for fact in facts if fact)


def _cut(text: str, longest: int) -> str:
    return text[:longest] + "…" * (len(text) > longest)


def _diagram(board: Board) -> str:
    hands = "".join(
        f'<div class="hand {seat.letter}" role="group" aria-label="{seat.name.title()}">'
        f"{''.join(map(_suit, BRIDGE_SUITS, holdings(board.hands[seat])))}</div>\n"
        for seat in Seat
    )
    north, east, south, west = map(high_card_points, board.hands)
    return (
        f'<article>\n<div class="about"><h2>Board {board.number}</h2>'
        f"<p>Dealer {board.dealer.name.title()}</p><p>{_VULNERABLE[board.vulnerable]}</p></div>\n"
        f'{hands}<div class="points"><span class="wide">Points</span>'
        f'<span class="wide">N {north}</span><span>W {west}</span><span>E {east}</span>'
        f'<span class="wide">S {south}</span></div>\n</article>\n'
    )


def _suit(suit: Suit, ranks: Sequence[Rank]) -> str:
    colour = ' class="red"' if suit.is_red else ""
    cards = "".join(rank.code for rank in ranks) or "—"
    return f"<p{_long(len(ranks) > _LONG_SUIT)}><b{colour}>{suit.symbol}</b>{cards}</p>"


def _long(is_long: bool) -> str:
    return ' class="long"' if is_long else ""
